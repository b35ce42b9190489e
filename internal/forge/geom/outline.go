package geom

import (
	"math"
	"slices"
)

// Outline is a signed distance in the plane, negative inside.
type Outline func(x, y float64) float64

// Disc is a filled circle.
func Disc(cx, cy, r float64) Outline {
	return func(x, y float64) float64 { return Hypot(x-cx, y-cy) - r }
}

// Rect takes a centre, half sizes and a corner radius.
func Rect(cx, cy, halfX, halfY, round float64) Outline {
	return func(x, y float64) float64 {
		u, v := math.Abs(x-cx)-halfX+round, math.Abs(y-cy)-halfY+round
		return Hypot(Pos(u), Pos(v)) + min(max(u, v), 0) - round
	}
}

// Stroke is a round-capped line of radius r through the points x, y, x, y...
func Stroke(r float64, points ...float64) Outline {
	return func(x, y float64) float64 {
		nearest := math.MaxFloat64
		for p := points; len(p) >= 4; p = p[2:] {
			ex, ey, qx, qy := p[2]-p[0], p[3]-p[1], x-p[0], y-p[1]
			t := Clamp((qx*ex + qy*ey) / (ex*ex + ey*ey))
			qx, qy = qx-ex*t, qy-ey*t
			nearest = min(nearest, qx*qx+qy*qy)
		}
		return math.Sqrt(nearest) - r
	}
}

// Arc is a round-capped stroke of radius r along a circle, between two angles in degrees.
func Arc(r, cx, cy, radius, from, to float64) Outline {
	const steps = 20
	var points []float64
	for i := range steps + 1 {
		s, c := math.Sincos((from + (to-from)*float64(i)/steps) * Deg)
		points = append(points, cx+c*radius, cy+s*radius)
	}
	return Stroke(r, points...)
}

// Polygon fills the points x, y, x, y... and grows them by round.
func Polygon(round float64, points ...float64) Outline {
	closed := slices.Concat(points, points[:2])
	edge := Stroke(0, closed...)
	return func(x, y float64) float64 {
		d := edge(x, y)
		for p := closed; len(p) >= 4; p = p[2:] {
			if (p[1] > y) != (p[3] > y) && x < p[0]+(y-p[1])*(p[2]-p[0])/(p[3]-p[1]) {
				d = -d
			}
		}
		return d - round
	}
}

// Star has its first tip on +Y.
func Star(tips int, outer, inner, round float64) Outline {
	var points []float64
	for i := range 2 * tips {
		s, c := math.Sincos(float64(i) * math.Pi / float64(tips))
		r := [2]float64{outer, inner}[i%2]
		points = append(points, s*r, c*r)
	}
	return Polygon(round, points...)
}

// Union joins outlines, rounding their creases over the width k.
func Union(k float64, outlines ...Outline) Outline {
	return func(x, y float64) float64 {
		d := math.MaxFloat32
		for _, o := range outlines {
			d = Smin(d, o(x, y), k)
		}
		return d
	}
}

// Minus cuts a hole.
func (o Outline) Minus(hole Outline) Outline {
	return func(x, y float64) float64 { return max(o(x, y), -hole(x, y)) }
}

// Grown moves the edge outwards by r.
func (o Outline) Grown(r float64) Outline {
	return func(x, y float64) float64 { return o(x, y) - r }
}

// Edge is a line of radius r along the border.
func (o Outline) Edge(r float64) Outline {
	return func(x, y float64) float64 { return math.Abs(o(x, y)) - r }
}
