//go:build !js

package e2e_test

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/internal/e2e/driver"
	"zooroute/scenes/play"
)

const zoomPerNotch = 1.2

func TestKeyboardAndWheelSteerTheMap(t *testing.T) {
	g := host.Start(t, small())
	// Keys are named by their position, so these are ZQSD on a French keyboard.
	for key, way := range map[ebiten.Key]image.Point{
		ebiten.KeyW: {0, 1}, ebiten.KeyA: {1, 0}, ebiten.KeyS: {0, -1}, ebiten.KeyD: {-1, 0},
		ebiten.KeyArrowUp: {0, 1}, ebiten.KeyArrowLeft: {1, 0},
		ebiten.KeyArrowDown: {0, -1}, ebiten.KeyArrowRight: {-1, 0},
	} {
		before := g.Look().Camera.Origin
		g.Hold(key, 3)
		if moved := g.Look().Camera.Origin.Sub(before).Round(); moved != way.Mul(36) {
			t.Errorf("%v moved the map by %v", key, moved)
		}
	}

	g.Hover(driver.Middle(g.Window()))
	for _, step := range []struct {
		name    string
		do      func()
		notches float64
	}{
		{"a typed +", func() { g.Type("+") }, 1},
		{"a typed -", func() { g.Type("-") }, -1},
		{"the key where an English keyboard has -", func() { g.Key(ebiten.KeyMinus) }, 0},
		{"a notch", func() { g.Wheel(1) }, 1},
	} {
		before := g.Look().Camera.Scale
		step.do()
		g.Settle()
		if ratio := g.Look().Camera.Scale / before; math.Abs(ratio-math.Pow(zoomPerNotch, step.notches)) > .001 {
			t.Errorf("%s zoomed by %g", step.name, ratio)
		}
	}

	g.ClickWidget("tool.album")
	g.Key(ebiten.KeyEscape)
	if open := openWindows(g); len(open) > 0 {
		t.Errorf("Esc left %v open", open)
	}
}

func TestAPausedGameRestsUntilSomethingHappens(t *testing.T) {
	g := host.Start(t, driver.Options{Seed: seed, Window: image.Pt(900, 500)})
	// framesAfter counts what two chances to draw give, a while after the last input.
	framesAfter := func(event func()) int {
		before := g.Look().Frames
		g.Tick(10 * play.UpdatesPerSecond)
		g.Screenshot("last")
		event()
		g.Tick(1)
		g.Screenshot("next")
		return g.Look().Frames - before - 1
	}
	if framesAfter(func() {}) != 1 {
		t.Error("a running game skipped a frame")
	}
	g.ClickWidget("speed.pause")
	g.Leave()
	if frames := framesAfter(func() {}); frames != 0 {
		t.Errorf("a paused game drew %d frames", frames)
	}
	for name, event := range map[string]func(){
		"a key":    func() { g.Key(ebiten.KeyArrowLeft) },
		"a resize": func() { g.Resize(image.Pt(880, 500)) },
	} {
		if framesAfter(event) == 0 {
			t.Errorf("%s left a stale frame", name)
		}
	}

	g.ClickCell(deepFog(t, g.Twin()))
	g.Leave()
	g.Tick(10 * play.UpdatesPerSecond)
	rested := g.Screenshot("rested")
	g.Look() // its key wakes the game
	if changed := g.Screenshot("woken").Changed(rested); changed > 0 {
		t.Errorf("the game fell asleep on a frame of which %.4f was yet to change", changed)
	}
}
