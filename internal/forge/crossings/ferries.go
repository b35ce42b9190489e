package crossings

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// The map moors a boat and lifts its passenger by the same figures.
const (
	boatDeck = .09
	boatHalf = .52
	jettyEnd = .82
)

// jetty runs from a bank out over the water, under a gantry in the colour of its ferry.
func jetty(colour paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		const half = .25
		m.Bare().Box(v((.3+jettyEnd)/2, boatDeck-.014, 0), v((jettyEnd-.3)/2, .014, half), .004, planks(sawn))
		m.Bare().At(.31, boatDeck-.014, 0).Pitch(17).Box(v(-.13, 0, 0), v(.14, .014, half), .004, planks(sawn))
		for _, side := range m.Both() {
			side.Box(v(.56, boatDeck, half), v(.26, .016, .016), .006, colour)
			for _, x := range [...]float64{.34, jettyEnd - .02} {
				bollard(side.At(x, 0, half+.035), colour)
			}
		}
		_, back := sides(m)
		back.Box(v(.55, boatDeck-.014, half+.14), v(.19, .014, .13), .004, planks(paint.Wood))
		kiosk(back.At(.53, boatDeck, half+.16), colour)
		lantern(back.At(jettyEnd-.02, .16, half+.035), .2)
	}
}

func bollard(m sdf.Pen, cap paint.Hex) {
	m.Drum(v(0, 0, 0), .17, .032, .03, .01, paint.Bark)
	m.Drum(v(0, .15, 0), .03, .035, .032, .012, paint.White)
	m.Hoop(v(0, .11, 0), .033, .009, cap)
}

func kiosk(m sdf.Pen, colour paint.Hex) {
	m.Box(v(0, .11, 0), v(.1, .11, .085), .012, kit.Boards(paint.White, 22))
	town.Walls(m, .1, .085, func(w sdf.Pen, _ int) { town.Window(w.At(0, .135, 0).Scale(.75), colour) })
	m.Pyramid(v(0, .215, 0), .145, .12, .13, colour)
	town.Flag(m.At(0, .3, 0), .2, paint.Gold)
}

// ferry is alike at both ends, so that it never turns. Its deck is clear for one vehicle.
func ferry(colour paint.Hex, cabin func(sdf.Pen, paint.Hex)) sdf.Model {
	return func(m sdf.Pen) {
		const half = .29
		plan := geom.Rect(0, 0, boatHalf, half, .17)
		m.Gloss(.3).At(0, .02, 0).Roll(90).Slab(plan, .62, .055, .035, colour)
		m.At(0, boatDeck-.02, 0).Roll(90).Slab(plan.Grown(.01), .63, .015, .013, paint.White)
		m.At(0, boatDeck-.01, 0).Roll(90).Slab(plan.Grown(-.028), .6, .011, .003, planks(sawn))
		front, back := sides(m)
		railing(front.Cover(true).At(0, boatDeck, half-.02))
		paddle(front.Cover(true).At(0, .02, half+.04), colour)
		railing(back.At(0, boatDeck, half-.02))
		back.Gloss(.3).Box(v(0, .04, half+.06), v(.25, .055, .13), .04, colour)
		cabin(back.At(0, boatDeck, half+.06), colour)
	}
}

func railing(m sdf.Pen) {
	pole(m, v(-.36, .085, 0), v(.36, .085, 0), .01, paint.White)
	for i := range 7 {
		x := float64(i-3) * .12
		pole(m, v(x, 0, 0), v(x, .085, 0), .008, paint.White)
	}
	lifebuoy(m.At(-.26, .05, .018))
	lifebuoy(m.At(.26, .05, .018))
}

// paddle is the housing of a side wheel.
func paddle(m sdf.Pen, colour paint.Hex) {
	m = m.Roll(90)
	m.Drum(v(0, -.04, 0), .08, .135, .135, .02, paint.White)
	m.Drum(v(0, -.046, 0), .092, .105, .105, .008, kit.Gores(colour, paint.White, 8))
	m.Gloss(.4).Drum(v(0, -.054, 0), .108, .034, .034, .012, paint.Gold)
}

func wheelhouse(m sdf.Pen, trim paint.Hex) {
	m.Box(v(0, .13, 0), v(.17, .14, .09), .025, paint.White)
	for _, x := range [...]float64{-.1, 0, .1} {
		m.Glow().Box(v(x, .19, 0), v(.036, .04, .094), .014, paint.Glass)
	}
	m.Glow().Box(v(0, .19, 0), v(.174, .04, .05), .014, paint.Glass)
	m.Box(v(0, .275, 0), v(.2, .018, .12), .016, trim)
}

// steamer is the cabin of a public ferry.
func steamer(m sdf.Pen, colour paint.Hex) {
	wheelhouse(m, colour)
	m.Gloss(.3).Drum(v(-.05, .28, 0), .17, .052, .048, .01, paint.Gold)
	m.Drum(v(-.05, .42, 0), .04, .053, .052, .01, paint.Ink)
	m.Mark(v(-.05, .48, 0))
	lantern(m.At(.11, .28, 0).Scale(.8), .05)
}

// showboat is the cabin of the player's ferry, with a funnel like a giraffe's neck.
func showboat(m sdf.Pen, colour paint.Hex) {
	wheelhouse(m, colour)
	m.Drum(v(0, .28, 0), .27, .056, .044, .01, paint.Patches(0xc9782f, 0xffd964, 19, .2))
	m.Gloss(.3).Drum(v(0, .52, 0), .045, .046, .064, .012, colour)
	m.Mark(v(0, .58, 0))
	for _, end := range [...]float64{-.42, .42} {
		pole(m, v(end, 0, -.1), v(end, .26, -.1), .009, paint.White)
		m.Glow().Ball(v(end, .275, -.1), .025, kit.Bulb)
		bunting(m, v(end, .25, -.1), v(0, .5, 0), 5)
	}
}
