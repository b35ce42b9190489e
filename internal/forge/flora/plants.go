package flora

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func bush(variant int, f foliage) sdf.Model {
	return func(m sdf.Pen) {
		m = m.Scale(1+.12*float64(variant)).At(0, .06, 0).Yaw(float64(variant) * 50)
		crown(m, v(.12, .095, .1), 10, f.dark, f.light, geom.Random(variant))
		if f.dots != 0 {
			dots(m, v(.135, .118, .12), 12, .019, f.dots)
		}
	}
}

// FloweringBush decorates the grounds of buildings.
func FloweringBush(m sdf.Pen, blossom paint.Hex) { bush(0, foliage{0x3f9a4a, 0x9edb50, blossom})(m) }

func cactus(m sdf.Pen) {
	const green paint.Hex = 0x4fb06a
	m.Limb(v(0, 0, 0), v(0, .34, 0), .055, .058, green)
	m.Curve(v(0, .14, 0), v(.1, .12, -.1), v(.1, .18, -.1), v(.1, .28, -.1), .035, .036, green)
	m.Curve(v(0, .1, 0), v(-.09, .08, .09), v(-.09, .12, .09), v(-.09, .2, .09), .033, .034, green)
	m.Egg(v(0, .4, 0), v(.035, .022, .035), paint.Hex(0xff6f9c))
}

func barrelCactus(m sdf.Pen) {
	for _, p := range []sdf.Pen{m, m.At(.1, 0, -.05).Scale(.65)} {
		for i := range 4 {
			p.Yaw(float64(i)*45).Egg(v(0, .05, 0), v(.075, .07, .035), paint.Hex(0x74bd62))
		}
		p.Egg(v(0, .125, 0), v(.028, .018, .028), paint.Gold)
	}
}

func flowers(seed int, petal paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		r := geom.Random(seed)
		for i := range 5 {
			f := m.Yaw(float64(i)*137).At(.03+float64(i)*.028, geom.Between(r, .04, .075), 0)
			f.Limb(v(0, 0, 0), v(0, -.07, 0), .007, .014, paint.Hex(0x4da83f))
			for j := range 5 {
				f.Yaw(float64(j)*72).Egg(v(.018, 0, 0), v(.016, .009, .014), petal)
			}
			f.Ball(v(0, .006, 0), .011, paint.Gold)
		}
	}
}

func tuft(dark, light paint.Hex, height float64) sdf.Model {
	return func(m sdf.Pen) {
		for i := range 7 {
			m.Yaw(float64(i)*137).Limb(v(.015, 0, 0), v(.02+.008*float64(i), height*(1-.07*float64(i)), 0), .014, .004,
				paint.Fade(dark, light, 0, height))
		}
	}
}

func mushrooms(m sdf.Pen) {
	for _, p := range []sdf.Pen{m, m.At(.07, 0, -.04).Scale(.65)} {
		p.Limb(v(0, 0, 0), v(0, .06, 0), .018, .015, paint.Cream)
		p.Egg(v(0, .07, 0), v(.05, .03, .05), paint.Hex(0xf0483e))
		dots(p.At(0, .07, 0), v(.046, .027, .046), 6, .009, paint.White)
	}
}

func starfish(m sdf.Pen) {
	for i := range 5 {
		m.Yaw(float64(i)*72).Limb(v(0, 0, 0), v(.06, 0, 0), .024, .01, paint.Hex(0xff7f66))
	}
}

func fern(fronds int, colour paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		for i := range fronds {
			frond := m.Yaw(float64(i) * 137).Pitch(55 + 18*float64(i%2))
			for j := range 6 {
				frond = frond.At(.03, 0, 0).Pitch(-14)
				width := .042 * math.Sin(float64(j+2)*.4)
				frond.Egg(v(0, 0, 0), v(.019, .008, width), colour.Mix(0xb4e662, .13*float64(j)))
			}
		}
	}
}

func stump(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .1, .085, .07, .015, paint.Bark)
	for i := range 5 {
		m.Yaw(float64(i)*72+20).Soft(.03).Limb(v(.05, .03, 0), v(.115, 0, 0), .028, .016, paint.Bark)
	}
	m.Drum(v(0, .09, 0), .014, .06, .06, .005, paint.Pattern(func(p geom.Vec) geom.Vec {
		return paint.Hex(0xf2cf94).RGB().Mix(paint.Wood.RGB(), geom.Smooth(.3, .8, math.Sin(geom.Hypot(p.X, p.Z)*240)))
	}))
	mushrooms(m.At(.02, 0, .13).Scale(.55))
}
