//go:build !js

package driver

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/iso"
)

// gestureSteps is how many updates a drag or a pinch takes.
const gestureSteps = 8

// doubleTicks is how many updates lie between the halves of a double click or tap.
const doubleTicks = 10

// Hover moves the mouse. It draws a frame first, because the map picks among the sprites last drawn.
func (g *Game) Hover(at image.Point) {
	g.t.Helper()
	g.draw()
	g.move(at)
}

// Leave takes the mouse out of the window, so that nothing is hovered.
func (g *Game) Leave() { g.move(outside()) }

func outside() image.Point { return image.Pt(-50, -50) }

func (g *Game) move(to image.Point) {
	g.session.MoveCursor(pointAt(to))
	g.Tick(2) // the interface shows a hover one update after the map finds it
}

// Click clicks the left button.
func (g *Game) Click(at image.Point) { g.t.Helper(); g.press(ebiten.MouseButtonLeft, at) }

// DoubleClick clicks twice, as quickly as a hand does.
func (g *Game) DoubleClick(at image.Point) {
	g.t.Helper()
	g.Hover(at)
	for range 2 {
		g.session.PressMouseButton(ebiten.MouseButtonLeft)
		g.Tick(doubleTicks / 2)
		g.session.ReleaseMouseButton(ebiten.MouseButtonLeft)
		g.Tick(doubleTicks / 2)
	}
}

// DoubleTap taps twice, as quickly as a finger does.
func (g *Game) DoubleTap(at image.Point) {
	g.t.Helper()
	g.Tap(at)
	g.Tick(doubleTicks)
	g.Tap(at.Add(image.Pt(2, 1)))
}

// RightClick clicks the right button.
func (g *Game) RightClick(at image.Point) { g.t.Helper(); g.press(ebiten.MouseButtonRight, at) }

// Drag holds the left button from one point through some others.
func (g *Game) Drag(from image.Point, through ...image.Point) {
	g.t.Helper()
	g.press(ebiten.MouseButtonLeft, from, through...)
}

func (g *Game) press(button ebiten.MouseButton, from image.Point, through ...image.Point) {
	g.t.Helper()
	g.Hover(from)
	g.session.PressMouseButton(button)
	g.Tick(1)
	for _, to := range through {
		for step := 1; step <= gestureSteps; step++ {
			g.move(from.Add(to.Sub(from).Mul(step).Div(gestureSteps)))
		}
		from = to
	}
	g.Tick(gestureSteps) // a hand that rests before letting go throws nothing
	g.session.ReleaseMouseButton(button)
	g.Tick(2)
}

// Wheel turns the wheel where the mouse is. Positive notches zoom in and scroll up.
func (g *Game) Wheel(notches int) {
	for range max(notches, -notches) {
		g.session.ScrollWheel(0, math.Copysign(1, float64(notches)))
		g.Tick(1)
	}
}

// Key taps a key. Letters and signs, the shortcuts among them, go through Type.
func (g *Game) Key(key ebiten.Key) { g.Hold(key, 1) }

// Hold keeps a key down for some updates.
func (g *Game) Hold(key ebiten.Key, ticks int) {
	g.While(key, func() { g.Tick(ticks) })
}

// While keeps a key down during something else.
func (g *Game) While(key ebiten.Key, do func()) {
	g.session.PressKey(key)
	do()
	g.session.ReleaseKey(key)
	g.Tick(1)
}

// Type enters text, a character an update.
func (g *Game) Type(text string) {
	for _, r := range text {
		g.typeRune(r)
		g.Tick(1)
	}
	g.Tick(1)
}

// Tap touches the screen briefly.
func (g *Game) Tap(at image.Point) {
	g.t.Helper()
	g.draw()
	x, y := pointAt(at)
	g.session.PressTouch(0, x, y)
	g.Tick(2)
	g.session.ReleaseTouch(0)
	g.Tick(2)
}

// Pinch takes two fingers, either side of a point, from one distance apart to another.
func (g *Game) Pinch(centre image.Point, from, to int) {
	place := func(touch func(ebiten.TouchID, float64, float64), apart int) {
		for finger, side := range [...]int{-1, 1} {
			x, y := pointAt(centre.Add(image.Pt(side*apart/2, 0)))
			touch(ebiten.TouchID(finger), x, y)
		}
		g.Tick(1)
	}
	place(g.session.PressTouch, from)
	for step := 1; step <= gestureSteps; step++ {
		place(g.session.MoveTouch, from+(to-from)*step/gestureSteps)
	}
	g.session.ReleaseTouch(0)
	g.session.ReleaseTouch(1)
	g.Tick(2)
}

// pointAt aims at a pixel's middle. On Xvfb a logical pixel is a physical one.
func pointAt(pixel image.Point) (x, y float64) {
	centre := iso.PixelCentre(pixel)
	return centre.X, centre.Y
}
