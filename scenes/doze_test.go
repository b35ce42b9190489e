//go:build !js

package scenes

import (
	"errors"
	"testing"
	"time"

	"zooroute/game"
	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/internal/e2e/rig"
	"zooroute/scenes/packs"
	"zooroute/scenes/play"
	"zooroute/world"
)

func TestADozingGameKeepsItsClockAndSaves(t *testing.T) {
	library, look, err := packs.Open(packs.Config{Forget: true})
	rig.Must(t, err)
	defer library.Close()
	now := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	home := &session.Home{
		Rules: library.Rules, Library: save.Library{Store: save.Folder(t.TempDir())},
		Now: func() time.Time { return now },
	}
	setup := &game.Setup{Seed: 1, Size: world.MinSize}
	a, err := newApp(Options{Home: home, Setup: setup, Packs: library, Look: look, Settings: play.DefaultSettings()})
	rig.Must(t, err)
	a.play.SetSpeed(play.Paused)
	a.session.Keep()
	rig.Must(t, a.session.Save())
	a.game.Step() // which is not saved
	tick, hash, status := a.game.Now(), a.game.Hash(), a.session.Status()

	now = now.Add(time.Minute)
	a.makeUp(autosaveUpdates)
	if a.fatal != nil || a.game.Now() != tick || a.game.Hash() == hash {
		t.Fatalf("the game should stand still and learn the time: %v, tick %v", a.fatal, a.game.Now())
	}
	for deadline := time.Now().Add(time.Minute); a.session.Status() == status; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the game was not saved")
		}
	}
	rig.Must(t, errors.Join(a.session.Status().Err, a.end()))
}

func TestTheClockCostsAGameAtRestOneFrameUnlessItBringsNews(t *testing.T) {
	var r rest
	frames := func(now sight) int {
		before := r.frames
		for range 2 * calmUpdates {
			r.note(false, now)
			r.takeFrame()
		}
		return r.frames - before
	}
	frames(sight{})
	r.clocked = true
	if n := frames(sight{game: 1, layouts: 1}); n != 1 {
		t.Errorf("the clock cost %d frames", n)
	}
	r.clocked = true
	if n := frames(sight{game: 2, layouts: 2, log: 1}); n < calmUpdates {
		t.Errorf("its news had %d frames", n)
	}
}
