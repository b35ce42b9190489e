package town

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const (
	lacquer paint.Hex = 0xe0483c
	jade    paint.Hex = 0x38b8a4
	blossom paint.Hex = 0xf58cb0
)

// spa builds pavilions under flared roofs, each with its steaming tub, round a bathhouse.
func spa() character {
	return character{name: "spa", house: home.pavilion, hall: bathhouse, snow: .4, recipes: []home{
		{tile: jade, dormer: true},
		{tile: blossom, turned: true},
		{tile: 0x6a8fe0},
		{tile: jade, turned: true, dormer: true},
	}}
}

// flaredRoof turns up at the corners. It stands at the pen.
func flaredRoof(m sdf.Pen, half, rise float64, colour paint.Hex) {
	m.Shape(v(0, rise/2, 0), 1.5*half+rise, ribbed(colour), func(p geom.Vec) float64 {
		x, z := math.Abs(p.X)/half, math.Abs(p.Z)/half
		out := geom.Smax(x, z, .06)
		lift := .06 * min(x*z*x*z, 1)
		slope := rise*geom.Pos(1-out)*(1.1-.6*min(out, 1)) + .03 + lift
		return geom.Smax(max(p.Y-slope, lift-p.Y)*.6, (out-1)*half, .012)
	})
}

// screens is a floor of lit paper between red posts, standing at the pen.
func screens(m sdf.Pen, half, height float64) {
	m.Box(v(0, height/2, 0), v(half, height/2, half), .008, paint.White)
	kit.Around(m, 4, func(p sdf.Pen, _ int) { p.Limb(v(half, 0, half), v(half, height, half), .018, .018, lacquer) })
	Walls(m, half, half, func(w sdf.Pen, _ int) {
		w.Glow().Box(v(0, height*.45, 0), v(.008, height*.26, half*.66), .004, paint.Hex(0xffe6b0))
		for i := range 5 {
			w.Box(v(.004, height*.45, half*.33*float64(i-2)), v(.008, height*.28, .006), .002, paint.Bark)
		}
		w.Box(v(.004, height*.16, 0), v(.01, .01, half), .003, lacquer)
	})
}

// pagoda stacks floors that narrow, and returns a pen at the tip of the last roof.
func pagoda(m sdf.Pen, floors int, half float64, tile paint.Hex) sdf.Pen {
	const height, rise = .25, .22
	for floor := range floors {
		screens(m, half, height)
		m = m.At(0, height-.015, 0)
		flaredRoof(m, half+.1, rise, tile)
		if floor == 0 {
			for _, s := range m.Both() {
				paperLantern(s.At(half+.07, .01, half+.07), lacquer)
			}
		}
		half *= .8
	}
	return m.At(0, rise, 0)
}

// hotTub marks its middle as the source of steam.
func hotTub(m sdf.Pen, radius float64, side paint.Paint) {
	m.Drum(v(0, 0, 0), .075, radius, radius, .012, side)
	m.Bare().Gloss(.4).Drum(v(0, 0, 0), .08, radius-.022, radius-.022, .004, paint.Hex(0x7feee6))
	m.Mark(v(0, .1, 0))
}

func (h home) pavilion(m sdf.Pen) {
	m.Box(v(0, .01, 0), v(.33, .02, .33), .012, paint.Stone)
	tip := pagoda(m.At(-.04, .025, -.02), h.floors, .21, h.tile)
	tip.Gloss(.5).Ball(v(0, .04, 0), .028, paint.Gold)
	hotTub(m.At(.31, .01, .02), .105, kit.Gores(paint.Wood, paint.Bark, 9))
	if !h.dormer {
		return
	}
	for i, height := range []float64{.42, .34, .27} {
		cane := m.At(.27+.04*float64(i), 0, -.3+.03*float64(i%2))
		cane.Limb(v(0, 0, 0), v(0, height, 0), .012, .01, paint.Stripes(0xb5d65a, paint.Green, v(0, 12, 0), .15, 0))
		cane.At(0, height, 0).Yaw(float64(i)*110).Pitch(20).Egg(v(.03, 0, 0), v(.06, .012, .025), paint.Green)
	}
}

func bathhouse(m sdf.Pen, grand bool) {
	floors := 3
	if grand {
		floors = 4
	}
	m.Box(v(-.04, .06, -.04), v(.33, .07, .33), .02, rubble())
	tip := pagoda(m.At(-.05, .12, -.05).Scale(1.1), floors, .25, lacquer)
	for i := range 3 {
		tip.Gloss(.6).Ball(v(0, .03+.055*float64(i), 0), .04-.009*float64(i), paint.Gold)
	}
	hotTub(m.At(.27, 0, .27), .19, rubble())
}
