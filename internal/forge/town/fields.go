package town

import (
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// crops is a raised bed planted in rows.
func crops(plant sdf.Model) sdf.Model {
	return func(m sdf.Pen) {
		m.Box(v(0, 0, 0), v(.42, .02, .38), .02, paint.Stripes(0xa9733f, 0x8d5c33, v(6.25, 0, 0), .4, 0))
		for i := range 25 {
			plant(m.At(float64(i%5-2)*.16, .02, float64(i/5-2)*.14).Yaw(float64(i) * 70))
		}
	}
}

func pumpkin(m sdf.Pen) {
	m.Egg(v(.02, .01, .02), v(.06, .02, .05), paint.Hex(0x55b545))
	m.Egg(v(0, .035, 0), v(.048, .038, .048), paint.Hex(0xff9128))
	m.Limb(v(0, .06, 0), v(.005, .085, 0), .01, .008, paint.Hex(0x3f8f3a))
}

func wheat(m sdf.Pen) {
	for i := range 6 {
		m.Yaw(float64(i)*60).Limb(v(.015, 0, 0), v(.042, .1+.012*float64(i%3), 0), .008, .017,
			paint.Fade(0xd6a838, 0xffe478, .02, .12))
	}
}
