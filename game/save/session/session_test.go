//go:build !js

package session

import (
	"errors"
	"reflect"
	"runtime"
	"testing"
	"time"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/world"
)

// place is a Home in a folder, with a clock that a test sets.
type place struct {
	Home
	folder    string
	clock     time.Time
	delivered []byte
}

func newPlace(t *testing.T, folder string) *place {
	rules, err := content.Load(assets.Data())
	rig.Must(t, err)
	p := &place{folder: folder, clock: autoplay.Start.Time()}
	p.Home = Home{
		Rules: rules, Library: save.Library{Store: save.Folder(folder)}, Now: func() time.Time { return p.clock },
		Deliver: func(name string, data []byte) (string, error) {
			p.delivered = data
			return name, nil
		},
	}
	return p
}

func (p *place) start(t *testing.T) *Session {
	opened, err := p.NewGame(game.Setup{Seed: 3, Size: world.MinSize, Name: `../../Zoé: "100%s"`}, nil)
	rig.Must(t, err)
	s := p.Begin(opened)
	t.Cleanup(s.Close)
	return s
}

// seed saves a new game, and returns it.
func (p *place) seed(t *testing.T) *game.Game {
	s := p.start(t)
	s.Keep()
	rig.Must(t, s.Save())
	s.Close()
	return s.game
}

func (p *place) slots(t *testing.T) []save.Entry {
	entries, err := p.Library.List()
	rig.Must(t, err)
	return entries
}

func (p *place) open(t *testing.T) save.Opened {
	t.Helper()
	opened, err := p.Library.Open(p.slots(t)[0].ID, p.Rules, nil)
	rig.Must(t, err)
	t.Cleanup(opened.Slot.Close)
	return opened
}

func (p *place) resume(t *testing.T) *Session { return p.Begin(p.open(t)) }

func (p *place) decode(t *testing.T, data []byte) *game.Game {
	g, _, err := save.Decode(data, p.Rules, nil)
	rig.Must(t, err)
	return g
}

func (s *Session) awaitBackground() {
	for s.saving.Load() {
		runtime.Gosched()
	}
}

func TestAGameGetsASlotOnlyOnceItIsTouched(t *testing.T) {
	p := newPlace(t, t.TempDir())
	s := p.start(t)
	rig.Must(t, s.game.Do(game.SetClock{Now: autoplay.Start + 60}))
	s.game.Step()
	rig.Must(t, s.Save())
	if len(p.slots(t)) != 0 {
		t.Fatal("an untouched game was saved")
	}
	autoplay.Balanced.Run(s.game, 1, nil)
	rig.Must(t, s.Save())
	saved := s.Status()
	if rig.Must(t, s.Save()); len(p.slots(t)) != 1 || s.Status() != saved {
		t.Error("the game was not saved exactly once")
	}
	if p.seed(t); len(p.slots(t)) != 2 {
		t.Error("a new game of the same name and seed took the first one's slot")
	}
}

func TestASlowAutosaveNeverReplacesALaterSave(t *testing.T) {
	p := newPlace(t, t.TempDir())
	s := p.start(t)
	slow := s.writer(s.game.Snapshot())
	s.SaveSoon()
	autoplay.Balanced.Run(s.game, 1, nil) // beside the autosave, for the race detector
	rig.Must(t, s.Save())
	rig.Must(t, slow(nil))
	s.awaitBackground()
	s.Close()
	if p.open(t).Game.Hash() != s.game.Hash() {
		t.Error("an earlier state was opened")
	}
}

func TestAnOvertakenGameMovesToANewSlot(t *testing.T) {
	p := newPlace(t, t.TempDir())
	p.seed(t)
	unlocked := p.open(t)
	unlocked.Slot.Close()
	slow, fast := p.Begin(unlocked), p.resume(t)
	autoplay.Balanced.Run(fast.game, 1, nil)
	slow.game.Step()
	rig.Must(t, fast.Save())
	rig.Must(t, slow.Save())
	slots := p.slots(t)
	if len(slots) != 2 || slow.Status().Forks != 1 {
		t.Fatalf("there are %d slots and %d forks", len(slots), slow.Status().Forks)
	}
	for i, s := range []*Session{slow, fast} {
		_, err := p.ExportSlot(slots[i])
		if rig.Must(t, err); p.decode(t, p.delivered).Hash() != s.game.Hash() {
			t.Errorf("slot %d holds another game", i)
		}
	}
}

func TestAnExportMovesToAnotherHomeWhoseClockIsBehind(t *testing.T) {
	here, there := newPlace(t, t.TempDir()), newPlace(t, t.TempDir())
	there.clock = here.clock.AddDate(-1, 0, 0).In(time.FixedZone("", -11*3600))
	s := here.start(t)
	autoplay.Balanced.Run(s.game, 1, nil)
	name, err := s.Export()
	if rig.Must(t, err); name != "Zoé-100-s-2026-01-05-000000.zoosave" {
		t.Errorf("the file is named %q", name)
	}
	opened, err := there.Import(func() ([]byte, error) { return here.delivered, nil }, nil)
	rig.Must(t, err)
	moved := there.Begin(opened)
	autoplay.Balanced.Run(moved.game, 1, nil)
	autoplay.Balanced.Run(s.game, 1, nil)
	rig.Must(t, moved.Save())
	if moved.Close(); there.open(t).Game.Hash() != s.game.Hash() {
		t.Error("the game went another way")
	}
}

func TestAnImpossibleStateIsNeverSaved(t *testing.T) {
	p := newPlace(t, t.TempDir())
	good := p.seed(t).Hash()
	s := p.resume(t)
	s.game.Player().Enclosures = -1
	for range save.Backups + 2 {
		s.SaveSoon()
		if s.awaitBackground(); !errors.Is(s.Status().Err, save.Impossible) {
			t.Fatalf("the autosave gave %v", s.Status().Err)
		}
	}
	if _, err := s.Export(); !errors.Is(err, save.Impossible) {
		t.Errorf("exporting gave %v", err)
	}
	s.Close()
	if opened := p.open(t); opened.Game.Hash() != good || opened.Backup != 0 {
		t.Errorf("backup %d opened, or another game", opened.Backup)
	}
}

func TestTheLogGoesWhereverTheGameGoes(t *testing.T) {
	here, there := newPlace(t, t.TempDir()), newPlace(t, t.TempDir())
	s, lines := here.start(t), []event.Stamped{{Event: event.TollPaid{Truck: 1, Coins: 2}}}
	s.FollowLog(func() []event.Stamped { return lines })
	_, err := s.Export()
	rig.Must(t, err)
	imported, err := there.Import(func() ([]byte, error) { return here.delivered, nil }, nil)
	rig.Must(t, err)
	edited, err := there.Begin(imported).Under(there.Rules)
	rig.Must(t, err)
	moved := there.Begin(edited)
	moved.Keep()
	rig.Must(t, moved.Save())
	moved.Close()
	if got := there.open(t).Log.Lines(); !reflect.DeepEqual(got, lines) {
		t.Errorf("the log is %+v", got)
	}
}

func TestRecordingsAndCrashReportsNameTheirVersion(t *testing.T) {
	p := newPlace(t, t.TempDir())
	p.Version = "1.2.3"
	s := p.start(t)
	crash := func() (string, error) { return s.ReportCrash("cause", nil, nil) }
	for _, export := range []func() (string, error){s.ExportRecording, crash} {
		_, err := export()
		rig.Must(t, err)
		if recording, err := save.DecodeRecording(p.delivered); err != nil || recording.Version != p.Version {
			t.Errorf("it names %q: %v", recording.Version, err)
		}
	}
}
