package pieces

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// basics are the small pieces that suit a pen of any habitat, and the plainest trees.
func basics() []piece {
	return []piece{
		{id: "acacia", loan: whole("nature/acacia", 1.45), sway: .8, use: eat(.3, .3)},
		{id: "oak", loan: whole("nature/oak", 1.6), sway: 1, use: sleep(.3, 0, .3)},
		{id: "tall_grass", model: tallGrass, snow: snowy, sway: 2, use: eat(.2, .45)},
		{id: "water_hole", model: waterHole, snow: snowy, flat: true, use: swim(0, 0)},
		{id: "burrow", model: burrow, snow: snowy, use: sleep(.15, 0, .45)},
		{id: "ball", model: ball, loan: frame("park/toy", 1, 2), use: play(.35, 0, .1)},
		{id: "trough", model: trough, loan: frame("park/trough", 1, 1.7), snow: dusting, use: eat(0, .45)},
		{id: "boulders", model: boulders, loan: whole("nature/rocks", 2.2), snow: snowy, use: sit(-.08, .32, -.08)},
		{id: "perch", model: perch, snow: dusting, use: sit(.1, .56, 0)},
		{id: "climbing_logs", model: climbingLogs, snow: snowy, use: climb(-.15, .56, -.17)},
		{id: "mud_puddle", model: mudPuddle, snow: snowy, flat: true, use: play(0, 0, 0)},
		{id: "ice_block", model: iceBlocks, use: sit(-.05, .5, -.1)},
		{id: "sand_pit", model: sandPit, snow: dusting, flat: true, use: play(.05, 0, .05)},
		{id: "sun_stone", model: sunStone, use: sleep(0, .2, 0)},
	}
}

func tallGrass(m sdf.Pen) {
	for n, at := range []sdf.Pen{spot(m, -.14, -.16, 1.15), spot(m, .2, -.02, .85), spot(m, -.08, .2, .75)} {
		for i := range 13 {
			blade := at.Yaw(float64(i*137 + n*50))
			height, out := .46-.017*float64(i), .03+.014*float64(i)
			bend, tip := v(out*.55, height*.65, 0), v(out*1.1, height, 0)
			green := paint.Fade(0x3f9f48, 0xc8e862, 0, .42)
			blade.Limb(v(out*.25, 0, 0), bend, .026, .02, green)
			blade.Limb(bend, tip, .02, .005, green)
			if i < 3 {
				blade.Limb(tip, tip.Add(v(.03, .07, 0)), .026, .014, paint.Hex(0xffe9a8))
			}
		}
	}
}

func waterHole(m sdf.Pen) {
	pool(m, blob(.39, .39, 1), freshWater(), sand)
	granite().pebbles(spot(m, -.36, -.2, 1.2))
	wild(spot(m, .12, -.4, 1.15), "reeds", 0)
	wild(spot(m, -.38, .24, 1.3), "grass", 0)
}

func burrow(m sdf.Pen) {
	blob(.2, .16, 2).lay(m.At(.08, 0, .3), .02, paint.Hex(0xe2b47a))
	m.Egg(v(-.02, 0, -.05), v(.44, .44, .41), paint.Pattern(func(p geom.Vec) geom.Vec {
		return earth.RGB().Mix(turf.RGB(), geom.Smooth(0, .015, p.Y-.2-.16*p.Z-.04*geom.Noise(p.X*14, p.Z*14, 2)))
	}))
	hole(m.Yaw(75).At(.33, .12, 0).Pitch(15), .17, kit.Gores(paint.Wood, sapwood, 3))
	wild(m.At(-.08, .4, -.1).Scale(1.4), "flowers", 0)
	wild(spot(m, .38, .1, 1.4), "mushrooms", 0)
	granite().pebbles(spot(m, -.32, .3, .8))
}

func ball(m sdf.Pen) {
	big := m.At(-.04, .2, -.04).Pitch(-30).Roll(20).Gloss(.6)
	big.Ball(v(0, 0, 0), .2, kit.Gores(paint.White, paint.Red, 3))
	big.Decal().Ball(v(0, .2, 0), .06, paint.Gold)
	hooped := paint.Stripes(paint.Blue, paint.Gold, v(0, 9, 0), .4, 0)
	m.At(-.1, .08, .3).Roll(40).Gloss(.6).Ball(v(0, 0, 0), .08, hooped)
}

func trough(m sdf.Pen) {
	for _, x := range []float64{-.26, .26} {
		m.Box(v(x, .04, 0), v(.035, .05, .19), .012, paint.Bark)
	}
	m.Box(v(0, .15, 0), v(.39, .08, .15), .025, kit.Boards(paint.Wood, 14))
	m.Egg(v(0, .22, 0), v(.35, .07, .12), paint.Stripes(kit.Straw, 0xdcac48, v(30, 0, 14), .3, .3))
	for i, x := range []float64{-.25, -.16, .24} {
		m.Bare().Gloss(.5).Ball(v(x, .29, .05-.08*float64(i%2)), .052, paint.Red)
	}
	m.Ball(v(-.03, .3, -.02), .075, kit.Gores(0x8fd850, 0x5cbf4a, 4))
	carrot(m.At(.12, .32, .03).Pitch(-25))
}

func boulders(m sdf.Pen) {
	granite().boulder(m.At(-.08, 0, -.08), .34, 1)
	granite().boulder(m.At(.27, 0, .12), .19, 2)
	granite().boulder(m.At(-.12, 0, .3), .14, 3)
	wild(spot(m, .1, .34, 1.3), "grass", 1)
}

func perch(m sdf.Pen) {
	granite().ledge(m, v(.2, .07, .2), 3)
	m.Curve(v(0, 0, 0), v(.05, .2, 0), v(-.12, .4, 0), v(-.1, .74, 0), .055, .03, paint.Bark)
	m.Limb(v(-.3, .52, 0), v(.34, .55, 0), .028, .03, paint.Wood)
	m.Limb(v(0, .26, 0), v(.02, .33, .28), .03, .022, paint.Wood)
	for i := range 3 {
		m.At(-.1, .73, 0).Yaw(float64(i)*120).Pitch(30).Egg(v(.09, 0, 0), v(.1, .018, .05), paint.Green)
		m.Gloss(.5).Ball(v(-.26, .45-.065*float64(i), 0), .032, kit.Festive(i))
	}
	m.Drum(v(.02, .33, .28), .06, .04, .065, .012, paint.Teal)
	m.Egg(v(.02, .39, .28), v(.05, .02, .05), paint.Gold)
}

func climbingLogs(m sdf.Pen) {
	for i, at := range []geom.Vec{v(-.15, .56, -.17), v(.2, .36, -.04), v(-.06, .18, .22)} {
		post := m.At(at.X, 0, at.Z)
		log(post, at.Y, .18)
		post.Hoop(v(0, at.Y-.08, 0), .178, .022, kit.Festive(i))
	}
	town.Flag(m.At(-.3, .5, -.25), .3, paint.Red)
}

func mudPuddle(m sdf.Pen) {
	pool(m.Gloss(.4), blob(.37, .36, 4), mud(), earth)
	for i, at := range []geom.Vec{v(.12, .02, -.1), v(.2, .02, -.02), v(-.14, .02, .12)} {
		m.Bare().Gloss(.9).Ball(at, .055-.013*float64(i), paint.Hex(0xb07848))
	}
	for _, at := range []geom.Vec{v(.42, 0, .38), v(.3, 0, .46), v(-.44, 0, .4)} {
		m.Gloss(.6).Egg(at, v(.045, .02, .04), paint.Hex(0x96603a))
	}
	wild(spot(m, -.34, -.3, 1.5), "grass", 0)
}

func iceBlocks(m sdf.Pen) {
	blob(.42, .4, 3).lay(m, .025, snow)
	frozen := paint.Fade(0x62b8f0, 0xd5f2ff, -.16, .16)
	for i, at := range []geom.Vec{v(-.19, .14, -.05), v(.13, .14, -.14), v(-.05, .39, -.1), v(.15, .1, .22)} {
		half := .14 - .015*float64(i)
		m.At(at.X, at.Y, at.Z).Yaw(float64(i*37%50-15)).Gloss(.9).Box(v(0, 0, 0), v(half, half, half), .03, frozen)
	}
	fish(m.At(-.17, .05, .26).Yaw(20).Roll(-70).Scale(.9), paint.Orange)
}

func sandPit(m sdf.Pen) {
	m.Bare().Box(v(0, 0, 0), v(.4, .035, .4), .01, rippled(sand))
	kit.Around(m, 4, func(p sdf.Pen, _ int) {
		log(p.At(.4, .04, -.42).Roll(90), .8, .048)
	})
	m.Bare().Soft(.05).Egg(v(-.15, .03, -.15), v(.17, .08, .15), sand)
	m.Drum(v(.2, .03, -.22), .13, .055, .075, .01, paint.Red)
	m.Drum(v(.2, .15, -.22), .016, .06, .06, .005, sand)
	wild(m.At(-.14, .04, .2).Scale(1.2), "starfish", 0)
}

// sunStone is too warm for snow, and has a sun painted on it.
func sunStone(m sdf.Pen) {
	sandstone().ledge(m, v(.36, .1, .34), 5)
	sandstone().ledge(m.At(0, .09, 0), v(.45, .11, .42), 6)
	top := m.At(0, .2, 0).Roll(90).Decal()
	top.Slab(geom.Star(9, .24, .15, .01), .3, .03, 0, paint.Orange)
	top.Slab(geom.Disc(0, 0, .12), .3, .03, 0, paint.Hex(0xffe14a))
	sandstone().pebbles(spot(m, .36, .36, .8))
}
