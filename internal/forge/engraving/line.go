package engraving

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"zooroute/internal/forge/geom"
)

// line is a curve as short straight steps. Y runs down the page.
type line []geom.Vec

func pt(x, y float64) geom.Vec { return geom.V(x, y, 0) }

// knots reads points such as "0,0 10,-4". It panics on a slip in this package's own constants.
func knots(text string) (points line) {
	for word := range strings.FieldsSeq(text) {
		var k geom.Vec
		if _, err := fmt.Sscanf(word, "%g,%g", &k.X, &k.Y); err != nil {
			panic(fmt.Sprintf("%q is not a knot: %v", word, err))
		}
		points = append(points, k)
	}
	return points
}

// curve passes smoothly through knots, except for those that end in "!", which are corners.
func curve(text string) line {
	var corners []bool
	for word := range strings.FieldsSeq(text) {
		corners = append(corners, strings.HasSuffix(word, "!"))
	}
	return knots(text).spline(corners)
}

// smooth passes through all the knots with no corner.
func smooth(knots ...geom.Vec) line { return line(knots).spline(make([]bool, len(knots))) }

// spline is Catmull and Rom's.
func (l line) spline(corners []bool) line {
	const steps = 10
	last := len(l) - 1
	heading := func(i int, chord geom.Vec) geom.Vec {
		switch end := i == 0 || i == last; {
		case corners[i], end && l[0] != l[last]:
			return chord
		case end:
			return l[1].Sub(l[last-1]).Unit().Mul(chord.Len())
		}
		return l[i+1].Sub(l[i-1]).Unit().Mul(chord.Len())
	}
	out := line{l[0]}
	for i := range last {
		chord := l[i+1].Sub(l[i])
		leave, arrive := heading(i, chord), heading(i+1, chord)
		for step := 1.; step <= steps; step++ {
			t := step / steps
			bend := leave.Mul(t * (1 - t) * (1 - t)).Sub(arrive.Mul(t * t * (1 - t)))
			out = append(out, l[i].Add(chord.Mul(t*t*(3-2*t))).Add(bend))
		}
	}
	return out
}

// plot samples a curve from t = 0 to 1.
func plot(steps int, at func(t float64) geom.Vec) line {
	l := make(line, steps+1)
	for i := range l {
		l[i] = at(float64(i) / float64(steps))
	}
	return l
}

// polar is a point at an angle clockwise from the top, in turns.
func polar(turns, radius float64) geom.Vec {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return pt(sin*radius, -cos*radius)
}

func oval(x, y, across, down float64) line {
	return plot(48, func(t float64) geom.Vec { return polar(t, 1).Times(pt(across, down)).Add(pt(x, y)) })
}

// puff is an oval with a scalloped edge, for foliage and clouds.
func puff(x, y, across, down, lobes float64) line {
	return plot(96, func(t float64) geom.Vec {
		return polar(t+.07, .84+.2*math.Abs(math.Sin(math.Pi*lobes*t))).Times(pt(across, down)).Add(pt(x, y))
	})
}

func box(left, top, right, bottom float64) line {
	return line{pt(left, top), pt(right, top), pt(right, bottom), pt(left, bottom)}
}

// spiral winds in clockwise from the top.
func spiral(x, y, radius, turns float64) line {
	return plot(60, func(t float64) geom.Vec { return polar(t*turns, radius*(1-.88*t)).Add(pt(x, y)) })
}

func (l line) reversed() line {
	l = slices.Clone(l)
	slices.Reverse(l)
	return l
}

// to is the outline of what lies between two lines that run the same way.
func (l line) to(other line) line { return slices.Concat(l, other.reversed()) }

// at is the point a share of the way through the steps.
func (l line) at(share float64) geom.Vec { return l[int(share*float64(len(l)-1))] }

// tube is a limb around a spine, which tapers from one radius to another.
type tube struct {
	spine      line
	root, tail float64
}

// side runs along the tube, from -1 on its left through 0 on the spine to 1 on its right.
func (t tube) side(offset float64) line {
	out, last := make(line, len(t.spine)), len(t.spine)-1
	for i, p := range t.spine {
		along := t.spine[min(i+1, last)].Sub(t.spine[max(i-1, 0)]).Unit()
		out[i] = p.Add(pt(-along.Y, along.X).Mul(offset * t.radius(float64(i)/float64(last))))
	}
	return out
}

func (t tube) radius(share float64) float64 { return t.root + (t.tail-t.root)*share }

func (t tube) band(from, to float64) line { return t.side(from).to(t.side(to)) }
