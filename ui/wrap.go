package ui

import (
	"image"
	"slices"
)

// Wrap flows its children into as many lines as they need, each stretched to
// the height of its line. When they all Grow, they form equal columns that
// fill the width.
func Wrap(children ...*Node) *Node {
	return newNode(wrap{}, children...).Gap(defaultGap).Align(Stretch)
}

type wrap struct{ plain }

// lines breaks the children into lines.
func (wrap) lines(r *Root, n *Node, width int) (lines [][]item) {
	items, gap := r.items(n, width), r.px(n.gap)
	if !slices.ContainsFunc(items, func(it item) bool { return !it.grow }) {
		makeColumns(items, width, gap)
	}
	for len(items) > 0 {
		count, used := 1, items[0].size.X
		for count < len(items) && used+gap+items[count].size.X <= width {
			used += gap + items[count].size.X
			count++
		}
		lines, items = append(lines, items[:count]), items[count:]
	}
	return lines
}

// makeColumns gives every item the width of a column, so that a short last
// line stays aligned with the others.
func makeColumns(items []item, width, gap int) {
	widest := 1
	for _, it := range items {
		widest = max(widest, it.size.X)
	}
	columns := max(1, (width+gap)/(widest+gap))
	for i := range items {
		it := &items[i]
		it.size.X, it.grow = min((width+gap)/columns-gap, it.most.X), false
	}
}

func (w wrap) measure(r *Root, n *Node, width int) extent {
	lines := w.lines(r, n, width)
	var e extent
	e.size.Y = r.gaps(n, len(lines))
	for _, line := range lines {
		size, _ := total(line)
		r.shareWidth(n, line, width)
		h, _ := r.heights(line)
		e.size = image.Pt(max(e.size.X, size.X+r.gaps(n, len(line))), e.size.Y+h)
		for _, it := range line {
			e.least.X = max(e.least.X, it.least.X)
		}
	}
	e.least.Y = e.size.Y
	return e
}

func (w wrap) arrange(r *Root, n *Node, area image.Rectangle) {
	y := area.Min.Y
	for _, line := range w.lines(r, n, area.Dx()) {
		spare := r.shareWidth(n, line, area.Dx())
		h, _ := r.heights(line)
		r.arrangeLine(n, line, spare, rect(area.Min.X, y, area.Dx(), h))
		y += h + r.px(n.gap)
	}
}
