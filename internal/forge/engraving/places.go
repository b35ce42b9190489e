package engraving

import "zooroute/internal/forge/paint"

func house(p plate, roof paint.Hex) {
	p.fill(box(-2, -8, 9, 0), stone)
	p.fill(curve("-9,0! -9,-8! -4.5,-13! 0,-8! 0,0! -9,0!"), cream)
	p.fill(curve("-4.5,-13.5! 6,-13.5! 10.5,-7! .5,-7! -4.5,-13.5!"), roof)
	p.wash(box(-5.7, -5, -3.3, 0), ink, 1)
	p.wash(box(3.5, -5, 5.7, -2.6), ink, 1)
}

func tower(p plate, height float64, roof paint.Hex) {
	p.solid(line{pt(-4, 0), pt(-4, -height), pt(4, -height), pt(4, 0), pt(-4, 0)}, cream, 2.5)
	top := p.at(0, -height, 1)
	top.wash(oval(-.5, 4.5, 1.3, 2), ink, 1)
	top.stroke(.8, "0,-9 0,-16")
	top.wash(curve("0,-16! 7,-14! 0,-12! 0,-16!"), red, 1)
	top.fill(curve("-5.5,0! -2,-5 0,-10! 2,-5 5.5,0! -5.5,0!"), roof)
}

func (p plate) grounds(across float64) { p.wash(oval(1, 1, across, 5), ink, .2) }

// town has a variant for each size of city.
func town(p plate, variant int) {
	p.grounds(18 + 4*float64(variant))
	if variant == 2 {
		tower(p.at(-11, -4, .9), 16, teal)
		house(p.at(15, -6, .9), ochre)
	}
	tower(p.at(2, -3, 1), 13+3*float64(variant), blue)
	if variant > 0 {
		house(p.at(-15, 0, .95), ochre)
	}
	house(p.at(10, 2, .95), red)
	house(p.at(-6, 4, 1), red)
}

// zoo is a gate with a giraffe looking over it.
func zoo(roof paint.Hex) func(plate) {
	return func(p plate) {
		p.grounds(24)
		p.solid(puff(-20, -9, 6.5, 7, 6), leaf, 3)
		p.solid(puff(20, -8, 6.5, 7, 6), leaf, 3)
		p.stroke(1.1, "0,-33 .4,-37", "3,-33 4,-36.6")
		p.fill(curve("-1,-12! 0,-27! -5,-26.5 -7,-29 -2,-33 3,-33.5 4.6,-29 6,-12! -1,-12!"), 0xF6CB5E)
		p.wash(oval(0, -30.5, .9, .9), ink, 1)
		p.wash(oval(3, -25, 1.3, 1.4), wood, 1)
		p.wash(oval(1.6, -20.5, 1.4, 1.4), wood, 1)
		p.fill(curve("-10,3! -10,-13! 0,-17 10,-13! 10,3! 5.5,3! 5,-5 0,-9.5 -5,-5 -5.5,3! -10,3!"), ochre)
		tower(p.at(-12.5, 4, .95), 14, roof)
		tower(p.at(12.5, 4, .95), 14, roof)
	}
}

func lab(p plate) {
	p.grounds(16)
	p.fill(curve("2,-19! 12,-27! 14.5,-23.5! 5,-16! 2,-19!"), ochre)
	p.solid(curve("-10,-8! -7.5,-17 0,-21 7.5,-17 10,-8! -10,-8!"), jade, 4)
	p.stroke(.6, "0,-21 -3.5,-15 -4,-8")
	p.fill(box(-12, -8, 12, 3), cream)
	p.wash(box(-1.8, -4, 1.8, 3), ink, 1)
	p.wash(oval(-7, -3, 1.4, 1.4), ink, 1)
	p.wash(oval(7, -3, 1.4, 1.4), ink, 1)
}

func ford(p plate) {
	for i := -1.; i <= 1; i++ {
		p.fill(oval(6.5*i, -1+2*i*i, 2.9, 2.1), cream)
	}
}

func pass(p plate) {
	p.wash(oval(0, -2, 8, 6), cream, .85)
	p.stroke(1.2, "-8,-8.5 0,-4.5 8,-8.5", "-8,4.5 0,.5 8,4.5")
}

func ferry(p plate) {
	p.fill(curve("0,-15! 5,-10 7,-3! 0,-3! 0,-15!"), cream)
	p.fill(curve("-1.5,-12! -1.5,-3! -7,-3! -1.5,-12!"), red)
	p.fill(curve("-10,-1.5! 10,-1.5! 6,3.5! -6,3.5! -10,-1.5!"), wood)
}

func bridge(p plate) {
	p.fill(curve("-13,4! -13,-4! 0,-9 13,-4! 13,4! 7,4! 5,-1 0,-3.5 -5,-1 -7,4! -13,4!"), cream)
	p.pen(curve("-13,-5 0,-10 13,-5"), red, 1.8, 0)
}

func tunnel(p plate) {
	p.fill(curve("-8,4! -7,-5 0,-10 7,-5 8,4! -8,4!"), cream)
	p.wash(curve("-4.5,4! -4,-3 0,-6.5 4,-3 4.5,4! -4.5,4!"), ink, 1)
}
