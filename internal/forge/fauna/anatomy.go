package fauna

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

const pupil paint.Hex = 0x241a26

// quadruped is the body plan of mammals that stand on all fours.
type quadruped struct {
	Body                  geom.Vec // radii
	Leg, LegR             float64  // clearance under the belly, thickness
	Head                  geom.Vec // centre, relative to the body's
	HeadR, NeckR          float64
	Coat, Legs, Neck, Paw paint.Paint // all default to Coat
}

// draw returns a pen at the body's centre and a pen where the skull is the unit sphere.
func (q quadruped) draw(m sdf.Pen, baby bool) (body, head sdf.Pen) {
	if baby {
		q.Leg, q.HeadR, q.Body.X = q.Leg*.75, q.HeadR*1.3, q.Body.X*.88
		q.Head.Y += q.HeadR * .12
	}
	y := q.Leg + q.Body.Y
	body = m.At(0, y, 0)
	body.Egg(v(0, 0, 0), q.Body, q.Coat)
	for i, side := range body.Both() {
		for _, end := range []float64{-1, 1} {
			hip := v(end*q.Body.X*.52, -q.Body.Y*.3, q.Body.Z*.52)
			foot := v(hip.X+end*(float64(i)*.05-.01), q.LegR*.6-y, hip.Z*1.1)
			side.Soft(.07).Limb(hip, foot, q.LegR*1.2, q.LegR, or(q.Legs, q.Coat))
			if q.Paw != nil {
				side.Egg(foot.Add(v(.012, -.012, 0)), v(1.22, .95, 1.12).Mul(q.LegR), q.Paw)
			}
		}
	}
	if q.NeckR > 0 {
		body.Soft(.08).Limb(v(q.Body.X*.55, .04, 0),
			q.Head.Sub(v(.03, .04, 0)), q.NeckR*1.35, q.NeckR, or(q.Neck, q.Coat))
	}
	return body, lookUp(body.At(q.Head.X, q.Head.Y, 0)).Scale(q.HeadR)
}

func or(p, fallback paint.Paint) paint.Paint {
	if p == nil {
		return fallback
	}
	return p
}

// lookUp lifts a head and turns it a little towards the player, who sees it from above.
// An animal walking away looks over its shoulder: in profile its ears and antlers would be edge-on.
func lookUp(h sdf.Pen) sdf.Pen {
	side := math.Copysign(1, h.Towards(v(0, 0, 1)))
	if h.Towards(v(1, 0, 0)) > 0 {
		return h.Yaw(16 * side).Pitch(12)
	}
	return h.Yaw(78 * side).Pitch(12).Roll(-14 * side)
}

// inProfile turns a head partly away from the player, to show a long beak or snout.
func inProfile(body, head sdf.Pen, degrees float64) sdf.Pen {
	return head.Yaw(-math.Copysign(degrees, body.Towards(v(0, 0, 1))))
}

// Face adds glossy eyes and pink cheeks to a unit skull.
func Face(h sdf.Pen, spread, lift, size float64) {
	for _, s := range h.Both() {
		s.On(spread+17, lift-21).Decal().Soft(.1).Ball(v(0, 0, 0), .17, paint.Blush)
	}
	for _, s := range h.Both() {
		s.On(spread, lift).Gloss(1).Egg(v(-size*.25, 0, 0), v(.8, 1.15, .95).Mul(size), pupil)
	}
}

// ears adds two dished ears, leaning outwards by lean degrees.
func ears(h sdf.Pen, lean float64, r geom.Vec, outer, inner paint.Paint) {
	for _, s := range h.Both() {
		e := s.Roll(lean).At(-.05, .88+r.Y*.5, 0)
		e.Egg(v(0, 0, 0), r, outer)
		e.Egg(v(r.X*.55, 0, 0), r.Mul(.62), inner)
	}
}

// pointedEar is a thick rounded triangle.
func pointedEar(e sdf.Pen, finish paint.Paint) {
	e.Shape(v(0, .4, 0), .85, finish, func(p geom.Vec) float64 {
		return geom.Smax(geom.Smax((geom.Smax(p.Z, -p.Z, .2)+.55*p.Y-.62)*.87, -p.Y, .1), math.Abs(p.X)-.15, .15)
	})
}

// muzzle is the two-lobed snout of cats and bears.
func muzzle(h sdf.Pen, fur, nose paint.Paint) {
	h.Egg(v(.78, -.5, 0), v(.2, .16, .2), fur)
	for _, s := range h.Both() {
		s.Egg(v(.86, -.28, .17), v(.25, .21, .26), fur)
	}
	h.Gloss(.4).Egg(v(1.05, -.11, 0), v(.11, .1, .16), nose)
}

// leafEar is a long dished ear that grows up the pen's Y axis.
func leafEar(e sdf.Pen, r geom.Vec, outer, inner paint.Paint) {
	e.Soft(.08).Egg(v(0, r.Y*.9, 0), r, outer)
	e.Decal().Egg(v(r.X, r.Y*.92, 0), r.Times(v(.95, .76, .66)), inner)
}

// snout is a rounded muzzle of the given radii, with a button nose and a mouth.
func snout(h sdf.Pen, r geom.Vec, fur, nose paint.Paint) {
	h = h.At(.8, -.28, 0)
	h.Soft(.08).Egg(v(0, 0, 0), r, fur)
	for _, s := range h.Both() {
		s.Decal().Curve(v(r.X, .05, 0), v(r.X, -.16, 0), v(r.X*.85, -.18, .12), v(r.X*.85, -.08, .21), .035, .035,
			paint.Cocoa)
	}
	h.Gloss(.4).Egg(v(r.X*.88, r.Y*.42, 0), v(.13, .12, .18), nose)
}

// whiskers fan out from a muzzle.
func whiskers(h sdf.Pen, hair paint.Paint) {
	for _, s := range h.Both() {
		for _, y := range []float64{-.2, -.45} {
			s.Limb(v(.98, -.3, .35), v(.9, y, .85), .022, .016, hair)
		}
	}
}

// tuft is a fan of three locks or feathers, one unit long, in the pen's XY plane.
func tuft(t sdf.Pen, finish paint.Paint) {
	for _, a := range []float64{-34, 0, 34} {
		t.Pitch(a).Egg(v(0, .5, 0), v(.24, .55, .2), finish)
	}
}

func tuftedTail(b sdf.Pen, x float64, fur, tuft paint.Paint) {
	tip := v(-x-.17, .22, 0)
	b.Curve(v(-x+.04, .05, 0), v(-x-.12, -.02, 0), v(-x-.2, .08, 0), tip, .032, .026, fur)
	b.Egg(tip, v(.055, .075, .055), tuft)
}

// hoofedHead is the long head of giraffes, zebras and camels.
func hoofedHead(h sdf.Pen, coat, nose paint.Paint) {
	h.Ball(v(0, 0, 0), 1, coat)
	h.Soft(.3).Egg(v(.92, -.4, 0), v(.72, .58, .68), nose)
	Face(h, 38, 17, .19)
	for _, s := range h.Both() {
		s.Ball(v(1.44, -.12, .24), .09, paint.Hex(0x4a3030))
	}
}

// bird is the body plan of birds: an egg, two wings, two legs.
func bird(m sdf.Pen, r geom.Vec, leg, wingPitch float64, coat, wing, feet paint.Paint) sdf.Pen {
	b := m.At(0, leg+r.Y, 0)
	b.Egg(v(0, 0, 0), r, coat)
	for _, s := range b.Both() {
		s.At(-.02-wingPitch*.001, r.Y*.35, r.Z*.88).Pitch(wingPitch).
			Roll(-26-wingPitch*.36).Egg(v(0, -.13, 0), v(.1, .2, .045), wing)
		s.Limb(v(0, -r.Y*.8, r.Z*.4), v(0, -leg-r.Y, r.Z*.4), .02, .018, feet)
		s.Egg(v(r.Z*.45, .015-leg-r.Y, r.Z*.45), v(.45, .13, .32).Mul(r.Z), feet)
	}
	return b
}

// crawler is the body plan of reptiles: four splayed legs.
func crawler(m sdf.Pen, x, z float64, skin paint.Paint) {
	for _, s := range m.Both() {
		for _, x := range []float64{-x, x} {
			s.Soft(.04).Limb(v(x, .15, z*.6), v(x*1.1, .05, z), .07, .065, skin)
			s.Soft(.02).Egg(v(x*1.1+.04, .025, z), v(.09, .04, .07), skin)
		}
	}
}

func smile(h sdf.Pen) {
	h.Decal().Curve(v(.93, -.22, -.25), v(.92, -.38, -.1), v(.92, -.38, .1), v(.93, -.22, .25), .035, .035, paint.Cocoa)
}

// headScale is how much larger than an adult's, in proportion, a head is drawn.
func headScale(baby bool) float64 {
	if baby {
		return 1.3
	}
	return 1
}
