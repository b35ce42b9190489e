package town

import (
	"zooroute/internal/forge/flora"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// lab is the genetics laboratory: a glass dome and a wing with a flask on its roof.
func lab(m sdf.Pen) {
	const wall paint.Hex = 0xf4f7fb
	m.Box(v(0, 0, 0), v(.85, .04, .8), .04, paint.Hex(0xcdd6e2))
	d := m.At(-.22, 0, -.15)
	d.Drum(v(0, 0, 0), .46, .52, .52, .03, wall)
	d.Glow().Drum(v(0, .2, 0), .13, .526, .526, .005, paint.Hex(0x5cb8e8))
	for i := range 18 {
		d.Yaw(float64(i)*20).Box(v(.52, .26, 0), v(.016, .08, .022), .006, wall)
	}
	d.Drum(v(0, .43, 0), .06, .55, .55, .03, paint.Teal)
	d = d.At(0, .47, 0)
	d.Gloss(.6).Ball(v(0, 0, 0), .47, paint.Fade(0x3da5e0, 0xa9ecfa, 0, .5))
	for i := range 5 {
		d.Yaw(float64(i)*36).Roll(90).Hoop(v(0, 0, 0), .47, .012, paint.White)
	}
	d.Hoop(v(0, .19, 0), .432, .012, paint.White)
	d.Hoop(v(0, .35, 0), .316, .012, paint.White)
	d.Drum(v(0, .45, 0), .05, .1, .08, .02, paint.White)
	d.Limb(v(0, .5, 0), v(0, .68, 0), .012, .008, paint.White)
	d.Glow().Ball(v(0, .69, 0), .028, paint.Red)

	wing := m.At(.48, 0, -.15)
	wing.Box(v(0, .19, 0), v(.27, .19, .42), .03, wall)
	wing.Box(v(0, .38, 0), v(.29, .025, .44), .02, paint.Teal)
	for _, z := range []float64{-.26, 0, .26} {
		Window(wing.At(.27, .22, z), paint.Teal)
	}
	Door(wing.Yaw(90).At(.42, .04, -.06), paint.Hex(0xff9a3c))
	wing.At(.04, .46, -.2).Roll(24).Gloss(.3).Box(v(0, 0, 0), v(.18, .012, .12), .008,
		paint.Stripes(0x35549c, 0x9fc0f0, v(11, 0, 0), .14, 0))
	flask := wing.At(.05, .4, .2)
	potion := paint.Fade(0x7be04a, 0xe3f8ff, .15, .16)
	flask.Gloss(.6).Drum(v(0, 0, 0), .24, .16, .04, .05, potion)
	flask.Gloss(.6).Limb(v(0, .2, 0), v(0, .31, 0), .045, .045, potion)
	flask.Drum(v(0, .32, 0), .035, .065, .065, .02, paint.White)
	flask.Glow().Ball(v(.02, .42, 0), .03, paint.Hex(0x9af060))
	flask.Glow().Ball(v(-.02, .5, .02), .02, paint.Hex(0x9af060))
	for i, colour := range []paint.Hex{0xff9a3c, 0xb07be8} {
		tank := m.At(-.6+.24*float64(i), 0, .6)
		tank.Gloss(.4).Limb(v(0, .08, 0), v(0, .22, 0), .09, .09, colour)
		tank.Drum(v(0, .14, 0), .04, .097, .097, .01, paint.White)
	}
	flora.FloweringBush(m.At(.05, .04, .6), paint.White)
}
