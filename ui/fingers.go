package ui

import (
	"image"

	"zooroute/ui/input"
)

// fingerSize is the least side of a target for a finger, in logical pixels.
const fingerSize = 44

// aim returns the node that the pointer means. A finger that just misses a small control
// gets it all the same, so controls need not look as large as a fingertip.
func (r *Root) aim(in *input.State) *Node {
	hit := pick(r.tree, in.Pointer, false)
	if !in.Touch || in.Dragging || hit.closest((*Node).operable) != nil {
		return hit
	}
	least, nearest := r.px(fingerSize), 0
	for _, n := range r.focus.controls {
		area := n.visible()
		centre := centreOf(area)
		if area.Empty() || !in.Pointer.In(around(centre, image.Pt(max(area.Dx(), least), max(area.Dy(), least)))) {
			continue
		}
		uncovered := pick(r.tree, centre, false).closest((*Node).operable) == n
		gap := centre.Sub(in.Pointer)
		if distance := gap.X*gap.X + gap.Y*gap.Y; uncovered && (nearest == 0 || distance < nearest) {
			hit, nearest = n, distance
		}
	}
	return hit
}
