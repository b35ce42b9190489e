package icons

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func sun(m sdf.Pen) {
	for i := range 8 {
		m.Pitch(float64(i)*45).Limb(v(.68, 0, 0), v(.95, 0, 0), .17, .1, amber)
	}
	m.Egg(v(0, 0, 0), v(.68, .68, .45), sunlit(0xffd43a))
	smiley(m.Scale(.8))
}

func moon(m sdf.Pen) {
	crescent := func(x, y float64) float64 { return geom.Smax(geom.Hypot(x, y)-.95, .74-geom.Hypot(x-.5, y-.32), .15) }
	cushion(m, crescent, .3, sunlit(0xffd55a))
	cushion(m.At(.55, .38, 0).Scale(.36), starOutline(), .3, paint.Hex(0xa99cf5))
}

func vapour(m sdf.Pen, below, above paint.Hex) {
	finish := paint.Fade(below, above, -.4, .5)
	m = m.Gloss(0)
	m.Limb(v(-.6, -.1, 0), v(.62, -.1, 0), .38, .38, finish)
	m.Soft(.08).Ball(v(-.2, .28, 0), .5, finish)
	m.Soft(.08).Ball(v(.38, .16, 0), .38, finish)
}

func cloud(m sdf.Pen) { vapour(m, 0xa9cdf5, 0xeef6ff) }

func rain(m sdf.Pen) {
	vapour(m.At(0, .35, 0), 0x9dbde8, 0xe0ecfa)
	for i, y := range []float64{-.55, -.72, -.55} {
		cushion(m.At(float64(i-1)*.56, y, 0).Pitch(-14).Scale(.33), dropOutline(), .45, paint.Hex(0x2f9cf0))
	}
}

func storm(m sdf.Pen) {
	vapour(m.At(0, .4, 0), 0x66709e, 0xa3aed0)
	bolt := geom.Polygon(.05, -.08, .3, -.38, -.38, -.02, -.38, -.18, -1, .44, -.14, .1, -.14, .32, .3)
	plate(m.At(0, 0, .5), bolt, .1, sunlit(paint.Gold))
}

func spring(m sdf.Pen) {
	m = tilted(m)
	for i := range 5 {
		m.Pitch(90+float64(i)*72).Egg(v(.56, 0, 0), v(.44, .38, .18), paint.Pattern(func(p geom.Vec) geom.Vec {
			return paint.Hex(0xffd3e2).RGB().Mix(paint.Hex(0xff7fac).RGB(), geom.Smooth(.25, .8, p.X))
		}))
	}
	m.Egg(v(0, 0, .14), v(.3, .3, .2), paint.Gold)
}

// summer is a slice of watermelon, since the sun already stands for fine weather.
func summer(m sdf.Pen) {
	m = tilted(m).Pitch(20).At(0, .45, 0)
	plate(m, geom.Disc(0, 0, 1.05).Minus(geom.Rect(0, 1, 2, 1, 0)), .2, paint.Hex(0x3fae4c))
	stamp(m, geom.Disc(0, 0, .88), paint.Hex(0xeaf8c8))
	stamp(m, geom.Disc(0, 0, .78), paint.Hex(0xff5566))
	for i := range 4 {
		stamp(m.Pitch(-30-40*float64(i)), geom.Stroke(.055, .42, 0, .53, 0), paint.Ink)
	}
}

func autumn(m sdf.Pen) {
	m = tilted(m).Pitch(-20)
	leaf := geom.Polygon(.07, 0, 1, .24, .5, .34, .3, .82, .52, .7, .1, .52, -.14, .74, -.42, .3, -.54, 0, -.46,
		-.3, -.54, -.74, -.42, -.52, -.14, -.7, .1, -.82, .52, -.34, .3, -.24, .5)
	cushion(m, leaf, .16, paint.Fade(0xffab30, 0xee5a2c, -.5, .8))
	stamp(m, geom.Union(0, geom.Stroke(.04, 0, -.5, 0, .62), geom.Stroke(.035, -.52, .25, 0, -.32, .52, .25)),
		paint.Hex(0xb8431f))
	m.Limb(v(0, -.45, 0), v(.04, -.95, 0), .07, .07, paint.Bark)
}

func winter(m sdf.Pen) {
	for i := range 6 {
		arm := tilted(m).Pitch(30 + float64(i)*60)
		arm.Limb(v(0, 0, 0), v(.92, 0, 0), .11, .1, sky)
		for _, y := range []float64{-.24, .24} {
			arm.Limb(v(.52, 0, 0), v(.73, y, 0), .09, .085, sky)
		}
	}
	m.Ball(v(0, 0, 0), .25, paint.Hex(0xc5ecff))
}

func clock(m sdf.Pen) {
	m = tilted(m)
	plate(m, geom.Disc(0, 0, .9), .14, paint.White)
	for i := range 4 {
		stamp(m.Pitch(float64(i)*90), geom.Disc(.6, 0, .06), steel)
	}
	cushion(m.At(0, 0, .08), geom.Disc(0, 0, .88).Edge(.14), .16, sunlit(paint.Blue))
	cushion(m.At(0, 0, .17), geom.Stroke(.08, 0, .46, 0, 0, .32, -.2), .07, paint.Slate)
	m.Ball(v(0, 0, .2), .12, paint.Red)
}
