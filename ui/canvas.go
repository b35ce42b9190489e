package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/input"
)

// Canvas asks for w by h and lets draw paint it every frame, clipped to its
// area. It is stretched and narrowed like any node, so draw should use the
// area it is given.
func Canvas(w, h float64, draw func(dst *ebiten.Image, area image.Rectangle, scale float64)) *Node {
	return newNode(&canvas{w: w, h: h, paint: draw})
}

// OnPoint gives a Canvas the position of a press or a drag, from 0 to 1 on each axis.
func (n *Node) OnPoint(f func(x, y float64)) *Node {
	if c, ok := n.widget.(*canvas); ok {
		c.onPoint, n.control = f, c
	}
	return n
}

type canvas struct {
	plain
	w, h    float64
	paint   func(dst *ebiten.Image, area image.Rectangle, scale float64)
	onPoint func(x, y float64)
}

func (c *canvas) measure(r *Root, _ *Node, _ int) extent {
	return extent{size: image.Pt(r.px(c.w), r.px(c.h)), least: image.Pt(r.px(c.w/2), r.px(c.h))}
}

func (c *canvas) draw(p *painter, n *Node) {
	area := p.content(n)
	p.clip(area)
	c.paint(p.dst, p.projected(area), p.scale*p.zoom)
}

func (c *canvas) point(r *Root, n *Node, at image.Point) {
	area := r.inset(n.bounds, n.pad)
	at = at.Sub(area.Min)
	c.onPoint(unit(float64(at.X)/float64(area.Dx())), unit(float64(at.Y)/float64(area.Dy())))
}

func (*canvas) key(*Root, *Node, *input.State) bool { return false }

// pointerOnly reports whether the keyboard has nothing to do on n, so that Tab passes it by.
func (n *Node) pointerOnly() bool {
	_, ok := n.widget.(*canvas)
	return ok && n.onClick == nil
}
