package park

import (
	"zooroute/internal/forge/fauna"
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// statue is a seated lion.
func statue(m sdf.Pen) {
	lion := m.At(0, .2, 0).Yaw(70).Gloss(.5)
	lion.Egg(v(-.04, .18, 0), v(.16, .22, .15), kit.Marble)
	for _, s := range lion.Both() {
		s.Limb(v(.1, .24, .07), v(.14, .04, .075), .052, .055, kit.Marble)
		s.Egg(v(-.04, .07, .14), v(.13, .085, .065), kit.Marble)
	}
	lion.Curve(v(-.16, .04, 0), v(-.26, .04, -.2), v(-.2, .2, -.24), v(-.16, .3, -.22), .022, .035, kit.Marble)
	fauna.LionHead(lion.At(.06, .47, 0).Pitch(8).Scale(.15), false)
	lion.Decal().Ball(v(0, .3, 0), .8, paint.Fade(0xd99a3c, 0xffd66a, 0, .6))
	for _, s := range lion.At(.06, .47, 0).Pitch(8).Scale(.15).Both() {
		s.On(30, 10).Ball(v(0, 0, 0), .14, paint.Cocoa)
	}
	plinth(m, kit.Marble)
}

// topiary is an elephant of clipped box.
func topiary(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .1, .38, .42, .02, paint.Hex(0xe08a5c))
	m.Drum(v(0, 0, 0), .108, .37, .37, .005, paint.Cocoa)
	kit.Around(m, 14, func(p sdf.Pen, i int) {
		p.Ball(v(.33, .12, 0), .036, [2]paint.Hex{paint.Pink, paint.White}[i%2])
	})
	e := m.At(0, .1, 0).Yaw(-10).Soft(.03)
	e.Egg(v(-.06, .29, 0), v(.24, .18, .18), kit.Leafy())
	e.Ball(v(.17, .44, 0), .16, kit.Leafy())
	e.Curve(v(.28, .42, 0), v(.46, .3, 0), v(.52, .5, 0), v(.48, .66, 0), .06, .036, kit.Leafy())
	for _, s := range e.Both() {
		s.Limb(v(.08, .2, .1), v(.08, .04, .1), .07, .07, kit.Leafy())
		s.Limb(v(-.18, .2, .1), v(-.18, .04, .1), .07, .07, kit.Leafy())
		s.Soft(0).At(.08, .47, .2).Yaw(25).Egg(v(0, 0, 0), v(.04, .15, .12), kit.Leafy())
		s.Soft(0).Ball(v(.29, .49, .09), .024, paint.White)
	}
}

// iceSculpture is a swan among crystals.
func iceSculpture(m sdf.Pen) {
	ice := paint.Fade(0x7cc8f4, 0xdff6ff, 0, .6)
	plinth(m, 0xcfe6f8)
	swan := m.At(0, .2, 0).Yaw(-20).Gloss(.9)
	swan.Egg(v(0, .11, 0), v(.24, .13, .15), ice)
	swan.Soft(.04).Curve(v(.15, .14, 0), v(.36, .3, 0), v(0, .56, 0), v(.19, .62, 0), .065, .04, ice)
	swan.Egg(v(.21, .61, 0), v(.07, .055, .05), ice)
	swan.Limb(v(.26, .6, 0), v(.35, .55, 0), .028, .008, paint.Hex(0x55a5dc))
	for _, s := range swan.Both() {
		for i := range 4 {
			s.At(.03, .14, .12).Roll(18).Pitch(108+17*float64(i)).
				Egg(v(.2, 0, 0), v(.21-.015*float64(i), .05, .025), ice)
		}
	}
	kit.Around(m.Yaw(10), 5, func(p sdf.Pen, i int) {
		p.At(.36, .02, 0).Pitch(-18).Gloss(.9).Pyramid(v(0, 0, 0), .055, .2+.07*float64(i%2), .055, ice)
	})
}

func totem(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .06, .27, .25, .03, paint.Patches(paint.Stone, 0xa9a0a0, 9, .08))
	for i, colour := range []paint.Hex{paint.Teal, paint.Orange, paint.Red} {
		head := m.At(0, .2+.3*float64(i), 0).Yaw(52)
		head.Drum(v(0, -.15, 0), .3, .16, .16, .05, colour)
		head.Hoop(v(0, -.14, 0), .15, .025, paint.Cocoa)
		for _, s := range head.Both() {
			s.Egg(v(.135, .04, .068), v(.03, .055, .052), paint.White)
			s.Gloss(1).Ball(v(.155, .04, .07), .026, paint.Ink)
		}
		if i == 1 {
			head.Box(v(.14, -.065, 0), v(.03, .026, .08), .02,
				paint.Stripes(paint.White, paint.Cocoa, v(0, 0, 26), .2, 0))
		} else {
			head.Limb(v(.14, -.03, 0), v(.27, -.08, 0), .045, .012, paint.Gold)
		}
	}
	for _, s := range m.At(0, .78, 0).Yaw(52).Both() {
		for i := range 3 {
			s.Roll(62+20*float64(i)).Egg(v(0, .28, 0), v(.025, .2-.03*float64(i), .055), kit.Festive(i+1))
		}
		s.Limb(v(0, .15, .09), v(0, .28, .13), .045, .015, paint.Gold)
	}
}

// lantern is a stone lantern with paper ones hung from its eaves.
func lantern(m sdf.Pen) {
	m.Box(v(0, .03, 0), v(.22, .04, .22), .02, paint.Stone)
	m.Drum(v(0, 0, 0), .36, .11, .075, .02, kit.Marble)
	m.Box(v(0, .37, 0), v(.18, .025, .18), .015, paint.Red)
	m.Glow().Box(v(0, .52, 0), v(.125, .13, .125), .01, paint.Hex(0xffe9a0))
	kit.Around(m, 4, func(p sdf.Pen, _ int) {
		p.Box(v(.125, .52, .125), v(.02, .13, .02), .006, paint.Red)
		p.Curve(v(0, .83, 0), v(.1, .7, .1), v(.22, .62, .22), v(.29, .71, .29), .02, .016, paint.Gold)
		p.Limb(v(.28, .7, .28), v(.28, .56, .28), .004, .004, paint.Ink)
		p.Glow().Egg(v(.28, .54, .28), v(.052, .06, .052), paint.Orange)
	})
	m.Pyramid(v(0, .65, 0), .25, .19, .25, kit.Boards(paint.Teal, 22))
	m.Gloss(.6).Ball(v(0, .87, 0), .04, paint.Gold)
}

func flowerArch(m sdf.Pen) {
	const radius, rise, clumps = .36, .42, 25
	petals := []paint.Hex{paint.Pink, paint.White, paint.Red, 0xffb3cf, paint.Gold}
	r := geom.Random(3)
	for i := range clumps {
		at := m.At(0, rise, 0).Pitch(float64(i-4)*180/(clumps-9)).At(radius, 0, 0)
		if leg := min(i, clumps-1-i); leg < 4 {
			at = m.At(radius*float64(1-2*(i/(clumps-4))), .08+float64(leg)*.09, 0)
		}
		at.Egg(v(0, 0, 0), v(.075, .075, .11), kit.Leafy())
		for n := range 3 {
			at.Ball(v(geom.Between(r, -.07, .07), geom.Between(r, -.04, .04), .1-.07*float64(n)).Unit().Mul(.09),
				.034, petals[(i+2*n)%len(petals)])
		}
	}
	for _, x := range []float64{-radius, radius} {
		m.Box(v(x, .04, 0), v(.11, .06, .14), .02, paint.White)
	}
	m.At(0, .6, 0).Scale(.075).Glow().Slab(kit.HeartOutline(), 1.2, .3, .25, paint.Hex(0xf2456a))
}

// plinth is a pedestal whose top is .2 high.
func plinth(m sdf.Pen, stone paint.Hex) {
	m.Drum(v(0, 0, 0), .06, .38, .38, .02, stone.Mix(paint.Slate, .15))
	m.Drum(v(0, 0, 0), .18, .29, .28, .01, stone)
	m.Drum(v(0, .16, 0), .04, .32, .32, .015, stone)
}
