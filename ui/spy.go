package ui

import (
	"image"

	"zooroute/assets/skin"
)

// Source is the part of a skin that something is drawn from: a file, or else a colour.
type Source struct {
	File   skin.Name
	Colour skin.ColorName
}

// spy learns what is drawn over one pixel.
type spy struct {
	at    image.Point
	found func(Source)
}

// Spy calls found, in drawing order, for everything that is drawn over a pixel from now on.
// A nil function ends it.
func (t *Theme) Spy(at image.Point, found func(Source)) { t.spy = spy{at, found} }

func (b *brush) spied(area image.Rectangle) bool {
	return b.t.spy.found != nil && b.t.spy.at.In(b.projected(area).Intersect(b.dst.Bounds()))
}

// spyFill names the colour nearest to a fill, since surfaces lighten and shade the skin's.
func (b *brush) spyFill(area image.Rectangle, fill rgba) {
	const leastOpacity = .6
	if !b.spied(area) || fill.a < leastOpacity {
		return
	}
	var nearest skin.ColorName
	least := 4.
	for name := range b.t.skin.Manifest().Colors {
		c := b.t.color(name)
		distance := (c.r-fill.r)*(c.r-fill.r) + (c.g-fill.g)*(c.g-fill.g) + (c.b-fill.b)*(c.b-fill.b)
		if name.OfInterface() && (distance < least || distance == least && name < nearest) {
			nearest, least = name, distance
		}
	}
	b.t.spy.found(Source{Colour: nearest})
}

func (b *brush) spyText(p phrase, at image.Point) {
	if b.t.spy.found != nil && b.spied(rect(at.X, at.Y, b.t.width(p.font, p.text), p.lineHeight())) {
		file := regularFont
		if p.bold {
			file = boldFont
		}
		b.t.spy.found(Source{File: file})
	}
}
