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
	seesaw := m.At(-.55, 0, .52)
	seesaw.Egg(v(0, .03, 0), v(.08, .12, .09), paint.Blue)
	seesaw.At(0, .16, 0).Pitch(14).Box(v(0, 0, 0), v(.42, .016, .055), .014, paint.Green)
	for _, x := range []float64{-.3, .3} {
		seesaw.At(0, .16, 0).Pitch(14).At(x, .05, 0).Pitch(90).Hoop(v(0, 0, 0), .042, .012, paint.Red)
	}
	roundabout := m.At(.85, 0, .35)
	roundabout.Drum(v(0, .03, 0), .05, .3, .3, .02, kit.Gores(paint.White, paint.Violet, 3))
	kit.Around(roundabout, 3, func(p sdf.Pen, _ int) {
		p.Curve(v(0, .27, 0), v(.2, .28, 0), v(.25, .25, 0), v(.25, .06, 0), .015, .015, paint.Orange)
	})
	pole(roundabout, v(0, 0, 0), v(0, .28, 0), .028, paint.Orange)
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
	for i := range 3 {
		m.Gloss(0).Ball(v(.14-.1*float64(i), .6+.09*float64(i), 0), .045+.015*float64(i), snow)
	}
}

func wagon(m sdf.Pen, colour paint.Hex) {
	wheels(m)
	m = m.Bare()
	m.Gloss(.3).Box(v(0, .22, 0), v(.23, .09, .135), .03, colour)
	m.Decal().Box(v(0, .32, 0), v(.195, .03, .1), 0, colour.Mix(paint.Ink, .5))
	m.Decal().Box(v(0, .21, 0), v(.3, .016, .2), 0, paint.White)
	m.Box(v(-.17, .33, 0), v(.025, .07, .11), .02, paint.Cream)
}

func littleTrain(m sdf.Pen) {
	const radius = 1.09
	disc(1.36).lay(m, .015, paint.Hex(0xe5d5bc))
	disc(.84).lay(m, .04, turf)
	m.Decal().Hoop(v(0, .015, 0), radius, .16, paint.Pattern(func(p geom.Vec) geom.Vec {
		return paint.Hex(0xe5d5bc).RGB().Mix(paint.Bark.RGB(), geom.Smooth(.1, .3, math.Sin(38*math.Atan2(p.Z, p.X))))
	}))
	for _, rail := range []float64{radius - .11, radius + .11} {
		m.Gloss(.6).Bare().Hoop(v(0, .028, 0), rail, .017, paint.Hex(0x8494b8))
	}
	onTrack := func(degrees float64) sdf.Pen { return m.Yaw(degrees).At(radius, 0, 0).Yaw(-90) }
	locomotive(onTrack(12).Scale(1.1))
	wagon(onTrack(45), paint.Blue)
	wagon(onTrack(75), paint.Gold)
	wagon(onTrack(105), paint.Pink)
	hill := m.Yaw(172).At(radius-.06, 0, 0)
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

func ferrisWheel(m sdf.Pen) {
	const radius, hub, cabins = 1, 1.42, 8
	terrace(m, 1.4, .9, flagstones())
	m.Box(v(0, .04, .1), v(.6, .045, .55), .02, planks(0xeabf80, v(9, 0, 0)))
	frame := m.At(0, 0, -.25)
	for _, s := range frame.Both() {
		for _, x := range []float64{-.62, .62} {
			s.Limb(v(x, 0, .34), v(0, hub, .2), .045, .032, paint.Teal)
		}
		wheel := s.At(0, hub, .15).Roll(90)
		wheel.Hoop(v(0, 0, 0), radius, .022, paint.White)
		wheel.Hoop(v(0, 0, 0), radius*.55, .016, paint.Pink)
		kit.Around(wheel, cabins, func(p sdf.Pen, _ int) { pole(p, v(0, 0, 0), v(radius, 0, 0), .013, paint.White) })
	}
	face := frame.At(0, hub, .18)
	kit.Around(face.Roll(90), 2*cabins, func(p sdf.Pen, _ int) { p.Glow().Ball(v(radius, 0, 0), .034, kit.Bulb) })
	face.At(0, 0, .07).Glow().Slab(geom.Star(8, .22, .14, .015), .25, .025, .015, paint.Gold)
	face.Ball(v(0, 0, .07), .09, paint.Red)
	for i := range cabins {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / cabins)
		cabin := frame.At(radius*cos, hub+radius*sin, 0).Gloss(.4)
		cabin.Drum(v(0, -.1, 0), .1, .16, .02, .02, kit.Gores(paint.White, kit.Festive(i), 4))
		cabin.Glow().Drum(v(0, -.2, 0), .11, .1, .1, .01, paint.Glass)
		cabin.Drum(v(0, -.32, 0), .14, .1, .145, .04, kit.Festive(i))
	}
	booth := m.At(1.02, 0, .5)
	booth.Drum(v(0, 0, 0), .42, .2, .2, .02, kit.Gores(paint.Cream, 0xffd5e4, 8))
	booth.Yaw(60).Glow().Box(v(.18, .26, 0), v(.025, .07, .08), .015, paint.Glass)
	kit.BigTop(booth.At(0, .42, 0), .27, .2, paint.White, paint.Red)
	tub(m.At(-1.1, 0, .6), paint.Pink)
}
