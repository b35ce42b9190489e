package pieces

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func wetland() []piece {
	return []piece{
		{id: "willow", loan: whole("nature/willow", 1.45), sway: 1.2, use: sleep(.3, 0, .3)},
		{id: "stilt_hut", loan: frame("park/shelter", 6, 1.05), use: sit(.1, .2, .36)},
		{id: "pond", cells: cells(2, 2), model: pond, snow: snowy, flat: true, use: swim(.05, .05).within(.35)},
		{id: "lily_pond", cells: cells(2, 2), model: lilyPond, snow: dusting, flat: true, use: sit(.25, .06, .2)},
		{id: "hot_pool", cells: cells(2, 2), model: hotPool, snow: snowy, use: swim(.12, .12).within(.3)},
		{id: "otter_slide", cells: cells(2, 2), model: otterSlide, snow: dusting, use: swim(.4, .3).within(.25)},
		{
			id: "pink_lagoon", cells: cells(3, 2), model: pinkLagoon, snow: snowy, flat: true,
			use: eat(.1, .1).within(.55),
		},
		{
			id: "sandbank", cells: cells(3, 2), model: sandbank, snow: dusting, flat: true,
			use: sleep(-.1, .1, -.05).within(.35),
		},
	}
}

func pond(m sdf.Pen) {
	pool(m, blob(.84, .82, 2), freshWater(), paint.Hex(0xd9b078))
	granite().boulder(m.At(-.68, 0, -.62), .2, 1)
	granite().pebbles(spot(m, .68, .62, 1.3))
	granite().pebbles(spot(m, -.82, -.25, 1.2))
	wild(spot(m, -.3, -.8, 1.7), "reeds", 0)
	wild(spot(m, .6, -.72, 1.4), "reeds", 1)
	wild(spot(m, -.72, .62, 1.4), "reeds", 1)
	wild(m.At(.38, .04, -.42).Bare().Scale(1.3), "lily_pads", 0)
}

// lotus is a flower of radius about .15.
func lotus(m sdf.Pen, petal paint.Hex) {
	m = m.Bare()
	kit.Around(m, 8, func(p sdf.Pen, _ int) { p.Pitch(24).Egg(v(.1, .01, 0), v(.08, .018, .04), petal) })
	kit.Around(m.Yaw(20), 5, func(p sdf.Pen, _ int) {
		p.Pitch(58).Egg(v(.085, 0, 0), v(.07, .018, .036), petal.Mix(paint.White, .45))
	})
	m.Glow().Ball(v(0, .06, 0), .035, paint.Gold)
}

// lilyPad is a giant's, with a raised rim.
func lilyPad(m sdf.Pen, radius float64) {
	m.Bare().Drum(v(0, 0, 0), .055, radius, radius, .01, kit.Gores(0x74cc50, 0x5cb848, 7))
	m.Hoop(v(0, .06, 0), radius, .022, paint.Hex(0xa5e060))
}

func lilyPond(m sdf.Pen) {
	pool(m, blob(.85, .85, 4), liquid{0xe5fff0, 0x7ce8d0, 0x28a8c0}, turf)
	lilyPad(m.At(.25, 0, .2), .3)
	lilyPad(m.At(-.4, 0, -.12), .23)
	lilyPad(m.At(.28, 0, -.46), .17)
	lilyPad(m.At(-.28, 0, .5), .14)
	lotus(m.At(-.15, .04, -.5).Scale(1.3), 0xff86b0)
	lotus(m.At(-.58, .04, .3), paint.White)
	lotus(m.At(.62, .04, -.18).Scale(.8), 0xff86b0)
	wild(spot(m, -.7, -.66, 2), "reeds", 1)
	wild(spot(m, .66, -.74, 1.4), "reeds", 0)
	granite().pebbles(spot(m, .7, .68, 1.2))
}

func hotPool(m sdf.Pen) {
	bath := m.At(.1, 0, .1)
	liquid{0xffffff, 0xb5f5e8, 0x5cd2dc}.fill(bath, disc(.72), .07)
	kit.Around(bath, 15, func(p sdf.Pen, i int) {
		size := .13 + .035*geom.Hash(i, 1, 2)
		p.Egg(v(.72, .04, 0), v(size*.85, size*.85, size*1.2), paint.Hex(0x9593a8).Mix(0xd8d6e0, geom.Hash(i, 2, 2)))
	})
	granite().ledge(m.At(-.6, 0, -.6), v(.34, .42, .34), 2)
	spout := m.At(-.55, .52, -.55).Yaw(45)
	spout.Pitch(-100).Drum(v(0, -.15, 0), .55, .052, .052, .01, jointed(cane, v(0, 5, 0)))
	jet := paint.Hex(0xd5faff)
	spout.Bare().Curve(v(.38, -.07, 0), v(.48, -.09, 0), v(.52, -.25, 0), v(.52, -.46, 0), .03, .036, jet)
	for _, at := range [][2]float64{{.52, -.1}, {.42, -.25}, {-.3, .35}, {.2, .56}, {-.1, .55}} {
		bath.Bare().Gloss(.5).Ball(v(at[0]-.1, .09, at[1]-.1), .06, paint.Hex(0xffc428))
		bath.Egg(v(at[0]-.08, .155, at[1]-.1), v(.03, .008, .016), paint.Green)
	}
	for _, at := range []sdf.Pen{m.At(.4, .2, -.38), m.At(-.42, .2, .22).Scale(.8)} {
		steam := paint.Hex(0xf8fcff)
		at.Yaw(-45).Bare().Curve(v(0, 0, 0), v(.2, .15, 0), v(-.16, .28, 0), v(.04, .46, 0), .042, .016, steam)
	}
	lamp := m.At(.72, 0, -.72)
	lamp.Drum(v(0, 0, 0), .3, .07, .05, .01, paint.Stone)
	lamp.Glow().Box(v(0, .37, 0), v(.07, .07, .07), .015, kit.Bulb)
	lamp.Pyramid(v(0, .43, 0), .14, .13, .14, paint.Red)
	wild(spot(m, -.75, .7, 1.4), "fern", 0)
}

func otterSlide(m sdf.Pen) {
	pool(m.At(.15, 0, .12), blob(.72, .74, 1), freshWater(), sand)
	tower := m.At(-.68, 0, -.3)
	kit.Around(tower, 4, func(p sdf.Pen, _ int) { pole(p, v(.19, 0, .19), v(.19, 1.02, .19), .028, paint.Wood) })
	tower.Box(v(0, .6, 0), v(.23, .025, .23), .01, planks(0xeabf80, v(10, 0, 0)))
	kit.BigTop(tower.At(0, 1.02, 0), .35, .22, paint.White, paint.Teal)
	flume := paint.Stripes(0x62d2f4, 0xd5f8ff, v(0, 0, 14), .3, 0)
	chute(tower.At(.2, 0, 0).Yaw(14), .58, .95, .17, flume, paint.Gold)
	ladder(tower.At(0, 0, .22), .6, .3)
	for i := range 5 {
		m.Bare().Ball(v(.5+.04*float64(i%2), .04, -.24+.08*float64(i)), .045+.015*float64(i%3), paint.Hex(0xf2fcff))
	}
	m.At(-.1, .055, .55).Gloss(.4).Hoop(v(0, 0, 0), .12, .048, kit.Gores(paint.White, paint.Red, 4))
	wild(spot(m, .68, -.72, 1.6), "reeds", 0)
	granite().pebbles(spot(m, .72, .72, 1.2))
}

// ladder leans from a foot along +Z up to a height above the pen.
func ladder(m sdf.Pen, height, foot float64) {
	for _, x := range []float64{-.1, .1} {
		pole(m, v(x, 0, foot), v(x, height, 0), .018, paint.Wood)
	}
	for y := .11; y < height-.03; y += .12 {
		z := foot * (1 - y/height)
		pole(m, v(-.1, y, z), v(.1, y, z), .014, paint.Cream)
	}
}

func pinkLagoon(m sdf.Pen) {
	lagoon := blob(1.32, .82, 6)
	lagoon.bank(.14).lay(m, .05, paint.Hex(0xfff4e8))
	liquid{0xffffff, 0xb5f0ec, 0xff9cc4}.fill(m, lagoon, .028)
	for _, at := range []sdf.Pen{m.At(-.85, 0, -.3), spot(m, -.52, -.5, .85), spot(m, -1, .1, .75)} {
		at.Drum(v(0, 0, 0), .16, .19, .12, .035, paint.Hex(0xd9b088))
		at.Bare().Egg(v(0, .19, 0), v(.05, .065, .05), paint.White)
	}
	for i, at := range [][2]float64{{.8, -.25}, {.95, .1}, {-.4, .45}} {
		shrimp := m.At(at[0], .035, at[1]).Yaw(110 * float64(i)).Bare()
		shrimp.Curve(v(.06, 0, 0), v(.04, 0, .1), v(-.08, 0, .08), v(-.06, 0, -.02), .03, .012, paint.Hex(0xff6450))
	}
	wild(spot(m, .3, -.82, 1.6), "reeds", 0)
	wild(spot(m, 1.25, -.62, 1.8), "reeds", 1)
	clump(m.At(-1.22, 0, -.7), 2, paint.Pink, paint.White)
	stone{0xe8c8d0, 0xffffff}.pebbles(spot(m, 1.2, .68, 1.4))
}

func sandbank(m sdf.Pen) {
	pool(m, blob(1.34, .84, 1), liquid{0xf0fff0, 0x84e8cc, 0x2ca8b8}, turf)
	isle := m.At(-.15, 0, -.1)
	blob(.98, .5, 3).lay(isle, .034, paint.Hex(0xd5faf0))
	blob(.92, .44, 3).lay(isle, .05, paint.Hex(0xeccb8c))
	isle.Bare().Soft(.05).Egg(v(0, .02, 0), v(.82, .1, .36), rippled(sand))
	nest := isle.At(-.62, .08, -.05)
	nest.Hoop(v(0, 0, 0), .12, .04, kit.Gores(kit.Straw, paint.Wood, 9))
	kit.Around(nest, 3, func(p sdf.Pen, _ int) { p.Egg(v(.048, .04, 0), v(.042, .058, .042), paint.White) })
	drifted := m.At(.5, .04, .58).Yaw(-22)
	log(drifted.Pitch(-90), .58, .075)
	drifted.Limb(v(.3, .04, 0), v(.38, .2, 0), .03, .02, paint.Bark)
	for i, at := range [][2]float64{{-1.2, -.66}, {-.7, -.82}, {1.15, -.68}, {-1.25, .6}} {
		wild(spot(m, at[0], at[1], 1.9-.15*float64(i)), "reeds", i%2)
	}
	wild(m.At(1, .04, -.2).Scale(1.4), "lily_pads", 1)
}
