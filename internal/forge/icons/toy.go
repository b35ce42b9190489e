package icons

import (
	"image"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Icons are modelled in about -1..1, with +X right, +Y up and +Z towards the viewer.
const (
	size = 96
	// toyScale brings that space to the size at which the renderer's creases and outlines look right.
	toyScale = .4
	reach    = 1.45
)

// Colours that only icons use.
const (
	amber paint.Hex = 0xf5a21f
	lemon paint.Hex = 0xffe680
	paper paint.Hex = 0xfff6e0
	sky   paint.Hex = 0x55b8f0
	steel paint.Hex = 0x93a3c4
)

// toy renders a glossy model to fill a square picture.
func toy(m sdf.Model, pixels int) skin.Painter {
	return func() *paint.Layer {
		posed := func(p sdf.Pen) { m(p.Screen().Scale(toyScale).Gloss(.3)) }
		return sdf.Fitted(posed, image.Pt(pixels, pixels),
			pixels/16, sdf.Style{Ink: .95, Line: 1 + float64(pixels)/size})
	}
}

// tilted shows a little of the top and the right side, so that flat things have thickness.
func tilted(m sdf.Pen) sdf.Pen { return m.Roll(10).Yaw(12) }

// fromAbove is for objects that stand on the ground.
func fromAbove(m sdf.Pen) sdf.Pen { return m.Roll(22).Yaw(30) }

// cushion inflates an outline.
func cushion(m sdf.Pen, o geom.Outline, depth float64, finish paint.Paint) {
	m.Slab(o, reach, depth, depth*.98, finish)
}

// plate extrudes an outline with a small bevel.
func plate(m sdf.Pen, o geom.Outline, depth float64, finish paint.Paint) {
	m.Slab(o, reach, depth, min(depth, .09), finish)
}

// stamp prints an outline on everything drawn so far.
func stamp(m sdf.Pen, o geom.Outline, finish paint.Paint) { m.Decal().Slab(o, reach, 2, 0, finish) }

// sunlit is a colour that lightens towards the top.
func sunlit(colour paint.Hex) paint.Paint {
	return paint.Fade(colour, colour.Mix(paint.White, .3), -.4, 1)
}

// smiley draws two eyes and a smile at the surface where the pen is.
func smiley(m sdf.Pen) {
	for _, x := range []float64{-1, 1} {
		stamp(m, geom.Disc(x*.56, -.14, .14), paint.Blush)
	}
	stamp(m, geom.Arc(.055, 0, -.02, .22, 215, 325), paint.Cocoa)
	for _, x := range []float64{-1, 1} {
		stamp(m, geom.Stroke(.09, x*.32, .1, x*.32, .18), paint.Ink)
	}
}

func pawOutline() geom.Outline {
	pad := geom.Union(.25, geom.Disc(0, -.2, .33), geom.Disc(-.3, -.52, .27), geom.Disc(.3, -.52, .27))
	return geom.Union(0, pad, geom.Stroke(.2, -.7, .04, -.75, .16), geom.Stroke(.22, -.27, .46, -.29, .6),
		geom.Stroke(.22, .27, .46, .29, .6), geom.Stroke(.2, .7, .04, .75, .16))
}

func starOutline() geom.Outline { return geom.Star(5, .85, .44, .15) }

func dropOutline() geom.Outline {
	return geom.Union(.1, geom.Disc(0, -.3, .6), geom.Polygon(.06, -.46, 0, 0, .9, .46, 0))
}
