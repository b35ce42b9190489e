package session

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/replay"
	"zooroute/game/save"
	"zooroute/game/save/pace"
)

// Status is the outcome of an attempt to save. Each attempt makes a new one.
type Status struct {
	Saved game.WallTime // of the last good save; 0 if there is none
	Err   error
	// Forks counts the times that another window took the slot, and the game moved to a new one.
	Forks int

	holds progress
}

// progress tells two states of a game apart, the clock aside.
type progress struct {
	tick     calendar.Tick
	commands int
}

// Session keeps one running game. Its methods belong to the goroutine that runs the game.
type Session struct {
	home     *Home
	game     *game.Game
	recorder *replay.Recorder
	log      func() []event.Stamped
	wanted   bool // the player has shown that the game is worth a slot
	taken    int  // counts snapshots
	saving   atomic.Bool
	spare    game.Snapshot // the last autosave's, free again while saving is false
	status   atomic.Pointer[Status]
	spill    spill

	writing sync.Mutex // guards the rest; held while the store waits, but across no other yield
	slot    *save.Slot // nil once closed
	written int        // the latest snapshot that reached the slot
}

// Begin takes charge of a game. One that has never been saved is left so until the player
// gives a command, or Keep is called.
func (h *Home) Begin(opened save.Opened) *Session {
	s := &Session{
		home: h, game: opened.Game, slot: opened.Slot, log: opened.Log.Lines,
		recorder: replay.Record(opened.Game), wanted: opened.Card.Saved != 0,
	}
	s.spill.file = opened.Spilled
	s.status.Store(&Status{Saved: opened.Card.Saved, holds: s.progress()})
	return s
}

// Keep marks the game as worth saving.
func (s *Session) Keep() { s.wanted = true }

// FollowLog says where the present lines of the message log are, for each save to keep them.
// Until it is called, saves keep the log that the game was opened with.
func (s *Session) FollowLog(lines func() []event.Stamped) { s.log = lines }

// Status is how the last save went.
func (s *Session) Status() *Status { return s.status.Load() }

func (s *Session) progress() progress { return progress{s.game.Now(), s.recorder.Wishes()} }

func (s *Session) unsaved() bool {
	status := s.Status()
	return (s.wanted || s.recorder.Wishes() > 0) && (status.Saved == 0 || status.holds != s.progress())
}

// Autosave is SaveSoon if there is anything new to save, or the last attempt failed.
func (s *Session) Autosave() {
	if s.unsaved() || s.Status().Err != nil {
		s.SaveSoon()
	}
}

// SaveSoon copies the game, and audits, packs and writes the copy beside the frames.
func (s *Session) SaveSoon() {
	if !s.saving.CompareAndSwap(false, true) {
		return
	}
	s.Keep()
	s.spare = s.game.SnapshotOver(s.spare)
	write := s.writer(s.spare)
	go func() {
		defer s.saving.Store(false)
		write(pace.New()) // the outcome is in Status
	}()
}

// Save writes whatever is new before it returns. It waits only if the store does.
func (s *Session) Save() error {
	if !s.unsaved() {
		return nil
	}
	return s.writer(s.game.Snapshot())(nil)
}

// draft is a snapshot on its way to the slot.
type draft struct {
	number   int
	holds    progress
	contents save.Contents
	rules    *game.Rules
}

func (s *Session) draft(snapshot game.Snapshot) draft {
	s.taken++
	return draft{s.taken, s.progress(), s.contents(snapshot), s.game.Rules()}
}

func (s *Session) writer(snapshot game.Snapshot) (write func(*pace.Pacer) error) {
	d := s.draft(snapshot)
	return func(pacer *pace.Pacer) error {
		data, err := d.contents.Encode(d.rules, pacer)
		return s.commit(d, data, err)
	}
}

// commit writes a draft that has been encoded, or reports why it could not be.
func (s *Session) commit(d draft, data []byte, err error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.slot == nil || d.number < s.written || s.spill.supersedes(d.number) {
		return nil
	}
	status := *s.Status()
	if err == nil {
		err = s.slot.Write(data)
	}
	if errors.Is(err, save.Overtaken) {
		s.slot.Fork()
		status.Forks++
		err = s.slot.Write(data)
	}
	if status.Err = err; err == nil {
		s.written, status.Saved, status.holds = d.number, d.contents.Card.Saved, d.holds
		s.spill.clear(s.home.Library, d.number)
		if s.home.Saved != nil {
			s.home.Saved()
		}
	}
	s.status.Store(&status)
	return err
}

func (s *Session) card() save.Card { return save.CardOf(s.game, s.home.now()) }

func (s *Session) contents(snapshot game.Snapshot) save.Contents {
	return save.Contents{Card: s.card(), Snapshot: snapshot, Log: save.LogOf(s.log())}
}

// Export delivers the game as it stands. It does not need the store.
func (s *Session) Export() (where string, err error) {
	contents := s.contents(s.game.Snapshot())
	data, err := contents.Encode(s.game.Rules(), nil)
	if err != nil {
		return "", err
	}
	return s.home.Deliver(fileName(contents.Card, save.Save), data)
}

// ExportRecording delivers everything since the game was opened.
func (s *Session) ExportRecording() (where string, err error) {
	return s.deliver(s.card(), s.recorder.Recording())
}

// ReportCrash delivers a recording that ends in a panic. It hardly reads the game, which
// may be in any state. During is the command that was under way, or nil.
func (s *Session) ReportCrash(cause any, stack []byte, during game.Command) (where string, err error) {
	recording := s.recorder.Crashed(fmt.Sprintf("%v\n\n%s", cause, stack), during)
	return s.deliver(save.Card{Name: "Zooroute crash", Saved: s.home.now()}, recording)
}

func (s *Session) deliver(card save.Card, recording replay.Recording) (where string, err error) {
	recording.Version = s.home.Version
	data, err := save.EncodeRecording(card, recording)
	if err != nil {
		return "", err
	}
	return s.home.Deliver(fileName(card, save.Recording), data)
}

// Close frees the slot without saving. Nothing is written afterwards.
func (s *Session) Close() {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.slot != nil {
		s.slot.Close()
		s.slot = nil
	}
}

// Under hands the game and its slot over to a session that plays by other rules, and ends
// this one. If the game does not fit those rules, nothing changes.
func (s *Session) Under(rules *game.Rules) (save.Opened, error) {
	restored, err := game.Restore(rules, s.game.Snapshot())
	if err != nil {
		return save.Opened{}, err
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	s.spill.Lock()
	defer s.spill.Unlock()
	opened := save.Opened{Game: restored, Slot: s.slot, Log: save.LogOf(s.log()), Spilled: s.spill.file}
	s.slot = nil
	return opened, nil
}
