package flora

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func cloud(seed int) sdf.Model {
	return func(m sdf.Pen) {
		r := geom.Random(seed)
		m = m.Yaw(-45).At(0, .35, 0)
		vapour := paint.Fade(0xbdd3f2, 0xecf2fc, 0, .4) // never pure white: the sun would burn it flat
		for i := range 15 {
			s, c := math.Sincos(float64(i) * 2.4)
			out := math.Sqrt(float64(i) / 15)
			radius := (.4 - .25*out) * geom.Between(r, .8, 1.2)
			m.Soft(.1).Ball(v(c*out*.9, .22*(1-out)+radius*.3, s*out*.38), radius, vapour)
		}
	}
}
