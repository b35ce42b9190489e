package icons

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// onMap shows a model of the map as the map does.
func onMap(model sdf.Model) sdf.Model {
	return func(m sdf.Pen) { model(m.Roll(22).Yaw(35).Scale(2.5)) }
}

func zooGate(m sdf.Pen) {
	m = m.Roll(10)
	for _, x := range []float64{-.72, .72} {
		m.Box(v(x, -.35, 0), v(.23, .55, .23), .07, paint.Hex(0xf0cf94))
		m.Drum(v(x, .18, 0), .6, .38, .02, .06, paint.Red)
	}
	cushion(m.At(0, 0, -.1), geom.Arc(.14, 0, -.15, .62, 10, 170), .14, paint.Hex(0xf0cf94))
	sign := m.At(0, .42, .3)
	plate(sign, geom.Disc(0, 0, .54), .1, paint.Hex(0x2f9c58))
	cushion(sign.At(0, 0, .1).Scale(.42), pawOutline(), .14, lemon)
}

func city(m sdf.Pen) {
	block := func(m sdf.Pen, floors int, wall, tile paint.Hex) {
		h := .15 + .45*float64(floors)
		m.Box(v(0, h/2, 0), v(.38, h/2, .36), .04, wall)
		m.At(0, h, 0).Pyramid(v(0, 0, 0), .48, .5, .46, tile)
		for i := range 2 * floors {
			m.Box(v(float64(i%2)*.34-.17, .35+.43*float64(i/2), .35), v(.1, .13, .03), .03, paint.Hex(0x4aa0e6))
		}
	}
	m = m.Roll(14).Yaw(16).At(0, -.9, 0)
	block(m.At(-.05, 0, -.45), 3, 0xffd970, paint.Blue)
	block(m.At(-.62, 0, .3), 1, paint.Cream, paint.Red)
	block(m.At(.62, 0, .2), 2, 0xffc4cc, paint.Teal)
}

func flask(m sdf.Pen) {
	m = m.Roll(12).Gloss(.6)
	potion := paint.Fade(0x62d63e, 0xc4ecfc, -.12, -.1)
	m.Drum(v(0, -.9, 0), 1.25, .9, .2, .3, potion)
	m.Soft(.1).Drum(v(0, .2, 0), .6, .25, .25, .03, potion)
	stamp(m, geom.Union(0, geom.Disc(-.2, -.65, .12), geom.Disc(.22, -.5, .09), geom.Disc(.18, -.82, .06)),
		paint.Hex(0xdcffb8))
	m.Hoop(v(0, .8, 0), .26, .09, paint.White)
	m.Ball(v(.62, .62, 0), .15, paint.Hex(0x8be85a))
	m.Ball(v(.5, 1, 0), .09, paint.Hex(0x8be85a))
}

func depot(m sdf.Pen) {
	m = m.Roll(14).Yaw(20)
	m.Box(v(0, -.3, 0), v(.8, .5, .6), .05, paint.Hex(0xffe0a0))
	m.Yaw(90).Wedge(v(0, .18, 0), .6, .55, .8, paint.Hex(0xffe0a0))
	for _, s := range m.Yaw(90).Both() {
		s.At(0, .78, 0).Roll(34).Box(v(0, 0, .53), v(.7, .09, .6), .07, paint.Red)
	}
	m.Box(v(0, -.36, .6), v(.54, .44, .04), .04, paint.Stripes(paint.Blue, 0x3566b4, v(0, 4.5, 0), .22, 0))
	m.Egg(v(0, .34, .6), v(.13, .13, .04), paint.White)
}

func shop(m sdf.Pen) {
	m = m.Roll(12).Yaw(12)
	m.Box(v(0, -.2, 0), v(.8, .68, .4), .06, paint.Hex(0xffe0a0))
	m.Box(v(-.28, -.3, .4), v(.33, .27, .04), .04, sky)
	m.Box(v(.43, -.43, .4), v(.22, .43, .04), .04, paint.Teal)
	for i := range 5 {
		x := float64(i-2) * .37
		m.Limb(v(x*.85, .72, .1), v(x, .36, .62), .19, .2, [2]paint.Hex{paint.Red, paint.White}[i%2])
	}
}

func enclosure(m sdf.Pen) {
	m = tilted(m)
	for _, y := range []float64{-.35, .2} {
		m.Box(v(0, y, -.12), v(1, .11, .06), .05, paint.Bark)
	}
	for _, x := range []float64{-.62, 0, .62} {
		plate(m.At(x, 0, 0),
			geom.Polygon(.06, -.15, -.75, -.15, .55, 0, .78, .15, .55, .15, -.75), .09, sunlit(0xe0a258))
	}
	for i := range 6 {
		m.Soft(.05).Ball(v(float64(i)*.33-.82, -.76, .12), .2+.04*float64(i%2), paint.Green)
	}
}

// nursery is a pram.
func nursery(m sdf.Pen) {
	m = tilted(m)
	m.Slab(geom.Disc(0, .1, .78).Minus(geom.Rect(0, 1.1, 2, 1, 0)), reach, .34, .14, paint.Hex(0x86d0f5))
	m.Slab(geom.Disc(0, .1, .82).Minus(geom.Union(0, geom.Rect(0, -.9, 2, 1, 0), geom.Rect(1, 1, 1, 2, 0))),
		reach, .38, .14, paint.Pink)
	m.Box(v(0, .1, 0), v(.84, .07, .42), .07, paint.White)
	m.Curve(v(.75, .1, 0), v(.85, .5, 0), v(.9, .6, 0), v(1.12, .58, 0), .06, .07, paint.Slate)
	for _, x := range []float64{-.42, .42} {
		cushion(m.At(x, -.7, .38), geom.Disc(0, 0, .26), .1, paint.Slate)
		m.Ball(v(x, -.7, .44), .11, paint.Gold)
	}
}

// baby is a chick in its shell.
func baby(m sdf.Pen) {
	m.Ball(v(0, .25, 0), .64, sunlit(0xffd43a))
	for _, x := range []float64{-1, 1} {
		stamp(m, geom.Disc(x*.42, .18, .1), paint.Blush)
		m.Gloss(1).Ball(v(x*.26, .38, .52), .1, paint.Ink)
		m.Limb(v(0, .85, 0), v(x*.1, 1.02, 0), .05, .07, paint.Gold)
	}
	m.Egg(v(0, .22, .62), v(.14, .09, .14), paint.Orange)
	m.Shape(v(0, -.2, 0), .85, paper, func(p geom.Vec) float64 {
		crack := .26 * math.Abs(geom.Fract(p.X*2.2)-.5) * 2
		return geom.Smax(p.Sub(v(0, -.15, 0)).Len()-.8, (p.Y+.3-crack)*.6, .02)
	})
}

// roadway is a road that narrows into the distance.
func roadway(m sdf.Pen, surface paint.Paint) {
	plate(m, geom.Polygon(.12, -.9, -.75, -.52, .75, .52, .75, .9, -.75), .1, paint.Green)
	plate(m.At(0, 0, .08), geom.Polygon(.06, -.68, -.82, -.28, .82, .28, .82, .68, -.82), .08, surface)
}

func road(m sdf.Pen) {
	roadway(m, paint.Hex(0xd9a05c))
	stamp(m, geom.Union(0, geom.Stroke(.09, 0, -.66, 0, -.38),
		geom.Stroke(.075, 0, -.04, 0, .16), geom.Stroke(.06, 0, .46, 0, .62)), paper)
}

func paving(m sdf.Pen) {
	m = tilted(m)
	for row, edges := range [][]float64{{-.9, 0, .9}, {-.9, -.4, .4, .9}, {-.9, 0, .9}} {
		for i, right := range edges[1:] {
			half := (right - edges[i]) / 2
			m.Box(v(right-half, float64(row-1)*.58, 0), v(half-.025, .265, .16),
				.12, [3]paint.Hex{0xa9a9c2, 0xc6c2d0, 0x9597b4}[(row+i)%3])
		}
	}
}

func toll(m sdf.Pen) {
	m = tilted(m)
	m.Box(v(-.6, -.4, 0), v(.26, .45, .22), .1, paint.Gold)
	m.Box(v(-.6, -.82, 0), v(.4, .09, .3), .06, paint.Slate)
	arm := m.At(-.6, -.1, .3).Pitch(32)
	arm.Box(v(.75, 0, 0), v(.98, .17, .07), .07, paint.Stripes(paint.White, paint.Red, v(1.7, .8, 0), .5, 0))
	arm.Ball(v(0, 0, .04), .13, paint.Slate)
	coin(m.At(.5, -.5, 0).Scale(.42))
}

func foldedMap(m sdf.Pen) {
	m = m.Roll(-16)
	for i := range 3 {
		m.At(float64(i-1)*.6, 0, 0).Yaw(float64(i%2*2-1)*26).Box(v(0, 0, 0), v(.35, .8, .04), .03, paper)
	}
	stamp(m, geom.Rect(0, 0, .8, .65, .05), sky)
	stamp(m, geom.Union(.2, geom.Disc(-.35, -.15, .38), geom.Disc(.3, .2, .38), geom.Disc(.35, -.25, .22)),
		paint.Hex(0x8fd458))
	pin := m.At(.2, .42, .35).Scale(.52)
	cushion(pin.Pitch(180), dropOutline(), .35, paint.Red)
	pin.Egg(v(0, .3, .3), v(.24, .24, .1), paint.White)
}

func compass(m sdf.Pen) {
	m = tilted(m)
	plate(m, geom.Disc(0, 0, .9), .14, paper)
	stamp(m, geom.Star(4, .7, .14, 0), paint.Hex(0xe2cba0))
	cushion(m.At(0, 0, .08), geom.Disc(0, 0, .88).Edge(.14), .16, sunlit(amber))
	for i, colour := range []paint.Hex{paint.Red, paint.Blue} {
		plate(m.At(0, 0, .2).Pitch(-40+180*float64(i)), geom.Polygon(.02, -.2, .02, 0, .64, .2, .02), .05, colour)
	}
	m.Ball(v(0, 0, .22), .1, paint.White)
}
