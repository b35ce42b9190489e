package ui

import "image"

const (
	besideGap   = 8
	besideWidth = 300 // keeps the lines of a tooltip short enough to read
)

// Beside, in a Stack, floats child next to target, which is in physical
// pixels and may move. The child stays in the window, keeps clear of the
// target and of any other open Window, and ignores the pointer.
// An empty target counts as a point.
func Beside(target func() image.Rectangle, child *Node) *Node {
	if child == nil {
		return nil
	}
	return newNode(&beside{target: target}, child)
}

type beside struct {
	plain
	target func() image.Rectangle
	at     image.Rectangle
}

func (b *beside) poll(*Root, *Node) bool {
	was := b.at
	b.at = b.target()
	return b.at != was
}

func (b *beside) arrange(r *Root, n *Node, _ image.Rectangle) {
	child, gap := n.children[0], r.px(besideGap)
	window := r.screen.Inset(gap / 2)
	width := max(r.px(besideWidth), r.px(max(child.width, child.maxWidth)))
	size := r.measure(child, min(width, window.Dx())).size
	var open image.Rectangle
	if top := last(r.focus.windows); top != nil && !b.at.In(top.bounds) {
		open = top.bounds
	}
	r.arrange(child, placeBeside(b.at.Inset(-gap), size, window, open))
}

// placeBeside tries above, below, right and left of target. When no side has
// room it settles for the one that covers least of the target and of an open panel.
func placeBeside(target image.Rectangle, size image.Point, window, open image.Rectangle) image.Rectangle {
	centred := around(centreOf(target), size).Min
	var best image.Rectangle
	leastCovered := unbounded
	for _, corner := range [...]image.Point{
		{centred.X, target.Min.Y - size.Y}, {centred.X, target.Max.Y},
		{target.Max.X, centred.Y}, {target.Min.X - size.X, centred.Y},
	} {
		x := clamp(corner.X, window.Min.X, window.Max.X-size.X)
		y := clamp(corner.Y, window.Min.Y, window.Max.Y-size.Y)
		area := rect(x, y, size.X, size.Y)
		if covered := overlap(area, target) + overlap(area, open); covered < leastCovered {
			best, leastCovered = area, covered
		}
	}
	return best
}

func overlap(a, b image.Rectangle) int {
	common := a.Intersect(b)
	return common.Dx() * common.Dy()
}

func (n *Node) floats() bool {
	_, ok := n.widget.(*beside)
	return ok
}
