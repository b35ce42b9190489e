package landmarks

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// patch is a shape on the ground: a chain of discs, each joined to the last. The Y of each is its radius.
type patch []geom.Vec

func (p patch) edge(x, z float64) float64 {
	d, last := 9., p[0]
	for _, disc := range p {
		dx, dz := disc.X-last.X, disc.Z-last.Z
		nearest := last.Mix(disc, geom.Clamp(((x-last.X)*dx+(z-last.Z)*dz)/(dx*dx+dz*dz+1e-9)))
		d, last = min(d, geom.Hypot(x-nearest.X, z-nearest.Z)-nearest.Y), disc
	}
	return d + .028*math.Sin(x*9+z*4)*math.Sin(z*8-x*3)
}

// lay raises the patch to a height, grown by a margin.
func (p patch) lay(m sdf.Pen, margin, top float64, finish paint.Paint) {
	var middle geom.Vec
	for _, disc := range p {
		middle = middle.Add(v(disc.X, 0, disc.Z).Mul(1 / float64(len(p))))
	}
	reach := 0.
	for _, disc := range p {
		reach = max(reach, geom.Hypot(disc.X-middle.X, disc.Z-middle.Z)+disc.Y)
	}
	middle.Y = top / 2
	m.Shape(middle, geom.Hypot(reach+margin+.1, top/2), finish, func(q geom.Vec) float64 {
		if above := q.Y - top; above > .1 { // spares the outline for most steps of a ray
			return above
		}
		return geom.Smax(p.edge(q.X, q.Z)-margin, max(q.Y-top, -q.Y-.05), min(top, .05))
	})
}

// water is the colours of a pool, from its edge to its middle.
type water struct{ shallow, deep paint.Hex }

func fresh() water     { return water{0x86ecea, 0x28a6e8} }
func turquoise() water { return water{0xb0fae0, 0x14bcd8} }

// waterLevel is the height of a pond.
const waterLevel = .04

func (w water) surface(p patch, frozen bool) paint.Pattern {
	return func(q geom.Vec) geom.Vec {
		in := -p.edge(q.X, q.Z)
		c := w.shallow.RGB().Mix(w.deep.RGB(), geom.Smooth(.03, .3, in))
		if frozen {
			near, next := geom.Cells(v(q.X*3.2, 0, q.Z*3.2))
			return c.Mix(snow.RGB(), .55+.45*max(geom.Smooth(.05, .02, next-near), geom.Smooth(.07, .05, in)))
		}
		wavelet := geom.Smooth(.66, .74, geom.Noise(q.X*5, q.Z*20, 20)) * geom.Smooth(.1, .16, in)
		wash := geom.Smooth(.015, .007, math.Abs(in-.11)) * geom.Smooth(-.1, .2, geom.Noise(q.X*5, q.Z*5, 3))
		return c.Mix(paint.Blank.RGB(), max(.85*geom.Smooth(.045, .03, in), .45*max(wavelet, wash)))
	}
}

// pond lays water on a shore. As the reserve grows, reeds and lilies come to it.
func (s scene) pond(m sdf.Pen, p patch, w water, shore paint.Paint) {
	plain := m.Dull()
	p.lay(plain, .11, waterLevel/2, shore)
	p.lay(m.Bare(), 0, waterLevel, w.surface(p, s.frozen()))
	for i, disc := range p {
		side := math.Copysign(1, disc.X)
		at := plain.At(disc.X, waterLevel, disc.Z)
		s.grow(at, leafing, func(m sdf.Pen) { wild(m.At(side*disc.Y*.5, 0, disc.Y*.85).Scale(1.4), "reeds", i%2) })
		s.grow(at, flowering+i%2, func(m sdf.Pen) { wild(m.At(0, .01, disc.Y*.4).Scale(1.3), "lily_pads", i%2) })
	}
}

// cascade pours over a lip at the pen, towards the viewer. In winter it hangs as icicles.
func (s scene) cascade(m sdf.Pen, half, drop float64) {
	m = m.Glow()
	if s.frozen() {
		ice := paint.Fade(0x7cccf4, 0xe8faff, -drop, 0)
		m.Box(v(0, -drop/2, -.12), v(half, drop/2+.03, .16), .08, paint.Hex(0x9cdcf8))
		for i := range int(half * 36) {
			x, length := half*(float64(i)/(half*18)-.95), drop*(.35+.65*geom.Hash(i, 2, 2))
			m.Gloss(.6).Limb(v(x, -.02, .02), v(x, -length, .07), .055, .014, ice)
		}
		return
	}
	streaks := paint.Pattern(func(p geom.Vec) geom.Vec {
		white := .55*geom.Smooth(.1, .45, geom.Noise(p.X*30, (p.Y-p.Z)*2.2, 8)) + .5*geom.Smooth(-drop*.6, -drop, p.Y)
		return paint.Hex(0x4cc8f4).RGB().Mix(paint.Blank.RGB(), min(white, 1))
	})
	m.Box(v(0, -drop/2, -.16), v(half, drop/2+.045, .22), min(half, .1), streaks)
	for i := range int(half*26) + 2 {
		x := half * 1.15 * (float64(i)/(half*13+.5) - 1)
		m.Soft(.02).Ball(v(x, -drop+.03, .08+.07*float64(i%2)), .05+.05*geom.Hash(i, 4, 1), paint.Hex(0xf2fcff))
	}
}
