//go:build !js

package e2e_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/ui"
)

// takePostcard takes the one card that has been saved out of the exports, and checks that the player was told of it.
func takePostcard(t *testing.T, g *driver.Game, home, name string) rig.Picture {
	t.Helper()
	g.Settle()
	files, _ := filepath.Glob(filepath.Join(home, "exports", "*.png"))
	if len(files) != 1 {
		t.Fatalf("the exports hold %v, and the game says %q", files, g.Text("postcard.outcome"))
	}
	if told := g.Text("postcard.outcome"); !strings.Contains(told, files[0]) {
		t.Errorf("the card is %s, but the game says %q", files[0], told)
	}
	data, err := os.ReadFile(files[0])
	rig.Must(t, err)
	rig.Must(t, os.Remove(files[0]))
	card := rig.Decode(t, data).Keep(t, name)
	if !card.Opaque() || card.Colours() < 150 {
		t.Errorf("the card %q has holes, or only %d colours", name, card.Colours())
	}
	return card
}

// alongSlider is the point a share of the way along the hours.
func alongSlider(g *driver.Game, share float64) image.Point {
	slider := g.Bounds("postcard.hour")
	return image.Pt(slider.Min.X+1+int(share*float64(slider.Dx()-2)), driver.Middle(slider).Y)
}

func TestAPostcardByMouse(t *testing.T) {
	home := t.TempDir()
	g := host.Start(t, driver.Options{Seed: seed, Home: home, Window: image.Pt(640, 360)})
	g.ClickWidget("tool.zoo")
	g.Type(" ")
	g.Leave()
	g.Settle()
	before, zoo := g.Look(), g.Screenshot("zoo")
	g.ClickWidget("zoo.postcard")
	if g.Shows("wallet") || g.Shows("tool.map") {
		t.Error("the interface still shows")
	}
	shoot := func(name string, hour float64) rig.Picture {
		g.Click(alongSlider(g, hour/24))
		g.Settle()
		g.ClickWidget("postcard.save")
		return takePostcard(t, g, home, name)
	}
	night, day := shoot("night", 0), shoot("day", 12)
	if night.Brightness() > day.Brightness()-.1 {
		t.Errorf("the night's brightness is %.2f, and the day's %.2f", night.Brightness(), day.Brightness())
	}
	g.ClickWidget("postcard.summer")
	if g.Shows("postcard.outcome") {
		t.Error("the note about the last card outlasts a change")
	}
	summer := g.Screenshot("summer")
	g.ClickWidget("postcard.winter")
	if changed := g.Screenshot("winter").Changed(summer); changed < .1 {
		t.Errorf("winter changes only %.0f %% of the screen", 100*changed)
	}

	g.ClickWidget("postcard.close")
	g.Leave()
	g.Settle()
	if changed := g.Screenshot("back").Changed(zoo); changed > .05 {
		t.Errorf("%.0f %% of the zoo looks different afterwards", 100*changed)
	}
	if after := g.Look(); after.Tick != before.Tick || len(after.Commands) != len(before.Commands) {
		t.Errorf("the game went from tick %d to %d, by %s", before.Tick, after.Tick, after.Commands)
	}
}

func TestAPostcardOfTheWholeParkByTouchInFrench(t *testing.T) {
	home := t.TempDir()
	g := host.Start(t, driver.Options{Seed: seed, Home: home, Language: "fr", Window: image.Pt(390, 700)})
	tap := func(id ui.ID) {
		if !g.Bounds(id).In(g.Window()) {
			t.Errorf("%s is off the screen, at %v", id, g.Bounds(id))
		}
		g.Tap(g.Reach(id))
		g.Settle()
	}
	for _, id := range []ui.ID{"tool.zoo", "zoo.postcard", "postcard.autumn", "postcard.next"} {
		tap(id)
	}
	g.Screenshot("phone")
	tap("postcard.whole")
	tap("postcard.save")
	if size := takePostcard(t, g, home, "whole").Rect.Size(); size.X <= size.Y {
		t.Errorf("the whole park is %v", size)
	}
	if tap("postcard.close"); !g.Shows("tool.map") {
		t.Error("the zoo's interface has not come back")
	}
}

func TestAPostcardByKeyboardFollowsAnAnimalAndTellsOfAFailure(t *testing.T) {
	home, blocked := t.TempDir(), filepath.Join(t.TempDir(), "file")
	// Files stand where both folders for exports should be.
	rig.Must(t, os.WriteFile(filepath.Join(home, "exports"), nil, 0o644))
	rig.Must(t, os.WriteFile(blocked, nil, 0o644))
	env := []string{"TMPDIR=" + blocked}
	g := host.Start(t, driver.Options{Seed: seed, Home: home, Window: image.Pt(900, 500), Env: env})
	press := func(id ui.ID) {
		const mostControls = 60
		for tabs := 0; g.Look().Focused != id; tabs++ {
			if tabs == mostControls {
				t.Fatalf("Tab does not reach %s", id)
			}
			g.Key(ebiten.KeyTab)
		}
		g.Key(ebiten.KeyEnter)
		g.Settle()
	}
	g.Type("e")
	g.Settle()
	press("zoo.postcard")
	press("postcard.next")
	if name := g.Twin().Player().Animals[0].Name; g.Text("postcard.follow") != name {
		t.Errorf("the camera follows %q, want %s", g.Text("postcard.follow"), name)
	}
	press("postcard.save")
	if told := g.Text("postcard.outcome"); !strings.HasPrefix(told, "The file could not be created. ") {
		t.Errorf("with nowhere to save, the game says %q", told)
	}
	g.Screenshot("failed")
	rig.Must(t, os.Remove(filepath.Join(home, "exports")))
	press("postcard.save")
	takePostcard(t, g, home, "animal")
	g.Key(ebiten.KeyEscape)
	if g.Settle(); !g.Shows("tool.map") {
		t.Error("Esc does not lead back to the zoo")
	}
}
