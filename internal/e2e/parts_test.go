//go:build !js

package e2e_test

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/internal/e2e/driver"
	"zooroute/scenes/view"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/world"
)

// farOut zooms out until the atlas shows, and returns where a site's name is written.
func farOut(g *driver.Game, site world.Site) image.Point {
	g.Hover(g.ShowCell(site.Gate))
	for g.Look().Camera.Scale > scenery.FarZoom {
		g.Wheel(-1)
		g.Settle()
	}
	return g.Look().Camera.ToScreen(scenery.Heart(site)).Add(image.Pt(0, 18))
}

func TestANameSelectsItsSiteAndTheHandEndsWithIt(t *testing.T) {
	g := host.Start(t, small())
	city := nearestCity(g.Twin())
	name := farOut(g, city)
	if g.Hover(name.Add(image.Pt(46, -22))); g.Cursor() != ebiten.CursorShapeDefault {
		t.Error("the hand shows over the land beside a town")
	}
	if g.Hover(name.Add(image.Pt(24, 0))); g.Cursor() != ebiten.CursorShapePointer {
		t.Error("no hand shows over a name")
	}
	g.Click(name.Add(image.Pt(24, 0)))
	if g.Settle(); !g.Shows("site") || !reads(g, city.Name) {
		t.Errorf("a click on the name of %s opened %v", city.Name, openWindows(g))
	}
}

func TestASelectedSiteIsNoBlobAsItFades(t *testing.T) {
	g := host.Start(t, small())
	city := nearestCity(g.Twin())
	g.ClickWidget("speed.pause")
	g.ClickCell(city.Gate)
	g.Hover(g.Look().Camera.Pixel(city.Gate))
	for g.Look().Camera.Scale > scenery.FarZoom*zoomPerNotch {
		g.Wheel(-1)
		g.Settle()
	}
	g.Leave()
	gate, picture, white := g.Look().Camera.Pixel(city.Gate), g.Screenshot("fading"), 0
	for x := gate.X - 30; x < gate.X+30; x++ {
		for y := gate.Y - 12; y < gate.Y+8; y++ {
			if c := picture.RGBAAt(x, y); min(c.R, c.G, c.B) > 235 {
				white++
			}
		}
	}
	if white > 60 {
		t.Errorf("%d of the 1,200 pixels of the city are white", white)
	}
}

func TestNoTooltipForWhatSlidUnderThePointer(t *testing.T) {
	g := host.Start(t, small())
	foot := scenery.Signboard(view.LandOf(g.Twin().World()), world.Cities)
	board := g.Look().Camera.ToScreen(foot).Sub(image.Pt(0, 15))
	g.Click(board)
	g.Settle()
	if g.Hover(board); !g.Shows("counter") || g.Shows("tooltip") {
		t.Errorf("a click on a signboard opened %v, and the tooltip is %v", openWindows(g), g.Shows("tooltip"))
	}
	beside := image.Pt(g.Bounds("counter").Min.X-20, 300)
	if g.Hover(beside); g.Bounds("tooltip").Overlaps(g.Bounds("counter")) {
		t.Error("the tooltip covers the list")
	}
	if g.Hold(ebiten.KeyArrowLeft, 20); g.Shows("tooltip") {
		t.Error("a tooltip follows the map as it slides under the pointer")
	}
}

func TestARumourShowsItsQuoteBeforeATruckLeaves(t *testing.T) {
	g := host.Start(t, driver.Options{Seed: seed, Window: image.Pt(390, 700)})
	g.Tap(g.ShowCell(g.Twin().Rumours()[0].Cell).Sub(image.Pt(0, 15)))
	depot := g.Look().Trucks[0]
	if g.Tick(180); !g.Shows("quote") || g.Look().Trucks[0] != depot {
		t.Fatalf("a tap on the pin opened %v, and the truck is at %v", openWindows(g), g.Look().Trucks[0])
	}
	g.Tap(g.Reach("send"))
	if g.Tick(180); g.Look().Trucks[0] == depot {
		t.Error("the panel's button sends no truck")
	}
}

func TestALegendShowsAndNoTipCoversIt(t *testing.T) {
	g := host.Start(t, driver.Options{Seed: seed, Language: "fr"})
	g.ClickWidget("overlay.flows")
	for _, size := range []image.Point{{1000, 600}, {390, 700}, {700, 390}} {
		g.Resize(size)
		for _, button := range []ui.ID{"overlay.traffic", "overlay.flows"} {
			g.Hover(g.Reach(button))
			g.Settle()
			g.Screenshot(string(button))
			legend := g.Bounds("legend")
			for _, w := range g.Look().Widgets {
				if w.Text != "" && w.ID != "legend" && w.Bounds.Overlaps(legend) || !legend.In(g.Window()) {
					t.Errorf("on %v, over %s, %q at %v meets the legend at %v", size, button, w.Text, w.Bounds, legend)
				}
			}
		}
	}
}
