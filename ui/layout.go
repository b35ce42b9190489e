package ui

import (
	"image"
	"math"
)

const unbounded = math.MaxInt32 / 2

// extent is what a node asks of its parent, in physical pixels, margins included.
type extent struct {
	size      image.Point // what it would like
	least     image.Point // what it can do with, by wrapping or scrolling
	most      image.Point // what it can be stretched to; zero is no limit
	grow, hug bool
	place     Placement
}

func rigid(size image.Point) extent { return extent{size: size, least: size} }

// measures remembers a node's last few extents. Parents try more than one
// width, which would otherwise cost time exponential in the tree's depth.
type measures struct {
	widths  [4]int
	extents [4]extent
	count   int
}

// px turns a logical length into physical pixels.
func (r *Root) px(length float64) int { return round(length * r.scale) }

func round(v float64) int { return int(math.Round(v)) }

func (r *Root) inset(area image.Rectangle, by insets) image.Rectangle {
	area.Min = area.Min.Add(image.Pt(r.px(by.left), r.px(by.top)))
	area.Max.X = max(area.Min.X, area.Max.X-r.px(by.right))
	area.Max.Y = max(area.Min.Y, area.Max.Y-r.px(by.bottom))
	return area
}

func (r *Root) thickness(of insets) image.Point {
	return image.Pt(r.px(of.left)+r.px(of.right), r.px(of.top)+r.px(of.bottom))
}

// measure returns the extent of n when given at most width.
func (r *Root) measure(n *Node, width int) extent {
	m := &n.measures
	for i := range min(m.count, len(m.widths)) {
		if m.widths[i] == width {
			return m.extents[i]
		}
	}
	e := r.measureBox(n, width)
	slot := m.count % len(m.widths)
	m.widths[slot], m.extents[slot] = width, e
	m.count++
	return e
}

func (r *Root) measureBox(n *Node, width int) extent {
	margin, pad := r.thickness(n.margin), r.thickness(n.pad)
	most := r.limits(n)
	room := max(0, min(width-margin.X, most.X))

	e := n.widget.measure(r, n, max(0, room-pad.X))
	e.size, e.least = e.size.Add(pad), e.least.Add(pad)
	if e.most != (image.Point{}) {
		most = lesser(most, e.most.Add(pad))
	}
	if n.width > 0 {
		e.size.X, e.least.X = r.px(n.width), r.px(n.width)
	}
	if n.height > 0 {
		e.size.Y = r.px(n.height)
		// Only what scrolls can yield to a short screen.
		if yields := n.window || n.scrolls(); !yields || e.least.Y > e.size.Y {
			e.least.Y = e.size.Y
		}
	}
	floor, ceiling := image.Pt(r.px(n.minWidth), r.px(n.minHeight)), image.Pt(room, most.Y)
	e.size = lesser(greater(e.size, floor), ceiling).Add(margin)
	e.least = lesser(greater(e.least, floor), ceiling).Add(margin)
	e.most = most.Add(margin)
	if n.firm && !n.grow {
		e.least.X = e.size.X
	}
	e.grow, e.hug = e.grow || n.grow, e.hug || n.hug
	if n.place != unplaced {
		e.place = n.place
	}
	return e
}

// limits is the largest that n may become, margins apart.
func (r *Root) limits(n *Node) image.Point {
	most := image.Pt(unbounded, unbounded)
	if n.width > 0 && !n.grow {
		most.X = r.px(n.width)
	} else if n.maxWidth > 0 {
		most.X = r.px(max(n.maxWidth, n.width))
	}
	if n.height > 0 {
		most.Y = r.px(n.height)
	} else if n.maxHeight > 0 {
		most.Y = r.px(n.maxHeight)
	}
	return most
}

// arrange gives n its place, and skips a branch that has neither moved nor changed.
func (r *Root) arrange(n *Node, area image.Rectangle) {
	if n.modal {
		area = r.screen
	}
	area = r.inset(area, n.margin)
	if n.arranged && area == n.bounds {
		return
	}
	n.bounds, n.arranged = area, true
	n.widget.arrange(r, n, r.inset(area, n.pad))
}

// widthIn is the width that e takes of room under an alignment.
func (e extent) widthIn(room int, a Alignment) int {
	if a == Stretch && !e.hug {
		return min(room, e.most.X)
	}
	return min(room, e.size.X)
}

// heightIn is the height that e takes of room. It overflows what cannot hold it.
func (e extent) heightIn(room int, a Alignment) int {
	if a == Stretch && !e.hug {
		return max(e.least.Y, min(room, e.most.Y))
	}
	return max(e.least.Y, min(room, e.size.Y))
}

// offset is how much of the spare room goes before an aligned child.
func (a Alignment) offset(spare int) int {
	switch a {
	case Middle:
		return spare / 2
	case End:
		return spare
	}
	return 0
}

func lesser(a, b image.Point) image.Point  { return image.Pt(min(a.X, b.X), min(a.Y, b.Y)) }
func greater(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

func rect(x, y, w, h int) image.Rectangle { return image.Rect(x, y, x+w, y+h) }

func centreOf(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

func around(centre, size image.Point) image.Rectangle {
	return rect(centre.X-size.X/2, centre.Y-size.Y/2, size.X, size.Y)
}

// clamp prefers lo when the bounds cross.
func clamp[T int | float64](v, lo, hi T) T { return max(lo, min(v, hi)) }
