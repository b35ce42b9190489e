package engraving

import (
	"math"
	"slices"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

// mount is a summit's skyline, and the ridge that parts its light from its shade. All run downhill.
type mount struct{ left, ridge, right line }

func newMount(seed int, x, height, spread float64) mount {
	random := geom.Random(seed)
	slope := func(reach, jitter float64) line {
		l := line{pt(x, -height)}
		for i := 1.; i <= 5; i++ {
			zigzag := jitter * geom.Between(random, .3, 1) * (2*math.Mod(i, 2) - 1)
			l = append(l, pt(x+reach*math.Pow(i/5, 1.15)+zigzag, -height*(1-i/5)))
		}
		return l
	}
	return mount{slope(-spread, 1.5), slope(spread*.2, -3), slope(spread, 1.5)}
}

// draw fades out at the foot, so that a range grows from the land's own colour.
func (m mount) draw(p plate, light, shade paint.Hex, snowline float64) {
	p = p.above(-5, 7)
	p.wash(m.left.to(m.right), light, 1)
	p.wash(m.ridge.to(m.right), shade, 1)
	if snowline > 0 {
		capped := p
		capped.shown = func(at geom.Vec) float64 { return covered(at.Y + snowline + 2.2*math.Sin(at.X*.95)) }
		capped.wash(m.left.to(m.right), snow, 1)
		capped.wash(m.ridge.to(m.right), 0xC5D3E6, 1)
	}
	p.hatch(m.ridge.to(m.right), pt(1, -.75), 2.7)
	p.pen(m.ridge[:5], ink, .6, .5)
	p.pen(slices.Concat(m.left.reversed(), m.right), ink, 1, .6)
}

func peak(p plate, variant int) {
	side, height := float64(variant%2*2-1), 33+3*float64(variant%3)
	newMount(variant+20, 11*side, height*.62, 14).draw(p, stone, slate, 0)
	newMount(variant, -3*side, height, 21).draw(p, stone, slate, height*.6)
}

func hill(p plate, variant int) {
	side := float64(variant%2*2 - 1)
	newMount(variant+40, 9*side, 14, 13).draw(p, 0xDFCB9C, 0xB39C86, 0)
	newMount(variant+30, -4*side, 19+float64(variant), 18).draw(p, 0xDFCB9C, 0xB39C86, 0)
}

func (p plate) shadow(across float64) { p.wash(oval(2, .3, across, 1.8), ink, .18) }

func tree(p plate, variant int) {
	p.shadow(6)
	p.stroke(1.6, "0,1 0,-7")
	colour := []paint.Hex{leaf, 0x76AB58, 0xA6C25E, 0x6AA35C}[variant]
	p.solid(puff(0, -11, 7.6, 7+.4*float64(variant), float64(6+variant%2)), colour, 3)
}

func conifer(colour paint.Hex) func(plate, int) {
	return func(p plate, variant int) {
		p = p.at(0, 0, 1-.14*float64(variant))
		p.shadow(5)
		p.stroke(1.5, "0,1 0,-5")
		boughs := curve("0,-20! 3.6,-13! 2,-13! 5.4,-8! 3.2,-8! 7,-3! " +
			"-7,-3! -3.2,-8! -5.4,-8! -2,-13! -3.6,-13! 0,-20!")
		p.solid(boughs, colour, 3)
	}
}

func palm(p plate) {
	p.shadow(5)
	p.stroke(1.6, "-1,1 1,-7 0,-14")
	for _, frond := range []string{"0,-14 4,-18 9,-17", "0,-14 6,-14 9,-9", "0,-14 1,-18 3,-20.5"} {
		for _, side := range []plate{p, p.mirrored()} {
			side.pen(curve(frond), ink, 3, .8)
			side.pen(curve(frond), leaf, 1.7, .9)
		}
	}
}

func acacia(p plate) {
	p.shadow(7)
	p.stroke(1.2, "0,1 0,-5 -4,-11", "0,-4 4,-11")
	p.solid(curve("-10,-10! -6,-14.5 1,-16 7,-14 10,-10! 0,-9.5 -10,-10!"), 0xA9B556, 2)
}

func cactus(p plate) {
	p.shadow(4)
	limbs := []line{curve("0,-1 0,-13"), curve("0,-5 -4,-6 -4.5,-10"), curve("0,-7 4,-8 4.5,-11.5")}
	for _, pass := range []struct {
		colour paint.Hex
		weight float64
	}{{ink, 3.4}, {leaf, 1.9}} {
		for _, limb := range limbs {
			p.pen(limb, pass.colour, pass.weight, 0)
		}
	}
}

func reeds(p plate) {
	p.pen(curve("-10,0 10,0"), indigo, .8, .7)
	p.pen(curve("-4,2.6 7,2.6"), indigo, .7, .7)
	p.stroke(.8, "0,0 0,-11", "-2,0 -3,-5 -6,-8", "2,0 3,-5 5,-9")
	p.stroke(2.1, "0,-8 0,-12.5", "4.2,-7 5.4,-10")
}

func grass(p plate) {
	for _, blade := range []string{"0,0 .3,-5.5", "-2,0 -4,-4", "2,0 4.4,-4"} {
		p.pen(curve(blade), 0x66703A, .85, .5)
	}
}

func dune(p plate, variant int) {
	top := float64(3*variant - 3)
	windward, lee := smooth(pt(-18, 0), pt(top-8, -5), pt(top, -10)), smooth(pt(top, -10), pt(top+8, -4), pt(18, 0))
	crest := smooth(pt(top, -10), pt(top+1.5, -6), pt(top-2, -2), pt(top+1, 2))
	p.above(-3, 5).wash(slices.Concat(windward, crest), 0xFBE3AC, 1)
	p.above(-3, 5).wash(crest.to(lee), 0xD99A55, 1)
	p.above(-3, 5).hatch(crest.to(lee), pt(1, -1), 2.4)
	p.pen(slices.Concat(windward, lee), 0x7A4E28, 1, .8)
	p.pen(crest, 0x7A4E28, .7, .7)
}

func falls(p plate) {
	p.fill(curve("-5,-10! 0,-11 5,-10! 6,0! -6,0! -5,-10!"), water)
	for x := -2.5; x < 3; x += 2.5 {
		p.pen(line{pt(x, -9), pt(x*1.2, -2)}, indigo, .6, .5)
	}
	p.fill(puff(0, 1, 9, 3.2, 7), snow)
}
