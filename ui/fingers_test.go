package ui

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/input"
)

func TestSmallControlsAreFingerSized(t *testing.T) {
	clicks, covered := 0, false
	s := newStage(t, block("dot", 20, 20).OnClick(func() { clicks++ }).Place(Center),
		when(&covered, func() *Node { return Panel(block("lid", 200, 200)).Place(Center) }))
	for _, s.scale = range []float64{1, 3} {
		s.wait(1 + SteadyTicks)
		press := func(offset int, touch bool) int {
			clicks = 0
			at := s.centre("dot").Add(image.Pt(0, offset*int(s.scale)))
			s.tick(input.State{Pointer: at, PressAt: at, Touch: touch, Pressed: true, Released: true, Clicked: true})
			return clicks
		}
		expect(t, "a finger just beside", press(21, true), 1)
		expect(t, "a finger further off", press(23, true), 0)
		expect(t, "a mouse just beside", press(21, false), 0)
		covered = true
		expect(t, "a finger on a panel above", press(21, true), 0)
		covered = false
	}
}

// pasted is a platform's text box that the player has filled.
type pasted struct {
	text  string
	boxes []input.TextBox
}

func (p *pasted) Edit(box input.TextBox, _ string) string {
	p.boxes = append(p.boxes, box)
	return p.text
}

func TestThePlatformsEditorFillsAField(t *testing.T) {
	var typed, submitted string
	s := newStage(t, Watch(func() string { return typed }, func(text string) *Node {
		field := TextField("name", text, 8, func(s string) { typed = s })
		return field.OnSubmit(func() { submitted = text }).Place(Center)
	}))
	editor := &pasted{text: "E\u0301t\x07é %s{{x}}"}
	s.tick(input.State{Editor: editor})
	expect(t, "boxes opened with no focus", len(editor.boxes), 0)

	s.click(s.centre("name"))
	s.tick(input.State{Editor: editor, Keys: []ebiten.Key{ebiten.KeyEnter}})
	expect(t, "the text", submitted, "Été %s{{")
	expect(t, "the box is over the field", editor.boxes[0].Area.In(s.find("name")), true)
	s.tick(input.State{Editor: editor})
	expect(t, "ticks with the box open", len(editor.boxes), 1)
}
