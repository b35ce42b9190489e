package people

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// These are drawn with a pen in which the skull is the unit sphere.

func bob(h sdf.Pen, hair paint.Hex) {
	h.Egg(v(-.3, .14, 0), v(.95, 1, 1.14), hair)
	for _, s := range h.Both() {
		s.At(.42, .66, .42).Roll(35).Egg(v(0, 0, 0), v(.42, .26, .52), hair)
	}
}

// curls rings the face, between two angles from the top of the head.
func curls(h sdf.Pen, hair paint.Hex, size float64, from, to int) {
	for _, s := range h.Both() {
		for angle := from; angle <= to; angle += 22 {
			s.Roll(float64(angle)).Ball(v(.1, 1.02, 0), size, hair)
			s.Roll(float64(angle+11)).Ball(v(-.3, 1.1, 0), size*1.1, hair)
		}
	}
}

func beard(h sdf.Pen, hair paint.Hex, size float64) {
	for _, s := range h.Both() {
		for i := range 5 {
			s.Roll(180-17*float64(i)).Soft(.06).Ball(v(.56-.07*float64(i), .84+.025*float64(i), 0), size, hair)
		}
	}
}

func moustache(h sdf.Pen, hair paint.Hex) {
	for _, s := range h.Both() {
		s.At(.93, -.36, .22).Yaw(18).Roll(14).Egg(v(0, 0, 0), v(.12, .12, .28), hair)
	}
}

// rim is one lens of a pair of spectacles.
func rim(side sdf.Pen, pitch float64, colour paint.Hex) {
	side.On(24, pitch).At(.09, 0, 0).Yaw(-14).Pitch(90).Gloss(.6).Hoop(v(0, 0, 0), .29, .036, colour)
}

func spectacles(h sdf.Pen, pitch float64, colour paint.Hex) {
	for _, s := range h.Both() {
		rim(s, pitch, colour)
	}
	h.On(0, pitch+3).Limb(v(.06, 0, -.14), v(.06, 0, .14), .03, .03, colour)
}

// hat has a crown and a brim, and sits on the back of the head.
func hat(h sdf.Pen, brim float64, crown, band paint.Paint) {
	h = h.At(0, .62, 0).Pitch(16)
	h.Egg(v(0, 0, 0), v(brim, .11, brim), crown)
	h.Egg(v(0, .1, 0), v(.88, .72, .92), crown)
	h.Drum(v(0, .06, 0), .2, .93, .89, .04, band)
}

func captain(h sdf.Pen, hair paint.Hex) {
	curls(h, hair, .3, 60, 104)
	top := h.At(0, .58, 0).Pitch(12)
	top.Drum(v(0, 0, 0), .28, .9, .92, .05, paint.Hex(0x35559c))
	top.Egg(v(0, .42, 0), v(1.08, .3, 1.12), paint.White)
	top.Gloss(.6).Egg(v(.72, .02, 0), v(.48, .07, .66), paint.Ink)
	top.Gloss(.6).Egg(v(.97, .27, 0), v(.08, .17, .17), paint.Gold)
	trumpet := h.At(.15, -.12, 1.1).Roll(62).Gloss(.6) // for her ear
	trumpet.Drum(v(0, 0, 0), .62, .05, .14, .02, paint.Gold)
	trumpet.Soft(.1).Drum(v(0, .55, 0), .2, .14, .36, .03, paint.Gold)
}

func fisherman(h sdf.Pen, hair paint.Hex) {
	beard(h, hair, .29)
	moustache(h, hair)
	hat(h, 1.3, paint.Gold, paint.Hex(0xf0b020))
	sardine := h.At(.72, 1.05, -.5).Roll(-50)
	sardine.Gloss(.6).Egg(v(0, .1, 0), v(.1, .36, .16), paint.Glass)
	sardine.Ball(v(.09, .28, 0), .04, pupil)
	sardine.Yaw(90).Slab(geom.Polygon(.02, 0, -.15, .17, -.42, -.17, -.42), .5, .04, .02, paint.Blue)
}

func yodeller(h sdf.Pen, hair paint.Hex) {
	bob(h, hair)
	for _, s := range h.Both() {
		for i := range 4 {
			s.Ball(v(.25+.08*float64(i), -.4-.27*float64(i), 1.06+.04*float64(i%2)), .23-.015*float64(i), hair)
		}
		s.Egg(v(.55, -1.4, 1.1), v(.14, .1, .22), paint.Blue)
	}
	h.On(0, -31).Egg(v(-.04, 0, 0), v(.09, .19, .22), lips)
	top := h.At(0, .92, 0).Roll(-12)
	top.Egg(v(0, 0, 0), v(.92, .09, .92), paint.Hex(0x2f8a62))
	top.Drum(v(0, 0, 0), .56, .62, .36, .14, paint.Fade(paint.Red, 0x2f8a62, .18, .2))
	top.At(.3, .2, .55).Roll(28).Egg(v(0, .35, 0), v(.05, .45, .14), paint.White)
}

func cheesemaker(h sdf.Pen, hair paint.Hex) {
	curls(h, hair, .24, 64, 86)
	beard(h, hair, .33)
	moustache(h, hair)
	holes := paint.Pattern(func(p geom.Vec) geom.Vec {
		near, _ := geom.Cells(p.Mul(2.6))
		return paint.Hex(0xffd850).RGB().Mix(paint.Hex(0xe89a28).RGB(), geom.Smooth(.36, .32, near))
	})
	h.At(0, .62, 0).Pitch(4).Roll(-8).Drum(v(0, 0, 0), .58, .98, .98, .16, holes)
}

func carpetSeller(h sdf.Pen, hair paint.Hex) {
	bob(h, hair)
	for _, s := range h.Both() {
		s.Egg(v(-.15, -.6, .88), v(.4, .62, .36), hair)
		s.At(.3, -.5, 1.1).Pitch(90).Gloss(.7).Hoop(v(0, 0, 0), .17, .04, paint.Gold)
		silk := paint.Stripes(paint.Pink, paint.Orange, v(0, 4, 0), .3, 0)
		s.At(.05, .82, .2).Roll(24).Egg(v(0, 0, 0), v(.95, .46, .95), silk)
	}
	h.Ball(v(0, 1.25, 0), .42, paint.Pink)
	h.Gloss(1).Egg(v(.96, .76, 0), v(.1, .19, .15), paint.Teal)
}

func teaDrinker(h sdf.Pen, hair paint.Hex) {
	bob(h, hair)
	moustache(h, hair)
	fez := h.At(0, .85, 0).Roll(-10)
	fez.Drum(v(0, 0, 0), .66, .62, .48, .07, paint.Red)
	fez.Curve(v(0, .68, 0), v(.1, .8, -.4), v(.2, .6, -.62), v(.2, .2, -.66), .03, .08, paint.Gold)
	cup := h.At(.7, -1.25, .92)
	cup.Gloss(.5).Drum(v(0, 0, 0), .42, .17, .26, .05, paint.Fade(paint.Teal, paint.White, .26, .3))
	cup.Curve(v(0, .5, 0), v(0, .65, .2), v(0, .75, 0), v(0, .92, .18), .05, .03, paint.White)
}

func gardener(h sdf.Pen, hair paint.Hex) {
	bob(h, hair)
	curls(h, hair, .3, 80, 124)
	hat(h, 1.45, kit.Straw, paint.Red)
	daisy := h.At(.88, 1.08, .5).Yaw(20).Pitch(-70)
	kit.Around(daisy, 8, func(p sdf.Pen, _ int) { p.Egg(v(.2, 0, 0), v(.15, .05, .08), paint.White) })
	daisy.Ball(v(0, .02, 0), .11, paint.Gold)
}

func farmer(h sdf.Pen, hair paint.Hex) {
	for _, s := range h.Both() {
		for i := range 4 {
			s.Roll(62+11*float64(i)).Limb(v(.2, .9, 0), v(.25, 1.38, .15), .13, .04, hair)
		}
	}
	hat(h, 1.2, paint.Bark, paint.Green)
	h.Limb(v(.9, -.46, .15), v(1.05, -.4, .75), .02, .02, kit.Straw)
	h.Limb(v(1.05, -.4, .75), v(1.08, -.3, 1), .07, .04, kit.Straw)
	crow := h.At(.55, -1.05, -1.05).Yaw(30)
	crow.Egg(v(0, 0, 0), v(.3, .32, .28), paint.Slate)
	crow.Ball(v(.08, .38, 0), .25, paint.Slate)
	crow.Limb(v(.28, .36, 0), v(.52, .3, 0), .08, .015, paint.Gold)
	for _, s := range crow.Both() {
		s.Ball(v(.25, .47, .12), .075, paint.White)
		s.Ball(v(.3, .47, .13), .042, pupil)
	}
}

func bather(h sdf.Pen, hair paint.Hex) {
	bob(h, hair)
	for _, s := range h.Both() {
		s.Egg(v(0, -.25, .98), v(.5, .55, .26), hair)
	}
	h.Box(v(.05, 1.14, 0), v(.42, .12, .52), .1, paint.Stripes(paint.White, paint.Glass, v(0, 0, 2.4), .2, 0))
	h.Gloss(.4).Egg(v(.1, 1.5, 0), v(.32, .28, .32), paint.Orange)
	h.At(.15, 1.78, .1).Roll(-20).Egg(v(0, 0, .08), v(.08, .04, .17), paint.Green)
}

func dandy(h sdf.Pen, hair paint.Hex) {
	bob(h, hair)
	rim(h, 0, paint.Gold)
	for _, s := range h.Both() {
		s.Curve(v(.98, -.32, .08), v(1, -.62, .6), v(.8, -.62, 1.5), v(.7, -.1, 1.55), .17, .1, hair)
		s.Curve(v(.7, -.1, 1.55), v(.7, .22, 1.55), v(.75, .2, 1.2), v(.75, 0, 1.28), .1, .05, hair)
	}
	top := h.At(0, .95, -.1).Roll(-12)
	top.Egg(v(0, 0, 0), v(.8, .08, .8), paint.Slate)
	top.Drum(v(0, 0, 0), .72, .46, .54, .06, paint.Fade(paint.Pink, paint.Slate, .24, .26))
}

func professor(h sdf.Pen, hair paint.Hex) {
	curls(h, hair, .36, 8, 100)
	spectacles(h, 0, paint.Gold)
	top := h.At(0, 1.25, 0).Pitch(-4).Roll(-10)
	top.Drum(v(0, -.1, 0), .3, .55, .55, .04, paint.Slate)
	top.Yaw(45).Box(v(0, .24, 0), v(.78, .045, .78), .03, paint.Slate)
	top.Limb(v(.1, .26, -1), v(.15, -.25, -1.08), .03, .09, paint.Gold)
}

func astronomer(h sdf.Pen, hair paint.Hex) {
	curls(h, hair, .3, 62, 84)
	spectacles(h, 9, paint.Cocoa)
	stars := paint.Pattern(func(p geom.Vec) geom.Vec {
		near, _ := geom.Cells(p.Mul(2.8))
		return paint.Hex(0x4a54a8).RGB().Mix(paint.Gold.RGB(), geom.Smooth(.26, .22, near))
	})
	h.Curve(v(-.1, .62, 0), v(-.1, 1.3, 0), v(0, 1.5, -.8), v(.1, .85, -1.35), .74, .1, stars)
	h.At(-.04, .66, 0).Pitch(10).Hoop(v(0, 0, 0), .76, .15, paint.White)
	h.Ball(v(.1, .72, -1.4), .2, paint.Gold)
	h.At(0, -.88, 0).Hoop(v(0, 0, 0), .62, .2, kit.Gores(paint.Red, paint.Cream, 7))
}
