package town

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// townhouse is a tall house under a mansard roof, for big cities.
func (h home) townhouse(m sdf.Pen) {
	const half = .25
	top := h.height()
	m.Box(v(0, top/2, 0), v(half, top/2+.01, half), .015, h.wall)
	m.Decal().Box(v(0, 0, 0), v(.3, .28, .3), 0, h.wall.Mix(paint.White, .6))
	for _, y := range []float64{.285, top} {
		m.Box(v(0, y, 0), v(half+.018, .014, half+.018), .008, paint.White)
	}
	Walls(m, half, half, h.facade)
	if h.dormer {
		h.mansard(m.At(0, top, 0))
	} else {
		Roof(m.At(0, top, 0), half, .2, half, h.wall, h.tile)
		Attic(m.At(half, top+.075, 0))
	}
	chimney(m.At(-.12, top+.12, .06), .16, paint.Hex(0xd98e6c))
}

func (h home) mansard(m sdf.Pen) {
	slates := paint.Stripes(h.tile, h.tile.Mix(paint.Ink, .15), v(0, 24, 0), .25, 0)
	m.Shape(v(0, .08, 0), .4, slates, func(p geom.Vec) float64 {
		side := (geom.Smax(math.Abs(p.X), math.Abs(p.Z), .02) - .26 + p.Y*.4) * .92
		return geom.Smax(side, math.Abs(p.Y-.085)-.085, .015)
	})
	m.Pyramid(v(0, .165, 0), .23, .06, .23, h.tile.Mix(paint.White, .2))
	Walls(m, .245, .245, func(w sdf.Pen, _ int) {
		w.Box(v(-.03, .08, 0), v(.035, .06, .055), .02, paint.White)
		Window(w.At(.002, .085, 0).Scale(.62), paint.White)
	})
}

func townhouses() []sdf.Model {
	return homes(home.townhouse,
		home{floors: 3, wall: 0xffe2b0, tile: 0x5f7cc0, dormer: true, shop: true},
		home{floors: 4, wall: 0xf0987c, tile: 0x66709a, dormer: true, turned: true},
		home{floors: 3, wall: 0xb9e2fa, tile: paint.Red, turned: true, petals: paint.Red},
		home{floors: 4, wall: 0xffdf80, tile: paint.Teal, shop: true},
		home{floors: 3, wall: 0xffc6d2, tile: 0x8f6ad0, dormer: true, turned: true, shop: true},
		home{floors: 3, wall: 0xc4ecd0, tile: paint.Orange, petals: paint.Pink},
	)
}

// townHall has its portico towards +X.
func townHall(m sdf.Pen) {
	const hx, hz, top = .24, .42, .52
	m.Box(v(0, top/2, 0), v(hx, top/2, hz), .015, paint.Hex(0xffe9bc))
	m.Box(v(0, .02, 0), v(hx+.012, .035, hz+.012), .01, paint.Stone)
	Roof(m.At(0, top, 0).Yaw(90), hz, .18, hx, paint.Hex(0xffe9bc), paint.Blue)
	for _, y := range []float64{.18, .39} {
		for _, s := range m.Both() {
			Window(s.At(hx, y, .31), paint.Blue)
			Window(s.Yaw(90).At(hz, y, .1), paint.Blue)
			Window(s.Yaw(90).At(hz, y, -.1), paint.Blue)
		}
	}
	porch := m.At(hx, 0, 0)
	porch.Box(v(.08, .01, 0), v(.14, .018, .23), .008, paint.Stone)
	porch.Box(v(.06, .035, 0), v(.12, .018, .21), .008, paint.Stone)
	Door(porch.At(0, .05, 0).Scale(1.3), paint.Red)
	for _, z := range []float64{-.17, -.085, .085, .17} {
		porch.Drum(v(.13, .05, z), .42, .022, .019, .005, paint.White)
	}
	porch.Box(v(.06, .48, 0), v(.11, .022, .21), .008, paint.White)
	Roof(porch.At(-.02, .5, 0), .17, .12, .19, paint.White, paint.Blue)
	porch.Gloss(.5).Egg(v(.15, .545, 0), v(.012, .03, .03), paint.Gold)

	belfry := m.At(0, top+.12, 0)
	belfry.Box(v(0, .13, 0), v(.11, .14, .11), .012, paint.White)
	belfry.Box(v(0, .27, 0), v(.13, .014, .13), .008, paint.Stone)
	belfry.Gloss(.5).Egg(v(0, .28, 0), v(.11, .14, .11), paint.Gold)
	Walls(belfry, .11, .11, func(w sdf.Pen, _ int) { ClockFace(w.At(0, .17, 0).Scale(.62)) })
	Flag(belfry.At(0, .4, 0), .2, paint.Red)
}
