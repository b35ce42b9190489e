package zoo

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// signboard faces the viewer squarely. Its blank face is 52x26 pixels at 1x, 30 above the foot.
func signboard(m sdf.Pen) {
	px := m.Screen().Scale(1 / sdf.PixelsPerUnit)
	// Moving the board towards the viewer puts it in front of its posts without shifting it on screen.
	board := px.At(0, 30, 22)
	board.Box(v(0, 0, 0), v(30, 17, 2), 2, paint.Wood)
	board.Box(v(0, 0, 1.6), v(26, 13, 1), .9, paint.Hex(0xf8ecd0))
	for _, x := range []float64{-.21, .21} {
		m.Yaw(-45).Box(v(x, .2, 0), v(.024, .21, .02), .01, paint.Bark)
	}
}

// garage has its open door towards +X.
func garage(m sdf.Pen) {
	const hx, hz, top = .33, .3, .4
	const wall paint.Hex = 0xffe6b4
	shell, bay := geom.Rect(0, 0, hz, top, .01), geom.Rect(0, 0, .21, .33, .05)
	m.Yaw(90).Slab(shell.Minus(bay), .5, hx, .012, wall)
	m.Box(v(-.1, .17, 0), v(.02, .18, .22), 0, paint.Hex(0x5a4a58))
	m.Box(v(.04, 0, 0), v(.42, .012, .33), .01, paint.Hex(0xbdb8bc))
	town.Roof(m.At(0, top, 0), hx, .19, hz, wall, paint.Teal)
	front := m.At(hx, 0, 0)
	front.Yaw(90).Slab(bay.Edge(.018), .42, .014, .008, paint.Red)
	front.Box(v(-.012, .295, 0), v(.008, .035, .2), .004, paint.Stripes(paint.White, 0xc2c8da, v(0, 45, 0), .3, 0))
	front.Glow().Ball(v(.02, .45, 0), .036, paint.Hex(0xfff2b8))
	for _, x := range []float64{-.14, .14} {
		for _, s := range m.Both() {
			s.Box(v(x, .23, hz), v(.08, .06, .012), .008, paint.White)
			s.Glow().Box(v(x, .23, hz+.005), v(.066, .046, .011), .004, paint.Glass)
		}
	}
	for i := range 3 {
		m.Hoop(v(.1, .03+.045*float64(i), -.39), .045, .024, paint.Hex(0x4d4a5c))
	}
	m.Box(v(-.1, .06, -.38), v(.06, .06, .06), .01, paint.Stripes(0xf0bb62, 0xc58a3e, v(0, 25, 0), .2, 0))
}

func surveyPost(m sdf.Pen) {
	tent := m.At(-.1, 0, -.04).Yaw(90)
	tent.Wedge(v(0, 0, 0), .15, .24, .16, paint.Stripes(paint.Orange, paint.Cream, v(10, 0, 0), .35, 0))
	tent.Wedge(v(.15, 0, 0), .003, .17, .08, paint.Hex(0x5a3a3c))
	tent.Limb(v(-.17, .24, 0), v(.17, .24, 0), .011, .011, paint.Bark)
	town.Flag(m.At(-.1, .2, -.18), .3, paint.Red)

	tripod := m.At(.19, 0, .06)
	for i := range 3 {
		tripod.Yaw(float64(i)*120+45).Limb(v(.07, 0, 0), v(0, .18, 0), .008, .009, paint.Bark)
	}
	scope := tripod.At(0, .2, 0).Yaw(-45).Pitch(20).Gloss(.5)
	scope.Limb(v(-.07, 0, 0), v(.06, 0, 0), .014, .026, paint.Gold)
	scope.Pitch(-90).Drum(v(0, .05, 0), .05, .033, .035, .008, paint.Blue)
}
