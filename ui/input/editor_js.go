package input

import (
	"fmt"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// leastFontSize keeps Safari from zooming in on the field.
const leastFontSize = 16

// editor is the page's input element, which brings a phone's keyboard, pasting and accents.
type editor struct {
	element, canvas js.Value
	density         float64

	box     TextBox // the zero value while closed
	asked   bool    // Edit was called during this tick
	touched bool    // a finger is down, and may yet turn out to scroll
	keys    []heldKey
}

func (e *editor) listen(canvas js.Value, density float64) {
	e.element, e.canvas, e.density = js.Global().Get("document").Call("getElementById", "editor"), canvas, density
	leaving := map[string]ebiten.Key{"Enter": ebiten.KeyEnter, "Escape": ebiten.KeyEscape, "Tab": ebiten.KeyTab}
	on(e.element, "keydown", func(event js.Value) {
		key, leaves := leaving[event.Get("key").String()]
		if !leaves || event.Get("isComposing").Truthy() {
			return
		}
		event.Call("preventDefault")
		if event.Get("repeat").Bool() {
			return // the key that opened the field is still held
		}
		e.keys = append(e.keys, heldKey{key, 1})
		if event.Get("shiftKey").Bool() {
			e.keys = append(e.keys, heldKey{ebiten.KeyShift, 1})
		}
	})
}

func (e *editor) poll(s *sample) {
	if !e.asked && e.box != (TextBox{}) {
		e.box = TextBox{}
		e.element.Set("hidden", true)
		e.canvas.Call("focus")
	}
	e.asked, e.touched, s.editor = false, len(s.fingers) > 0, e
	for _, k := range e.keys {
		s.keys, s.shift = append(s.keys, k), s.shift || k.key == ebiten.KeyShift
	}
	e.keys = e.keys[:0]
}

// Edit implements Editor.
func (e *editor) Edit(box TextBox, text string) string {
	was := e.box
	e.box, e.asked = box, true
	if box != was {
		css := func(pixels int) float64 { return float64(pixels) / e.density }
		const style = "left:%gpx;top:%gpx;width:%gpx;height:%gpx;font-size:%gpx;color:rgb(%d %d %d)"
		e.element.Set("style", fmt.Sprintf(style,
			css(box.Area.Min.X), css(box.Area.Min.Y), css(box.Area.Dx()), css(box.Area.Dy()),
			max(css(box.FontSize), leastFontSize), box.Ink.R, box.Ink.G, box.Ink.B))
	}
	if box.ID != was.ID {
		e.element.Set("maxLength", box.MaxRunes)
		e.element.Set("value", text)
		e.element.Set("hidden", false)
		if !e.touched {
			e.focus()
		}
	}
	return e.element.Get("value").String()
}

func (e *editor) focus() {
	if e.box != (TextBox{}) {
		e.element.Call("focus")
	}
}
