package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/unicode/norm"

	"zooroute/ui/input"
)

// draft is the content of a text field while it has the focus.
type draft struct {
	text          []rune
	line          string // the same, so that a tick converts nothing
	maxRunes      int
	caret, anchor int    // the two ends of the selection
	composing     string // what the input method has yet to confirm; it shows at the caret
	scroll        int    // how far the text has slid to the left, in pixels

	pointed  int // the gap under the pointer, if pointing
	pointing bool
	clicks   int // of a double or triple click

	transfer    <-chan input.Transfer // nil unless the clipboard is at work
	cutting     bool
	noClipboard bool
}

func newDraft(text string, maxRunes int) *draft {
	d := &draft{text: []rune(text), line: text, maxRunes: maxRunes}
	d.moveTo(len(d.text), false)
	return d
}

// before is the text up to a gap.
func (d *draft) before(gap int) string {
	for i := range d.line {
		if gap--; gap < 0 {
			return d.line[:i]
		}
	}
	return d.line
}

func (d *draft) selection() (from, to int) { return min(d.caret, d.anchor), max(d.caret, d.anchor) }

func (d *draft) selected() string {
	from, to := d.selection()
	return string(d.text[from:to])
}

func (d *draft) moveTo(gap int, selecting bool) {
	if d.caret = min(max(gap, 0), len(d.text)); !selecting {
		d.anchor = d.caret
	}
}

func (d *draft) selectAll() { d.anchor, d.caret = 0, len(d.text) }

// replace puts as much of s as fits in place of the selection.
func (d *draft) replace(s string) {
	from, to := d.selection()
	fresh := []rune(norm.NFC.String(s)) // the fonts have no loose accents
	fresh = slices.DeleteFunc(fresh, func(c rune) bool {
		return !unicode.IsGraphic(c) && !unicode.Is(unicode.Join_Control, c)
	})
	fresh = fresh[:min(len(fresh), max(d.maxRunes-len(d.text)+to-from, 0))]
	d.text = slices.Replace(d.text, from, to, fresh...)
	d.line = string(d.text)
	d.moveTo(from+len(fresh), false)
}

// step is the gap one character or one word from the caret. way is -1 or 1.
func (d *draft) step(way int, word bool) int {
	if !word {
		return d.caret + way
	}
	return d.skip(d.skip(d.caret, way, true), way, false)
}

// skip passes over the spaces next to a gap, or over all but spaces.
func (d *draft) skip(gap, way int, spaces bool) int {
	for {
		next := gap + min(way, 0)
		if next < 0 || next >= len(d.text) || unicode.IsSpace(d.text[next]) != spaces {
			return gap
		}
		gap += way
	}
}

// edit applies one tick's input.
func (d *draft) edit(in *input.State) {
	if d.pointing {
		d.followPointer(in)
	}
	if in.Retracted > 0 {
		d.moveTo(d.caret-in.Retracted, true)
	}
	if d.composing = in.Composing; len(in.Chars) > 0 || in.Retracted > 0 || d.composing != "" {
		d.replace(string(in.Chars))
	}
	for _, k := range in.Keys {
		d.press(k, in.Shift, in.Command || in.Alt) // a Mac moves by words with Option
	}
	d.command(in.Chord, in.Clipboard)
	d.receive()
}

func (d *draft) followPointer(in *input.State) {
	d.pointing = false
	pressed := in.Pressed || in.Touch && in.Clicked && !in.Repeat // in a list, a finger points as it lifts
	switch {
	case pressed && !in.Repeat:
		d.clicks = 1
		d.moveTo(d.pointed, in.Shift)
	case pressed && d.clicks == 1:
		d.clicks++
		d.anchor, d.caret = d.skip(d.pointed, -1, false), d.skip(d.pointed, 1, false)
	case pressed:
		d.selectAll()
	case d.clicks == 1: // a drag
		d.moveTo(d.pointed, true)
	}
}

func (d *draft) press(k ebiten.Key, shift, word bool) {
	way := 1
	if k == ebiten.KeyBackspace || k == ebiten.KeyArrowLeft {
		way = -1
	}
	switch from, to := d.selection(); k {
	case ebiten.KeyBackspace, ebiten.KeyDelete:
		if from == to {
			d.moveTo(d.step(way, word), true)
		}
		d.replace("")
	case ebiten.KeyArrowLeft, ebiten.KeyArrowRight:
		switch {
		case from == to || shift:
			d.moveTo(d.step(way, word), shift)
		case way < 0:
			d.moveTo(from, false)
		default:
			d.moveTo(to, false)
		}
	case ebiten.KeyHome:
		d.moveTo(0, shift)
	case ebiten.KeyEnd:
		d.moveTo(len(d.text), shift)
	}
}

// command acts on a letter pressed with Control.
func (d *draft) command(letter rune, clipboard input.Clipboard) {
	switch {
	case letter == 'a':
		d.selectAll()
	case clipboard == nil:
	case letter == 'v':
		d.transfer, d.cutting = clipboard.Read(), false
	case (letter == 'c' || letter == 'x') && d.selected() != "":
		d.transfer, d.cutting = clipboard.Write(d.selected()), letter == 'x'
	}
}

// receive takes the clipboard's answer. What is cut stays until the clipboard has it.
func (d *draft) receive() {
	select {
	case answer := <-d.transfer:
		d.transfer, d.noClipboard = nil, answer.Failed
		if pasted := oneLine(answer.Text); pasted != "" || d.cutting && !answer.Failed {
			d.replace(pasted)
		}
	default:
	}
}

// oneLine joins the lines of a pasted text, of which a field can hold only the start.
func oneLine(s string) string {
	const ample = 4096 // bytes
	s = strings.ToValidUTF8(s[:min(len(s), ample)], "")
	return strings.Join(strings.FieldsFunc(s, unicode.IsControl), " ")
}
