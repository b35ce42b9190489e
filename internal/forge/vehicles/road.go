package vehicles

import (
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const windscreen paint.Hex = 0xbfeaff

// Truck has an empty bed. Whatever stands between that bed and the viewer is marked as cover.
func Truck(colour paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		cabInFront := m.Towards(v(1, 0, 0)) > 0
		m.Box(v(0, .085, 0), v(.31, .025, .115), .015, paint.Hex(0x55586c))
		cab := m.Cover(cabInFront)
		cab.Gloss(.3).Box(v(.23, .15, 0), v(.1, .06, .125), .04, colour)
		cab.Gloss(.3).Box(v(.16, .22, 0), v(.095, .11, .125), .04, colour)
		cab.Decal().Box(v(.2, .255, 0), v(.08, .036, .095), .01, windscreen)
		cab.Decal().Box(v(.16, .255, 0), v(.055, .036, .14), .01, windscreen)
		cab.Box(v(.16, .33, 0), v(.085, .012, .11), .012, paint.White)
		cab.Box(v(.335, .095, 0), v(.015, .018, .125), .012, paint.White)

		planks := paint.Stripes(0xf0bb62, 0xc58a3e, v(0, 22, 0), .2, 0)
		m.Box(v(-.13, .115, 0), v(.18, .014, .13), .005, paint.Stripes(0xd9a458, 0xb47c3a, v(0, 0, 19), .15, 0))
		cab.Box(v(.045, .165, 0), v(.012, .06, .135), .008, planks)
		m.Cover(!cabInFront).Box(v(-.305, .165, 0), v(.012, .06, .135), .008, planks)
		for _, s := range m.Both() {
			near := s.Cover(s.Towards(v(0, 0, 1)) > 0)
			near.Box(v(-.13, .165, .125), v(.185, .06, .012), .008, planks)
			near.Box(v(-.13, .226, .125), v(.19, .009, .016), .008, colour)
			s.Cover(cabInFront).Glow().Ball(v(.32, .16, .078), .024, paint.Cream)
			wheel(near.At(-.18, 0, .095))
			wheel(near.At(.19, 0, .095))
		}
	}
}

func wheel(m sdf.Pen) {
	m = m.At(0, .066, 0).Roll(90)
	m.Drum(v(0, 0, 0), .055, .066, .066, .025, paint.Ink)
	m.Drum(v(0, 0, 0), .06, .032, .032, .01, paint.White)
}

func coach(m sdf.Pen) {
	m.Gloss(.3).Box(v(0, .19, 0), v(.38, .135, .13), .05, paint.Gold)
	m.Decal().Box(v(0, .35, 0), v(.4, .055, .15), 0, paint.White)
	m.Decal().Box(v(0, .15, 0), v(.4, .014, .15), 0, paint.Teal)
	m.Decal().Box(v(0, .235, 0), v(.4, .042, .09), .015, windscreen)
	m.Box(v(.38, .085, 0), v(.015, .018, .125), .012, paint.White)
	for i, colour := range []paint.Hex{paint.Red, paint.Blue, paint.Wood} {
		m.Box(v(-.2+.15*float64(i), .345, 0), v(.055, .028, .07-.012*float64(i%2)), .015, colour)
	}
	for _, s := range m.Both() {
		for i := range 5 {
			s.Glow().Box(v(float64(i-2)*.128, .235, .124), v(.05, .04, .01), .01, paint.Hex(0x8fd2f4))
		}
		s.Glow().Ball(v(.368, .135, .075), .022, paint.Cream)
		wheel(s.At(-.22, 0, .09))
		wheel(s.At(.22, 0, .09))
	}
}
