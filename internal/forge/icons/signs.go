package icons

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// logbook is a scroll of written lines.
func logbook(m sdf.Pen) {
	m = tilted(m)
	plate(m, geom.Rect(0, 0, .68, .8, .03), .05, paper)
	for i, end := range []float64{.42, .42, .15} {
		y := .36 - .36*float64(i)
		stamp(m, geom.Stroke(.07, -.42, y, end, y), paint.Bark)
	}
	for _, y := range []float64{-.8, .8} {
		m.Limb(v(-.88, y, .05), v(.88, y, .05), .1, .1, paint.Red)
		m.Box(v(0, y, .05), v(.74, .17, .17), .15, paint.Hex(0xf5d79c))
	}
}

func layers(m sdf.Pen) {
	for i, colour := range []paint.Hex{paint.Blue, paint.Gold, paint.Green} {
		m.Roll(30).Yaw(45).Box(v(0, float64(i-1)*.48, 0), v(.72, .09, .72), .09, colour)
	}
}

func traffic(m sdf.Pen) {
	m = tilted(m)
	m.Box(v(0, 0, 0), v(.48, 1.02, .25), .22, paint.Hex(0x566494))
	for i, colour := range []paint.Hex{0x5fe052, paint.Gold, 0xff5648} {
		m.Gloss(.7).Egg(v(0, float64(i-1)*.61, .24), v(.27, .27, .14), colour)
	}
}

func visitors(m sdf.Pen) {
	bust := func(m sdf.Pen, shirt, complexion, hair paint.Hex) {
		m.Slab(geom.Rect(0, -.62, .58, .4, .34), reach, .3, .28, shirt)
		m.Ball(v(0, .2, .1), .48, complexion)
		smiley(m.At(0, .1, 0).Scale(.55))
		m.Egg(v(0, .4, -.02), v(.53, .44, .5), hair)
	}
	bust(m.At(.52, .22, -.6).Scale(.88), paint.Orange, 0xc48a5c, paint.Ink)
	bust(m.At(-.35, -.05, .1), paint.Blue, 0xffd2ac, 0xb9601f)
}

func flow(m sdf.Pen) {
	arrow := geom.Union(0, geom.Stroke(.17, -.72, 0, .3, 0), geom.Polygon(.08, .25, -.36, .82, 0, .25, .36))
	cushion(m.At(.08, .46, 0), arrow, .17, sunlit(paint.Green))
	cushion(m.At(-.08, -.46, 0).Pitch(180), arrow, .17, paint.Orange)
}

func settings(m sdf.Pen) {
	gear := geom.Disc(0, 0, .7)
	for i := range 8 {
		s, c := math.Sincos(float64(i) * 45 * geom.Deg)
		tooth := geom.Rect(.72, 0, .26, .17, .09)
		gear = geom.Union(.06, gear, func(x, y float64) float64 { return tooth(x*c+y*s, y*c-x*s) })
	}
	m.Roll(10).Yaw(14).Slab(gear.Minus(geom.Disc(0, 0, .3)), reach, .22, .12, sunlit(0x7f93c0))
}

// badge is a white symbol on a round button.
func badge(colour paint.Hex, symbol geom.Outline) sdf.Model {
	return func(m sdf.Pen) {
		cushion(m, geom.Disc(0, 0, 1), .3, sunlit(colour))
		cushion(m.At(0, 0, .3), symbol, .1, paint.White)
	}
}

func questionMark() geom.Outline {
	return geom.Union(0, geom.Arc(.135, 0, .28, .3, -55, 170),
		geom.Stroke(.135, .17, .03, 0, -.14), geom.Disc(0, -.56, .15))
}

func letterI() geom.Outline {
	return geom.Union(0, geom.Stroke(.16, 0, .06, 0, -.5), geom.Disc(0, .5, .18))
}

func warning(m sdf.Pen) {
	cushion(m, geom.Polygon(.22, -.8, -.65, 0, .75, .8, -.65), .24, sunlit(0xffbe24))
	cushion(m.At(0, 0, .23), geom.Union(0, geom.Stroke(.12, 0, .38, 0, -.1), geom.Disc(0, -.49, .14)), .08,
		paint.Hex(0x5a3a2c))
}

func lock(m sdf.Pen) {
	m = tilted(m)
	cushion(m, geom.Rect(0, .3, .43, .58, .43).Edge(.13), .13, steel)
	m.Box(v(0, -.35, 0), v(.74, .56, .28), .2, sunlit(0xffb92c))
	stamp(m, geom.Union(0, geom.Disc(0, -.26, .17), geom.Stroke(.08, 0, -.3, 0, -.6)), paint.Cocoa)
}

func request(m sdf.Pen) {
	cushion(m, geom.Union(.1, geom.Rect(0, .15, 1, .7, .5), geom.Polygon(.06, -.5, -.3, -.58, -.9, .1, -.3)),
		.3, sunlit(sky))
	for _, x := range []float64{-.48, 0, .48} {
		m.Egg(v(x, .15, .28), v(.16, .16, .1), paint.White)
	}
}

func male(m sdf.Pen) {
	sign := geom.Union(.04, geom.Disc(-.25, -.25, .5).Edge(.16),
		geom.Stroke(.16, .14, .14, .68, .68), geom.Stroke(.16, .18, .72, .72, .72, .72, .18))
	cushion(m, sign, .17, sunlit(0x3f8cec))
}

func female(m sdf.Pen) {
	sign := geom.Union(.04, geom.Disc(0, .38, .48).Edge(.16),
		geom.Stroke(.16, 0, -.14, 0, -.92), geom.Stroke(.15, -.34, -.56, .34, -.56))
	cushion(m, sign, .17, sunlit(0xf25c94))
}
