package vehicles

import (
	"math"

	"zooroute/assets/forge/geom"
	"zooroute/assets/forge/paint"
	"zooroute/assets/forge/sdf"
)

func sailboat(m sdf.Pen) {
	m.Shape(v(0, 0, 0), .36, paint.Fade(paint.Red, paint.White, .04, .045), func(p geom.Vec) float64 {
		return geom.Smax((v(p.X*.4, (p.Y-.1)*.8, p.Z).Len() - .125), p.Y-.09, .015)
	})
	m.Egg(v(0, .085, 0), v(.26, .012, .095), paint.Wood)
	m.Limb(v(.04, .08, 0), v(.04, .62, 0), .011, .008, paint.Cocoa)
	sail := func(reach, top float64, finish paint.Paint) {
		m.At(.04, .15, 0).Shape(v(0, .2, 0), .36, finish, func(p geom.Vec) float64 {
			u := p.X / reach
			return max(math.Abs(p.Z)-.007, -p.Y, (.06-u)*math.Abs(reach), (u+p.Y/top-1)*.17)
		})
	}
	sail(-.3, .48, paint.Stripes(paint.White, paint.Gold, v(0, 5, 0), .3, 0))
	sail(.23, .4, paint.White)
}
