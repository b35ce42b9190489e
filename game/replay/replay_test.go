package replay_test

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"testing"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/replay"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/world"
)

// These name a file for TestARecordingReplaysFromItsFile, and which of the starts it has.
const recordingVariable, startVariable = "ZOOROUTE_RECORDING", "ZOOROUTE_START"

func loadRules(t *testing.T) *game.Rules {
	rules, err := content.Load(assets.Data())
	rig.Must(t, err)
	return rules
}

func newGame(t *testing.T) *game.Game {
	g, err := game.New(loadRules(t), game.Setup{Seed: 7, Size: world.DefaultSize, Clock: autoplay.Start})
	rig.Must(t, err)
	return g
}

// starts are the games that recordings begin with.
func starts() map[string]func(*testing.T) *game.Game {
	return map[string]func(*testing.T) *game.Game{
		"new":       newGame,
		"full park": func(t *testing.T) *game.Game { return gametest.FullPark(t, 7) },
	}
}

func record(t *testing.T, minutes int) replay.Recording { return recordFrom(newGame(t), minutes) }

func recordFrom(g *game.Game, minutes int) replay.Recording {
	recorder := replay.Record(g)
	autoplay.Balanced.Run(g, minutes-1, nil)
	r := world.NewRand(1, 0)
	for range 300 { // every kind of edit, undo and redo among them
		_ = g.Do(gametest.RandomBuilding(g, &r)) // only what is accepted is recorded
	}
	autoplay.Balanced.Run(g, 1, nil)
	return recorder.Recording()
}

func play(r replay.Recording, rules *game.Rules) error {
	g, err := r.Open(rules)
	if err != nil {
		return err
	}
	return r.Play(g, func() { g.DrainEvents(func(event.Stamped) {}) })
}

// TestEveryTargetReplaysAlike also runs this on each target, with a recording made here.
func TestARecordingReplaysFromItsFile(t *testing.T) {
	data, err := save.EncodeRecording(save.Card{}, record(t, 1))
	if path := os.Getenv(recordingVariable); path != "" {
		data, err = os.ReadFile(path)
	}
	rig.Must(t, err)
	recording, err := save.DecodeRecording(data)
	rig.Must(t, err)
	if starts()[cmp.Or(os.Getenv(startVariable), "new")](t).Hash() != hashOf(t, recording.Start) {
		t.Error("the seed grows another game")
	}
	rig.Must(t, play(recording, loadRules(t)))
	t.Logf("%s/%s replayed %d commands to %s", runtime.GOOS, runtime.GOARCH, len(recording.Commands), recording.Hash)
}

func hashOf(t *testing.T, s game.Snapshot) string {
	g, err := game.Restore(loadRules(t), s)
	rig.Must(t, err)
	return g.Hash()
}

// eachRecording gives a test one from each start. The usual one of a full park is brief, since its ticks cost more.
func eachRecording(t *testing.T, usualMinutes int, test func(t *testing.T, start string, r replay.Recording)) {
	for name, start := range starts() {
		minutes := map[string]int{"new": usualMinutes, "full park": 1}[name]
		t.Run(name, func(t *testing.T) { test(t, name, recordFrom(start(t), rig.Scaled(minutes, 60))) })
	}
}

func TestSavingAndLoadingAtRandomChangesNothing(t *testing.T) { eachRecording(t, 20, reloadAtRandom) }

func reloadAtRandom(t *testing.T, _ string, recording replay.Recording) {
	rules, random := loadRules(t), rand.New(rand.NewPCG(3, 4))
	g, err := recording.Open(rules)
	rig.Must(t, err)
	reloads := 0
	maybeReload := func(odds int) {
		if random.IntN(odds) == 0 {
			data, err := save.Encode(save.Card{}, g.Snapshot(), nil)
			rig.Must(t, err)
			g, _, err = save.Decode(data, rules, nil)
			rig.Must(t, err)
			reloads++
		}
	}
	stepTo := func(tick calendar.Tick) {
		for g.Now() < tick {
			g.Step()
			maybeReload(int(30 * calendar.Second))
		}
	}
	for _, entry := range recording.Commands {
		stepTo(entry.Tick)
		rig.Must(t, g.Do(entry.Command))
		maybeReload(10)
	}
	if stepTo(recording.End); g.Hash() != recording.Hash {
		t.Error("the game went another way")
	}
	t.Logf("%d reloads", reloads)
}

func TestAReplayThatCannotMatchSaysWhy(t *testing.T) {
	for want, spoil := range map[string]func(*replay.Recording){
		"other data":       func(r *replay.Recording) { r.Data = "0" },
		"ends on the hash": func(r *replay.Recording) { r.Commands = nil },
		"commands[0], at":  func(r *replay.Recording) { r.Commands[0].Command = game.Reset{} },
		"commands[1].tick": func(r *replay.Recording) { r.Commands[1].Tick = -1 },
		"end is":           func(r *replay.Recording) { r.End = 1 << 60 },
	} {
		recording := record(t, 1)
		spoil(&recording)
		if err := play(recording, loadRules(t)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestASaveIsNoRecording(t *testing.T) {
	data, err := save.Encode(save.Card{}, newGame(t).Snapshot(), nil)
	rig.Must(t, err)
	if _, err := save.DecodeRecording(data); !errors.Is(err, save.Foreign) {
		t.Errorf("got %v", err)
	}
}
