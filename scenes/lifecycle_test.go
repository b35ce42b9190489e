//go:build !js

package scenes

import (
	"io"
	"log"
	"os"
	"strings"
	"testing"
	"time"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/internal/e2e/rig"
	"zooroute/scenes/packs"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/play"
	"zooroute/world"
)

func TestAPanicKeepsTheLastSaveAndWritesAReportThatRepeatsIt(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	rules, err := content.Load(assets.Data())
	rig.Must(t, err)
	rules.Trucks.Speed = 0 // the bug: any trip divides by it
	library, look, err := packs.Open(packs.Config{Forget: true})
	rig.Must(t, err)
	defer library.Close()
	var report []byte
	home := &session.Home{
		Rules: rules, Library: save.Library{Store: save.Folder(t.TempDir())}, Now: time.Now,
		Deliver: func(_ string, data []byte) (string, error) {
			report = data
			return "the report's place", nil
		},
	}
	setup := &game.Setup{Seed: 1, Size: world.MinSize}
	a, err := newApp(Options{Home: home, Setup: setup, Packs: library, Look: look, Settings: play.DefaultSettings()})
	rig.Must(t, err)
	a.session.Keep()
	rig.Must(t, a.session.Save())
	saved := a.game.Hash()
	a.game.Step()
	func() {
		defer a.survive()
		a.play.Do(game.OrderAnimal{Animal: a.game.Offers()[0].Animal.ID})
	}()
	rig.Must(t, a.end())

	notice, _ := a.scenes.hud.Showing().(*kit.Notice)
	if a.fatal != nil || a.title == nil || notice == nil || !strings.Contains(notice.Text, "the report's place") {
		t.Fatalf("the player is not on the title with a notice: %v, %v", a.fatal, notice)
	}
	slots, _ := home.Library.List()
	opened, err := home.Library.Open(slots[0].ID, rules, nil)
	rig.Must(t, err)
	if opened.Slot.Close(); opened.Game.Hash() != saved {
		t.Error("the last good save was replaced")
	}
	recording, err := save.DecodeRecording(report)
	rig.Must(t, err)
	g, err := recording.Open(rules)
	rig.Must(t, err)
	defer func() {
		if cause, _ := recover().(error); cause == nil || !strings.HasPrefix(recording.Crash, cause.Error()) {
			t.Errorf("the replay gave %v, and the report says %s", cause, recording.Crash)
		}
	}()
	rig.Must(t, recording.Play(g, func() {}))
}
