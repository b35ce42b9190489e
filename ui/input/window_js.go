package input

import (
	"image"
	"syscall/js"
)

// A browser measures the wheel in pixels, lines or pages, and the engine drops the unit.
const (
	pixelsPerNotch = 100
	linesPerNotch  = 3
)

const longPressMillis = longPressTicks * 1000 / 60

// window supplies what the engine's input functions leave out in a browser:
// the wheel's unit, the cursor leaving, and taps that begin and end between
// two frames.
type window struct {
	listening bool
	inside    bool // the engine knows no position until the mouse first moves
	notches   float64

	touchAt   image.Point
	touchTime float64
	unseen    bool // the touch in progress is a lone finger that no tick has seen
	tapped    bool
}

func (w *window) complete(s *sample) {
	if !w.listening {
		w.listen(s)
	}
	s.outside, s.wheel, s.tap, s.tapped = !w.inside, w.notches, w.touchAt, w.tapped
	w.notches, w.tapped = 0, false
	if len(s.fingers) > 0 {
		w.unseen = false
	}
}

func (w *window) listen(s *sample) {
	w.listening = true
	on("mousemove", func(js.Value) { w.inside = true })
	on("mouseout", func(js.Value) { w.inside = false })
	on("wheel", func(e js.Value) {
		// Firefox switches to pixels if the delta is read first, so the order matters.
		delta := e.Get("deltaY").Float()
		perNotch := [...]float64{pixelsPerNotch, linesPerNotch, 1}
		w.notches -= delta / perNotch[e.Get("deltaMode").Int()]
	})
	on("touchstart", func(e js.Value) {
		w.unseen = e.Get("touches").Length() == 1
		w.touchAt, w.touchTime = touchPoint(e), e.Get("timeStamp").Float()
	})
	on("touchend", func(e js.Value) {
		brief := e.Get("timeStamp").Float()-w.touchTime < longPressMillis
		w.tapped = w.unseen && brief && !s.strayed(w.touchAt, touchPoint(e), fingerSlop)
		w.unseen = false
	})
}

// on listens to the game's canvas for as long as the page lives.
func on(event string, handle func(e js.Value)) {
	canvas := js.Global().Get("document").Call("querySelector", "canvas")
	canvas.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"passive": true})
}

func touchPoint(e js.Value) image.Point {
	touch := e.Get("changedTouches").Index(0)
	density := js.Global().Get("devicePixelRatio").Float()
	return image.Pt(int(touch.Get("clientX").Float()*density), int(touch.Get("clientY").Float()*density))
}
