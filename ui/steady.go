package ui

import (
	"image"

	"zooroute/ui/input"
)

// SteadyTicks is how long a control must have stayed the same to take a press. A person needs
// about this long to react, so an earlier press was aimed at whatever was there before.
const SteadyTicks = 20

// sighting is how long the player has been able to see a control as it is now.
type sighting struct {
	tick    int // the last at which it could be reached
	meaning meaning
	place   image.Rectangle
	meant   int // the tick since which it has had its meaning
	placed  int // and its place
}

// meaning is what a player reads off a control before pressing it.
type meaning struct {
	label, subject string
	kind           ButtonKind
}

// Means names what a control acts on, where its ID and label do not. When that changes, the
// control ignores presses for a moment, as it does on appearing or moving.
func (n *Node) Means(subject string) *Node { n.subject = subject; return n }

// Repeatable lets a harmless control act on every click of a quick run.
func (n *Node) Repeatable() *Node { n.repeatable = true; return n }

// noteSightings dates the changes of every control that the player can reach.
func (r *Root) noteSightings() {
	for _, n := range r.focus.controls {
		seen, now := &n.state.seen, meaning{n.text, n.subject, n.kind}
		if n.control != nil {
			now.label = "" // a field's text is its value
		}
		appeared := seen.tick == 0 || seen.tick < r.ticks-1
		if appeared || now != seen.meaning {
			seen.meaning, seen.meant = now, r.ticks
		}
		// A shift of less than half its size, as at the end of a glide, leaves it under the pointer.
		if appeared || !centreOf(n.bounds).In(seen.place) {
			seen.place, seen.placed = n.bounds, r.ticks
		}
		seen.tick = r.ticks
	}
}

// takesKey reports whether the focused control is still the one that the player chose.
func (r *Root) takesKey(n *Node) bool { return r.ticks-n.state.seen.meant >= SteadyTicks }

// takesPress reports whether a press can have been meant for a control.
func (r *Root) takesPress(n *Node, in *input.State) bool {
	if in.Repeat && (n.state != r.pointer.lastClicked || !n.repeatable && n.control == nil) {
		return false
	}
	return r.takesKey(n) && r.ticks-n.state.seen.placed >= SteadyTicks
}
