package ui

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/input"
)

// focus is the keyboard's dealings with the tree.
type focus struct {
	on *state
	// ringed is set once the keyboard has moved the focus. Until then Enter
	// and Space stay with the game, though a click has left the focus on a button.
	ringed bool
	lent   bool // the platform's editor shows the text of the focused field

	// What the keyboard can reach, in drawing order: nothing under a Modal.
	controls, windows, scrollers []*Node
	modal                        bool
	top                          *state // the topmost window
}

// Focus gives a control the keyboard and scrolls it into view. It reports
// whether the control exists, so it may follow the change that creates it.
func (r *Root) Focus(id ID) bool {
	r.settle(false)
	n := r.nodeOf(r.states[id])
	if !slices.Contains(r.focus.controls, n) {
		return false
	}
	r.setFocus(n.state, true)
	return true
}

// Blur gives Enter and Space back to the game.
func (r *Root) Blur() { r.setFocus(nil, false) }

// Focused is the control that has the keyboard, or "".
func (r *Root) Focused() ID {
	if n := r.nodeOf(r.focus.on); n != nil {
		return n.id
	}
	return ""
}

func (r *Root) setFocus(s *state, ringed bool) {
	f := &r.focus
	moved := s != f.on
	if moved && f.on != nil {
		f.on.draft = nil
	}
	f.on, f.ringed = s, ringed
	if n := r.nodeOf(s); n != nil && ringed {
		r.reveal(n)
		if moved && n.onHover != nil {
			n.onHover()
		}
	}
}

// survey lists what the keyboard can reach in a new layout, and has the focus
// follow windows as they open and close.
func (r *Root) survey() {
	f := &r.focus
	f.modal = false
	f.clear()
	f.collect(r.tree)

	was := f.top
	f.top = stateOf(last(f.windows))
	switch {
	case f.top == was:
	case !f.ringed:
		r.setFocus(nil, false) // so that Tab starts in the window, not by the button that opened it
	case was != nil && !r.holds(was) && (r.holds(was.opener) || f.top == nil):
		r.setFocus(was.opener, true)
	case f.top != nil:
		f.top.opener = f.on
		r.setFocus(stateOf(f.entry()), true)
	}
	if f.on != nil && !slices.Contains(f.controls, r.nodeOf(f.on)) {
		r.setFocus(nil, f.ringed)
	}
}

func (f *focus) clear() {
	f.controls, f.windows, f.scrollers = f.controls[:0], f.windows[:0], f.scrollers[:0]
}

func (f *focus) collect(n *Node) {
	if n.floats() || n.absent() {
		return
	}
	if n.modal {
		f.modal = true
		f.clear()
	}
	if n.operable() && !n.pointerOnly() {
		f.controls = append(f.controls, n)
	}
	if n.window {
		f.windows = append(f.windows, n)
	}
	if n.overflows() {
		f.scrollers = append(f.scrollers, n)
	}
	for _, c := range n.children {
		f.collect(c)
	}
}

// entry is the first control of the top window, or nil.
func (f *focus) entry() *Node {
	window := last(f.windows)
	for _, c := range f.controls {
		if c.closest(func(n *Node) bool { return n == window }) != nil {
			return c
		}
	}
	return nil
}

// useKeyboard reports whether the game should ignore the keyboard this tick.
func (r *Root) useKeyboard(in *input.State) bool {
	f := &r.focus
	n := r.nodeOf(f.on)
	active := n != nil && f.ringed
	switch {
	case r.lendKeyboard(in):
	case in.Key(ebiten.KeyTab) && !in.Alt && len(f.controls) > 0:
		r.tab(in.Shift)
	case in.Key(ebiten.KeyEscape):
		return r.escape(n) || f.modal
	case (active || n.edits()) && n.control != nil && !n.disabled && n.control.key(r, n, in):
	case active && (entered(in) || in.Key(ebiten.KeySpace)):
		if r.takesKey(n) {
			r.click(n)
		}
	default:
		return r.scrollByKey(in, n) || f.modal
	}
	return true
}

func entered(in *input.State) bool {
	return in.Key(ebiten.KeyEnter) || in.Key(ebiten.KeyNumpadEnter)
}

// tab moves the focus on. It stops at a disabled control only if that has a
// tip, which may say why.
func (r *Root) tab(backwards bool) {
	f := &r.focus
	count, step := len(f.controls), 1
	i := slices.Index(f.controls, r.nodeOf(f.on))
	switch {
	case backwards:
		i, step = max(i, 0), count-1
	case i < 0:
		i = max(slices.Index(f.controls, f.entry()), 0) - 1
	}
	for range count {
		i = (i + step) % count
		if n := f.controls[i]; !n.disabled || n.tip != "" {
			r.setFocus(n.state, true)
			return
		}
	}
}

// escape backs out of one thing, and reports whether there was any.
func (r *Root) escape(focused *Node) bool {
	switch window := last(r.focus.windows); {
	case r.pointer.gesture == carrying:
		r.pointer.gesture = spent
	case focused.edits():
		r.setFocus(nil, r.focus.ringed)
	case window != nil && window.onClose != nil:
		r.clicked()
		window.onClose()
	case focused != nil && r.focus.ringed:
		r.setFocus(nil, false)
	default:
		return false
	}
	return true
}

func last(nodes []*Node) *Node {
	if len(nodes) == 0 {
		return nil
	}
	return nodes[len(nodes)-1]
}
