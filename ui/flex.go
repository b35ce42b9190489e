package ui

import (
	"image"
	"sort"
)

const defaultGap = 8

// Row sets its children side by side, centred vertically. When they do not
// fit, the widest text wraps first.
func Row(children ...*Node) *Node {
	return newNode(row{}, children...).Gap(defaultGap).Align(Middle)
}

// Column sets its children one under the other, stretched to its width.
func Column(children ...*Node) *Node {
	return newNode(column{}, children...).Gap(defaultGap).Align(Stretch)
}

// Spacer takes up the spare room in a Row or a Column.
func Spacer() *Node { return newNode(plain{}).Grow() }

// item is a child on its way to a length along the main axis.
type item struct {
	node *Node
	extent
	lo, hi int // the range that share may choose from
	length int
}

func (r *Root) items(n *Node, width int) []item {
	items := make([]item, 0, len(n.children))
	for _, c := range n.children {
		if !c.absent() {
			items = append(items, item{node: c, extent: r.measure(c, width)})
		}
	}
	return items
}

func (r *Root) gaps(n *Node, count int) int { return r.px(n.gap) * max(0, count-1) }

// total adds the items' extents up on both axes.
func total(items []item) (size, least image.Point) {
	for _, it := range items {
		size, least = size.Add(it.size), least.Add(it.least)
	}
	return size, least
}

// share deals room out like water finding its level: every item gets the same
// length, as far as its range allows. It returns the room left over.
func share(items []item, room int) (spare int) {
	fillTo := func(level int) (used int) {
		for i := range items {
			items[i].length = clamp(level, items[i].lo, items[i].hi)
			used += items[i].length
		}
		return used
	}
	level := sort.Search(max(room, 0), func(level int) bool { return fillTo(level+1) > room })
	spare = room - fillTo(level)
	for i := range items {
		if it := &items[i]; spare > 0 && it.length == level && level < it.hi {
			it.length++
			spare--
		}
	}
	return max(spare, 0)
}

// lead is the spare room that goes before the i-th of count justified children.
func (a Alignment) lead(spare, i, count int) int {
	if a == Stretch && count > 1 {
		return spare * i / (count - 1)
	}
	return a.offset(spare)
}

// shareWidth sets the lengths of items that stand side by side.
func (r *Root) shareWidth(n *Node, items []item, width int) (spare int) {
	room := width - r.gaps(n, len(items))
	size, least := total(items)
	for i := range items {
		switch it := &items[i]; {
		case least.X > room:
			it.lo, it.hi = 0, it.least.X
		case size.X > room:
			it.lo, it.hi = it.least.X, it.size.X
		case it.grow:
			it.lo, it.hi = it.size.X, it.most.X
		default:
			it.lo, it.hi = it.size.X, it.size.X
		}
	}
	return share(items, room)
}

// heights returns how tall a line of items is, and how short it could be.
func (r *Root) heights(items []item) (size, least int) {
	for _, it := range items {
		e := r.measure(it.node, it.length)
		size, least = max(size, e.size.Y), max(least, e.least.Y)
	}
	return size, least
}

func (r *Root) arrangeLine(n *Node, items []item, spare int, area image.Rectangle) {
	x := area.Min.X
	for i, it := range items {
		h := r.measure(it.node, it.length).heightIn(area.Dy(), n.align)
		y := area.Min.Y + n.align.offset(area.Dy()-h)
		r.arrange(it.node, rect(x+n.justify.lead(spare, i, len(items)), y, it.length, h))
		x += it.length + r.px(n.gap)
	}
}

type row struct{ plain }

func (row) measure(r *Root, n *Node, width int) extent {
	items := r.items(n, width)
	gaps := r.gaps(n, len(items))
	var e extent
	e.size, e.least = total(items)
	e.size.X, e.least.X = e.size.X+gaps, e.least.X+gaps
	r.shareWidth(n, items, width)
	e.size.Y, e.least.Y = r.heights(items)
	return e
}

func (row) arrange(r *Root, n *Node, area image.Rectangle) {
	items := r.items(n, area.Dx())
	r.arrangeLine(n, items, r.shareWidth(n, items, area.Dx()), area)
}

type column struct{ plain }

func (column) measure(r *Root, n *Node, width int) extent {
	items := r.items(n, width)
	gaps := r.gaps(n, len(items))
	size, least := total(items)
	e := extent{size: image.Pt(0, size.Y+gaps), least: image.Pt(0, least.Y+gaps)}
	for _, it := range items {
		e.size.X, e.least.X = max(e.size.X, it.size.X), max(e.least.X, it.least.X)
	}
	return e
}

func (column) arrange(r *Root, n *Node, area image.Rectangle) {
	items := r.items(n, area.Dx())
	room := area.Dy() - r.gaps(n, len(items))
	size, _ := total(items)
	for i := range items {
		switch it := &items[i]; {
		case size.Y > room:
			it.lo, it.hi = it.least.Y, it.size.Y
		case it.grow:
			it.lo, it.hi = it.size.Y, it.most.Y
		default:
			it.lo, it.hi = it.size.Y, it.size.Y
		}
	}
	spare := share(items, room)
	y := area.Min.Y
	for i, it := range items {
		w := it.widthIn(area.Dx(), n.align)
		x := area.Min.X + n.align.offset(area.Dx()-w)
		r.arrange(it.node, rect(x, y+n.justify.lead(spare, i, len(items)), w, it.length))
		y += it.length + r.px(n.gap)
	}
}
