package town

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func lamp(m sdf.Pen) {
	const iron paint.Hex = 0x3f5870
	m.Drum(v(0, 0, 0), .05, .035, .02, .01, iron)
	m.Limb(v(0, 0, 0), v(0, .34, 0), .012, .01, iron)
	m.Glow().Ball(v(0, .37, 0), .042, paint.Hex(0xfff2b8))
	m.Drum(v(0, .395, 0), .045, .05, .005, .01, iron)
}

func canopy(m sdf.Pen, colour paint.Hex) {
	m.Drum(v(0, 0, 0), .09, .2, .01, .015, paint.Pattern(func(p geom.Vec) geom.Vec {
		return paint.White.RGB().Mix(colour.RGB(), geom.Smooth(-.1, .1, math.Sin(5*math.Atan2(p.Z, p.X))))
	}))
}

func parasol(colour paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		m.Limb(v(0, 0, 0), v(0, .36, 0), .009, .009, paint.White)
		canopy(m.At(0, .26, 0), colour)
		m.Box(v(.1, 0, .12), v(.06, .008, .12), .006, paint.Stripes(colour, paint.White, v(0, 0, 16), .3, 0))
	}
}

// marketStall has its counter towards +X, with one crate for each colour of goods.
func marketStall(cloth paint.Hex, goods ...paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		m.Box(v(.05, .05, 0), v(.09, .055, .17), .008, paint.Stripes(paint.Wood, paint.Bark, v(0, 26, 0), .18, 0))
		for i, colour := range goods {
			crate := m.At(.08, .11, float64(i-1)*.108)
			crate.Box(v(0, 0, 0), v(.065, .014, .048), .005, paint.Hex(0xecc080))
			for j := range 6 {
				crate.Gloss(.3).Ball(v(float64(j/2-1)*.04, .024, float64(j%2)*.042-.021), .023, colour)
			}
		}
		for _, s := range m.Both() {
			s.Limb(v(.05, 0, .17), v(.05, .33, .17), .009, .009, paint.Bark)
			s.Limb(v(-.13, 0, .17), v(-.13, .37, .17), .009, .009, paint.Bark)
		}
		for i := range 7 {
			stripe, roof := [2]paint.Hex{cloth, paint.White}[i%2], m.At(-.04, .36, float64(i-3)*.055).Pitch(-14)
			roof.Box(v(0, 0, 0), v(.12, .01, .03), .008, stripe)
			roof.Egg(v(.118, -.012, 0), v(.01, .028, .028), stripe)
		}
	}
}

func tollBooth(m sdf.Pen) {
	m.Box(v(0, .01, 0), v(.12, .016, .12), .01, paint.Stone)
	m.Box(v(0, .14, 0), v(.09, .13, .09), .012, paint.Cream)
	m.Decal().Box(v(0, .06, 0), v(.1, .035, .1), 0, paint.Red)
	m.Pyramid(v(0, .26, 0), .135, .12, .135, paint.Red)
	m.Gloss(.5).Ball(v(0, .385, 0), .02, paint.Gold)
	Walls(m, .09, .09, func(w sdf.Pen, _ int) { Window(w.At(0, .175, 0).Scale(.8), paint.Blue) })
	post := m.At(-.06, 0, .16)
	post.Box(v(0, .05, 0), v(.024, .055, .024), .008, paint.Gold)
	post.At(.03, .09, 0).Roll(32).Box(v(0, .15, 0), v(.008, .19, .015), .007,
		paint.Stripes(paint.White, paint.Red, v(0, 10, 0), .5, 0))
}

func fountain(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .07, .24, .24, .03, paint.Stone)
	m.Gloss(.4).Drum(v(0, 0, 0), .075, .19, .19, .005, paint.Hex(0x5fd2ee))
	m.Drum(v(0, 0, 0), .18, .04, .03, .01, paint.Stone)
	m.Drum(v(0, .16, 0), .04, .06, .11, .015, paint.Stone)
	for i := range 6 {
		m.Yaw(float64(i)*60).Curve(v(0, .2, 0), v(.02, .36, 0), v(.13, .3, 0), v(.15, .07, 0), .011, .008,
			paint.Hex(0xc8f4ff))
	}
}

// pier starts at its foot and runs one cell along +X.
func pier(m sdf.Pen) {
	for i := range 12 {
		x := float64(i) * .095
		m.Box(v(x, .08, 0), v(.042, .012, .16), .008, paint.Wood.Mix(paint.Cream, .1*float64(i%3)))
		if i%4 == 3 {
			for _, s := range m.Both() {
				s.Limb(v(x, 0, .16), v(x, .15, .16), .024, .024, paint.Bark)
			}
		}
	}
}
