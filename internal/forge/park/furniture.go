package park

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

func fountain(stone, trim paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		m = m.Gloss(.35)
		m.Drum(v(0, 0, 0), .09, .5, .5, .02, trim)
		m.Hoop(v(0, .1, 0), .47, .045, stone)
		m.Drum(v(0, 0, 0), .1, .45, .45, .005, paint.Pattern(func(p geom.Vec) geom.Vec {
			return kit.Water.RGB().Mix(paint.White.RGB(), .45*geom.Smooth(.5, 1, math.Sin(geom.Hypot(p.X, p.Z)*62)))
		}))
		m.Drum(v(0, 0, 0), .52, .085, .03, .01, stone)
		for _, bowl := range []sdf.Pen{m.At(0, .24, 0), m.At(0, .46, 0).Scale(.55)} {
			bowl.Drum(v(0, 0, 0), .08, .1, .25, .02, stone)
			bowl.Drum(v(0, .06, 0), .026, .2, .2, .004, kit.Water)
			kit.Around(bowl, 8, func(p sdf.Pen, _ int) {
				p.Curve(v(.2, .08, 0), v(.3, .14, 0), v(.34, 0, 0), v(.35, -.2, 0), .014, .011, paint.Hex(0xc8f4ff))
			})
		}
		m.Glow().Ball(v(0, .58, 0), .055, kit.Bulb)
	}
}

// trough lies along Z, heaped with fodder and titbits.
func trough(fodder, titbit paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		for _, s := range m.Both() {
			s.Box(v(0, .02, .15), v(.1, .03, .02), .008, paint.Bark)
		}
		m.Box(v(0, .09, 0), v(.085, .05, .22), .015, kit.Boards(paint.Wood, 24))
		m.Egg(v(0, .135, 0), v(.07, .045, .2), fodder)
		for i := range 5 {
			m.Gloss(.4).Ball(v(float64(i%2)*.05-.025, .17, float64(i-2)*.066), .028, titbit)
		}
	}
}

func ball(m sdf.Pen) {
	m.At(0, .085, 0).Pitch(40).Gloss(.6).Ball(v(0, 0, 0), .085, kit.Gores(paint.White, paint.Red, 3))
}

func hayBale(m sdf.Pen) {
	m.Box(v(0, .07, 0), v(.15, .075, .09), .03, paint.Stripes(kit.Straw, paint.Bark, v(6.6, 0, 0), .1, 0))
}

func log(m sdf.Pen) {
	trunk := m.At(.2, .06, 0).Pitch(90)
	trunk.Drum(v(0, 0, 0), .42, .075, .07, .012, kit.Gores(paint.Bark, 0x82522f, 7))
	trunk.Drum(v(0, -.004, 0), .02, .055, .055, .004, paint.Hex(0xf0cf94))
	m.Limb(v(-.04, .1, 0), v(-.08, .19, .02), .025, .018, paint.Bark)
}

// sign faces the viewer squarely. Its blank round face is 30 pixels wide at 1x, 34 above the foot.
func sign(m sdf.Pen) {
	m.Limb(v(0, 0, 0), v(0, .36, 0), .02, .02, paint.Bark)
	board := m.Screen().Scale(1/sdf.PixelsPerUnit).At(0, 34, 24)
	board.Slab(geom.Disc(0, 0, 18), 18, 2, 1.5, paint.Wood)
	board.At(0, 0, 1.6).Slab(geom.Disc(0, 0, 15), 15, 1, .8, paint.Cream)
}

// bench faces +X.
func bench(m sdf.Pen) {
	for i := range 2 {
		m.Box(v(.045*float64(i), .085, 0), v(.02, .01, .18), .006, paint.Orange)
		m.Box(v(-.035-.008*float64(i), .13+.048*float64(i), 0), v(.009, .02, .18), .006, paint.Orange)
	}
	for _, s := range m.Both() {
		s.Limb(v(-.04, 0, .15), v(-.055, .19, .15), .012, .012, paint.Slate)
		s.Curve(v(.06, 0, .17), v(.08, .16, .17), v(.04, .13, .17), v(-.04, .13, .17), .011, .011, paint.Slate)
	}
}

func table(cloth paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		m.Limb(v(0, 0, 0), v(0, .5, 0), .012, .01, paint.White)
		m.Drum(v(0, .12, 0), .022, .13, .13, .008, paint.White)
		kit.Around(m.Yaw(15), 3, func(p sdf.Pen, _ int) { p.Drum(v(.2, 0, 0), .075, .04, .052, .012, cloth) })
		kit.BigTop(m.At(0, .44, 0).Scale(.6), .42, .2, paint.White, cloth)
	}
}

// picket is half a cell of fence, centred on its foot, along X.
func picket(m sdf.Pen) {
	m.Box(v(0, .07, 0), v(.25, .012, .008), .005, paint.White)
	for i := range 6 {
		m.Box(v((float64(i)-2.5)/12, .07, 0), v(.024, .085, .014),
			.013, [3]paint.Hex{paint.White, 0xffc2d6, 0xbfe4fb}[i%3])
	}
}

// bunting hangs between two poles, 1.4 cells apart along X.
func bunting(m sdf.Pen) {
	const half, height, flags = .7, .72, 9
	at := func(t float64) geom.Vec { return v(half*t, height-.13*(1-t*t), 0) }
	for _, x := range []float64{-half, half} {
		m.Limb(v(x, 0, 0), v(x, height, 0), .016, .012, paint.Stripes(paint.White, paint.Red, v(0, 9, 0), .5, 0))
		m.Glow().Ball(v(x, height+.02, 0), .03, paint.Gold)
	}
	for i := range flags {
		from, to := at(2*float64(i)/flags-1), at(2*float64(i+1)/flags-1)
		middle := from.Mix(to, .5)
		m.Limb(from, to, .005, .005, paint.White)
		m.Glow().Ball(to, .014, kit.Bulb)
		pennant := geom.Polygon(.004, -.055, 0, .055, 0, 0, -.12)
		m.At(middle.X, middle.Y, 0).Slab(pennant, .13, .005, .003, kit.Festive(i))
	}
}

// hedge is half a cell long, centred on its foot, along X.
func hedge(m sdf.Pen) { m.Box(v(0, .07, 0), v(.27, .1, .085), .05, kit.Leafy()) }

func flowerBed(outer, inner paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		m.Hoop(v(0, .02, 0), .29, .032, kit.Gores(kit.Marble, paint.Stone, 9))
		m.Egg(v(0, 0, 0), v(.28, .11, .28), kit.Leafy())
		for ring, count := range []int{13, 8, 3} {
			kit.Around(m.Yaw(float64(ring)*20), count, func(p sdf.Pen, _ int) {
				bloom := p.At(.225-.088*float64(ring), .08+.028*float64(ring), 0)
				bloom.Egg(v(0, 0, 0), v(.04, .024, .04), [2]paint.Hex{outer, inner}[ring%2])
				bloom.Ball(v(0, .018, 0), .014, paint.Hex(0xffe680))
			})
		}
	}
}

// plot is the clutter of a building site, under a little crane.
func plot(m sdf.Pen) {
	for i := range 5 {
		m.Box(v(.12+.02*float64(i/3), .025+.045*float64(i/3), -.3+.085*float64(i%3)+.04*float64(i/3)),
			v(.24, .02, .036), .006, paint.Hex(0xecc080))
	}
	m.Drum(v(-.25, 0, .3), .17, .2, .02, .05, paint.Hex(0xf6d896))
	for _, at := range []geom.Vec{v(.36, 0, .08), v(.12, 0, .4)} {
		m.Box(at, v(.055, .015, .055), .006, paint.Orange)
		m.Drum(at, .15, .045, .012, .006, paint.Stripes(paint.Orange, paint.White, v(0, 11, 0), .35, 0))
	}
	crane := m.At(-.25, 0, -.15).Yaw(-30)
	lattice := paint.Stripes(paint.Gold, 0xe08f22, v(11, 11, 11), .3, 0)
	crane.Box(v(0, .03, 0), v(.12, .04, .12), .015, paint.Slate)
	crane.Box(v(0, .38, 0), v(.04, .38, .04), .01, lattice)
	crane.Box(v(.17, .74, 0), v(.36, .028, .03), .01, lattice)
	crane.Box(v(-.17, .69, 0), v(.055, .05, .05), .012, paint.Stone)
	crane.Box(v(.02, .62, .04), v(.07, .06, .06), .02, paint.Red)
	crane.Glow().Box(v(.03, .63, .06), v(.045, .03, .045), .008, paint.Glass)
	crane.Limb(v(.46, .72, 0), v(.46, .48, 0), .005, .005, paint.Ink)
	crane.Box(v(.46, .43, 0), v(.07, .06, .07), .01, kit.Boards(paint.Wood, 26))
}
