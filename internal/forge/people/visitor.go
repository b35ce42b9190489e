package people

import (
	"math"

	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// visitor is a toy person, nearly half of whom is head.
type visitor struct {
	shirt, legs, complexion, hair paint.Hex
	balloon                       paint.Hex // 0 for none
	skirt, child                  bool
	// headwear is drawn with a pen in which the skull is the unit sphere.
	headwear func(h sdf.Pen, hair paint.Hex)
}

func (p visitor) draw(m sdf.Pen) {
	headRadius := .056
	if p.child {
		m, headRadius = m.Scale(.76), .066
	}
	for _, s := range m.Both() {
		s.Limb(v(0, .015, .018), v(0, .06, .016), .014, .016, p.legs)
		s.Egg(v(.007, .009, .019), v(.022, .012, .016), paint.Cocoa)
		s.Limb(v(0, .112, .032), v(.004, .09, .047), .015, .013, p.shirt)
		s.Ball(v(.007, .074, .053), .013, p.complexion)
	}
	m.Egg(v(0, .09, 0), v(.034, .044, .038), p.shirt)
	if p.skirt {
		m.Drum(v(0, .042, 0), .06, .054, .03, .012, p.shirt)
	}
	glance := math.Copysign(18, m.Towards(v(0, 0, 1))) // towards the viewer, to show both eyes
	p.head(m.At(0, .122+headRadius, 0).Yaw(glance).Pitch(16).Scale(headRadius))
	if p.balloon != 0 {
		m.Limb(v(.007, .074, -.053), v(-.01, .3, -.1), .003, .003, paint.White)
		m.Gloss(.6).Egg(v(-.01, .345, -.1), v(.046, .054, .046), p.balloon)
	}
}

func (p visitor) head(h sdf.Pen) {
	h.Ball(v(0, 0, 0), 1, p.complexion)
	for _, s := range h.Both() {
		s.On(46, -18).Decal().Soft(.08).Ball(v(0, 0, 0), .19, paint.Blush.Mix(p.complexion, .25))
		s.On(25, 2).Gloss(1).Egg(v(-.04, 0, 0), v(.12, .19, .14), paint.Hex(0x241a26))
	}
	h.Decal().Curve(v(.93, -.25, -.22), v(.9, -.44, -.1), v(.9, -.44, .1), v(.93, -.25, .22), .06, .06,
		paint.Hex(0x8f3434))
	h.Egg(v(-.26, .16, 0), v(.95, .98, 1.08), p.hair)
	h.Soft(.1).Egg(v(.36, .72, .15), v(.5, .32, .62), p.hair)
	if p.headwear != nil {
		p.headwear(h, p.hair)
	}
}

func bunches(h sdf.Pen, hair paint.Hex) {
	for _, s := range h.Both() {
		s.Ball(v(-.25, .62, 1), .42, hair)
	}
}

func bun(h sdf.Pen, hair paint.Hex) { h.Ball(v(-.4, 1.15, 0), .45, hair) }

func sunHat(h sdf.Pen, _ paint.Hex) {
	const straw paint.Hex = 0xf8dc8a
	h = h.Pitch(14)
	h.Egg(v(0, .68, 0), v(1.45, .13, 1.45), straw)
	h.Egg(v(0, .8, 0), v(.9, .62, .9), paint.Fade(paint.Red, straw, .98, 1.02))
}

func peakedCap(colour paint.Hex) func(sdf.Pen, paint.Hex) {
	return func(h sdf.Pen, _ paint.Hex) {
		h = h.Pitch(10)
		h.Egg(v(-.05, .62, 0), v(1.05, .66, 1.05), colour)
		h.Egg(v(.9, .58, 0), v(.6, .1, .65), paint.White)
	}
}
