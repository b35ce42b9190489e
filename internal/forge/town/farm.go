package town

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// farm builds half-timbered cottages under thatch, round a red barn.
func farm() character {
	return character{name: "farm", house: home.cottage, hall: barn, snow: .5, recipes: []home{
		{wall: 0xfff6e6, tile: paint.Red, petals: paint.Red, turned: true},
		{wall: 0xffd6d0, tile: paint.Teal, petals: paint.White, dormer: true},
		{wall: 0xfff6e6, tile: paint.Blue, petals: paint.Pink, dormer: true, turned: true},
		{wall: 0xd4f0d0, tile: paint.Red, shop: true},
	}}
}

func (h home) cottage(m sdf.Pen) {
	const hx, hz, rise = .26, .22, .25
	top := h.height()
	m.Box(v(0, top/2, 0), v(hx, top/2+.01, hz), .015, h.wall)
	m.Wedge(v(0, top, 0), hx, rise, hz, h.wall)
	Walls(m, hx, hz, func(w sdf.Pen, side int) {
		h.facade(w, side)
		half := [2]float64{hz, hx}[side%2]
		for floor := 1; floor <= h.floors; floor++ {
			w.Box(v(0, .067+float64(floor)*storey, 0), v(.008, .012, half), .004, paint.Bark)
		}
		for _, z := range []float64{-half + .01, 0, half - .01} {
			w.Box(v(0, top/2, z), v(.008, top/2, .012), .004, paint.Bark)
		}
	})
	Attic(m.At(hx, top+.085, 0))
	thatch(m.At(0, top, 0), hx, rise, hz, kit.Straw.Mix(h.tile, .08))
	chimney(m.At(-.15, top+.16, .05), .21, paint.Hex(0xd98e6c))
	if h.dormer {
		m.Yaw(90).At(.2, 0, -.34).Roll(90).Drum(v(0, -.05, -.06), .1, .065, .065, .02, kit.Straw)
		return
	}
	for _, at := range []geom.Vec{v(.33, .05, -.2), v(.35, .035, -.1)} {
		m.At(at.X, at.Y, at.Z).Egg(v(0, 0, 0), v(1.2, 1, 1.2).Mul(at.Y), kit.Gores(paint.Orange, 0xf07c28, 6))
	}
}

// thatch lays fat courses of straw on a gable standing at the pen.
func thatch(m sdf.Pen, halfX, h, halfZ float64, straw paint.Hex) {
	stalks := paint.Pattern(func(p geom.Vec) geom.Vec {
		return straw.RGB().Mul(.98 + .06*geom.Noise(p.X*70, p.Z*6, 2))
	})
	course := (geom.Hypot(h, halfZ) + .08) / 3
	for _, s := range m.Both() {
		slope := s.At(0, h, 0).Roll(math.Atan2(h, halfZ) / geom.Deg)
		for i := range 3 {
			layer := slope.At(0, .025, (float64(i)+.5)*course).Roll(-10)
			layer.Box(v(0, 0, 0), v(halfX+.06, .036, course*.62), .034, stalks)
		}
	}
	m.Limb(v(-halfX-.02, h+.04, 0), v(halfX+.02, h+.04, 0), .048, .048,
		paint.Stripes(straw.Mix(paint.Bark, .25), paint.Bark, v(9, 0, 0), .14, 0))
}

func barn(m sdf.Pen, grand bool) {
	const hx, half = .27, .27
	boards := paint.Stripes(0xe2483a, 0xc43a34, v(16, 0, 16), .16, 0)
	gambrel := geom.Polygon(0, -half, 0, half, 0, half, .38, half*.62, .6, 0, .7, -half*.62, .6, -half, .38)
	shed := m.At(.06, 0, .1)
	shed.Yaw(90).Slab(gambrel, .75, hx, .01, boards)
	eaves := geom.Stroke(.024, -half-.035, .35, -half*.64, .615, 0, .72, half*.64, .615, half+.035, .35)
	shed.Yaw(90).Slab(eaves, .8, hx+.04, .012, paint.Stripes(0x8fa4cc, 0x7488b4, v(0, 0, 14), .15, 0))
	front := shed.At(hx, 0, 0)
	doors := geom.Stroke(.012, -.13, 0, -.13, .28, .13, .28, .13, 0, -.13, .28, .13, .28, -.13, 0)
	front.Yaw(90).Slab(doors, .35, .012, .005, paint.White)
	Attic(front.At(0, .46, 0).Scale(1.4))
	for _, z := range []float64{-.13, .13} {
		Window(shed.Yaw(90).At(half, .2, z), paint.White)
	}
	height := .78
	if grand {
		height = 1.08
		rooster(shed.At(.15, .74, 0))
	}
	silo := m.At(-.16, 0, -.3)
	silo.Drum(v(0, 0, 0), height, .16, .16, .01, paint.Stripes(0xfff0cf, 0xe2b98a, v(0, 8, 0), .16, 0))
	silo.Gloss(.4).Ball(v(0, height, 0), .172, kit.Gores(paint.Teal, 0x259c98, 8))
	Flag(silo.At(0, height+.16, 0), .17, paint.Gold)
}

// rooster is a weathercock standing at the pen.
func rooster(m sdf.Pen) {
	m.Limb(v(0, 0, 0), v(0, .12, 0), .008, .008, paint.Slate)
	m = m.At(0, .16, 0).Screen().Bare().Gloss(.5)
	m.Egg(v(0, 0, 0), v(.06, .042, .02), paint.Gold)
	m.Limb(v(-.03, .01, 0), v(-.05, .07, 0), .024, .02, paint.Gold)
	m.Limb(v(.04, .01, 0), v(.08, .07, 0), .016, .028, paint.Gold)
	m.Ball(v(-.05, .098, 0), .016, paint.Red)
}
