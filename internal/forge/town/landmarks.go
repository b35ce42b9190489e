package town

import (
	"math"

	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func clockTower(m sdf.Pen) {
	m.Box(v(0, .5, 0), v(.18, .5, .18), .02, paint.Cream)
	for _, y := range []float64{.03, .36, .68, 1} {
		m.Box(v(0, y, 0), v(.2, .022, .2), .012, paint.Hex(0xe2b98a))
	}
	m.At(0, 1.02, 0).Shape(v(0, .15, 0), .42,
		paint.Stripes(paint.Teal, 0x259c98, v(0, 13, 0), .25, 0), func(p geom.Vec) float64 {
			return geom.Smax((geom.Smax(math.Abs(p.X), math.Abs(p.Z), .03)-.25+p.Y*.56)*.85, -p.Y, .02)
		})
	m.Gloss(.5).Ball(v(0, 1.47, 0), .035, paint.Gold)
	for side := range 2 {
		w := m.Yaw(float64(side)*90).At(.18, 0, 0)
		Door(w, paint.Red)
		Window(w.At(0, .53, 0), paint.Teal)
		ClockFace(w.At(0, .84, 0))
	}
}

// windmill has its sails turned by an angle in degrees; they repeat every 90.
func windmill(angle float64) sdf.Model {
	return func(m sdf.Pen) {
		m.Drum(v(0, 0, 0), .62, .25, .17, .02, paint.Cream)
		m.Drum(v(0, .6, 0), .26, .24, .01, .03, paint.Red)
		m = m.Yaw(72)
		Door(m.At(.235, 0, 0), paint.Blue)
		Window(m.Yaw(-65).At(.2, .36, 0), paint.Red)
		hub := m.At(.29, .62, 0)
		hub.Limb(v(-.15, 0, 0), v(.02, 0, 0), .035, .035, paint.Cocoa)
		for i := range 4 {
			sail := hub.Roll(float64(i)*90 + angle)
			sail.Limb(v(0, 0, 0), v(0, .46, 0), .013, .012, paint.Cocoa)
			sail.Box(v(0, .29, .055), v(.006, .17, .05), .005,
				paint.Stripes(paint.White, paint.Wood, v(0, 14, 0), .2, 0))
		}
	}
}

func lighthouse(m sdf.Pen) {
	r := geom.Random(3)
	for i := range 7 {
		flora.Boulder(m.Yaw(float64(i)*51).At(.22, 0, 0).Scale(geom.Between(r, .1, .17)), r,
			paint.Fade(0x8f90a6, 0xc6c5d2, 0, 1))
	}
	m.Drum(v(0, 0, 0), .85, .19, .115, .02, paint.Stripes(paint.White, paint.Red, v(0, 3, 0), .5, 0))
	m.Drum(v(0, .83, 0), .04, .17, .18, .02, paint.Hex(0x44507a))
	m.Glow().Drum(v(0, .86, 0), .16, .09, .09, .01, paint.Hex(0xffe9a0))
	m.Drum(v(0, 1.01, 0), .15, .16, .005, .02, paint.Red)
	Window(m.Yaw(45).At(.145, .55, 0).Scale(.7), paint.Red)
}
