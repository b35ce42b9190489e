package pieces

import (
	"math"

	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

func jungle() []piece {
	return []piece{
		{id: "palm", loan: whole("nature/palm", 1.5), sway: 1.4, use: sit(.3, 0, .3)},
		{id: "temple", loan: frame("park/shelter", 3, 1.05), use: climb(.1, .62, .1)},
		{id: "tyre_swing", model: tyreSwing, snow: snowy, use: play(.16, .2, .06)},
		{id: "fig_tree", cells: cells(2, 2), model: figTree, views: allRound, snow: snowy, use: sit(.6, .5, .35)},
		{id: "rope_course", cells: cells(3, 2), model: ropeCourse, snow: snowy, use: climb(.95, .68, -.35)},
		{id: "leaf_nest", cells: cells(2, 2), model: leafNest, snow: dusting, use: sleep(.15, .2, .15).within(.2)},
		{id: "bamboo_grove", cells: cells(2, 2), model: bambooGrove, snow: dusting, sway: .4, use: eat(.35, .4)},
		{id: "waterfall", cells: cells(3, 3), model: waterfall, snow: dusting, use: swim(.3, .45).within(.5)},
	}
}

func rainforest() flora.Leaves { return flora.Leaves{Dark: 0x1f8552, Light: 0x74d45c} }

// frond is a great leaf on a stalk, which leans towards +X and is about 1 tall.
func frond(m sdf.Pen, green paint.Hex) {
	m.Limb(v(0, 0, 0), v(.12, .6, 0), .03, .018, paint.Hex(0x7fc84c))
	veined := paint.Pattern(func(p geom.Vec) geom.Vec {
		rib := min(math.Abs(p.Z)*4, geom.Fract((p.X-math.Abs(p.Z)*.7)*7)+.03)
		return paint.Hex(0xb4e662).RGB().Mix(green.RGB(), geom.Smooth(.03, .14, rib))
	})
	m.At(.11, .58, 0).Pitch(38).Egg(v(.3, 0, 0), v(.36, .028, .17), veined)
}

// banana is a fan of fronds.
func banana(m sdf.Pen) {
	kit.Around(m, 5, func(p sdf.Pen, i int) {
		frond(p.Pitch(-14*float64(i%3)).Scale(1-.12*float64(i%3)), [2]paint.Hex{0x35a850, 0x4cbc50}[i%2])
	})
}

func tyre(m sdf.Pen) {
	m.Roll(90).Hoop(v(0, 0, 0), .125, .055, kit.Gores(0x575a78, 0x44465e, 12))
}

func tyreSwing(m sdf.Pen) {
	m.Curve(v(-.28, 0, -.1), v(-.42, .7, -.1), v(-.25, 1, 0), v(.3, .92, 0), .075, .035, paint.Bark)
	roots(m.At(-.28, 0, -.1), .08, paint.Bark)
	rainforest().Crown(m.At(-.2, .98, -.1), v(.2, .14, .2), 3)
	pole(m, v(.16, .95, 0), v(.16, .45, 0), .014, rope)
	m.Ball(v(.16, .48, 0), .032, paint.Red)
	tyre(m.At(.16, .3, 0).Yaw(-25))
	blob(.22, .2, 1).lay(m.At(.16, 0, .05), .012, paint.Hex(0xe2b47a))
}

func figTree(m sdf.Pen) {
	const pale paint.Hex = 0xc49a6c
	tree := m.At(-.15, 0, -.15)
	kit.Around(tree, 6, func(p sdf.Pen, i int) {
		strand := pale.Mix(paint.Bark, .4*float64(i%2))
		p.Curve(v(.42, 0, .1), v(.1, .1, .12), v(.02, .6, -.2), v(.3, 1.15, -.1), .06, .07, strand)
	})
	for i, at := range []geom.Vec{v(-.05, 1.55, -.05), v(.42, 1.25, -.3), v(-.3, 1.25, .42), v(.25, 1.25, .25)} {
		leaves := rainforest()
		leaves.Fruit = [2]paint.Hex{0xb05ad8, paint.Orange}[i%2]
		leaves.Crown(tree.At(at.X, at.Y, at.Z), v(.4-.03*float64(i), .27, .4-.03*float64(i)), i)
	}
	for _, at := range []geom.Vec{v(.6, .55, -.35), v(-.35, .65, .62)} {
		tree.Curve(v(at.X, 1.15, at.Z), v(at.X+.06, .9, at.Z), v(at.X-.06, .8, at.Z), at, .018, .012, paint.Green)
	}
	table := m.At(.6, 0, .35)
	log(table, .44, .05)
	table.Drum(v(0, .42, 0), .06, .18, .25, .02, paint.Teal)
	kit.Around(table, 6, func(p sdf.Pen, i int) {
		p.Bare().Gloss(.5).Ball(v(.15, .51, 0), .052, kit.Festive(i%2*5+i%3))
	})
	wild(spot(m, -.3, .65, 1.7), "fern", 1)
}

// lookout is a square deck on a post, at a height.
func lookout(m sdf.Pen, height float64, trim paint.Hex) {
	log(m, height, .085)
	m.Box(v(0, height-.03, 0), v(.31, .03, .31), .015, trim)
	m.Box(v(0, height-.005, 0), v(.28, .02, .28), .008, planks(0xeabf80, v(10, 0, 0)))
}

func ropeCourse(m sdf.Pen) {
	high, low := m.At(-.98, 0, -.45), m.At(.95, 0, -.35)
	lookout(high, .92, paint.Red)
	kit.Around(high, 4, func(p sdf.Pen, _ int) { pole(p, v(.25, .9, .25), v(.22, 1.4, .22), .02, cane) })
	kit.Thatch(high.At(0, 1.36, 0).Scale(.9), .48, kit.Straw)
	lookout(low, .66, paint.Teal)
	town.Flag(low.At(.26, .66, -.26).Scale(1.5), .36, paint.Gold)
	from, to := v(-.68, .9, -.45), v(.65, .65, -.35)
	for i := range 9 {
		t := (float64(i) + .5) / 9
		at := from.Mix(to, t)
		m.At(at.X, at.Y-.56*t*(1-t), at.Z).Pitch(-32+42*t).Box(v(0, 0, 0), v(.058, .016, .17), .012, kit.Festive(i%3))
	}
	for _, z := range []float64{-.2, .2} {
		slack(m, from.Add(v(0, .22, z)), to.Add(v(0, .22, z)), .14, .013, rope)
		pole(m, to.Add(v(0, 0, z)), to.Add(v(0, .24, z)), .022, paint.Wood)
		pole(m, from.Add(v(0, 0, z)), from.Add(v(0, .24, z)), .022, paint.Wood)
	}
	top, foot := v(-.98, .9, -.14), v(-.98, .04, .72) // a net of rope
	for i := range 4 {
		side := v(.17*float64(i)-.255, 0, 0)
		pole(m, top.Add(side), foot.Add(side), .014, rope)
		rung := top.Mix(foot, (float64(i)+1)/5)
		pole(m, rung.Sub(v(.28, 0, 0)), rung.Add(v(.28, 0, 0)), .014, rope)
	}
	log(m.At(-1.33, .05, .72).Pitch(-90), .7, .05)
	for i, at := range []geom.Vec{v(.95, .42, .22), v(.6, .27, .52), v(.2, .14, .62)} {
		log(m.At(at.X, 0, at.Z), at.Y, .15-.01*float64(i))
	}
	tyre(m.At(0, .3, -.3))
	pole(m, v(0, .62, -.3), v(0, .45, -.3), .012, rope)
	wild(spot(m, 1.22, .65, 1.5), "fern", 0)
}

func leafNest(m sdf.Pen) {
	banana(spot(m, -.52, -.52, 1.35))
	banana(spot(m, .45, -.62, .75).Yaw(30))
	nest := m.At(.15, 0, .15)
	nest.Hoop(v(0, .1, 0), .52, .12, kit.Gores(paint.Wood, paint.Bark, 17))
	nest.Bare().Egg(v(0, .1, 0), v(.5, .1, .5), paint.Hex(0xbde070))
	kit.Around(nest, 14, func(p sdf.Pen, i int) {
		green := [3]paint.Hex{0x35a850, 0x74cc50, 0x4cbc50}[i%3]
		p.At(.48, .22, 0).Yaw(35).Pitch(16).Roll(12).Egg(v(0, 0, 0), v(.22, .028, .1), green)
	})
	nest.At(-.22, .24, -.22).Yaw(45).Pitch(-20).Box(v(0, 0, 0), v(.11, .05, .2), .05, paint.Hex(0xffb3cf))
	for _, at := range []geom.Vec{v(-.62, .1, .5), v(-.72, .16, .28), v(.78, .1, -.25)} {
		m.Egg(at.Sub(v(0, .07, 0)), v(.14, .08, .14), kit.Leafy())
		bloom(m.At(at.X, at.Y+.03, at.Z).Yaw(45).Pitch(-25).Scale(.11), paint.Red)
	}
}

func bambooGrove(m sdf.Pen) {
	blob(.88, .88, 6).lay(m, .025, paint.Hex(0x8fd268))
	for i, at := range [][2]float64{
		{-.68, -.66}, {-.38, -.7}, {-.7, -.36}, {-.42, -.4}, {-.08, -.66}, {-.66, -.04}, {.2, -.72}, {-.72, .26},
		{-.12, -.36}, {-.38, -.08}, {.46, -.58}, {-.56, .52}, {.72, -.66},
	} {
		height := 1.8 - .075*float64(i) + .15*geom.Hash(i, 1, 1)
		stalk := m.At(at[0], 0, at[1]).Yaw(float64(i) * 137).Pitch(4)
		stalk.Drum(v(0, 0, 0), height, .052, .036, .01, jointed(cane.Mix(0x5cbf4a, geom.Hash(i, 2, 1)), v(0, 4.2, 0)))
		for n := range 7 {
			leaf := stalk.At(0, height-.085*float64(n/2*3)/2, 0).Yaw(float64(n) * 150).Pitch(35 - 9*float64(n))
			leaf.Egg(v(.16, 0, 0), v(.16, .014, .046), paint.Hex(0x35a850).Mix(0xa5e060, geom.Hash(i, n, 3)))
		}
	}
	for i := range 3 {
		cut := m.At(.72, .06+.07*float64(i/2), .02+.09*float64(i%2)+.045*float64(i/2)).Yaw(-50).Pitch(90)
		cut.Drum(v(0, -.1, 0), .55, .045, .045, .01, jointed(cane, v(0, 5, 0)))
	}
	for _, at := range []geom.Vec{v(-.15, .2, .68), v(.02, .13, .78), v(.75, .16, .62)} {
		m.Drum(v(at.X, 0, at.Z), at.Y+.04, .06, .008, .01, paint.Fade(0xd9b870, 0x8fd850, .03, .15))
	}
	granite().boulder(m.At(-.15, 0, -.02), .15, 2)
}

// cascade pours over a lip at the pen, towards +X, and down by a drop.
func cascade(m sdf.Pen, half, drop float64) {
	streaks := paint.Pattern(func(p geom.Vec) geom.Vec {
		white := geom.Smooth(.05, .4, geom.Noise(p.Z*26, (p.Y-p.X)*3, 8))
		return paint.Hex(0x62d2f4).RGB().Mix(paint.White.RGB(), .8*white)
	})
	m = m.Bare()
	m.Box(v(-.12, -drop/2, 0), v(.24, drop/2+.025, half), .1, streaks)
	for i := range 7 {
		at := v(.16+.05*float64(i%2), -drop+.02, half*float64(i-3)/2.8)
		m.Soft(.03).Ball(at, .075+.04*geom.Hash(i, 4, 1), paint.Hex(0xf2fcff))
	}
}

func waterfall(m sdf.Pen) {
	mossy := stone{0x74809c, 0xbcc8c4}
	pool(m.At(.15, 0, .15), blob(1.2, 1.2, 3), freshWater(), sand)
	for i, cliff := range []struct {
		x, z float64
		size geom.Vec
	}{
		{-.85, -.85, v(.62, 1.3, .62)}, {.05, -1.05, v(.5, .95, .4)}, {-1.05, .02, v(.4, .8, .5)},
		{.72, -1.1, v(.4, .42, .32)}, {-1.12, .7, v(.3, .34, .36)}, {-.38, -.38, v(.45, .52, .45)},
	} {
		at := m.At(cliff.x, 0, cliff.z)
		mossy.ledge(at, cliff.size, i)
		if i < 5 {
			at.Egg(v(0, cliff.size.Y-.01, 0), v(cliff.size.X*.68, .07, cliff.size.Z*.68), turf)
		}
	}
	cascade(m.At(-.56, 1.36, -.56).Yaw(45), .22, .82)
	cascade(m.At(-.12, .54, -.12).Yaw(45), .3, .52)
	wild(m.At(.1, .95, -1.1).Scale(1.2), "palm", 0)
	banana(m.At(-1.08, .8, .05).Scale(.55))
	rainforest().Crown(m.At(-1.02, 1.42, -1.02), v(.26, .17, .26), 1)
	clump(m.At(.72, .44, -1.1), 1, paint.Pink, paint.Gold)
	wild(m.At(-1.12, .36, .7).Scale(1.6), "fern", 0)
	wild(m.At(.95, .04, -.25).Scale(1.6), "lily_pads", 0)
	mossy.boulder(m.At(1.2, 0, 1.05), .18, 2)
	mossy.pebbles(spot(m, -.5, 1.28, 1.5))
}
