//go:build !js

package e2e_test

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/internal/e2e/driver"
	"zooroute/scenes/probe"
)

// small keeps software drawing quick, and is still wide enough for side panels.
func small() driver.Options { return driver.Options{Seed: seed, Window: image.Pt(1000, 600)} }

func openWindows(g *driver.Game) []probe.Widget {
	return slices.DeleteFunc(g.Look().Widgets, func(w probe.Widget) bool {
		return !strings.HasSuffix(string(w.ID), ".body")
	})
}

func TestClickInTheFogOpensNothing(t *testing.T) {
	g := host.Start(t, small())
	fog := deepFog(t, g.Twin())
	g.ClickCell(fog)
	g.Screenshot("refused")
	if denied := g.Events("ZONE_NOT_EXPLORED"); len(denied) != 1 || denied[0].Cell() != fog {
		t.Errorf("a click on %v gave %s", fog, denied)
	}
	if open := openWindows(g); len(open) > 0 {
		t.Errorf("it opened %v", open)
	}
	if tip := g.Text("tooltip"); strings.Contains(tip, "\n") {
		t.Errorf("the tooltip tells more than the coordinates: %q", tip)
	}
	checkEventLines(t, g.Events(), "ZONE_NOT_EXPLORED")
}

func TestPanelKeepsThePointerFromTheMap(t *testing.T) {
	g := host.Start(t, small())
	g.ClickCell(nearestCity(g.Twin()).Gate)
	header := image.Pt(driver.Middle(g.Bounds("site")).X, g.Reach("site.close").Y)
	mapEvents := func() int { return len(g.Events("HOVER_WORLD_CASE", "PLAYER_CLICKS_SITE", "ZONE_NOT_EXPLORED")) }
	camera, before := g.Look().Camera, mapEvents()

	g.Click(header)
	g.RightClick(header)
	g.Wheel(2)
	g.Drag(header, header.Add(image.Pt(-500, 150)))
	g.Leave()
	g.Settle()
	// Letting go over the map hovers one cell.
	if !g.Shows("site") || g.Look().Camera != camera || mapEvents() > before+1 {
		t.Errorf("the map took input meant for the panel: %s", g.Events())
	}
}

func TestDragNeverClicks(t *testing.T) {
	g := host.Start(t, small())
	city := nearestCity(g.Twin())
	gate := g.ShowCell(city.Gate)
	g.Drag(gate, gate.Add(image.Pt(90, 40)), gate)
	if open := openWindows(g); len(open) > 0 {
		t.Fatalf("a drag that began and ended on a site opened %v", open)
	}

	g.ClickCell(city.Gate)
	button, land := g.Reach(g.First("order.*")), driver.Middle(g.Window())
	g.Drag(button, land)
	g.Drag(land, button)
	if orders := g.Events("ANIMAL_ORDERED", "COMMAND_REFUSED"); len(orders) > 0 {
		t.Errorf("a drag pressed the button: %s", orders)
	}
	g.ClickWidget(g.First("order.*"))
	if orders := g.Events("ANIMAL_ORDERED", "COMMAND_REFUSED"); len(orders) != 1 {
		t.Errorf("a click on the button gave %s", orders)
	}
}

func TestInputEndsAGlide(t *testing.T) {
	g := host.Start(t, small())
	fog, middle := deepFog(t, g.Twin()), driver.Middle(g.Window())
	g.Type("h")
	g.Settle()
	home := g.Look().Camera.ToGround(middle)
	for name, interrupt := range map[string]func(){
		"drag":  func() { g.Drag(middle, middle.Add(image.Pt(20, 0))) },
		"wheel": func() { g.Wheel(-1); g.Wheel(1) },
		"arrow": func() { g.Key(ebiten.KeyArrowLeft) },
		"pinch": func() { g.Pinch(middle, 200, 204) },
	} {
		g.Hover(g.ShowCell(fog))
		g.Type("h")
		if !g.Look().Camera.Moving {
			t.Fatal("the home key starts no glide")
		}
		interrupt()
		g.Settle()
		if g.Look().Camera.ToGround(middle).Distance(home) < 1 {
			t.Errorf("the glide went on after the %s", name)
		}
	}
}

func TestTouchOnAPhone(t *testing.T) {
	g := host.Start(t, driver.Options{Seed: seed, Language: "fr", Window: image.Pt(390, 800)})
	city := nearestCity(g.Twin())
	gate := g.ShowCell(city.Gate)
	g.Leave()
	before := g.Look().Camera
	g.Pinch(gate, 100, 150)
	after := g.Look().Camera
	zoomed, anchored := math.Abs(after.Scale/before.Scale-1.5) <= .05, near(after.Pixel(city.Gate), gate, 3)
	if !zoomed || !anchored || len(openWindows(g)) > 0 {
		t.Errorf("spreading two fingers by half took the camera from %+v to %+v", before, after)
	}

	g.Tap(gate)
	g.Settle()
	g.Screenshot("site")
	if !strings.Contains(g.Text("site"), city.Name) || !g.Bounds("site").In(g.Window()) {
		t.Errorf("the panel is at %v and reads %q", g.Bounds("site"), g.Text("site"))
	}
	g.Tap(g.Reach("site.close"))
	if g.Shows("site") {
		t.Error("a tap does not close the panel")
	}
}
