package town

import (
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const turquoise paint.Hex = 0x22bcc4

// bazaar builds in clay under domes and awnings, round a covered market.
func bazaar() character {
	return character{name: "bazaar", house: home.adobe, hall: coveredMarket, snow: .12, recipes: []home{
		{wall: 0xf6a878, tile: turquoise, dormer: true},
		{wall: 0xfff0d2, tile: paint.Red, shop: true, turned: true},
		{wall: 0xf08e6c, tile: paint.Violet, shop: true},
		{wall: 0xfff0d2, tile: paint.Gold, dormer: true, turned: true},
	}}
}

// merlons edge a square roof whose top is at the pen.
func merlons(m sdf.Pen, half float64, colour paint.Hex) {
	kit.Around(m, 4, func(side sdf.Pen, _ int) {
		for i := range 4 {
			side.Box(v(half-.02, .02, (half-.02)*(float64(i)/2-1)), v(.024, .045, .028), .016, colour)
		}
	})
}

func (h home) adobe(m sdf.Pen) {
	const half = .24
	top := h.height()
	m.Box(v(0, top/2, 0), v(half, top/2+.01, half), .025, h.wall)
	Walls(m, half, half, func(w sdf.Pen, side int) {
		h.arcade(turquoise)(w, side)
		for _, z := range []float64{-.16, 0, .16} {
			w.Limb(v(0, top-.025, z), v(.04, top-.025, z), .012, .012, paint.Cocoa)
		}
	})
	roof := m.At(0, top, 0)
	merlons(roof, half, h.wall)
	if h.dormer {
		roof.Drum(v(0, 0, 0), .06, .13, .13, .01, paint.White)
		onion(roof.At(0, .04, 0).Scale(.165), h.tile)
	} else {
		kit.Around(roof, 4, func(p sdf.Pen, _ int) { p.Drum(v(.12, 0, .12), .17, .01, .01, 0, paint.Cocoa) })
		kit.BigTop(roof.At(0, .16, 0), .22, .14, h.tile, paint.Cream)
	}
	if h.shop {
		kit.Awning(m.At(half, .27, 0), 6, h.tile)
	}
	for i, spice := range []paint.Hex{paint.Red, paint.Gold} {
		pot := m.At(.33, 0, -.22+.11*float64(i))
		pot.Drum(v(0, 0, 0), .05, .036, .05, .01, paint.Bark)
		pot.Drum(v(0, .05, 0), .06, .044, .004, .005, spice)
	}
}

func coveredMarket(m sdf.Pen, grand bool) {
	const half, top = .32, .42
	m.Box(v(0, top/2, 0), v(half, top/2, half), .02, paint.Hex(0xfff0d2))
	m.Box(v(0, top-.06, 0), v(half+.005, .025, half+.005), .005,
		paint.Stripes(turquoise, paint.White, v(14, 0, 14), .3, 0))
	merlons(m.At(0, top, 0), half, 0xf6a878)
	Walls(m, half, half, func(w sdf.Pen, _ int) {
		archway(w, .085, .29, 0xf08e6c, false)
		for _, s := range w.Both() {
			archway(s.At(0, .1, .2), .04, .16, turquoise, true)
		}
	})
	m.Drum(v(0, top, 0), .16, .21, .21, .01, kit.Gores(0xfff0d2, 0xf6a878, 10))
	dome := kit.Gores(turquoise, 0x7fe4dc, 9)
	if grand {
		dome = kit.Gores(paint.Gold, 0xffe48a, 9)
	}
	onion(m.At(0, top+.13, 0).Scale(.27), dome)
	if !grand {
		return
	}
	for _, s := range m.Yaw(45).Both() {
		turret := s.At(0, 0, .43)
		turret.Drum(v(0, 0, 0), .66, .085, .08, .01, paint.Stripes(0xfff0d2, 0xf6a878, v(0, 7, 0), .25, 0))
		turret.Glow().Drum(v(0, .52, 0), .07, .085, .085, .005, kit.Bulb)
		kit.BigTop(turret.At(0, .64, 0), .15, .15, paint.Red, paint.Cream)
		Flag(turret.At(0, .77, 0), .16, turquoise)
	}
}
