package engraving

import "zooroute/internal/forge/paint"

// giraffe wades, in a rubber ring, where it is very deep.
func giraffe(p plate) {
	const coat paint.Hex = 0xF6CB5E
	wet := p.above(waterline, .6)
	wet.fill(oval(4, 36, 34, 11), red)
	neck := tube{curve("6,42 3,4 -6,-40"), 12, 7.5}
	wet.fill(neck.band(.6, 1.55), wood)
	wet.solid(neck.band(-1, 1), coat, 4)
	for i, share := 0, .2; share < .9; i, share = i+1, share+.13 {
		spot := neck.side(.8*float64(i%2) - .4).at(share)
		p.wash(puff(spot.X, spot.Y, 4.4, 4.2, 5), wood, .9)
	}
	for _, horn := range []string{"-14,-58 -15,-71", "-5,-58 -2,-70"} {
		p.pen(curve(horn), ink, 3.2, 0)
		p.pen(curve(horn), coat, 1.7, 0)
		p.fill(oval(curve(horn).at(1).X, curve(horn).at(1).Y, 3.4, 3.4), wood)
	}
	p.fill(curve("2,-52! 11,-61 21,-61! 15,-51 2,-47! 2,-52!"), coat)
	p.solid(curve("5,-46 -2,-60 -18,-61 -30,-51 -43,-46 -45,-35 -34,-29 -12,-30 5,-46"), coat, 4)
	p.wash(oval(-36.5, -39, 8, 8.5), 0xFAE6C4, 1)
	p.stroke(.85, "-41,-35 -34,-34 -28,-37", "-40,-43 -38,-42")
	p.eye(-17, -47, 3.4)
	wet.solid(curve("-30,34! -14,33 4,35 22,33 38,34! 32,47 4,52 -24,47 -30,34!"), red, 3)
	wet.fill(curve("-14,33! -4,34.5! -5,50! -17,50! -14,33!"), snow)
	wet.fill(curve("22,33! 12,34.5! 13,50! 25,50! 22,33!"), snow)
	leap := p.at(70, 12, 1)
	leap.fill(curve("9,4! 22,4! 15,16! 9,4!"), coral)
	leap.solid(curve("-16,-4! -4,-10 8,-4 13,7! 0,7 -11,3 -16,-4!"), jade, 2.5)
	leap.wash(oval(-8, -3.5, 1.3, 1.3), ink, 1)
	p.sea(-66, 96, waterline)
}

// narwhal flies a pennant from its tusk.
func narwhal(p plate) {
	const hide paint.Hex = 0xB3A8D2
	wet := p.above(waterline, .6)
	p.fill(curve("-93,-60! -76,-68 -56,-64! -72,-58 -85,-49! -93,-60!"), red)
	tusk := tube{curve("-50,-6 -100,-68"), 5, .6}
	p.fill(tusk.band(-1, 1), cream)
	for share := .1; share < .85; share += .1 {
		p.pen(line{tusk.side(-1).at(share), tusk.side(1).at(share + .1)}, ink, .5, 0)
	}
	wet.solid(curve("-60,52! -68,18 -52,-10 -20,-14 14,6 44,24 62,16 66,2! 52,-6 48,-22! 62,-19 72,-10! "+
		"82,-20 97,-22! 93,-6 79,3! 78,28 56,52! -60,52!"), hide, 8)
	wet.wash(curve("-66,26! -46,28 -24,38 -16,52! -60,52! -66,26!"), cream, .9)
	for _, spot := range knots("-22,-5 -10,2 -18,7 2,10 12,19 0,19 26,26") {
		p.wash(oval(spot.X, spot.Y, 2.6, 1.9), indigo, .45)
	}
	p.stroke(1, "-67,22 -54,26 -44,21")
	wet.solid(curve("-22,26! -8,28 2,40! -12,40 -22,33 -22,26!"), hide, 3)
	p.eye(-38, 9, 3.8)
	p.sea(-86, 92, waterline)
}

// penguin goes exploring on a floe.
func penguin(p plate) {
	wet := p.above(waterline, .6)
	wet.fill(curve("-66,26! 70,24! 62,50! -58,50! -66,26!"), 0xBBD9EA)
	wet.hatch(curve("30,30! 69,26! 62,50! 28,50! 30,30!"), pt(1, .1), 2.6)
	p.fill(curve("-66,26! -48,16! 10,13! 56,16! 70,24! 32,33! -30,34! -66,26!"), snow)
	p.stroke(1.5, "38,23 38,-52")
	sail(p.at(40, -24, 1.25))
	paw(p.at(35, -27, 1.3), teal)
	p.fill(oval(-26, 24, 8, 3.2), ochre)
	p.fill(oval(-9, 25, 8, 3.2), ochre)
	p.solid(curve("-16,-42 -1,-33 3,-12 6,10 -4,23 -27,23 -36,8 -33,-14 -31,-33 -16,-42"), 0x4C5674, 4)
	p.wash(curve("-22,-34 -12,-28 -11,-14 -6,6 -12,21 -28,20 -34,6 -31,-14 -30,-28 -22,-34"), snow, 1)
	p.fill(curve("-30,-24! -42,-19! -30,-16! -30,-24!"), ochre)
	p.fill(curve("-33,-13! -14,-10 3,-14! 14,-8! 10,-2! 2,-7! -14,-3 -34,-7! -33,-13!"), red)
	p.fill(curve("-7,-1! 0,6 0,17! -7,11 -7,-1!"), 0x4C5674)
	p.eye(-21, -25, 2.6)
	p.sea(-84, 88, waterline)
}
