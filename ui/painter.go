package ui

import "image"

// The focus ring, in logical pixels.
const (
	ringGap   = 1
	ringWidth = 3
)

// painter walks the tree. A surface may change it for the node's descendants.
type painter struct {
	*Root
	brush
	ink    rgba // for text and glyphs that have no colour of their own
	emboss rgba // the shade under light text on a coloured surface; transparent for none
	radius int  // of the surface just drawn, for the focus ring to follow
}

func (p *painter) node(n *Node) {
	if n.absent() {
		return
	}
	outer := *p
	if t := p.appeared(n); t < 1 {
		p.zoomAbout(centreOf(n.bounds), 0.85+0.15*overshoot(t))
		p.alpha *= min(1, 3*t)
	}
	unmoved := p.brush
	p.radius = p.px(smallRadius)
	if n.surface != nil {
		n.surface(p, n)
	} else if n.onClick != nil && n.control == nil {
		quietSurface(p, n)
	}
	n.widget.draw(p, n)
	if n.state != nil && n.state == p.focus.on && p.focus.ringed {
		reach := p.px(ringGap + ringWidth)
		unmoved.outline(n.bounds.Inset(-reach), p.radius+reach, p.px(ringWidth), p.color(colorFocus))
	}
	*p = outer
}

func (p *painter) children(n *Node) {
	// Only inside a scrolling area can anything be far enough out to skip.
	view := p.dst.Bounds().Inset(-p.px(revealMargin))
	for _, c := range n.children {
		if p.zoom != 1 || c.bounds.Empty() || c.bounds.Overlaps(view) {
			p.node(c)
		}
	}
}

// content is the area inside a node's padding.
func (p *painter) content(n *Node) image.Rectangle { return p.inset(n.bounds, n.pad) }

// writeOn chooses the ink for what is drawn over a background.
func (p *painter) writeOn(background rgba) {
	p.ink, p.emboss = p.theme.inkOn(background), rgba{}
	if !background.light() {
		p.emboss = background.shaded(0.8)
	}
}

// overshoot eases from 0 to 1, going a little past it on the way.
func overshoot(t float64) float64 {
	t--
	return 1 + t*t*(3.2*t+2.2)
}
