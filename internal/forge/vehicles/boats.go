package vehicles

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func sailboat(m sdf.Pen) {
	deck := geom.Outline(func(x, y float64) float64 {
		return geom.Smax(geom.Hypot(x+.05, geom.Hypot(y, .015)+.5)-.625, -x-.25, .05)
	})
	hull := m.At(0, .01, 0).Roll(90)
	hull.Slab(deck, .34, .075, .04, paint.Red)
	m.At(0, .078, 0).Roll(90).Slab(deck.Grown(.004), .34, .013, .012, paint.White)
	m.At(0, .084, 0).Roll(90).Slab(deck.Grown(-.025), .34, .011, .004, paint.Wood)
	m.Limb(v(.04, .08, 0), v(.04, .63, 0), .011, .008, paint.Cocoa)
	rig := m.At(.04, .15, 0)
	rig.Yaw(10).Slab(geom.Polygon(.006, -.02, 0, -.29, 0, -.02, .45), .48, .007, .006,
		paint.Stripes(paint.White, paint.Gold, v(0, 5, 0), .3, 0))
	rig.Slab(geom.Polygon(.006, .02, 0, .23, 0, .02, .38), .4, .007, .006, paint.White)
}
