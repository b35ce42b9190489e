package fauna

import (
	"math"

	"zooroute/assets/forge/geom"
	"zooroute/assets/forge/paint"
	"zooroute/assets/forge/sdf"
)

const lionFur paint.Hex = 0xf9bc4c

func lion(m sdf.Pen, baby bool) {
	b, h := quadruped{Body: v(.35, .23, .23), Leg: .14, LegR: .08, Head: v(.33, .27, 0), HeadR: .25, Coat: lionFur, Paw: paint.Cream}.draw(m, baby)
	tuftedTail(b, .34, lionFur, paint.Hex(0xb9541f))
	LionHead(h, baby)
}

// LionHead is drawn with a pen in which the skull is the unit sphere.
func LionHead(h sdf.Pen, baby bool) {
	if !baby {
		h.Egg(v(-.5, 0, 0), v(.85, 1.2, 1.2), paint.Hex(0xb9541f))
		for i := range 12 {
			h.Roll(float64(i)*30).Soft(.1).Egg(v(-.15, 1.1, 0), v(.42, .47, .38), paint.Hex(0xd46a24))
			h.Roll(float64(i)*30+15).Soft(.1).Egg(v(-.65, .98, 0), v(.5, .42, .36), paint.Hex(0xb9541f))
		}
	}
	h.Ball(v(0, 0, 0), 1, lionFur)
	Face(h, 29, 11, .155)
	ears(h.At(.2, .05, 0), 42, v(.18, .31, .31), lionFur, paint.Hex(0xf08a6a))
	muzzle(h, paint.Cream, paint.Cocoa)
}

func tiger(m sdf.Pen, baby bool) {
	const fur paint.Hex = 0xff9230
	bands := paint.Stripes(fur, 0x4a2c28, v(7, 0, 0), .28, .12)
	b, h := quadruped{Body: v(.37, .22, .22), Leg: .14, LegR: .08, Head: v(.35, .25, 0), HeadR: .26, Coat: bands, Legs: paint.Stripes(fur, 0x4a2c28, v(0, 10, 0), .25, 0), Paw: paint.White}.draw(m, baby)
	b.Curve(v(-.33, .05, 0), v(-.55, 0, 0), v(-.6, .2, 0), v(-.5, .36, 0), .04, .045, paint.Stripes(fur, 0x4a2c28, v(-3, 9, 0), .4, 0))
	h.Ball(v(0, 0, 0), 1, fur)
	for _, s := range h.Both() {
		s.Soft(.15).Egg(v(.3, -.42, .55), v(.5, .36, .55), paint.White)
		for i := range 3 {
			s.On(0, 36+float64(i)*19).Decal().Egg(v(0, 0, 0), v(.3, .055, .3+.1*float64(i)), paint.Hex(0x4a2c28))
			s.On(80, float64(i)*19-2).Decal().Egg(v(0, 0, 0), v(.3, .06, .36), paint.Hex(0x4a2c28))
		}
	}
	Face(h, 29, 9, .155)
	ears(h, 42, v(.16, .3, .3), fur, paint.Cream)
	muzzle(h, paint.White, paint.Hex(0xe8667a))
}

func fox(m sdf.Pen, baby bool) {
	m = m.Scale(.85)
	const fur paint.Hex = 0xfb7d2c
	b, h := quadruped{Body: v(.28, .17, .17), Leg: .14, LegR: .048, Head: v(.27, .25, 0), HeadR: .23, Coat: fur, Legs: paint.Fade(0x4d3230, fur, -.22, -.15)}.draw(m, baby)
	b.Soft(.03).Egg(v(.21, .02, 0), v(.11, .14, .12), paint.White)
	tail := b.At(-.25, .03, 0).Pitch(38)
	tail.Soft(.04).Egg(v(0, .22, 0), v(.125, .26, .125), paint.Fade(fur, paint.White, .3, .31))
	tail.Soft(.06).Limb(v(0, .36, 0), v(.03, .53, 0), .07, .015, paint.White)
	mask := paint.Pattern(func(p geom.Vec) geom.Vec {
		return paint.White.RGB().Mix(fur.RGB(), geom.Smooth(-.2, -.17, p.Y-.12*math.Abs(p.Z)+.05))
	})
	h.Ball(v(0, 0, 0), 1, mask)
	h.Soft(.3).Limb(v(.6, -.25, 0), v(1.32, -.25, 0), .38, .13, mask)
	for _, s := range h.Both() {
		s.Soft(.25).Limb(v(.1, -.3, .6), v(-.05, -.42, 1.2), .4, .05, mask)
		e := s.Roll(32).At(-.02, .72, 0)
		pointedEar(e.Soft(.08), paint.Fade(fur, 0x4d3230, .74, .8))
		pointedEar(e.At(.13, .16, 0).Scale(.56), paint.Cream)
	}
	Face(h, 31, 11, .155)
	h.Gloss(.4).Ball(v(1.42, -.2, 0), .13, paint.Ink)
}

func panda(m sdf.Pen, baby bool) {
	b, h := quadruped{Body: v(.35, .27, .28), Leg: .1, LegR: .105, Head: v(.32, .24, 0), HeadR: .29, Coat: paint.White, Legs: paint.Ink}.draw(m, baby)
	b.Decal().Box(v(.17, 0, 0), v(.11, .4, .4), 0, paint.Ink)
	b.Ball(v(-.36, .06, 0), .07, paint.White)
	h.Ball(v(0, 0, 0), 1, paint.White)
	for _, s := range h.Both() {
		s.On(31, 4).Roll(-28).Decal().Egg(v(0, 0, 0), v(.3, .32, .24), paint.Ink)
		s.On(29, 7).Egg(v(-.03, 0, 0), v(.06, .165, .15), paint.Hex(0xdcd8e4))
		s.On(28.5, 7).Gloss(1).Ball(v(-.01, 0, 0), .125, paint.Hex(0x241a26))
		s.On(52, -19).Decal().Soft(.1).Ball(v(0, 0, 0), .14, paint.Blush)
	}
	ears(h, 42, v(.2, .32, .32), paint.Ink, paint.Ink)
	muzzle(h, paint.White, paint.Ink)
}
