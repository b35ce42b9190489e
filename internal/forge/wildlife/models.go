package wildlife

import (
	"zooroute/internal/forge/fauna"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// whale is sunk to the waterline: the renderer cuts everything below Y = 0.
func whale(m sdf.Pen) {
	const hide paint.Hex = 0x7f9be6
	h := m.At(0, .03, 0).Scale(.27)
	h.Ball(v(0, 0, 0), 1, paint.Fade(0xdfeaff, hide, .08, .12))
	h.Soft(.4).Egg(v(-.7, -.1, 0), v(1.2, .85, .88), hide)
	fauna.Face(h, 30, 30, .13)
	m.Curve(v(-.55, -.08, 0), v(-.7, 0, 0), v(-.75, .08, 0), v(-.76, .2, 0), .1, .04, hide)
	for _, s := range m.Both() {
		s.At(-.76, .2, 0).Roll(55).Soft(.03).Egg(v(0, .1, 0), v(.03, .13, .07), hide)
	}
	for i := range 5 {
		m.At(-.05, .28, 0).Yaw(float64(i)*72).Curve(v(0, 0, 0), v(0, .2, 0), v(.06, .28, 0), v(.12, .17, 0), .01, .022,
			paint.Hex(0xdff8ff))
	}
}

// gull flies to the right of the screen with its wings raised by flap degrees.
func gull(flap float64) sdf.Model {
	return func(m sdf.Pen) {
		m = m.Yaw(-45)
		m.Egg(v(0, 0, 0), v(.09, .036, .036), paint.White)
		m.Soft(.02).Ball(v(.08, .018, 0), .032, paint.White)
		m.Limb(v(.105, .014, 0), v(.145, .008, 0), .012, .004, paint.Orange)
		m.Soft(.015).Egg(v(-.1, .004, 0), v(.045, .009, .03), paint.White)
		for _, s := range m.Both() {
			s.Ball(v(.09, .03, .025), .007, paint.Ink)
			wing := s.At(.005, .015, .02).Roll(-flap)
			wing.Egg(v(0, 0, .055), v(.045, .009, .075), paint.Hex(0xe2e9f5))
			wing.At(0, 0, .105).Roll(22-flap*.15).Yaw(22).Egg(v(0, 0, .05), v(.034, .008, .075),
				paint.Pattern(func(p geom.Vec) geom.Vec {
					return paint.Hex(0xe2e9f5).RGB().Mix(paint.Slate.RGB(), geom.Smooth(.075, .085, p.Z))
				}))
		}
	}
}

// butterfly has its wings raised by flap degrees.
func butterfly(flap float64) sdf.Model {
	return func(m sdf.Pen) {
		m = m.Screen().Pitch(70).Roll(90)
		m.Limb(v(-.028, 0, 0), v(.026, 0, 0), .005, .008, paint.Cocoa)
		for _, s := range m.Both() {
			wing := s.Roll(-flap)
			wing.Egg(v(.02, 0, .036), v(.028, .005, .034), paint.Orange)
			wing.Egg(v(-.022, 0, .025), v(.021, .005, .023), paint.Gold)
			wing.Decal().Ball(v(.025, 0, .045), .011, paint.White)
		}
	}
}
