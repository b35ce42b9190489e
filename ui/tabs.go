package ui

import (
	"image"
	"strconv"
)

// Tabs is a strip of choices, whose IDs are id+".0", id+".1" and so on.
func Tabs(id ID, labels []string, selected int, onSelect func(int)) *Node {
	tabs := make([]*Node, len(labels))
	for i, label := range labels {
		tab := Button(id+"."+ID(strconv.Itoa(i)), label, func() { onSelect(i) }).Grow()
		tab.minHeight = 36
		if tabs[i] = tab.Selected(i == selected); i != selected {
			tab.Kind(Quiet)
		}
	}
	strip := Row(tabs...)
	strip.widget = tabStrip{}
	return strip.ID(id).Gap(2).Pad(4).Align(Stretch).on(wellSurface)
}

// tabStrip is a Row that tightens its tabs when short of room, and then takes more lines rather than cut a word.
type tabStrip struct{ plain }

func (tabStrip) layout(r *Root, n *Node, width int) widget {
	fits := func(size, pad float64) bool {
		dressTabs(n, size, pad)
		return row{}.measure(r, n, width).least.X <= width
	}
	if fits(labelSize, 10) || fits(captionSize, 4) {
		return row{}
	}
	dressTabs(n, labelSize, 10)
	return wrap{}
}

func dressTabs(strip *Node, size, pad float64) {
	for _, tab := range strip.children {
		restyle(tab.PadXY(pad, 4), func(t *textWidget) { t.size = size })
		tab.each(func(n *Node) { n.arranged, n.measures.count = false, 0 })
	}
}

func (t tabStrip) measure(r *Root, n *Node, width int) extent {
	return t.layout(r, n, width).measure(r, n, width)
}

func (t tabStrip) arrange(r *Root, n *Node, area image.Rectangle) {
	t.layout(r, n, area.Dx()).arrange(r, n, area)
}

func wellSurface(p *painter, n *Node) {
	p.box(n.bounds, p.px(buttonRadius+4), p.color(colorCard))
	p.writeOn(p.color(colorCard))
}
