package flora

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func reeds(seed int) sdf.Model {
	return func(m sdf.Pen) {
		r := geom.Random(seed)
		for i := range 11 {
			stalk := m.Yaw(float64(i*137+seed*40)).At(.015+.005*float64(i), 0, 0).Pitch(-2 * float64(i))
			height := geom.Between(r, .14, .22)
			if i < 3+seed {
				height += .07
				stalk.Limb(v(0, height-.07, 0), v(0, height-.02, 0), .015, .015, paint.Hex(0xa5642f))
			}
			stalk.Limb(v(0, 0, 0), v(0, height, 0), .011, .004, paint.Fade(0x55ad58, 0xc4e56c, 0, height))
		}
	}
}

func lilyPads(seed int, petal paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		r := geom.Random(seed)
		pad := geom.Disc(0, 0, 1).Minus(geom.Polygon(0, .1, 0, 1.2, .35, 1.2, -.35))
		for i := range 3 + seed%2 {
			at := m.Yaw(float64(i*115+seed*70)).At(.16*min(float64(i), 1), 0, 0).Yaw(geom.Between(r, 0, 360))
			at.Roll(90).Scale(.085-.01*float64(i)).Slab(pad, 1, .08, .06,
				paint.Hex(0x55bc52).Mix(0xa5e060, r.Float64()))
		}
		for i := range 7 {
			m.Yaw(float64(i)*51).Pitch(38).Egg(v(.03, .012, 0), v(.028, .009, .014), petal)
		}
		m.Ball(v(0, .032, 0), .014, paint.Gold)
	}
}
