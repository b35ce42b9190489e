//go:build !js

package e2e_test

import (
	"image"
	"testing"

	"zooroute/internal/e2e/driver"
	"zooroute/scenes/play"
)

// The ground, its shadows and its flowers are repainted piecemeal, so a missed piece would stay stale.
func TestTheKeptGroundMatchesAFreshOne(t *testing.T) {
	g := host.Start(t, driver.Options{Seed: seed, Window: image.Pt(900, 540)})
	rumour := g.Twin().Rumours()[0].Cell
	g.ClickCell(rumour)
	g.ClickWidget("send")
	g.ShowCell(rumour)
	g.Leave()
	for range 10 { // the truck lifts the fog and leaves ruts
		g.Tick(3 * play.UpdatesPerSecond / 2)
		g.Screenshot("driving")
	}
	g.ClickWidget("speed.pause")
	middle := driver.Middle(g.Window())
	g.Drag(middle, middle.Add(image.Pt(90, -70)))
	g.Leave()
	g.Tick(3 * play.UpdatesPerSecond)
	kept := g.Screenshot("kept")

	size := g.Window().Size()
	g.Resize(size.Add(image.Pt(128, 0)))
	g.Screenshot("wider")
	g.Resize(size)
	g.Settle()
	if changed := g.Screenshot("fresh").Changed(kept); changed > .0005 {
		t.Errorf("%.4f of the picture was stale", changed)
	}
}
