//go:build !js

package scenes

import (
	"image"
	"os"
	"testing"
	"time"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/internal/e2e/rig"
	"zooroute/scenes/packs"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/system"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
	"zooroute/world"
)

func TestAZooOfTheFirstReleaseIsToldWhatIsNewOnceAndNothingElse(t *testing.T) {
	rules, err := content.Load(assets.Data())
	rig.Must(t, err)
	library, look, err := packs.Open(packs.Config{Forget: true})
	rig.Must(t, err)
	defer library.Close()
	now := func() time.Time { return time.Date(2026, time.June, 1, 12, 0, 0, 0, time.UTC) }
	home := &session.Home{Rules: rules, Library: save.Library{Store: save.Folder(t.TempDir())}, Now: now}
	a, err := newApp(Options{Home: home, Packs: library, Look: look, Settings: play.DefaultSettings()})
	rig.Must(t, err)
	greets := func(opened save.Opened, err error) bool {
		rig.Must(t, err)
		a.enterFromTitle(opened, nil)
		return a.readingNews()
	}
	runASecond := func() {
		for range play.UpdatesPerSecond {
			a.keepTime()
			a.advance()
		}
	}

	late := func() ([]byte, error) { return os.ReadFile("../internal/release/testdata/saves/late.zoosave") }
	if !greets(home.Import(late, nil)) {
		t.Fatal("an imported zoo of format 1 has no card")
	}
	if news := a.scenes.hud.Showing().(*system.News); news.From != 9 || news.To <= 9 || news.Rewards <= 0 {
		t.Errorf("the card does not say why the level and the coins have risen: %+v", news)
	}
	arrived, log := a.game.Now(), &a.play.Log
	if runASecond(); a.game.Now() != arrived {
		t.Error("the game runs behind the card")
	}
	if len(log.Lines()) == 0 || len(log.Toasts()) > 0 || log.Fanfare().ID != 0 {
		t.Errorf("the return logs %d lines, and shows %v and %v", len(log.Lines()), log.Toasts(), log.Fanfare())
	}
	hud, camera := a.scenes.hud, a.scenes.world.Camera
	camera.Resize(image.Pt(390, 700), 1)
	hud.Layout = kit.LayoutFor(390, 700, 1)
	_, withCard := hud.Clearing(camera)
	hud.Close()
	if _, without := hud.Clearing(camera); withCard != without {
		t.Error("the map's first view makes room for the card")
	}

	letters, toasts := playtest.Collect[event.ChapterBegan](a.play), map[int]bool{}
	for range 20 {
		if runASecond(); log.Fanfare().ID != 0 {
			t.Fatalf("after the card, a fanfare tells of %s", log.Fanfare().Latest.Name())
		}
		for _, toast := range log.Toasts() {
			if _, letter := toast.Latest.Event.(event.ChapterBegan); letter {
				toasts[toast.ID] = true
			}
		}
	}
	if len(*letters) < 3 || len(toasts) != 1 {
		t.Errorf("after the card, %d mayors write, with %d toasts", len(*letters), len(toasts))
	}

	rig.Must(t, a.end())
	slots, err := home.Library.List()
	rig.Must(t, err)
	if greets(home.Library.Open(slots[0].ID, rules, nil)) {
		t.Error("the card shows twice")
	}
	rig.Must(t, a.end())
	if greets(home.NewGame(game.Setup{Seed: 1, Size: world.MinSize}, nil)) {
		t.Error("a new zoo has the card")
	}
	rig.Must(t, a.end())
}
