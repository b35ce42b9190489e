//go:build !js

package scenes

import (
	"testing"
	"time"

	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/scenes/packs"
	"zooroute/scenes/play"
	"zooroute/ui/input"
)

// The title opens a zoo beside the frames, while a frame may take in a designer's edited data.
func TestDataMayReloadWhileAZooOpens(t *testing.T) {
	rules, edited := gametest.Rules(t), gametest.Rules(t)
	g := gametest.NewOn(t, rules, 1, 32)
	file, err := save.Encode(save.Card{}, g.Snapshot(), nil)
	rig.Must(t, err)
	library, look, err := packs.Open(packs.Config{Forget: true})
	rig.Must(t, err)
	defer library.Close()
	home := &session.Home{Rules: rules, Library: save.Library{Store: save.Folder(t.TempDir())}, Now: time.Now}
	a, err := newApp(Options{Home: home, Packs: library, Look: look, Settings: play.DefaultSettings()})
	rig.Must(t, err)

	a.title.Import(func() ([]byte, error) { return file, nil })
	edited.DataHash = "edited"
	rig.Must(t, a.playBy(edited))
	for a.title != nil {
		time.Sleep(time.Millisecond)
		a.title.Update(&input.State{}, a.screen)
	}
	defer a.session.Close()
	if a.play.Game.Rules() != edited {
		t.Error("the zoo plays by the data from before the edit")
	}
}
