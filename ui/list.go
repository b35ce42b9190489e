package ui

import "image"

// listWidth is what a List asks for, since it cannot measure rows it has not built.
const listWidth = 320

// List scrolls through count rows of one height, and builds only those in view.
func List(id ID, count int, rowHeight float64, build func(i int) *Node) *Node {
	return newNode(&list{count: count, rowHeight: rowHeight, build: build}).ID(id)
}

type list struct {
	viewport
	count     int
	rowHeight float64
	build     func(i int) *Node
	first     int // the index of the first row among the node's children
	edition   int // the Root's when those were built
}

func (l *list) poll(r *Root, n *Node) bool {
	if l.edition != r.edition {
		l.edition, n.children = r.edition, nil
		return true
	}
	return l.viewport.poll(r, n)
}

func (l *list) step(r *Root) int { return max(1, r.px(l.rowHeight)) }

func (l *list) measure(r *Root, _ *Node, _ int) extent {
	height := l.count * l.step(r)
	return extent{
		size:  image.Pt(r.px(listWidth), height),
		least: image.Pt(0, min(height, r.px(minViewHeight))),
	}
}

func (l *list) arrange(r *Root, n *Node, area image.Rectangle) {
	step := l.step(r)
	top := l.fit(r, n, area, l.count*step)
	width := area.Dx()
	if l.excess > 0 {
		width -= r.px(gutterWidth)
	}
	// One more row at each end gives Tab somewhere to go.
	first, end := max(0, l.offset/step-1), min(l.count, (l.offset+area.Dy())/step+2)
	var rows []*Node
	for i := first; i < end; i++ {
		row := l.row(r, n, i)
		r.arrange(row, rect(area.Min.X, top+i*step, width, step))
		rows = append(rows, row)
	}
	l.first, n.children = first, rows
}

func (l *list) row(r *Root, n *Node, i int) *Node {
	if kept := i - l.first; kept >= 0 && kept < len(n.children) {
		return n.children[kept]
	}
	row := Stack(l.build(i))
	r.sync(row, true)
	r.bind(row)
	row.parent = n
	return row
}
