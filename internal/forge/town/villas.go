package town

import (
	"math"
	"slices"

	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const (
	whitewash  paint.Hex = 0xfffaf0
	terracotta paint.Hex = 0xe2774a
)

// villa is a whitewashed house for hot lands; tile colours its dome and woodwork.
// top draws the roof from the top of the walls.
func villa(top func(h home, m sdf.Pen)) func(home, sdf.Pen) {
	return func(h home, m sdf.Pen) {
		const half = .25
		m.Box(v(0, h.height()/2, 0), v(half, h.height()/2+.01, half), .025, h.wall)
		m.Box(v(0, .015, 0), v(half+.008, .03, half+.008), .01, paint.Hex(0xecd2a4))
		Walls(m, half, half, h.facade)
		top(h, m.At(0, h.height(), 0))
		m.Drum(v(.31, 0, -.2), .06, .028, .042, .01, terracotta)
		flora.FloweringBush(m.At(.31, .05, -.2).Scale(.38), paint.Pink)
	}
}

func terrace(h home, m sdf.Pen) {
	m.Box(v(0, 0, 0), v(.23, .016, .23), .004, paint.Hex(0xf0c898))
	for side := range 4 {
		m.Yaw(float64(side)*90).Box(v(.24, .02, 0), v(.022, .04, .262), .016, h.wall)
	}
}

func sunDeck(h home, m sdf.Pen) {
	terrace(h, m)
	m.Box(v(-.11, .09, -.11), v(.13, .11, .13), .02, h.wall)
	for _, side := range []float64{0, 90} {
		Window(m.At(-.11, .11, -.11).Yaw(side).At(.13, 0, 0).Scale(.8), h.tile)
	}
	m.Limb(v(.1, 0, .1), v(.1, .2, .1), .007, .007, paint.Cocoa)
	canopy(m.At(.1, .14, .1).Scale(.62), h.tile)
}

func dome(h home, m sdf.Pen) {
	terrace(h, m)
	m.Drum(v(0, 0, 0), .09, .18, .18, .01, h.wall)
	m.Gloss(.4).Ball(v(0, .09, 0), .168, h.tile)
	m.Gloss(.5).Limb(v(0, .26, 0), v(0, .33, 0), .022, .004, paint.Gold)
}

func hipRoof(_ home, m sdf.Pen) {
	m.Pyramid(v(0, 0, 0), .33, .2, .33, paint.Pattern(func(p geom.Vec) geom.Vec {
		across := p.X
		if math.Abs(p.X) > math.Abs(p.Z) {
			across = p.Z
		}
		return terracotta.RGB().Mul(1.02 + .07*math.Cos(across*120) - .07*geom.Smooth(.7, 1, geom.Fract(p.Y*20)))
	}))
	m.Ball(v(0, .195, 0), .024, terracotta)
}

func villas() []sdf.Model {
	return slices.Concat(
		homes(villa(dome),
			home{floors: 1, wall: whitewash, tile: 0x3a86e8},
			home{floors: 2, wall: whitewash, tile: paint.Teal, turned: true}),
		homes(villa(hipRoof),
			home{floors: 1, wall: whitewash, tile: paint.Teal, turned: true, petals: paint.Pink},
			home{floors: 2, wall: 0xfff2d8, tile: paint.Blue, petals: paint.Red}),
		homes(villa(sunDeck),
			home{floors: 1, wall: whitewash, tile: paint.Orange, shop: true},
			home{floors: 1, wall: 0xfff2e2, tile: paint.Blue, turned: true}),
	)
}
