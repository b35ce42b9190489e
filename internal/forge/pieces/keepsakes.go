package pieces

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// keepsakes are the small pieces that the mayors give.
func keepsakes() []piece {
	all := []piece{
		{id: "song_perch", model: songPerch, use: climb(0, .42, 0)},
		{id: "upturned_boat", model: upturnedBoat, use: sleep(0, 0, .32)},
		{id: "talking_tubes", model: talkingTubes, use: play(0, 0, .3)},
		{id: "cheese_den", model: cheeseDen, use: sleep(0, 0, .34)},
		{id: "cushions", model: cushions, use: sleep(0, .24, 0)},
		{id: "tea_table", model: teaTable, use: sit(.3, .12, .08)},
		{id: "pumpkin_patch", model: pumpkinPatch, use: eat(.1, .36)},
		{id: "crow_house", model: crowHouse, use: climb(0, .42, .2)},
		{id: "duck_tub", model: duckTub, use: swim(.1, .1)},
		{id: "vanity_mirror", model: vanityMirror, use: play(0, 0, .3)},
		{id: "book_stack", model: func(m sdf.Pen) { books(m.Yaw(70), 5, .3) }, use: climb(0, .7, 0)},
		{id: "star_lantern", model: starLantern},
	}
	for i := range all {
		all[i].snow = dusting
	}
	return all
}

func songPerch(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .08, .3, .3, .02, paint.Red)
	m = m.Gloss(.6)
	m.Limb(v(0, 0, 0), v(0, .3, 0), .04, .025, paint.Gold)
	m.At(0, .6, 0).Roll(90).Hoop(v(0, 0, 0), .3, .025, paint.Gold)
	pole(m, v(-.3, .41, 0), v(.3, .41, 0), .025, paint.Wood)
	m.Drum(v(0, .74, 0), .14, .085, .035, .025, paint.Gold)
	m.At(0, .98, 0).Slab(geom.Star(5, .09, .045, .01), .12, .02, .01, paint.Pink)
}

func upturnedBoat(m sdf.Pen) {
	freshWater().fill(m.At(.18, 0, .24), blob(.24, .17, 2), .025)
	hull := m.At(0, .04, -.1).Roll(-22)
	strakes := paint.Pattern(func(p geom.Vec) geom.Vec {
		if p.Y < .07 {
			return paint.White.RGB()
		}
		return kit.Boards(paint.Blue, 15).At(p)
	})
	hull.Shape(v(0, .1, 0), .55, strakes, func(p geom.Vec) float64 {
		return geom.Smax((v(p.X/.48, p.Y/.34, p.Z/.25).Len()-1)*.24, -p.Y, .01)
	})
	hull.Curve(v(-.47, .05, 0), v(-.35, .44, 0), v(.35, .44, 0), v(.47, .05, 0), .02, .02, paint.Red)
	m.Egg(v(0, 0, -.04), v(.38, .13, .17), kit.Gloom)
	pole(m, v(-.2, 0, .2), v(-.2, .42, .12), .014, paint.Wood)
	m.Egg(v(-.2, .44, .115), v(.04, .1, .012), paint.Wood)
}

func talkingTubes(m sdf.Pen) {
	disc(.38).lay(m, .025, paint.Stone)
	for i, s := range m.Yaw(90).Both() {
		colour, top := kit.Festive(4*i), .45+.22*float64(i)
		s.Gloss(.5).Curve(v(0, 0, .12), v(0, .3, .4), v(-.1, top, .2), v(.05, top, .2), .035, .035, colour)
		mouth := s.At(.05, top, .2).Pitch(-80)
		mouth.Gloss(.5).Drum(v(0, 0, 0), .14, .04, .13, .015, colour)
		mouth.Egg(v(0, .14, 0), v(.095, .012, .095), kit.Gloom)
	}
}

func cheeseDen(m sdf.Pen) {
	m.At(0, 0, -.08).Slab(geom.Polygon(.03, -.36, 0, .38, 0, .38, .14, -.36, .5), .65, .26, .03, holey(7))
	m.Box(v(-.39, .25, -.08), v(.025, .28, .265), .02, paint.Red)
	kit.Doorway(m.At(-.1, 0, .18).Yaw(90), .12, .28)
}

func cushions(m sdf.Pen) {
	m.Box(v(0, 0, 0), v(.42, .015, .38), .01, paint.Stripes(0xd8344c, paint.Gold, v(0, 0, 6), .2, 0))
	for i, at := range []geom.Vec{v(-.17, .08, -.14), v(.2, .08, -.08), v(-.04, .08, .18), v(0, .2, -.03)} {
		cushion := m.At(at.X, at.Y, at.Z).Yaw(float64(i) * 25)
		cushion.Box(v(0, 0, 0), v(.16, .055, .16), .055, kit.Festive(i+2))
		kit.Around(cushion, 4, func(p sdf.Pen, _ int) { p.Ball(v(.15, 0, .15), .025, paint.Gold) })
	}
}

func teaTable(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .2, .07, .04, .01, paint.Cocoa)
	m.Gloss(.5).Drum(v(0, .19, 0), .025, .2, .21, .01, paint.Gold)
	teapot(m.At(0, .21, 0).Yaw(45).Scale(.085))
	for i, at := range []geom.Vec{v(.3, 0, .08), v(-.08, 0, .32)} {
		m.Drum(at, .12, .11, .11, .045, kit.Gores(kit.Festive(i*5), paint.Cream, 5))
	}
	pole(m, v(-.22, 0, -.22), v(-.16, .8, -.16), .014, paint.Cocoa)
	kit.BigTop(m.At(-.14, .74, -.14), .33, .17, paint.Teal, paint.Cream)
}

func pumpkinPatch(m sdf.Pen) {
	blob(.42, .42, 3).lay(m, .035, earth)
	for i, at := range []geom.Vec{v(-.12, .24, -.12), v(.24, .14, .02), v(-.06, .11, .26)} {
		pumpkin(m.At(at.X, .02, at.Z).Scale(at.Y))
		m.Yaw(float64(i)*115+40).At(.31, .07, 0).Pitch(16).Egg(v(0, 0, 0), v(.1, .015, .085), paint.Green)
	}
}

func crowHouse(m sdf.Pen) {
	pole(m, v(0, 0, -.08), v(0, .42, -.08), .04, paint.Bark)
	m.Box(v(0, .4, 0), v(.28, .018, .28), .01, planks(paint.Wood, v(9, 0, 0)))
	m.Box(v(0, .56, -.08), v(.18, .15, .16), .015, paint.Cream)
	m.At(0, .69, -.08).Yaw(90).Wedge(v(0, 0, 0), .21, .22, .25, kit.Boards(paint.Red, 16))
	kit.Doorway(m.At(0, .42, .08).Yaw(90), .07, .2)
	m.Glow().Egg(v(.18, .58, -.08), v(.012, .055, .055), paint.Glass)
	songbird(m.At(.2, .42, .2).Yaw(160).Scale(1.2), paint.Slate)
	m.At(-.17, .425, .19).Yaw(20).Box(v(0, 0, 0), v(.06, .008, .045), .003, paint.Pink)
}

func duckTub(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .17, .38, .42, .015, kit.Gores(paint.Wood, 0xb07c44, 14))
	m.Hoop(v(0, .07, 0), .395, .014, iron)
	freshWater().fill(m, disc(.37), .178)
	duck(m.At(-.12, .15, -.1).Yaw(70).Scale(.17))
}

func vanityMirror(m sdf.Pen) {
	disc(.36).lay(m.At(0, 0, .06), .03, paint.Violet)
	frame := m.At(0, .48, -.16).Roll(-8).Gloss(.7)
	frame.Egg(v(0, 0, 0), v(.26, .38, .04), paint.Gold)
	frame.Bare().Egg(v(0, 0, .025), v(.21, .32, .03), paint.Stripes(0xb5e6fa, paint.White, v(3, -2.4, 0), .2, 0))
	frame.At(0, .41, 0).Scale(.08).Slab(kit.HeartOutline(), 1.2, .3, .2, paint.Pink)
	for _, x := range []float64{-.27, .27} {
		m.Gloss(.6).Limb(v(x, 0, -.14), v(x, .5, -.16), .03, .018, paint.Gold)
	}
}

func starLantern(m sdf.Pen) {
	const night paint.Hex = 0x4a54a8
	m.Drum(v(-.14, 0, 0), .08, .1, .05, .02, night)
	m.Curve(v(-.14, 0, 0), v(-.2, 1, 0), v(.1, 1.1, 0), v(.14, .86, 0), .025, .014, night)
	m.At(.14, .7, 0).Glow().Slab(geom.Star(5, .15, .08, .02), .2, .05, .04, paint.Hex(0xffe070))
}
