package park

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// kiosk serves on both sides that show. Its flat roof, .54 high, carries what it sells.
func kiosk(m sdf.Pen, wall, trim paint.Hex, wares func(p sdf.Pen, i int)) {
	const half = .33
	m.Box(v(0, .25, 0), v(half, .26, half), .04, wall)
	m.Decal().Box(v(0, 0, 0), v(.4, .13, .4), 0, paint.Stripes(trim, trim.Mix(paint.White, .35), v(9, 0, 9), .5, 0))
	m.Box(v(0, .51, 0), v(half+.025, .032, half+.025), .03, trim)
	m.Box(v(0, .525, 0), v(half-.04, .022, half-.04), .02, wall)
	town.Walls(m, half, half, func(w sdf.Pen, side int) {
		kit.Counter(w, .22, paint.Cream)
		kit.Awning(w.At(0, .47, 0), 7, trim)
		for i := range 4 {
			wares(w.At(.055, .175, (float64(i)-1.5)*.11), i+side*4)
		}
	})
}

func iceCreamShop(m sdf.Pen) {
	flavours := []paint.Hex{0xff9cc0, 0xa8ecc8, 0xfff3c8, 0x9a6038}
	kiosk(m, 0xffeef0, paint.Pink, func(p sdf.Pen, i int) { p.Ball(v(0, .02, 0), .035, flavours[i%4]) })
	cone := m.At(0, .5, 0).Yaw(-45).Pitch(-8)
	cone.Drum(v(0, 0, 0), .3, .045, .15, .015, paint.Pattern(func(p geom.Vec) geom.Vec {
		turn := math.Atan2(p.Z, p.X) * 5
		return paint.Hex(0xf0b862).RGB().
			Mul(.86 + .14*geom.Smooth(.1, .3, math.Abs(math.Sin(turn+p.Y*36)*math.Sin(turn-p.Y*36))))
	}))
	for i, scoop := range []sdf.Pen{cone.At(0, .36, 0), cone.At(0, .52, 0).Scale(.82)} {
		scoop.Ball(v(0, 0, 0), .155, flavours[1-i])
		kit.Around(scoop, 9, func(p sdf.Pen, _ int) { p.Ball(v(.135, -.055, 0), .05, flavours[1-i]) })
	}
	cone.Gloss(.9).Ball(v(0, .68, 0), .045, paint.Red)
}

// present is a box of unit half width with a ribbon, standing at the pen.
func present(m sdf.Pen, paper, ribbon paint.Hex) {
	wrapping := paint.Pattern(func(p geom.Vec) geom.Vec {
		return ribbon.RGB().Mix(paper.RGB(), geom.Smooth(.2, .24, min(math.Abs(p.X), math.Abs(p.Z))))
	})
	m.Box(v(0, .7, 0), v(1, .7, 1), .1, wrapping)
	m.Box(v(0, 1.4, 0), v(1.1, .2, 1.1), .1, wrapping)
	for _, s := range m.Yaw(45).Both() {
		s.At(0, 1.95, .5).Roll(-25).Pitch(90).Hoop(v(0, 0, 0), .34, .17, ribbon)
	}
	m.Ball(v(0, 1.75, 0), .27, ribbon)
}

func giftShop(m sdf.Pen) {
	kiosk(m, 0xeee4ff, paint.Violet, func(p sdf.Pen, i int) { present(p.Scale(.03), kit.Festive(i), paint.White) })
	present(m.At(-.05, .54, -.05).Yaw(8).Scale(.18).Gloss(.3), paint.Red, paint.Gold)
	present(m.At(-.1, .54, .22).Scale(.075), paint.Teal, paint.White)
}

// cup is a full cup of unit radius on its saucer, standing at the pen.
func cup(m sdf.Pen, china paint.Hex) {
	m.Drum(v(0, 0, 0), .18, .9, 1.35, .06, paint.White)
	m.Drum(v(0, .15, 0), 1.25, .7, 1, .12, china)
	m.Hoop(v(0, 1.38, 0), .92, .09, paint.White)
	m.Drum(v(0, 1.2, 0), .22, .85, .85, .02, paint.Cocoa)
	m.Yaw(-45).At(1.1, .82, 0).Roll(90).Hoop(v(0, 0, 0), .36, .12, china)
}

func cafe(m sdf.Pen) {
	kiosk(m, 0xfff3d6, paint.Teal, func(p sdf.Pen, i int) { cup(p.Scale(.03), kit.Festive(i)) })
	top := m.At(0, .54, 0).Scale(.2).Gloss(.4)
	cup(top, paint.Orange)
	top.At(0, 1.42, 0).Yaw(-45).Roll(-90).Scale(.5).Slab(kit.HeartOutline(), 1.2, .06, .03, paint.Cream)
	for _, x := range []float64{-.3, .3} {
		top.Yaw(-45).At(x, 1.6, -.4).Curve(v(0, 0, 0), v(.5, .3, 0), v(-.4, .6, 0), v(.1, 1, 0), .11, .05, paint.White)
	}
}

func balloonShop(m sdf.Pen) {
	kiosk(m, 0xfff6c4, paint.Blue, func(p sdf.Pen, i int) { p.Gloss(.6).Ball(v(0, .025, 0), .034, kit.Festive(i)) })
	const count = 11
	for i := range count {
		at := geom.OnSphere(i, count).Times(v(.21, .17, .21)).Add(v(0, 1, 0))
		m.Limb(v(0, .54, 0), at, .004, .004, paint.White)
		m.Gloss(.8).Egg(at, v(.095, .115, .095), kit.Festive(i))
	}
}
