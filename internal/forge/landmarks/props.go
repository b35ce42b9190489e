package landmarks

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func pole(m sdf.Pen, from, to geom.Vec, radius float64, finish paint.Paint) {
	m.Limb(from, to, radius, radius, finish)
}

// along is a point of a line that sags, or arches if the sag is negative.
func along(from, to geom.Vec, sag, t float64) geom.Vec {
	return from.Mix(to, t).Sub(v(0, 4*sag*t*(1-t), 0))
}

// garland hangs coloured lamps on a string.
func garland(m sdf.Pen, from, to geom.Vec, lamps int) {
	const sag = .1
	for i := range lamps + 1 {
		at := along(from, to, sag, float64(i)/float64(lamps+1))
		pole(m, at, along(from, to, sag, float64(i+1)/float64(lamps+1)), .007, paint.Cocoa)
		if i > 0 {
			m.Glow().Ball(at.Sub(v(0, .03, 0)), .032, kit.Festive(i).Mix(kit.Bulb, .35))
		}
	}
}

// footbridge runs along X between two points, with a rail on each side.
func footbridge(m sdf.Pen, from, to geom.Vec, sag float64, deck, rail paint.Hex) {
	const half, high = .11, .15
	planks := int(to.Sub(from).Len() / .075)
	for i := range planks + 1 {
		at := along(from, to, sag, float64(i)/float64(planks))
		m.Box(at, v(.034, .016, half), .008, deck.Mix(paint.Cocoa, .2*float64(i%2)))
		for _, z := range []float64{-half, half} {
			top := v(0, high, z)
			if i%3 == 0 || i == planks {
				pole(m, at.Add(v(0, 0, z)), at.Add(top), .013, rail)
			}
			if i < planks {
				pole(m, at.Add(top), along(from, to, sag, float64(i+1)/float64(planks)).Add(top), .014, rail)
			}
		}
	}
}

// lantern hangs from a post that stands at the pen.
func lantern(m sdf.Pen, height float64, colour paint.Hex) {
	pole(m, v(0, 0, 0), v(0, height, 0), .016, paint.Bark)
	pole(m, v(0, height, 0), v(.1, height+.02, 0), .012, paint.Bark)
	m.Glow().Egg(v(.1, height-.08, 0), v(.052, .066, .052), colour)
	m.Drum(v(.1, height-.025, 0), .035, .05, .015, .008, paint.Cocoa)
}

// stoneLantern is about .4 tall.
func stoneLantern(m sdf.Pen) {
	const stone paint.Hex = 0xb4b4c4
	m.Drum(v(0, 0, 0), .17, .06, .035, .01, stone)
	m.Box(v(0, .18, 0), v(.07, .015, .07), .008, stone)
	m.Glow().Box(v(0, .24, 0), v(.048, .05, .048), .01, lamplight)
	m.Pyramid(v(0, .29, 0), .115, .1, .115, stone)
	m.Ball(v(0, .39, 0), .022, stone)
}

// window is a lit arch in a wall that faces +Z.
func window(m sdf.Pen, half float64) {
	m.Box(v(0, 0, 0), v(half+.014, half*1.35+.014, .012), .012, paint.Cocoa)
	m.Glow().Box(v(0, 0, .006), v(half, half*1.35, .012), .012, lamplight)
}

// facing is a pen on the wall of a round tower, some degrees to the right of its front.
func facing(m sdf.Pen, degrees, radius, y float64) sdf.Pen { return m.Yaw(-degrees).At(0, y, radius) }

// eaves is a square roof whose corners turn up.
func eaves(m sdf.Pen, half, height float64, tile paint.Hex) {
	tiles := paint.Pattern(func(p geom.Vec) geom.Vec {
		return tile.RGB().Mul(.92 + .1*geom.Smooth(-.3, .3, math.Sin(95*min(math.Abs(p.X), math.Abs(p.Z)))))
	})
	m.Shape(v(0, height/3, 0), half*1.5+height/3, tiles, func(p geom.Vec) float64 {
		x, z := math.Abs(p.X)/half, math.Abs(p.Z)/half
		in, curl := geom.Clamp(1-max(x, z)), .3*height*geom.Clamp(x*z)*geom.Clamp(x*z)
		slope := (p.Y - height*(.35*in+.65*in*in) - curl - .025) * .5
		return max(slope, (curl-p.Y)*.7, (max(x, z)-1)*half)
	})
}

// cabin is a square room with a lit window in each wall that shows. Turn the pen by about 45°.
func cabin(m sdf.Pen, half, height float64, wall paint.Paint) {
	m.Box(v(0, height/2, 0), v(half, height/2, half), .015, wall)
	kit.Around(m, 4, func(p sdf.Pen, _ int) { window(p.At(0, height*.48, half), min(half*.36, height*.22)) })
}

// rowingBoat lies along X.
func rowingBoat(m sdf.Pen, colour paint.Hex) {
	m.Shape(v(0, .04, 0), .32, paint.Fade(colour, paint.White, .085, .095), func(p geom.Vec) float64 {
		hull := (v(p.X/2.7, p.Y-.1, p.Z).Len() - .1) * .9
		return geom.Smax(math.Abs(hull)-.012, p.Y-.11, .01)
	})
	m.Box(v(0, .05, 0), v(.19, .008, .065), .005, paint.Wood)
	m.Box(v(0, .09, 0), v(.03, .008, .09), .005, paint.Bark)
}

// campfire is the ring of stones and the embers under an extra's flame.
func campfire(m sdf.Pen) {
	kit.Around(m, 7, func(p sdf.Pen, _ int) { p.Egg(v(.11, .02, 0), v(.04, .035, .045), slate().light) })
	m.Glow().Egg(v(0, .02, 0), v(.075, .04, .075), paint.Orange)
}

// masonry is courses of blocks, with moss in places.
func masonry(stone paint.Hex, perUnit, mossy float64) paint.Pattern {
	return func(p geom.Vec) geom.Vec {
		course := math.Floor(p.Y * perUnit)
		across := (p.X+p.Z)*perUnit*.55 + course*.5
		seam := min(geom.Fract(p.Y*perUnit), geom.Fract(across)*1.8)
		tone := .93 + .12*geom.Hash(int(math.Floor(across)), int(course), 3)
		c := stone.RGB().Mul(tone * (.84 + .16*geom.Smooth(.05, .16, seam)))
		return c.Mix(moss.RGB(), .85*geom.Smooth(0, .06, geom.Noise(p.X*4+p.Y*2, p.Z*4-p.Y*3, 12)-1+2*mossy))
	}
}
