package fauna

import (
	"zooroute/assets/forge/paint"
	"zooroute/assets/forge/sdf"
)

func penguin(m sdf.Pen, baby bool) {
	m = m.Scale(.85)
	coat, beak := paint.Hex(0x36405e), paint.Hex(0xffa126)
	if baby {
		coat = 0x9aa3b8
	}
	b := bird(m, v(.25, .29, .26), .01, 0, coat, coat, beak)
	h := lookUp(b.At(.02, .31, 0)).Scale(.22)
	h.Soft(.4).Ball(v(0, 0, 0), 1, coat)
	b.Decal().Egg(v(.2, -.03, 0), v(.2, .24, .2), paint.White)
	for _, s := range h.Both() {
		s.On(25, -6).Decal().Egg(v(0, 0, 0), v(.6, .6, .47), paint.White)
	}
	Face(h, 27, 5, .15)
	h.Limb(v(.9, -.16, 0), v(1.35, -.22, 0), .2, .05, beak)
	b.Limb(v(-.18, -.2, 0), v(-.32, -.26, 0), .07, .025, coat)
}

func flamingo(m sdf.Pen, baby bool) {
	pink, wing, leg := paint.Hex(0xff93b0), paint.Hex(0xf8628f), .4
	if baby { // chicks only turn pink as they grow
		pink, wing, leg = 0xffdde4, 0xffb9cb, .24
	}
	b := bird(m, v(.25, .16, .16), leg, -78, pink, wing, paint.Hex(0xee6f7e))
	b.Soft(.06).Limb(v(-.15, .02, 0), v(-.36, .11, 0), .09, .015, pink)
	b.Soft(.06).Curve(v(.18, .03, 0), v(.45, .2, 0), v(.02, .32, 0), v(.19, .52, 0), .06, .042, pink)
	h := lookUp(b.At(.22, .55, 0)).Scale(.135 * headScale(baby))
	h.Soft(.2).Ball(v(0, 0, 0), 1, pink)
	Face(h, 42, 12, .2)
	h.Curve(v(.8, -.1, 0), v(1.4, 0, 0), v(1.8, -.25, 0), v(1.75, -.9, 0), .38, .1, paint.Fade(paint.Ink, paint.Cream, -.4, -.36))
}
