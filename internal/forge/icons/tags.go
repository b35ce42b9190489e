package icons

import (
	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// tags are seen small, in thought bubbles, so each has a shape and a colour of its own.
func tags() map[string]sdf.Model {
	return map[string]sdf.Model{
		"bask":   sunOnStone,
		"browse": sprig,
		"climb":  ladder,
		"den":    den,
		"feeder": bowl,
		"garden": daisy,
		"ice":    iceCube,
		"light":  lightBulb,
		"mud":    mudSplash,
		"perch":  birdOnBranch,
		"play":   kite,
		"rest":   seat,
		"ride":   engine,
		"rock":   boulder,
		"sand":   sandCastle,
		"shade":  shadeTree,
		"toy":    beachBall,
		"view":   binoculars,
		"water":  func(m sdf.Pen) { cushion(m.Gloss(.8), dropOutline(), .4, sunlit(0x3f9ce8)) },
	}
}

func sunOnStone(m sdf.Pen) {
	disc := m.At(0, .2, -.6)
	plate(disc, geom.Star(10, .8, .56, .06), .08, paint.Orange)
	disc.Egg(v(0, 0, .05), v(.5, .5, .25), sunlit(paint.Gold))
	m.Roll(20).Box(v(0, -.55, .2), v(.95, .2, .45), .18, paint.Hex(0xd9804a))
}

func sprig(m sdf.Pen) {
	m = m.At(-.2, -.9, 0).Pitch(-14)
	m.Limb(v(0, 0, 0), v(0, 1, 0), .08, .06, paint.Bark)
	leaf := geom.Union(.3, geom.Disc(0, .45, .3), geom.Stroke(.03, 0, .1, 0, 1))
	for _, at := range []sdf.Pen{m.At(0, .3, 0).Pitch(60), m.At(0, .4, 0).Pitch(-58), m.At(0, .9, 0)} {
		cushion(at, leaf, .1, sunlit(0x4db842))
		stamp(at, geom.Stroke(.03, 0, .15, 0, .7), paint.Hex(0xc8f070))
	}
}

func ladder(m sdf.Pen) {
	m = tilted(m).Pitch(-12)
	for _, x := range []float64{-.45, .45} {
		m.Limb(v(x, -.9, 0), v(x, .9, 0), .14, .14, paint.Wood)
	}
	for i := range 3 {
		y := .55 * float64(i-1)
		m.Limb(v(-.62, y, .14), v(.62, y, .14), .12, .12, kit.Festive(i))
	}
}

func den(m sdf.Pen) {
	m = tilted(m)
	plate(m, geom.Polygon(.04, -.7, -.8, -.7, .15, 0, .75, .7, .15, .7, -.8), .35, paint.Hex(0xeeb86a))
	stamp(m, geom.Stroke(.36, 0, -.9, 0, -.2), kit.Gloom)
	plate(m, geom.Stroke(.14, -.88, .05, 0, .82, .88, .05), .45, paint.Red)
}

func bowl(m sdf.Pen) {
	m = m.Roll(20)
	m.Drum(v(0, -.7, 0), .6, .98, .8, .14, paint.Blue)
	m.Ball(v(-.32, .1, .15), .42, paint.Red)
	m.Egg(v(-.2, .58, .15), v(.2, .09, .1), paint.Green)
	m.Limb(v(.25, -.1, 0), v(.58, .5, 0), .18, .25, paint.Orange)
	for _, x := range []float64{.55, .9} {
		m.Limb(v(.62, .65, 0), v(x, 1, 0), .07, .11, paint.Green)
	}
}

func daisy(m sdf.Pen) {
	for i := range 6 {
		tilted(m).Pitch(60*float64(i)).Egg(v(0, .58, 0), v(.31, .42, .14), paint.Hex(0xff86b0))
	}
	m.Egg(v(0, 0, .12), v(.36, .36, .22), paint.Gold)
}

func iceCube(m sdf.Pen) {
	fromAbove(m).Gloss(.9).Box(v(0, 0, 0), v(.68, .68, .68), .16, paint.Fade(0x6cc0f0, 0xdff6ff, -.7, .8))
	cushion(m.At(.62, .62, 1.3).Scale(.36), geom.Star(4, .95, .3, .1), .3, paint.White)
}

func lightBulb(m sdf.Pen) {
	m.Gloss(.7).Ball(v(0, .32, 0), .68, sunlit(0xffd83c))
	m.Soft(.25).Drum(v(0, -.5, 0), .5, .3, .36, .05, paint.Hex(0xffd83c))
	for i := range 3 {
		m.Hoop(v(0, -.55-.17*float64(i), 0), .22-.03*float64(i), .11, steel)
	}
}

func mudSplash(m sdf.Pen) {
	const mud paint.Hex = 0x96603a
	splat := []geom.Outline{geom.Disc(0, 0, .56)}
	lobes := []geom.Vec{v(.68, .3, .24), v(-.05, .7, .2), v(-.68, .25, .26), v(-.45, -.6, .2), v(.45, -.55, .28)}
	for _, at := range lobes {
		splat = append(splat, geom.Disc(at.X, at.Y, at.Z))
	}
	m = m.Gloss(.6)
	cushion(m, geom.Union(.35, splat...), .14, sunlit(mud))
	stamp(m.Scale(.45), pawOutline(), paint.Hex(0x5e3820))
	m.Ball(v(.62, .85, 0), .12, mud)
	m.Ball(v(-.95, -.35, 0), .1, mud)
}

func birdOnBranch(m sdf.Pen) {
	m.Limb(v(-.95, -.78, 0), v(.95, -.66, 0), .14, .11, paint.Bark)
	m.Egg(v(-.05, -.1, 0), v(.56, .5, .42), paint.Teal)
	m.Soft(.15).Ball(v(.25, .45, 0), .4, paint.Teal)
	m.Limb(v(-.4, -.1, 0), v(-.92, .25, 0), .2, .1, paint.Blue)
	m.Egg(v(-.15, -.08, .36), v(.32, .22, .1), paint.Blue)
	m.Limb(v(.58, .45, .05), v(.9, .38, .05), .14, .03, paint.Gold)
	m.Gloss(1).Ball(v(.35, .52, .33), .09, paint.Ink)
}

func kite(m sdf.Pen) {
	m = m.At(.2, .25, 0).Pitch(-30)
	for i, corner := range [][2]float64{{-.6, .75}, {.6, .75}, {.6, -.8}, {-.6, -.8}} {
		plate(m, geom.Polygon(.02, 0, .15, corner[0], .15, 0, corner[1]), .07, kit.Festive(i))
	}
	m.Curve(v(0, -.8, 0), v(.4, -1.1, 0), v(-.2, -1.2, 0), v(.15, -1.5, 0), .05, .05, paint.Slate)
	m.Egg(v(.12, -1.15, .05), v(.22, .1, .08), paint.Red)
}

func seat(m sdf.Pen) {
	m = m.Roll(18).Yaw(22)
	for _, y := range []float64{.2, .58} {
		m.Box(v(0, y, -.3), v(.95, .15, .07), .06, paint.Orange)
	}
	m.Box(v(0, -.2, .05), v(.95, .08, .36), .07, paint.Orange)
	for _, x := range []float64{-.7, .7} {
		m.Limb(v(x, -.75, -.4), v(x, .55, -.4), .08, .08, paint.Slate)
		m.Limb(v(x, -.75, .3), v(x, -.3, .3), .08, .08, paint.Slate)
	}
}

func engine(m sdf.Pen) {
	m = tilted(m)
	m.Limb(v(-.2, -.1, 0), v(.6, -.1, 0), .38, .38, paint.Red)
	m.Box(v(-.52, .12, 0), v(.36, .58, .4), .08, paint.Teal)
	stamp(m, geom.Rect(-.52, .32, .2, .18, .06), lemon)
	m.Box(v(-.52, .74, 0), v(.48, .09, .48), .08, paint.Red)
	m.Drum(v(.48, .2, 0), .55, .13, .25, .06, paint.Gold)
	for _, x := range []float64{-.5, .45} {
		m.Egg(v(x, -.55, .42), v(.33, .33, .1), paint.Slate)
		m.Ball(v(x, -.55, .48), .11, paint.Gold)
	}
}

func boulder(m sdf.Pen) {
	r, grey := geom.Random(4), paint.Fade(0x8a88a4, 0xd4d2dc, 0, 1)
	m = m.Gloss(0).Roll(18)
	flora.Boulder(m.At(-.15, 0, 0).Scale(.85), r, grey)
	flora.Boulder(m.At(.6, 0, .55).Scale(.42), r, grey)
}

func sandCastle(m sdf.Pen) {
	const sand paint.Hex = 0xf6cf7c
	m = m.Gloss(0).Roll(16)
	m.Egg(v(0, -.7, 0), v(1, .22, .7), sand)
	m.Drum(v(0, -.7, 0), .95, .62, .5, .06, sand)
	kit.Around(m, 6, func(p sdf.Pen, _ int) { p.Box(v(.4, .3, 0), v(.1, .14, .13), .04, sand) })
	stamp(m, geom.Stroke(.18, 0, -.5, 0, -.3), paint.Bark)
	m.Limb(v(0, .2, 0), v(0, 1.05, 0), .04, .04, paint.Cocoa)
	plate(m, geom.Polygon(.02, 0, 1.08, .55, .88, 0, .68), .04, paint.Red)
}

func shadeTree(m sdf.Pen) {
	m.Gloss(0).Roll(20).Egg(v(0, -.85, 0), v(.85, .05, .6), paint.Hex(0x5a6aa8))
	m.Limb(v(0, -.75, 0), v(0, .2, 0), .17, .12, paint.Bark)
	for _, at := range []geom.Vec{v(-.55, .25, .42), v(.55, .25, .42), v(0, .5, .52), v(0, .18, .4)} {
		m.Soft(.06).Ball(v(at.X, at.Y, .2-at.Y/2), at.Z, paint.Fade(0x2f8f4e, 0x8fd850, -.2, 1))
	}
}

func beachBall(m sdf.Pen) {
	m = m.Pitch(-25).Roll(40).Gloss(.7)
	m.Ball(v(0, 0, 0), .9, kit.Gores(paint.White, paint.Red, 3))
	m.Decal().Ball(v(0, .9, 0), .25, paint.Gold)
}

func binoculars(m sdf.Pen) {
	m = m.Roll(62)
	m.Box(v(0, -.2, 0), v(.3, .2, .14), .08, paint.Gold)
	for _, x := range []float64{-.5, .5} {
		m.Drum(v(x, -.9, 0), 1.3, .26, .47, .08, paint.Violet)
		m.Hoop(v(x, .4, 0), .39, .09, paint.Slate)
		m.Gloss(1).Egg(v(x, .4, 0), v(.34, .16, .34), sky)
	}
}
