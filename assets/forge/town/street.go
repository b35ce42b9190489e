package town

import (
	"math"

	"zooroute/assets/forge/geom"
	"zooroute/assets/forge/paint"
	"zooroute/assets/forge/sdf"
)

func lamp(m sdf.Pen) {
	const iron paint.Hex = 0x3f5870
	m.Drum(v(0, 0, 0), .05, .035, .02, .01, iron)
	m.Limb(v(0, 0, 0), v(0, .34, 0), .012, .01, iron)
	m.Glow().Ball(v(0, .37, 0), .042, paint.Hex(0xfff2b8))
	m.Drum(v(0, .395, 0), .045, .05, .005, .01, iron)
}

func parasol(colour paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		m.Limb(v(0, 0, 0), v(0, .36, 0), .009, .009, paint.White)
		m.Drum(v(0, .26, 0), .09, .2, .01, .015, paint.Pattern(func(p geom.Vec) geom.Vec {
			return paint.White.RGB().Mix(colour.RGB(), geom.Smooth(-.1, .1, math.Sin(5*math.Atan2(p.Z, p.X))))
		}))
		m.Box(v(.1, 0, .12), v(.06, .008, .12), .006, paint.Stripes(colour, paint.White, v(0, 0, 16), .3, 0))
	}
}

func fountain(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .07, .24, .24, .03, paint.Stone)
	m.Gloss(.4).Drum(v(0, 0, 0), .075, .19, .19, .005, paint.Hex(0x5fd2ee))
	m.Drum(v(0, 0, 0), .18, .04, .03, .01, paint.Stone)
	m.Drum(v(0, .16, 0), .04, .06, .11, .015, paint.Stone)
	for i := range 6 {
		m.Yaw(float64(i)*60).Curve(v(0, .2, 0), v(.02, .36, 0), v(.13, .3, 0), v(.15, .07, 0), .011, .008, paint.Hex(0xc8f4ff))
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
