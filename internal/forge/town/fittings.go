package town

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// Window is drawn on a wall whose outside is +X.
func Window(w sdf.Pen, trim paint.Hex) {
	w.Box(v(0, 0, 0), v(.012, .066, .056), .008, paint.White)
	w.Glow().Box(v(.005, 0, 0), v(.011, .052, .042), .004, paint.Fade(0xb5e6fa, 0x55a5dc, -.05, .05))
	w.Box(v(.01, 0, 0), v(.01, .055, .005), .002, paint.White)
	w.Box(v(.018, -.07, 0), v(.022, .013, .062), .006, trim)
}

// Door is drawn on a wall whose outside is +X.
func Door(w sdf.Pen, colour paint.Hex) {
	w.Box(v(0, .06, 0), v(.014, .135, .068), .013, paint.White)
	w.Box(v(.008, .055, 0), v(.014, .122, .052), .013, colour)
	w.Ball(v(.025, .09, .028), .009, paint.Gold)
	w.Box(v(.04, .01, 0), v(.045, .016, .085), .008, paint.Stone)
}

// Roof lays overlapping rows of tiles on a gable standing at the pen.
func Roof(m sdf.Pen, halfX, h, halfZ float64, wall paint.Paint, tile paint.Hex) {
	m.Wedge(v(0, 0, 0), halfX, h, halfZ, wall)
	row := (geom.Hypot(h, halfZ) + .06) / 4
	for _, s := range m.Both() {
		slope := s.At(0, h, 0).Roll(math.Atan2(h, halfZ) / geom.Deg)
		for i := range 4 {
			tiles := paint.Pattern(func(p geom.Vec) geom.Vec {
				u := p.X*11 + float64(i)*.5
				return tile.RGB().Mul(
					(.94 + .1*geom.Hash(int(math.Floor(u)), i, 0)) * (.88 + .12*geom.Smooth(.05, .18, geom.Fract(u))))
			})
			slope.At(0, .016, (float64(i)+.5)*row).Roll(-9).Box(v(0, 0, 0), v(halfX+.045, .017, row*.58), .012, tiles)
		}
	}
	m.Limb(v(-halfX-.03, h+.025, 0), v(halfX+.03, h+.025, 0), .026, .026, tile)
}

// awning is drawn on a wall whose outside is +X.
func awning(w sdf.Pen, half float64, colour paint.Hex) {
	w.Pitch(-26).Box(v(.06, 0, 0), v(.075, .011, half), .01, paint.Stripes(paint.White, colour, v(0, 0, 11), .5, 0))
}

// chimney stands at the pen and marks its top as the source of smoke.
func chimney(m sdf.Pen, height float64, brick paint.Paint) {
	m.Box(v(0, height/2, 0), v(.038, height/2, .038), .01, brick)
	m.Box(v(0, height, 0), v(.048, .014, .048), .008, paint.Cream)
	m.Box(v(0, height+.006, 0), v(.024, .01, .024), .004, paint.Cocoa)
	m.Mark(v(0, height+.02, 0))
}

// FlowerBox hangs under a window.
func FlowerBox(w sdf.Pen, petal paint.Hex) {
	for i := range 5 {
		w.Ball(v(.032, -.05, float64(i-2)*.024), .017, [2]paint.Hex{petal, paint.Green}[i%2])
	}
}

// Flag flies to the right of the screen from a pole standing at the pen.
func Flag(m sdf.Pen, height float64, colour paint.Hex) {
	m.Limb(v(0, 0, 0), v(0, height, 0), .009, .008, paint.Cocoa)
	m.At(0, height-.055, 0).Screen().Slab(geom.Polygon(.004, 0, .042, .15, 0, 0, -.042), .16, .008, .004, colour)
}

// Walls visits the walls of a box that the viewer can see, +X pointing out of each.
// Side 0 is the front; even sides are halfZ wide and odd sides halfX.
func Walls(m sdf.Pen, halfX, halfZ float64, draw func(w sdf.Pen, side int)) {
	for side, depth := range []float64{halfX, halfZ, halfX, halfZ} {
		if w := m.Yaw(float64(side)*90).At(depth, 0, 0); w.Towards(v(1, 0, 0)) > 0 {
			draw(w, side)
		}
	}
}

// ClockFace is drawn on a wall whose outside is +X.
func ClockFace(w sdf.Pen) {
	w.Egg(v(0, 0, 0), v(.02, .125, .125), paint.Cocoa)
	w.Glow().Egg(v(.012, 0, 0), v(.018, .1, .1), paint.White)
	w.Limb(v(.03, 0, 0), v(.03, .07, 0), .009, .007, paint.Ink)
	w.Limb(v(.03, 0, 0), v(.03, -.02, .05), .009, .007, paint.Ink)
}
