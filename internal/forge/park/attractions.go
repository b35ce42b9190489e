package park

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// rotunda is a round deck with a ring of columns, the given height.
func rotunda(m sdf.Pen, radius, height float64, columns int, deck, column paint.Paint) {
	m.Drum(v(0, 0, 0), .04, radius+.1, radius+.1, .015, paint.Stone)
	m.Drum(v(0, 0, 0), .09, radius+.05, radius+.05, .015, deck)
	kit.Around(m.Yaw(45+180/float64(columns)), columns, func(p sdf.Pen, _ int) {
		p.Limb(v(radius, .08, 0), v(radius, height, 0), .022, .02, column)
	})
}

func garland(m sdf.Pen, radius float64) {
	kit.Around(m, 16, func(p sdf.Pen, _ int) { p.Glow().Ball(v(radius, 0, 0), .02, kit.Bulb) })
}

func carousel(m sdf.Pen) {
	CarouselDeck(m)
	CarouselPost(m)
	kit.Around(m.Yaw(45), 6, func(p sdf.Pen, i int) {
		p.Limb(v(.39, .08, 0), v(.39, .7, 0), .008, .008, paint.Gold)
		Pony(p.At(.39, .24+.05*float64(i%2), 0).Yaw(90), i)
	})
	CarouselRoof(m)
}

// CarouselDeck is the floor of a carousel, with its columns.
func CarouselDeck(m sdf.Pen) { rotunda(m, .5, .7, 6, kit.Gores(paint.Teal, 0x8fe0d4, 6), paint.Gold) }

// CarouselPost is what its ponies go round.
func CarouselPost(m sdf.Pen) {
	m.Glow().Drum(v(0, 0, 0), .7, .11, .11, .01, kit.Gores(paint.Cream, paint.Pink, 5))
}

// Pony is one of them, in the nth colours.
func Pony(m sdf.Pen, n int) {
	coat := [3]paint.Hex{paint.White, 0xffc2d6, 0xffe680}[n%3]
	m.Egg(v(0, 0, 0), v(.1, .055, .05), coat)
	m.Limb(v(.06, .02, 0), v(.1, .11, 0), .035, .03, coat)
	m.Limb(v(.1, .115, 0), v(.16, .09, 0), .036, .026, coat)
	m.Limb(v(.04, .06, 0), v(.08, .145, 0), .02, .02, kit.Festive(n))
	m.Egg(v(-.01, .025, 0), v(.04, .038, .056), kit.Festive(n))
	m.Limb(v(.06, -.02, 0), v(.12, -.09, 0), .022, .018, coat)
	m.Limb(v(-.06, -.02, 0), v(-.11, -.1, 0), .022, .018, coat)
}

// CarouselRoof is its big top.
func CarouselRoof(m sdf.Pen) {
	kit.BigTop(m.At(0, .72, 0), .58, .3, paint.White, paint.Red)
	garland(m.At(0, .74, 0), .57)
	town.Flag(m.At(0, 1, 0).Scale(1.2), .2, paint.Gold)
}

func gazebo(m sdf.Pen) {
	rotunda(m, .36, .58, 6, kit.Marble, paint.White)
	m.Hoop(v(0, .58, 0), .38, .04, paint.White)
	m.Gloss(.4).Shape(v(0, .6, 0), .4, kit.Gores(0x8fd8c8, 0x6cc3b8, 10), func(p geom.Vec) float64 {
		return max(p.Sub(v(0, .55, 0)).Len()-.38, .59-p.Y)
	})
	m.Gloss(.6).Limb(v(0, .95, 0), v(0, 1.06, 0), .04, .008, paint.Gold)
	m.Glow().Ball(v(0, .4, 0), .05, kit.Bulb)
	kit.Around(m.Yaw(75), 6, func(p sdf.Pen, i int) {
		for n := range 5 {
			at := v(.38, .12+.1*float64(n), .025*float64(n%2*2-1))
			p.Ball(at, .036, kit.Leafy())
			p.Ball(at.Add(v(.025, .02, 0)), .02, [2]paint.Hex{paint.Pink, paint.Violet}[i%2])
		}
	})
}

func bandstand(m sdf.Pen) {
	rotunda(m, .46, .66, 8, paint.Wood, paint.White)
	m.Drum(v(.2, .09, -.06), .13, .09, .09, .012, kit.Gores(paint.Red, paint.White, 6))
	m.Drum(v(.2, .21, -.06), .02, .092, .092, .006, paint.Cream)
	tuba := m.At(0, .09, .22).Gloss(.8)
	tuba.Yaw(-45).At(0, .08, 0).Roll(90).Hoop(v(0, 0, 0), .055, .026, paint.Gold)
	tuba.Drum(v(.04, .08, -.04), .2, .02, .075, .008, paint.Gold)
	kit.BigTop(m.At(0, .68, 0), .55, .22, paint.White, paint.Blue)
	garland(m.At(0, .7, 0), .54)
	note := geom.Union(0, geom.Disc(-.07, .04, .045), geom.Disc(.07, .06, .045),
		geom.Stroke(.016, -.04, .04, -.04, .22, .1, .24, .1, .06))
	m.At(0, .88, 0).Screen().Glow().Slab(note, .3, .018, .012, paint.Gold)
}

// balloon is a hot-air balloon, moored.
func balloon(m sdf.Pen) {
	BalloonPad(m)
	BalloonCraft(m)
}

// BalloonPad is where a balloon lands.
func BalloonPad(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .03, .32, .32, .012, kit.Gores(paint.Cream, paint.Teal, 6))
}

// BalloonCraft is the part that flies.
func BalloonCraft(m sdf.Pen) {
	m.Drum(v(0, .03, 0), .16, .1, .125, .02, kit.Boards(paint.Wood, 30))
	m.Hoop(v(0, .19, 0), .115, .018, paint.Bark)
	kit.Around(m, 4, func(p sdf.Pen, _ int) { p.Limb(v(.11, .19, 0), v(.13, .48, 0), .006, .006, paint.Cocoa) })
	m.Glow().Egg(v(0, .34, 0), v(.035, .06, .035), paint.Orange)
	silk := kit.Gores(paint.Gold, paint.Red, 6)
	m.Gloss(.3).Ball(v(0, .98, 0), .38, silk)
	m.Gloss(.3).Soft(.06).Drum(v(0, .46, 0), .32, .11, .3, .02, silk)
	m.Decal().Box(v(0, .9, 0), v(.5, .045, .5), 0, kit.Gores(paint.White, paint.Teal, 6))
}

func treehouse(m sdf.Pen) {
	m.Drum(v(0, 0, 0), .5, .15, .1, .02, kit.Gores(paint.Bark, 0x82522f, 7))
	for i, at := range []geom.Vec{
		v(-.25, 1, -.25), v(-.36, .88, .16), v(.16, .9, -.38), v(-.05, 1.14, -.3), v(-.32, 1.1, -.02),
	} {
		m.Limb(v(0, .4, 0), at, .06, .04, paint.Bark)
		for n := range 9 {
			m.Ball(at.Add(geom.OnSphere(n, 9).Mul(.12)), .13, paint.Fade(0x3f9a4a, 0x9edb50, .7+.02*float64(i), 1.3))
		}
	}
	m.Box(v(.05, .46, .05), v(.3, .02, .3), .01, paint.Stripes(paint.Wood, paint.Bark, v(12, 0, 0), .15, 0))
	hut := m.At(.03, .48, .03).Yaw(90)
	hut.Box(v(0, .12, 0), v(.18, .13, .18), .012, kit.Boards(0xffdf94, 18))
	town.Roof(hut.At(0, .25, 0), .18, .16, .18, paint.Hex(0xffdf94), paint.Red)
	town.Door(hut.At(.18, .02, 0), paint.Teal)
	town.Window(hut.Yaw(-90).At(.18, .14, 0), paint.Teal)
	for _, x := range []float64{-.04, .1} {
		m.Limb(v(x, 0, .5), v(x, .48, .35), .012, .012, paint.Wood)
	}
	for i := range 5 {
		y := .07 + .085*float64(i)
		m.Limb(v(-.04, y, .5-y*.31), v(.1, y, .5-y*.31), .01, .01, paint.Cream)
	}
	m.Limb(v(.33, .46, -.15), v(.33, .2, -.15), .005, .005, paint.Cream)
	m.At(.33, .15, -.15).Pitch(90).Hoop(v(0, 0, 0), .05, .022, paint.Slate)
}
