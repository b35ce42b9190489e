package sdf

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

// Shape adds any distance function that fits in the sphere (c, r).
func (m Pen) Shape(c geom.Vec, r float64, finish paint.Paint, f func(geom.Vec) float64) {
	m.drawing.parts = append(m.drawing.parts, &part{m, f, finish, m.world(c), r*m.scale + m.blend})
}

// Ball is a sphere.
func (m Pen) Ball(c geom.Vec, r float64, finish paint.Paint) {
	m.Shape(c, r, finish, func(p geom.Vec) float64 { return p.Sub(c).Len() - r })
}

// Egg is an ellipsoid.
func (m Pen) Egg(c, r geom.Vec, finish paint.Paint) {
	inv := geom.V(1/r.X, 1/r.Y, 1/r.Z)
	m.Shape(c, max(r.X, r.Y, r.Z), finish, func(p geom.Vec) float64 {
		q := p.Sub(c).Times(inv)
		k := q.Len()
		return k * (k - 1) / (q.Times(inv).Len() + 1e-9)
	})
}

// Box takes a centre, half sizes and an edge radius.
func (m Pen) Box(c, h geom.Vec, round float64, finish paint.Paint) {
	in := h.Sub(geom.V(round, round, round))
	m.Shape(c, h.Len(), finish, func(p geom.Vec) float64 {
		x, y, z := math.Abs(p.X-c.X)-in.X, math.Abs(p.Y-c.Y)-in.Y, math.Abs(p.Z-c.Z)-in.Z
		if x > 0 || y > 0 || z > 0 {
			return geom.V(geom.Pos(x), geom.Pos(y), geom.Pos(z)).Len() - round
		}
		return max(x, y, z) - round
	})
}

// Limb is a capsule that tapers from ra to rb.
func (m Pen) Limb(a, b geom.Vec, ra, rb float64, finish paint.Paint) {
	ab := b.Sub(a)
	inv := 1 / ab.Dot(ab)
	m.Shape(a.Mix(b, .5), ab.Len()/2+max(ra, rb), finish, func(p geom.Vec) float64 {
		q := p.Sub(a)
		t := geom.Clamp(q.Dot(ab) * inv)
		return q.Sub(ab.Mul(t)).Len() - (ra + (rb-ra)*t)
	})
}

// Curve is a tapering tube along a cubic Bézier: trunks, tails, necks.
func (m Pen) Curve(a, b, c, d geom.Vec, ra, rd float64, finish paint.Paint) {
	const n = 8
	at := func(t float64) geom.Vec {
		bc := b.Mix(c, t)
		return a.Mix(b, t).Mix(bc, t).Mix(bc.Mix(c.Mix(d, t), t), t)
	}
	for i := range n {
		t, u := float64(i)/n, float64(i+1)/n
		m.Limb(at(t), at(u), ra+(rd-ra)*t, ra+(rd-ra)*u, finish)
		m = m.Soft(0) // melting every joint would make a caterpillar
	}
}

// Drum is an upright cylinder or cone standing on base.
func (m Pen) Drum(base geom.Vec, h, r0, r1, round float64, finish paint.Paint) {
	slope := h / geom.Hypot(h, r0-r1)
	m.Shape(base.Add(geom.V(0, h/2, 0)), geom.Hypot(h/2, max(r0, r1)), finish, func(p geom.Vec) float64 {
		p = p.Sub(base)
		side := (geom.Hypot(p.X, p.Z) - r0 - (r1-r0)*p.Y/h) * slope
		return geom.Smax(side, math.Abs(p.Y-h/2)-h/2, round)
	})
}

// Wedge is a gable standing on base, its ridge along X.
func (m Pen) Wedge(base geom.Vec, halfX, h, halfZ float64, finish paint.Paint) {
	l := geom.Hypot(h, halfZ)
	m.Shape(base, geom.V(halfX, 0, max(h, halfZ)).Len(), finish, func(p geom.Vec) float64 {
		p = p.Sub(base)
		return max((math.Abs(p.Z)*h+(p.Y-h)*halfZ)/l, -p.Y, math.Abs(p.X)-halfX)
	})
}

// Hoop is a ring lying flat around c.
func (m Pen) Hoop(c geom.Vec, radius, thickness float64, finish paint.Paint) {
	m.Shape(c, radius+thickness, finish, func(p geom.Vec) float64 {
		return geom.Hypot(geom.Hypot(p.X-c.X, p.Z-c.Z)-radius, p.Y-c.Y) - thickness
	})
}

// Pyramid stands on a rectangle of the given half sizes.
func (m Pen) Pyramid(base geom.Vec, halfX, h, halfZ float64, finish paint.Paint) {
	lx, lz := geom.Hypot(h, halfX), geom.Hypot(h, halfZ)
	m.Shape(base, max(h, geom.Hypot(halfX, halfZ)), finish, func(p geom.Vec) float64 {
		p = p.Sub(base)
		x, z := (math.Abs(p.X)*h+(p.Y-h)*halfX)/lx, (math.Abs(p.Z)*h+(p.Y-h)*halfZ)/lz
		return geom.Smax(geom.Smax(x, z, .02), -p.Y, .015)
	})
}

// Slab extrudes an outline in the XY plane to a half depth, with rounded edges.
// The outline must lie within reach of the origin.
func (m Pen) Slab(o geom.Outline, reach, depth, round float64, finish paint.Paint) {
	m.Shape(geom.V(0, 0, 0), reach+depth, finish, func(p geom.Vec) float64 {
		u, w := o(p.X, p.Y)+round, math.Abs(p.Z)-depth+round
		return geom.Hypot(geom.Pos(u), geom.Pos(w)) + min(max(u, w), 0) - round
	})
}
