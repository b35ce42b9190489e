//go:build !js

package driver

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui"
)

// TapWidget taps a widget that is in view, and lets what follows settle.
func (g *Game) TapWidget(id ui.ID) {
	g.t.Helper()
	if g.Bounds(id).Empty() {
		g.t.Fatalf("%q is out of view", id)
	}
	g.Tap(Middle(g.Bounds(id)))
	g.Settle()
}

// Swipe slides some fingers, side by side, from one point to another.
func (g *Game) Swipe(fingers int, from, to image.Point) {
	g.t.Helper()
	const apart = 40
	place := func(touch func(ebiten.TouchID, float64, float64), at image.Point) {
		for finger := range fingers {
			x, y := pointAt(at.Add(image.Pt(finger*apart, 0)))
			touch(ebiten.TouchID(finger), x, y)
		}
		g.Tick(1)
	}
	g.draw()
	place(g.session.PressTouch, from)
	for step := 1; step <= gestureSteps; step++ {
		place(g.session.MoveTouch, from.Add(to.Sub(from).Mul(step).Div(gestureSteps)))
	}
	for finger := range fingers {
		g.session.ReleaseTouch(ebiten.TouchID(finger))
	}
	g.Tick(2)
}
