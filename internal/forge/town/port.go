package town

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const navy paint.Hex = 0x3a5fa8

// port builds in painted planks under blue roofs, round a ship that serves as its hall.
func port() character {
	return character{name: "port", house: home.boathouse, hall: ship, snow: .55, recipes: []home{
		{wall: 0xf2604e, tile: navy, turned: true},
		{wall: 0xfffaf0, tile: paint.Blue, shop: true},
		{wall: 0xffd24e, tile: navy},
		{wall: 0x62d0d8, tile: paint.Blue, turned: true, shop: true},
	}}
}

func (h home) boathouse(m sdf.Pen) {
	const hx, hz = .25, .21
	top := h.height()
	m.Box(v(.02, .01, 0), v(.36, .022, .33), .008, paint.Stripes(0xe0b47a, paint.Bark, v(13, 0, 0), .14, 0))
	planks := paint.Stripes(h.wall, h.wall.Mix(navy, .22), v(0, 24, 0), .18, 0)
	m.Box(v(0, top/2, 0), v(hx, top/2+.01, hz), .012, planks)
	Roof(m.At(0, top, 0), hx, .26, hz, planks, h.tile)
	for _, s := range m.Both() {
		s.Limb(v(hx, 0, hz), v(hx, top-.02, hz), .016, .016, paint.White)
		s.Limb(v(-hx, 0, hz), v(-hx, top-.02, hz), .016, .016, paint.White)
		s.Limb(v(hx+.05, top-.03, hz+.04), v(hx+.05, top+.27, 0), .016, .016, paint.White)
		s.Limb(v(.35, 0, .31), v(.35, .1, .31), .022, .022, paint.Bark)
	}
	Walls(m, hx, hz, h.facade)
	lifebuoy(m.At(hx+.015, top+.085, 0))
	barrel(m.At(.31, .02, -.2))
	if h.shop {
		signFish(m.At(0, top+.38, 0))
	} else {
		gull(m.At(.08, top+.3, 0))
	}
}

// lifebuoy hangs on a wall whose outside is +X.
func lifebuoy(w sdf.Pen) {
	w.Pitch(90).Hoop(v(0, 0, 0), .052, .02, kit.Gores(paint.White, paint.Red, 4))
}

// signFish is a weathervane, on a rod that goes down from the pen.
func signFish(m sdf.Pen) {
	m.Limb(v(0, -.12, 0), v(0, 0, 0), .008, .008, paint.Slate)
	m = m.Screen().Bare()
	m.Gloss(.5).Egg(v(0, 0, 0), v(.085, .045, .02), paint.Gold)
	m.Slab(geom.Polygon(.006, .06, 0, .13, .04, .13, -.04), .16, .012, .005, paint.Gold)
	m.Ball(v(-.045, .01, .016), .009, paint.Ink)
}

func gull(m sdf.Pen) {
	m = m.Bare().Yaw(-20)
	m.Egg(v(0, .03, 0), v(.058, .036, .034), paint.White)
	m.Egg(v(-.025, .04, 0), v(.055, .022, .038), paint.Hex(0xaab4cc))
	m.Ball(v(.038, .075, 0), .027, paint.White)
	m.Limb(v(.06, .073, 0), v(.09, .068, 0), .009, .003, paint.Orange)
}

// ship stands on chocks, with a door in its side.
func ship(m sdf.Pen, grand bool) {
	m = m.Yaw(-12)
	m.Drum(v(0, 0, 0), .03, .4, .4, .012, paint.Stone)
	planks := paint.Pattern(func(p geom.Vec) geom.Vec {
		if p.Y > .29 {
			return paint.White.RGB()
		}
		return kit.Boards(0xe04e3c, 18).At(p)
	})
	m.Shape(v(0, .2, 0), .6, planks, func(p geom.Vec) float64 {
		hull := (v(p.X/.5, (p.Y-.36)/.42, p.Z/.25).Len() - 1) * .24
		return geom.Smax(hull, p.Y-.34, .015)
	})
	m.Egg(v(0, .335, 0), v(.45, .014, .21), paint.Hex(0xecc080))
	m.Box(v(-.26, .41, 0), v(.11, .085, .13), .015, paint.White)
	m.Box(v(-.26, .5, 0), v(.135, .016, .155), .012, navy)
	Walls(m.At(-.26, .425, 0), .11, .13, func(w sdf.Pen, _ int) { Attic(w) })
	side := m.Yaw(90)
	Door(side.At(.215, .02, 0), navy)
	for _, s := range side.Both() {
		Attic(s.At(.215, .22, .2).Yaw(14).Scale(.85))
	}
	m.Limb(v(.42, .33, 0), v(.62, .45, 0), .018, .01, paint.Cocoa)
	height, sails := 1.2, 2
	if grand {
		height, sails = 1.48, 3
	}
	m.Limb(v(.05, .3, 0), v(.05, height, 0), .022, .014, paint.Cocoa)
	m.Limb(v(.62, .45, 0), v(.05, height-.05, 0), .005, .005, paint.Cream)
	for i := range sails {
		half := .3 - .06*float64(i)
		sail := m.At(.08, .66+.3*float64(i), 0).Yaw(40).Bare()
		sail.Box(v(.01, 0, 0), v(.014, .125, half), .012, paint.Stripes(paint.White, navy, v(0, 0, 7), .42, 0))
		sail.Limb(v(0, .135, -half-.03), v(0, .135, half+.03), .012, .012, paint.Cocoa)
	}
	Flag(m.At(.05, height, 0), .13, paint.Red)
}
