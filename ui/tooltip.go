package ui

import (
	"image"

	"zooroute/ui/input"
)

const tipDelayTicks = 24

// tooltip times the Tip of the node under the pointer or the focus.
type tooltip struct {
	text   string
	target image.Rectangle
	wait   int    // ticks left before it shows
	used   *state // the control last clicked, whose tip would cover what it opened
}

func (r *Root) tooltipLayer() *Node {
	t := &r.tooltip
	return Watch(t.shown, func(text string) *Node {
		if text == "" {
			return nil
		}
		bubble := Column(Caption(text).Tone(OnDark)).PadXY(12, 7).MaxWidth(260)
		bubble.surface = tipSurface
		return Beside(func() image.Rectangle { return t.target }, bubble)
	})
}

func (t *tooltip) shown() string {
	if t.wait > 0 {
		return ""
	}
	return t.text
}

func (r *Root) updateTooltip(in *input.State) {
	t := &r.tooltip
	n := r.pointer.tipped
	if n == nil && r.focus.ringed {
		n = r.nodeOf(r.focus.on)
	}
	if stateOf(n) != t.used && !in.Down {
		t.used = nil
	}
	if n == nil || n.tip == "" || in.Pressed || n.state == t.used && !in.Touch {
		t.text, t.wait = "", tipDelayTicks
		return
	}
	t.text, t.target = n.tip, n.visible()
	t.wait = max(t.wait-1, 0)
	if in.Touch && in.Hovering {
		t.wait = 0 // the long press was the wait
	}
}
