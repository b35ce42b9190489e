package sysfont

import (
	"image"
	"math"
	"strconv"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// Fonts are the browser's, reached through a canvas. The zero value is ready to use.
type Fonts struct {
	canvas, context js.Value
}

// extent is a text's advance, and the reach of its ink from the start of its baseline.
type extent struct{ advance, left, right, above, below float64 }

// Covers says whether a font has a character. A browser does not tell, but it draws the same
// box for what it lacks as for a code point that is not assigned.
func (f *Fonts) Covers(c rune) Coverage {
	const size, unassigned, unassignedAstral = 100, "\u0378", "\U00050000"
	f.choose(size, false)
	if e := f.measure(string(c)); e == f.measure(unassigned) || e == f.measure(unassignedAstral) {
		return Missing
	}
	return Found
}

// Arrived is always false, as the browser answers at once.
func (*Fonts) Arrived() bool { return false }

// Set draws text at a size in pixels, as one picture.
func (f *Fonts) Set(s string, size int, bold bool) Run {
	f.choose(size, bold)
	e := f.measure(s)
	pixels := func(reach float64) int { return int(math.Ceil(reach)) + 1 }
	ink := image.Rect(-pixels(e.left), -pixels(e.above), pixels(e.right), pixels(e.below))
	if ink.Empty() {
		return Run{Advance: e.advance}
	}
	f.canvas.Set("width", ink.Dx()) // which clears it, and forgets its font
	f.canvas.Set("height", ink.Dy())
	f.choose(size, bold)
	f.context.Set("fillStyle", "#fff")
	f.context.Call("fillText", s, -ink.Min.X, -ink.Min.Y)

	picture := image.NewNRGBA(image.Rectangle{Max: ink.Size()})
	js.CopyBytesToGo(picture.Pix, f.context.Call("getImageData", 0, 0, ink.Dx(), ink.Dy()).Get("data"))
	return Run{[]Glyph{{ebiten.NewImageFromImage(picture), ink.Min, coloured(picture)}}, e.advance}
}

func (f *Fonts) choose(size int, bold bool) {
	if f.canvas.IsUndefined() {
		f.canvas = js.Global().Get("document").Call("createElement", "canvas")
		f.context = f.canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}
	font := strconv.Itoa(size) + "px sans-serif"
	if bold {
		font = "bold " + font
	}
	f.context.Set("font", font)
}

func (f *Fonts) measure(s string) extent {
	metrics := f.context.Call("measureText", s)
	reach := func(side string) float64 { return metrics.Get("actualBoundingBox" + side).Float() }
	return extent{metrics.Get("width").Float(), reach("Left"), reach("Right"), reach("Ascent"), reach("Descent")}
}

// coloured reports whether a font has painted its own colours in place of the white asked for.
func coloured(picture *image.NRGBA) bool {
	const nearlyFull = 224
	for p := picture.Pix; len(p) > 0; p = p[4:] {
		if p[3] > nearlyFull && min(p[0], p[1], p[2]) < nearlyFull {
			return true
		}
	}
	return false
}
