package ui

import (
	"image"

	"zooroute/ui/input"
)

const blinkTicks = 32

// FieldWords are what a text field may have to tell the player.
type FieldWords struct {
	NoGlyph     string // no font has one of the characters
	NoClipboard string
}

// TextField edits one line of at most maxRunes, and reports every change.
// Enter and Esc leave it. The Theme's FieldWords show under it when need be.
func TextField(id ID, text string, maxRunes int, onChange func(string)) *Node {
	f := &field{maxRunes: maxRunes, onChange: onChange}
	box := newNode(f).ID(id).Height(buttonHeight).PadXY(12, 0).on(fieldSurface)
	box.text, box.control = text, f
	warning := Watch(func() string { return f.warning }, func(warning string) *Node {
		if warning == "" {
			return nil
		}
		return Caption(warning).Tone(Bad).ID(id + ".warning")
	})
	return Column(box, warning).Gap(3).Align(Stretch)
}

// OnSubmit calls f when Enter is pressed in a text field.
func (n *Node) OnSubmit(f func()) *Node {
	return restyle(n, func(field *field) { field.onSubmit = f })
}

type field struct {
	maxRunes int
	onChange func(string)
	onSubmit func()
	warning  string
}

func (n *Node) edits() bool {
	if n == nil {
		return false
	}
	_, ok := n.widget.(*field)
	return ok
}

// Typing reports whether a text field has the keyboard.
func (r *Root) Typing() bool { return r.nodeOf(r.focus.on).edits() }

func (*field) font(r *Root) font { return font{size: r.px(controlSize)} }

func (f *field) poll(r *Root, n *Node) bool {
	switch s := r.states[n.id]; {
	case s != nil && s.draft != nil && s.draft.noClipboard:
		f.warning = r.theme.FieldWords.NoClipboard
	case !r.theme.canDraw(n.text):
		f.warning = r.theme.FieldWords.NoGlyph
	default:
		f.warning = ""
	}
	return false
}

func (*field) measure(r *Root, _ *Node, _ int) extent {
	return extent{size: image.Pt(r.px(180), 0), least: image.Pt(r.px(60), 0)}
}

// arrange keeps the text being typed, whatever its owner made of it: one that
// trims spaces would otherwise make a second word impossible.
func (*field) arrange(_ *Root, n *Node, _ image.Rectangle) {
	if d := n.state.draft; d != nil {
		n.text = d.line
	}
}

// edit starts a draft if there is none.
func (f *field) edit(n *Node) *draft {
	if n.state.draft == nil {
		n.state.draft = newDraft(n.text, f.maxRunes)
	}
	return n.state.draft
}

// gapX is where on the screen the gap before a rune of the draft is.
func (f *field) gapX(r *Root, n *Node, gap int) int {
	d := n.state.draft
	return r.inset(n.bounds, n.pad).Min.X - d.scroll + r.theme.width(f.font(r), d.before(gap))
}

// span is the part of the line between two places.
func (f *field) span(r *Root, n *Node, left, right int) image.Rectangle {
	height := f.font(r).lineHeight()
	return rect(left, n.bounds.Min.Y+(n.bounds.Dy()-height)/2, right-left, height)
}

func (f *field) caret(r *Root, n *Node) image.Rectangle {
	d := n.state.draft
	x := f.gapX(r, n, d.caret) + r.theme.width(f.font(r), d.composing)
	return f.span(r, n, x, x+r.px(2))
}

// point leaves the rest to key, which follows in the same tick and knows the kind of press.
func (f *field) point(r *Root, n *Node, at image.Point) {
	d := f.edit(n)
	d.pointed, d.pointing = 0, true
	for d.pointed < len(d.text) && f.gapX(r, n, d.pointed)+f.gapX(r, n, d.pointed+1) < 2*at.X {
		d.pointed++
	}
}

func (f *field) key(r *Root, n *Node, in *input.State) bool {
	d := f.edit(n)
	d.edit(in)
	f.scrollToCaret(r, n)
	if in.InputMethod != nil {
		from, _ := d.selection()
		in.InputMethod.Serve(f.caret(r, n), d.before(from))
	}
	f.report(n)
	if entered(in) {
		r.submit(n.state)
	}
	return true
}

func (f *field) scrollToCaret(r *Root, n *Node) {
	d, area, x := n.state.draft, r.inset(n.bounds, n.pad), f.caret(r, n).Min.X
	overflow := r.theme.width(f.font(r), d.line+d.composing) - area.Dx()
	d.scroll += max(x-area.Max.X, 0) - max(area.Min.X-x, 0)
	d.scroll = max(min(d.scroll, overflow), 0)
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

func (f *field) report(n *Node) {
	if text := n.state.draft.line; text != n.text {
		n.text = text
		f.onChange(text)
	}
}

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
	d := f.edit(n)
	d.pointing = false
	d.selectAll()
	d.replace(editor.Edit(box, n.text))
	f.report(n)
}

func (f *field) draw(p *painter, n *Node) {
	d, r := n.state.draft, p.Root
	if p.focus.lent && n.state == p.focus.on {
		return
	}
	p.clip(n.bounds.Inset(p.px(4)))
	write := func(text string, x int) { p.write(phrase{f.font(r), text}, f.span(r, n, x, x).Min, p.color(colorInk)) }
	if d == nil {
		write(n.text, r.inset(n.bounds, n.pad).Min.X)
		return
	}
	from, to := d.selection()
	p.box(f.span(r, n, f.gapX(r, n, from), f.gapX(r, n, to)), p.px(3), p.color(colorFocus).faded(.3))
	before := d.before(d.caret)
	write(before+d.composing+d.line[len(before):], f.gapX(r, n, 0))

	caret := f.caret(r, n)
	underline := image.Rect(f.gapX(r, n, d.caret), caret.Max.Y-p.px(2), caret.Min.X, caret.Max.Y)
	p.box(underline, 0, p.color(colorFocus))
	if from == to && (p.theme.ReducedMotion || p.ticks/blinkTicks%2 == 0) {
		p.box(caret, p.px(1), p.color(colorFocus))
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
