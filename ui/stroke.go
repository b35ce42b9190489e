package ui

import "zooroute/ui/input"

// OnStroke gives a control the whole keyboard, Esc and Tab included, for as long as it can be
// reached. f receives the first key pressed in a tick.
func (n *Node) OnStroke(f func(input.Stroke)) *Node { n.onStroke = f; return n }

// lendKeyboard reports whether a control has asked for the keyboard with OnStroke.
func (r *Root) lendKeyboard(in *input.State) bool {
	for _, n := range r.focus.controls {
		if n.onStroke == nil {
			continue
		}
		for _, stroke := range in.Strokes {
			if !stroke.Repeat {
				n.onStroke(stroke)
				break
			}
		}
		return true
	}
	return false
}
