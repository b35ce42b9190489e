package engraving

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

func compass(p plate) {
	ring := func(radius float64) line { return oval(0, 0, radius, radius) }
	p.wash(ring(76), cream, .9)
	const degrees = 32
	for i := 0.; i < degrees; i += 2 {
		from, to := i/degrees, (i+1)/degrees
		p.wash(line{polar(from, 69), polar(from, 76), polar(to, 76), polar(to, 69)}, red, 1)
	}
	p.wash(ring(52), water, 1)
	p.outline(ring(76))
	for _, radius := range []float64{80, 69, 52} {
		p.pen(ring(radius), ink, .6, 0)
	}
	points := func(count, turned, length, waist float64, dark paint.Hex) {
		for i := 0.; i < count; i++ {
			at := (i + turned) / count
			p.fill(line{{}, polar(at-.125, waist), polar(at, length)}, cream)
			p.fill(line{{}, polar(at+.125, waist), polar(at, length)}, dark)
		}
	}
	points(8, .5, 60, 13, ochre)
	points(4, .5, 74, 17, teal)
	points(4, 0, 96, 21, indigo)
	p.fill(ring(14), cream)
	paw(p.at(0, 0, 1.15), red)
	lily := p.at(0, -99, 1)
	for _, side := range []plate{lily, lily.mirrored()} {
		side.fill(curve("1,0! 5,-11 12,-12 13,-5! 8,-6 5,0! 1,0!"), ochre)
	}
	lily.fill(curve("0,-23! 4.6,-12 1.6,0! -1.6,0! -4.6,-12 0,-23!"), red)
	lily.fill(box(-6, -1, 6, 2.5), ochre)
}

// sprig is a stem with leaves on both sides, and a berry at its end.
func sprig(p plate, stem line) {
	p.pen(stem, ink, .8, .3)
	for i := 1.; i < 9; i++ {
		from := stem.at(i / 9)
		along := stem.at(i/9 + .06).Sub(from)
		bearing := math.Atan2(along.X, -along.Y)/(2*math.Pi) + .12*(2*math.Mod(i, 2)-1)
		blade := func(side float64) line {
			return smooth(from, from.Add(polar(bearing+.075*side, 11)), from.Add(polar(bearing, 21-i/2)))
		}
		p.wash(blade(-1).to(blade(1)), leaf.Mix(pine, math.Mod(i, 3)/2), 1)
		p.pen(blade(-1).to(blade(1)), ink, .7, 0)
	}
	p.fill(oval(stem.at(1).X, stem.at(1).Y, 3.6, 3.6), red)
}

// cartouche is a scrolled tablet for the title. The game puts a portrait in the medallion, and a line on the ribbon.
func cartouche(p plate) {
	halves := []plate{p, p.mirrored()}
	for _, half := range halves {
		sprig(half, curve("30,-72 62,-88 100,-84 132,-92"))
		sprig(half, curve("150,52 176,28 182,-4 176,-36"))
	}
	symmetric := func(right line) line {
		left := make(line, len(right))
		for i, v := range right {
			left[i] = v.Times(geom.V(-1, 1, 0))
		}
		return right.to(left)
	}
	p.solid(symmetric(curve("0,-72 60,-66 120,-70 146,-64! 152,-44 166,-36! 162,0 166,36! 152,44 146,64! "+
		"100,68 50,64 0,72")), teal, 4)
	p.fill(symmetric(curve("0,-60 60,-56 134,-57! 140,-38 152,-29! 150,0 152,29! 140,38 134,55! 60,55 0,58")), cream)
	for _, half := range halves {
		for _, y := range []float64{-60, 58} {
			half.fill(oval(150, y, 14, 14), ochre)
			half.pen(spiral(150, y, 13, 2.1), ink, .8, .2)
		}
		half.fill(curve("92,62! 136,64! 126,77! 138,92! 92,88! 92,62!"), red.Mix(ink, .25))
		half.fill(oval(40, -68, 9, 9), ochre)
		half.pen(spiral(40, -68, 8, 1.8), ink, .7, .2)
	}
	p.fill(symmetric(curve("0,55 54,54 108,52! 108,80! 54,82 0,83")), red)
	p.fill(puff(0, -84, 39, 39, 16), ochre)
	p.fill(oval(0, -84, 30, 30), water)
}
