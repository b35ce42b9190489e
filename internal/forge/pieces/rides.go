package pieces

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

func playground(m sdf.Pen) {
	playFrame(m)
	seesaw(m.At(-.55, .16, .52).Pitch(14))
	roundabout(m.At(.85, 0, .35))
}

// playFrame is what stands still in a playground.
func playFrame(m sdf.Pen) {
	lawn := blob(1.38, .88, 3)
	lawn.lay(m, .02, sand)
	lawn.bank(.08).lay(m, .05, paint.Teal)
	for i, tower := range []sdf.Pen{m.At(-.92, 0, -.38), m.At(-.05, 0, -.42)} {
		kit.Around(tower, 4, func(p sdf.Pen, _ int) { pole(p, v(.2, 0, .2), v(.2, .92, .2), .028, paint.Wood) })
		tower.Box(v(0, .46, 0), v(.24, .028, .24), .012, paint.Gold)
		tower.Pyramid(v(0, .9, 0), .31, .32, .31, kit.Boards([2]paint.Hex{paint.Red, paint.Blue}[i], 12))
		town.Flag(tower.At(0, 1.18, 0), .22, kit.Festive(i+1))
	}
	m.Box(v(-.48, .45, -.4), v(.22, .016, .15), .01, planks(0xeabf80, v(12, 0, 0)))
	railing(m, v(-.7, .46, -.23), v(-.27, .46, -.23), paint.Green)
	porthole := geom.Rect(0, 0, .2, .2, .02).Minus(geom.Disc(0, 0, .11))
	m.At(-.05, .22, -.22).Slab(porthole, .3, .018, .01, paint.Pink)
	ladder(m.At(-.92, 0, -.14), .46, .3)
	chute(m.At(.17, 0, -.42), .45, .95, .15, paint.Gold, paint.Red)
	m.Egg(v(-.55, .03, .52), v(.08, .12, .09), paint.Blue)
}

func seesaw(m sdf.Pen) {
	m.Box(v(0, 0, 0), v(.42, .016, .055), .014, paint.Green)
	for _, x := range []float64{-.24, .24} {
		m.At(x, .05, 0).Pitch(90).Hoop(v(0, 0, 0), .042, .012, paint.Red)
	}
}

func roundabout(m sdf.Pen) {
	m.Drum(v(0, .03, 0), .05, .3, .3, .02, kit.Gores(paint.White, paint.Violet, 3))
	kit.Around(m, 3, func(p sdf.Pen, _ int) {
		p.Curve(v(0, .27, 0), v(.2, .28, 0), v(.25, .25, 0), v(.25, .06, 0), .015, .015, paint.Orange)
	})
	pole(m, v(0, 0, 0), v(0, .28, 0), .028, paint.Orange)
}

// wheels carries a wagon that runs along +X.
func wheels(m sdf.Pen) {
	m.Box(v(0, .12, 0), v(.28, .022, .1), .01, iron)
	for _, s := range m.Both() {
		for _, x := range []float64{-.13, .13} {
			s.Egg(v(x, .11, .135), v(.075, .075, .022), iron)
			s.Ball(v(x, .11, .148), .025, paint.Gold)
		}
	}
}

func locomotive(m sdf.Pen) {
	wheels(m)
	m = m.Gloss(.5)
	m.Limb(v(0, .26, 0), v(.17, .26, 0), .115, .115, paint.Stripes(paint.Red, paint.Gold, v(7, 0, 0), .15, 0))
	m.Box(v(-.14, .31, 0), v(.11, .18, .13), .025, paint.Green)
	m.Glow().Box(v(-.14, .38, 0), v(.065, .055, .135), .01, paint.Glass)
	m.Box(v(-.14, .5, 0), v(.15, .024, .16), .02, paint.Red)
	m.Drum(v(.16, .34, 0), .18, .035, .07, .015, iron)
	m.Glow().Ball(v(.29, .28, 0), .042, kit.Bulb)
	m.At(.29, .06, 0).Pyramid(v(0, 0, 0), .09, .12, .13, paint.Gold)
}

func wagon(m sdf.Pen, colour paint.Hex) {
	wheels(m)
	m = m.Bare()
	m.Gloss(.3).Box(v(0, .22, 0), v(.23, .09, .135), .03, colour)
	m.Decal().Box(v(0, .32, 0), v(.195, .03, .1), 0, colour.Mix(paint.Ink, .5))
	m.Decal().Box(v(0, .21, 0), v(.3, .016, .2), 0, paint.White)
}

const trackRadius = 1.09

func littleTrain(m sdf.Pen) {
	track(m)
	onTrack := func(degrees float64) sdf.Pen { return m.Yaw(degrees).At(trackRadius, 0, 0).Yaw(-90) }
	engine := onTrack(12).Scale(1.1)
	locomotive(engine)
	for i := range 3 {
		engine.Ball(v(.14-.1*float64(i), .6+.09*float64(i), 0), .045+.015*float64(i), snow)
	}
	wagon(onTrack(45), paint.Blue)
	wagon(onTrack(75), paint.Gold)
	wagon(onTrack(105), paint.Pink)
	island(m)
}

func track(m sdf.Pen) {
	const radius = trackRadius
	disc(1.36).lay(m, .015, paint.Hex(0xe5d5bc))
	disc(.84).lay(m, .04, turf)
	m.Decal().Hoop(v(0, .015, 0), radius, .16, paint.Pattern(func(p geom.Vec) geom.Vec {
		return paint.Hex(0xe5d5bc).RGB().Mix(paint.Bark.RGB(), geom.Smooth(.1, .3, math.Sin(38*math.Atan2(p.Z, p.X))))
	}))
	for _, rail := range []float64{radius - .11, radius + .11} {
		m.Gloss(.6).Bare().Hoop(v(0, .028, 0), rail, .017, paint.Hex(0x8494b8))
	}
}

// island is what the train runs round and through.
func island(m sdf.Pen) {
	hill := m.Yaw(172).At(trackRadius-.06, 0, 0)
	hill.Egg(v(0, 0, .05), v(.44, .66, .58), paint.Fade(0x58b048, 0x9adc5c, 0, .6))
	portal, arch := hill.At(0, 0, -.42), geom.Stroke(.19, 0, -.1, 0, .24)
	portal.Slab(arch, .5, .11, .01, kit.Gloom)
	portal.Slab(arch.Grown(.04).Edge(.045), .55, .14, .02, paint.Patches(paint.Stone, 0xa9a0a0, 10, .08))
	wild(hill.At(0, .6, .1).Scale(.7), "pine", 0)
	wild(m.At(-.2, .03, -.6).Scale(.95), "apple_tree", 0)
	station := m.At(.12, .03, -.02).Yaw(90)
	station.Box(v(0, .17, 0), v(.2, .17, .3), .015, paint.Cream)
	town.Roof(station.At(0, .34, 0).Yaw(90), .3, .18, .2, paint.Cream, paint.Red)
	town.Door(station.At(.2, 0, 0).Scale(1.35), paint.Teal)
	town.ClockFace(station.Yaw(-90).At(.3, .36, 0).Scale(.7))
	for _, z := range []float64{-.19, .19} {
		town.Window(station.At(.2, .2, z), paint.Teal)
	}
	clump(m.At(-.32, .03, .5), 1, paint.Red, paint.Gold)
	clump(spot(m, .42, -.52, .85), 2, paint.Pink, paint.White)
}

const wheelRadius, wheelCabins = 1, 8

// hub is the middle of a ferris wheel.
func hub(m sdf.Pen) sdf.Pen { return m.At(0, 1.46, -.25) }

func ferrisWheel(m sdf.Pen) {
	wheelYard(m)
	wheelFront(m)
	for i := range wheelCabins {
		turned := hub(m).Pitch(360 * float64(i) / wheelCabins)
		for _, s := range turned.Both() {
			spoke(s.At(0, 0, .2))
		}
		cabin(turned.At(wheelRadius, 0, 0).Pitch(-360*float64(i)/wheelCabins), kit.Festive(i))
	}
}

// wheelYard is what lies behind the cabins.
func wheelYard(m sdf.Pen) {
	terrace(m, 1.4, .9, flagstones())
	m.Box(v(0, .04, .1), v(.6, .045, .55), .02, planks(0xeabf80, v(9, 0, 0)))
	rim(hub(m).Both()[1])
	tub(m.At(-1.1, 0, .6), paint.Pink)
}

// wheelFront is what stands before them.
func wheelFront(m sdf.Pen) {
	rim(hub(m))
	face := hub(m).At(0, 0, .23)
	kit.Around(face.Roll(90), 2*wheelCabins, func(p sdf.Pen, _ int) {
		p.Glow().Ball(v(wheelRadius, 0, 0), .034, kit.Bulb)
	})
	face.At(0, 0, .07).Glow().Slab(geom.Star(8, .22, .14, .015), .25, .025, .015, paint.Gold)
	face.Ball(v(0, 0, .07), .09, paint.Red)
	booth := m.At(1.08, 0, .6)
	booth.Drum(v(0, 0, 0), .42, .2, .2, .02, kit.Gores(paint.Cream, 0xffd5e4, 8))
	booth.Yaw(60).Glow().Box(v(.18, .26, 0), v(.025, .07, .08), .015, paint.Glass)
	kit.BigTop(booth.At(0, .42, 0), .27, .2, paint.White, paint.Red)
}

// rim is one side of the wheel on its legs, drawn from the hub.
func rim(m sdf.Pen) {
	for _, x := range []float64{-.62, .62} {
		m.Limb(v(x, -1.46, .38), v(0, 0, .25), .045, .032, paint.Teal)
	}
	wheel := m.At(0, 0, .2).Roll(90)
	wheel.Hoop(v(0, 0, 0), wheelRadius, .022, paint.White)
	wheel.Hoop(v(0, 0, 0), wheelRadius*.55, .016, paint.Pink)
}

func spoke(m sdf.Pen) { pole(m, v(0, 0, 0), v(wheelRadius, 0, 0), .013, paint.White) }

// cabin is open, to show who rides in it.
func cabin(m sdf.Pen, colour paint.Hex) {
	m = m.Gloss(.4)
	m.Drum(v(0, .07, 0), .09, .15, .02, .02, kit.Gores(paint.White, colour, 4))
	m.Glow().Ball(v(0, .175, 0), .028, kit.Bulb)
	for _, s := range m.Yaw(45).Both() {
		pole(s, v(0, -.2, .155), v(0, .08, .12), .01, paint.White)
	}
	m.Drum(v(0, -.35, 0), .16, .12, .18, .04, colour)
	m.Decal().Drum(v(0, -.21, 0), .04, .135, .135, 0, colour.Mix(paint.Ink, .5))
}
