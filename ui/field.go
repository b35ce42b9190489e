package ui

import (
	"image"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/text/unicode/norm"

	"zooroute/ui/input"
)

const blinkTicks = 32

// TextField edits one line of at most maxRunes, and reports every change.
// Enter and Esc leave it.
func TextField(id ID, text string, maxRunes int, onChange func(string)) *Node {
	f := &field{maxRunes: maxRunes, onChange: onChange}
	n := newNode(f).ID(id).Height(buttonHeight).PadXY(12, 0).on(fieldSurface)
	n.text, n.control = text, f
	return n
}

// OnSubmit calls f when Enter is pressed in a text field.
func (n *Node) OnSubmit(f func()) *Node {
	return restyle(n, func(field *field) { field.onSubmit = f })
}

type field struct {
	plain
	maxRunes int
	onChange func(string)
	onSubmit func()
}

func (n *Node) edits() bool {
	if n == nil {
		return false
	}
	_, ok := n.widget.(*field)
	return ok
}

func (*field) font(r *Root) font { return font{size: r.px(controlSize)} }

func (*field) measure(r *Root, _ *Node, _ int) extent {
	return extent{size: image.Pt(r.px(180), 0), least: image.Pt(r.px(60), 0)}
}

// arrange keeps the text being typed, whatever its owner made of it: one that
// trims spaces would otherwise make a second word impossible.
func (*field) arrange(_ *Root, n *Node, _ image.Rectangle) {
	if n.state.draft != nil {
		n.text = string(n.state.draft)
	}
}

// edit starts a draft if there is none, with the caret at its end.
func (*field) edit(n *Node) *state {
	s := n.state
	if s.draft == nil {
		s.draft = append([]rune{}, []rune(n.text)...)
		s.caret = len(s.draft)
	}
	return s
}

// caretAt is the distance from the start of the text to the gap before a rune.
func (f *field) caretAt(r *Root, n *Node, index int) int {
	end := len(n.text)
	for i := range n.text {
		if index--; index < 0 {
			end = i
			break
		}
	}
	return r.theme.width(f.font(r), n.text[:end])
}

// origin is where the text starts, further left if the caret would be out of sight.
func (f *field) origin(r *Root, n *Node) int {
	area := r.inset(n.bounds, n.pad)
	if n.state.draft == nil {
		return area.Min.X
	}
	return min(area.Min.X, area.Max.X-f.caretAt(r, n, n.state.caret))
}

func (f *field) point(r *Root, n *Node, at image.Point) {
	x := at.X - f.origin(r, n)
	s := f.edit(n)
	s.caret = 0
	for s.caret < len(s.draft) && f.caretAt(r, n, s.caret)+f.caretAt(r, n, s.caret+1) < 2*x {
		s.caret++
	}
}

func (f *field) key(r *Root, n *Node, in *input.State) bool {
	s := f.edit(n)
	f.insert(s, in.Chars)
	for _, k := range in.Keys {
		s.editKey(k)
	}
	if len(in.Chars)+len(in.Keys) > 0 {
		f.report(n)
	}
	if entered(in) {
		r.submit(s)
	}
	return true
}

// submit first lets the owner rebuild the field, whose old callback may not know the letters
// that came in the same tick as Enter.
func (r *Root) submit(s *state) {
	r.settle(false)
	r.setFocus(nil, r.focus.ringed)
	if n := r.nodeOf(s); n.edits() && n.widget.(*field).onSubmit != nil {
		n.widget.(*field).onSubmit()
	}
}

func (f *field) insert(s *state, chars []rune) {
	for _, c := range chars {
		if unicode.IsGraphic(c) && len(s.draft) < f.maxRunes {
			s.draft = slices.Insert(s.draft, s.caret, c)
			s.caret++
		}
	}
}

func (f *field) report(n *Node) {
	if text := string(n.state.draft); text != n.text {
		n.text = text
		f.onChange(text)
	}
}

// Typing reports whether a text field has the keyboard.
func (r *Root) Typing() bool { return r.nodeOf(r.focus.on).edits() }

// useEditor has the platform's text box, if there is one, stand in for the focused field.
func (r *Root) useEditor(editor input.Editor) {
	n := r.nodeOf(r.focus.on)
	if n.edits() && r.pointer.gesture == scrolling {
		r.setFocus(nil, false) // the finger only happened to land on the field
	}
	if r.focus.lent = editor != nil && r.Typing() && !n.disabled; !r.focus.lent {
		return
	}
	f := n.widget.(*field)
	box := input.TextBox{
		ID: string(n.id), Area: r.inset(n.bounds, n.pad).Intersect(n.visible()),
		FontSize: f.font(r).size, Ink: r.theme.skin.Color(colorInk), MaxRunes: f.maxRunes,
	}
	s := f.edit(n)
	s.draft, s.caret = s.draft[:0], 0
	f.insert(s, []rune(norm.NFC.String(editor.Edit(box, n.text)))) // the fonts have no loose accents
	f.report(n)
}

func (s *state) editKey(k ebiten.Key) {
	switch {
	case k == ebiten.KeyBackspace && s.caret > 0:
		s.caret--
		s.draft = slices.Delete(s.draft, s.caret, s.caret+1)
	case k == ebiten.KeyDelete && s.caret < len(s.draft):
		s.draft = slices.Delete(s.draft, s.caret, s.caret+1)
	case k == ebiten.KeyArrowLeft:
		s.caret = max(s.caret-1, 0)
	case k == ebiten.KeyArrowRight:
		s.caret = min(s.caret+1, len(s.draft))
	case k == ebiten.KeyHome:
		s.caret = 0
	case k == ebiten.KeyEnd:
		s.caret = len(s.draft)
	}
}

func (f *field) draw(p *painter, n *Node) {
	if p.focus.lent && n.state == p.focus.on {
		return
	}
	font := f.font(p.Root)
	at := image.Pt(f.origin(p.Root, n), n.bounds.Min.Y+(n.bounds.Dy()-font.lineHeight())/2)
	p.clip(n.bounds.Inset(p.px(4)))
	p.write(phrase{font, n.text}, at, p.color(colorInk))
	if n.state.draft != nil && (p.theme.ReducedMotion || p.ticks/blinkTicks%2 == 0) {
		p.box(rect(at.X+f.caretAt(p.Root, n, n.state.caret), at.Y, p.px(2), font.lineHeight()), p.px(1), p.color(colorFocus))
	}
}

func fieldSurface(p *painter, n *Node) {
	p.dim(n)
	edge := p.color(colorEdge).mixed(p.color(colorGold), n.state.hover)
	if n.state == p.focus.on && !p.focus.ringed {
		edge = p.color(colorFocus)
	}
	p.box(n.bounds, p.radius, p.color(colorLight))
	p.outline(n.bounds, p.radius, p.px(2), edge)
}
