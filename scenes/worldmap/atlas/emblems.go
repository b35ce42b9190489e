package atlas

import (
	"math"
	"strings"

	"zooroute/ui/iso"
)

// emblem is where the cartouche or the compass rose goes.
type emblem struct {
	at    iso.Vec
	scale float64
}

// The room that the drawings take at their own size.
const (
	cartoucheWidth, cartoucheHeight = 400, 226
	compassSide                     = 200
)

func (d *draft) planEmblems() {
	const crest = 25 // both reach this much higher than they do low
	fill := func(e emblem, size iso.Vec) {
		d.room.fill(boxAround(e.at.Sub(iso.Vec{Y: crest * e.scale / 2}), size.Mul(e.scale)))
	}
	fill(d.cartouche, iso.Vec{X: cartoucheWidth, Y: cartoucheHeight})
	fill(d.compass, iso.Vec{X: compassSide, Y: compassSide + crest})
}

// drawRhumbs rules the compass's bearings across the sea and the blank, as on a portolan.
func (d *draft) drawRhumbs() {
	const bearings, stride = 16, 6
	reach := math.Hypot(float64(d.bounds.Dx()), float64(d.bounds.Dy()))
	middle := iso.VecOf(d.bounds.Min.Add(d.bounds.Max)).Mul(.5).Sub(d.compass.at)
	nearest := math.Hypot(middle.X, middle.Y)
	for i := range bearings {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / bearings)
		along := func(distance float64) iso.Vec { return d.compass.at.Add(iso.Vec{X: sin, Y: cos}.Mul(distance)) }
		ink := [...]iso.Colour{d.Colour("atlas_ink").Faded(.2), d.Colour("atlas_road").Faded(.2)}[i%2]
		from := max(nearest-reach/2, 0)
		for to, end := from, nearest+reach/2; to < end; to += stride * d.unit {
			if next := to + stride*d.unit; next >= end || d.survey.at(d.under(along(next))).land {
				if to > from {
					d.tools.pen.line(along(from), along(to), .8*d.unit, ink)
				}
				from = next + stride*d.unit
			}
		}
	}
	d.tools.pen.lift(d.sheet)
}

func (d *draft) drawEmblems() {
	c := d.cartouche
	below := func(y float64) iso.Vec { return c.at.Add(iso.Vec{Y: y * c.scale}) }
	d.stamp(figure{name: "atlas/compass", at: d.compass.at, scale: d.compass.scale})
	d.stamp(figure{name: "atlas/cartouche", at: c.at, scale: c.scale})
	d.icon(d.edition.face, below(-84), 54*c.scale)
	d.Batch.Flush()
	fitted := func(text string, y, size, room float64, h hand) {
		h.size, h.bare = size*c.scale, true
		h.size *= min(room*c.scale/max(d.width(text, h), 1), 1)
		d.write(inscription{hand: h, text: text, middle: below(y)})
	}
	fitted(d.Text("atlas.title"), -29, 18, 250, hand{slant: .2, tracking: .03, ink: "atlas_ink"})
	fitted(d.edition.name, 4, 44, 270, hand{tracking: .02, ink: "atlas_road"})
	fitted(d.edition.date, 39, 15, 240, hand{slant: .2, tracking: .03, ink: "atlas_ink"})
	fitted(strings.ToUpper(d.edition.plate), 68, 15, 196, hand{tracking: .14, ink: "atlas_paper"})
}
