package town

import (
	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// home is the recipe for a dwelling. Its door faces SE, or SW if it is turned.
type home struct {
	floors               int
	wall, tile           paint.Hex
	petals               paint.Hex // of the window boxes, 0 for none
	turned, shop, dormer bool
}

const (
	homeScale = 1.15
	storey    = .22
)

// homes builds one frame from each recipe.
func homes(build func(home, sdf.Pen), recipes ...home) []sdf.Model {
	return skin.Variants(len(recipes), func(i int) sdf.Model {
		return func(m sdf.Pen) {
			if recipes[i].turned {
				m = m.Yaw(90)
			}
			build(recipes[i], m.Scale(homeScale))
		}
	})
}

func (h home) height() float64 { return .08 + storey*float64(h.floors) }

// facade gives every floor two windows, one of which is the door on the front's ground floor.
func (h home) facade(w sdf.Pen, side int) {
	for floor := range h.floors {
		for _, z := range []float64{-.11, .11} {
			if floor == 0 && side == 0 && z > 0 {
				Door(w.At(0, 0, .1), h.tile)
				continue
			}
			at := w.At(0, .175+storey*float64(floor), z)
			Window(at, h.tile)
			if h.petals != 0 {
				FlowerBox(at, h.petals)
			}
		}
	}
	if h.shop {
		awning(w.At(0, .29, 0), .22, h.tile)
	}
}

// Attic is a round window on a wall whose outside is +X.
func Attic(w sdf.Pen) {
	w.Egg(v(0, 0, 0), v(.014, .05, .05), paint.White)
	w.Glow().Egg(v(.007, 0, 0), v(.012, .036, .036), paint.Glass)
}

func (h home) house(m sdf.Pen) {
	const hx, hz = .27, .23
	top := h.height()
	m.Box(v(0, top/2, 0), v(hx, top/2+.01, hz), .015, h.wall)
	m.Box(v(0, .02, 0), v(hx+.01, .03, hz+.01), .01, paint.Stone)
	Roof(m.At(0, top, 0), hx, .22, hz, h.wall, h.tile)
	chimney(m.At(-.17, top+.1, .07), .2, paint.Hex(0xd98e6c))
	Walls(m, hx, hz, func(w sdf.Pen, side int) {
		h.facade(w, side)
		if side == 0 {
			Attic(w.At(0, top+.07, 0))
		} else if h.dormer {
			d := w.At(-.09, top+.09, 0)
			d.Box(v(0, .02, 0), v(.075, .06, .06), .008, h.wall)
			d.Wedge(v(0, .075, 0), .095, .07, .09, h.tile)
			Window(d.At(.075, .03, 0).Scale(.65), h.tile)
		}
	})
	if !h.shop {
		flora.FloweringBush(m.At(.32, 0, -.2).Scale(.42), h.petals)
	}
}

func houses() []sdf.Model {
	return homes(home.house,
		home{floors: 1, wall: 0xfff1d0, tile: paint.Red, turned: true, petals: paint.Pink},
		home{floors: 2, wall: 0xffd0d6, tile: 0x8f6ad0},
		home{floors: 2, wall: 0xffe38a, tile: paint.Blue, turned: true, dormer: true},
		home{floors: 1, wall: 0xfff6e6, tile: paint.Red, turned: true, shop: true},
		home{floors: 1, wall: 0xc9ecff, tile: paint.Orange, dormer: true},
		home{floors: 2, wall: 0xcdf2d8, tile: 0xff8a4a, shop: true},
		home{floors: 1, wall: 0xffe38a, tile: paint.Red, dormer: true, petals: paint.White},
		home{floors: 1, wall: 0xffdcc0, tile: paint.Teal, turned: true, shop: true},
		home{floors: 1, wall: 0xfff6e6, tile: paint.Pink, petals: paint.Gold},
		home{floors: 2, wall: 0xfff1d0, tile: paint.Teal, petals: paint.Red},
		home{floors: 1, wall: 0xfff6e6, tile: paint.Blue, turned: true, dormer: true, petals: paint.Red},
		home{floors: 2, wall: 0xffdcc0, tile: paint.Red, turned: true, shop: true},
	)
}
