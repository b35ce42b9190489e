//go:build !js

package e2e_test

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/event"
	"zooroute/game/fair"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func TestTheFairIsOpenedFromTheFairgroundAndLeavesAPostcard(t *testing.T) {
	twin, home := gametest.WithFloats(t, gametest.New(t, seed), 6), t.TempDir()
	saveIn(t, home, twin)
	g := host.Start(t, driver.Options{Title: true, Home: home, Window: image.Pt(1280, 720)})
	g.ClickWidget("title.continue")
	g.WaitUntil("the map shows", func() bool { return g.Shows("tool.zoo") })
	g.ClickCell(fair.Ground(twin.World()).Min.Add(world.Point{X: 1, Y: 1}))
	g.Settle()
	if left := g.Named("fair.pursue.*"); len(left) != 2 {
		t.Fatalf("the floats still to earn are %v", left)
	}
	g.Screenshot("floats")
	g.Resize(image.Pt(390, 700))
	g.Settle()
	g.Screenshot("floats-phone")
	g.TapWidget("fair.open")
	g.WaitForEvent(event.FairOpened{}.Name())
	g.TapWidget("finale.skip")
	g.Tick(150)
	g.Screenshot("cup")
	g.TapWidget("finale.postcard")
	g.TapWidget("postcard.save")
	takePostcard(t, g, home, "card")
	g.Key(ebiten.KeyEscape)
	g.TapWidget("finale.leave")
	g.WaitUntil("play goes on", func() bool { return g.Shows("tool.market") })
}
