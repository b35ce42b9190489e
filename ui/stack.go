package ui

import "image"

// Placement is where a child sits in a Stack.
type Placement uint8

// Placements, in reading order.
const (
	unplaced Placement = iota
	TopLeft
	Top
	TopRight
	Left
	Center
	Right
	BottomLeft
	Bottom
	BottomRight
)

func (p Placement) alignments() (x, y Alignment) {
	if p == unplaced {
		return Stretch, Stretch
	}
	return Alignment((p - TopLeft) % 3), Alignment((p - TopLeft) / 3)
}

// Stack overlays its children, the last on top. A child with no Place fills it.
func Stack(children ...*Node) *Node { return newNode(stack{}, children...) }

type stack struct{ plain }

func (stack) measure(r *Root, n *Node, width int) extent {
	var e extent
	for _, it := range r.items(n, width) {
		e.size, e.least = greater(e.size, it.size), greater(e.least, it.least)
	}
	return e
}

func (stack) arrange(r *Root, n *Node, area image.Rectangle) {
	for _, it := range r.items(n, area.Dx()) {
		if it.place == unplaced && n.modal {
			it.place = Center
		}
		x, y := it.place.alignments()
		w, h := it.widthIn(area.Dx(), x), it.heightIn(area.Dy(), y)
		top := area.Min.Y + max(0, y.offset(area.Dy()-h))
		r.arrange(it.node, rect(area.Min.X+x.offset(area.Dx()-w), top, w, h))
	}
}
