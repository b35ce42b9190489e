package crossings

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// fordStones edge the way on both sides, with flat ones between for the wheels.
func fordStones(m sdf.Pen) {
	r := geom.Random(7)
	stone := func(at sdf.Pen, size, height float64) {
		colour := paint.Hex(0xb9b4c2).Mix(0xe6d8c0, r.Float64())
		radii := v(size*geom.Between(r, 1, 1.25), height, size*geom.Between(r, .8, 1))
		at.Yaw(geom.Between(r, -40, 40)).Egg(v(0, 0, 0), radii, colour)
	}
	for _, side := range m.Both() {
		for i := range 4 {
			x := (float64(i) - 1.5) * .25
			stone(side.At(x+geom.Between(r, -.02, .02), .01, geom.Between(r, .33, .38)), geom.Between(r, .06, .09), .06)
			stone(side.Bare().At(x, 0, geom.Between(r, .1, .13)), .085, .018)
		}
	}
}

func depthPost(m sdf.Pen) {
	m.Box(v(0, .17, 0), v(.022, .18, .022), .006, paint.Stripes(paint.White, paint.Red, v(0, 8, 0), .5, 0))
	sign := m.At(0, .41, 0).Screen()
	sign.Slab(geom.Polygon(.014, 0, .075, .075, 0, 0, -.075, -.075, 0), .1, .03, .01, paint.Gold)
	for _, y := range [...]float64{.016, -.02} {
		wave := geom.Stroke(.008, -.04, y-.008, -.02, y+.008, 0, y-.008, .02, y+.008, .04, y-.008)
		sign.Decal().Slab(wave, .1, .05, 0, paint.Blue)
	}
}

func fordIcon(m sdf.Pen) {
	water(m, .4, .36)
	for i := range 3 {
		m.Egg(v(float64(i-1)*.25, .02, .12), v(.11, .06, .12), paint.Stone)
	}
	depthPost(m.At(-.05, 0, -.2).Scale(1.25))
}
