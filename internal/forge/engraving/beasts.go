package engraving

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

// waterline is where everything afloat meets the sea.
const waterline = 44

// coil is a stretch of serpent: a crest on its left, and a ribbed belly on its right.
func coil(p plate, body tube, spikes float64) {
	back, crest := body.side(-.9), body.side(-1.75)
	for i := 0.; i < spikes; i++ {
		p.fill(line{back.at(i / spikes), crest.at((i + .7) / spikes), back.at((i + 1) / spikes)}, coral)
	}
	p.wash(body.band(-1, 1), jade, 1)
	p.wash(body.band(-1, -.55), teal, .7)
	p.wash(body.band(.35, 1), 0xF6E2A2, 1)
	for share := .02; share < 1; share += .4 / spikes {
		p.pen(line{body.side(.35).at(share), body.side(1).at(share)}, ink, .45, 0)
	}
	for share := .05; share < 1; share += .8 / spikes {
		at := body.side(-.25).at(share)
		p.at(at.X, at.Y, body.radius(share)/10).stroke(.5, "-2.6,-1 0,1.8 2.6,-1")
	}
	p.pen(body.side(.35), ink, .5, 0)
	p.pen(body.side(-1), ink, 1, 0)
	p.pen(body.side(1), ink, 1, 0)
}

func serpent(p plate) {
	wet := p.above(waterline, .6)
	wet.fill(curve("88,8! 80,-6 80,-24! 89,-13! 95,-28! 98,-11! 107,-16! 101,0 88,8!"), coral)
	coil(wet, tube{curve("76,52 80,32 88,18 90,4"), 7, 2.6}, 4)
	coil(wet, tube{curve("26,54 28,30 43,18 57,30 59,54"), 9, 8}, 7)
	coil(wet, tube{curve("-30,56 -28,20 -10,2 7,20 8,56"), 11, 10}, 8)
	coil(wet, tube{curve("-62,-42 -48,-26 -54,0 -65,24 -62,56"), 10, 12.5}, 8)
	p.fill(curve("-64,-58! -59,-70 -51,-75! -53,-66 -56,-55! -64,-58!"), ochre)
	p.pen(curve("-92,-33 -100,-29 -106,-32"), red, 1.6, .5)
	p.solid(curve("-48,-44 -54,-58 -70,-61 -82,-52 -95,-50 -100,-41 -92,-32 -72,-28 -55,-31 -48,-44"), jade, 5)
	p.fill(curve("-55,-47! -46,-58 -36,-60! -39,-52! -32,-48! -39,-44! -36,-37! -46,-40 -55,-47!"), coral)
	p.stroke(.85, "-97,-38 -86,-36.5 -78,-39", "-94,-46 -92,-45")
	p.eye(-71, -48, 3.5)
	p.sea(-92, 100, waterline)
}

func whale(p plate) {
	for _, side := range []plate{p.at(-38, -26, 1), p.at(-38, -26, 1).mirrored()} {
		side.fill(curve("0,0! -1,-24 6,-44 21,-46 28,-34! 18,-37 9,-30 4,-14 3,0! 0,0!"), water)
		side.fill(curve("34,-30! 37,-23 34,-21 31,-23 34,-30!"), water)
		side.fill(curve("21,-27! 23.5,-21 21,-19 18.5,-21 21,-27!"), water)
	}
	wet := p.above(waterline, .6)
	wet.solid(curve("-84,50! -90,14 -72,-18 -38,-28 0,-16 30,10 52,14 64,-2 65,-18! 48,-26 42,-46! 58,-42 72,-32! "+
		"84,-44 102,-48! 97,-28 79,-17! 81,10 66,38 40,54! -84,50!"), blue, 9)
	belly := curve("-90,16! -70,24 -44,24 -20,32 -6,52! -84,52! -90,16!")
	wet.wash(belly, cream, 1)
	wet.stroke(.5, "-80,22 -78,36 -72,48", "-68,25 -65,38 -58,48", "-55,25 -51,38 -44,48", "-42,25 -36,36 -30,48")
	wet.stroke(1, "-90,16 -70,24 -46,23 -36,15", "-90,10 -89,30 -84,50", "-39,12 -35,14 -33,18")
	wet.solid(curve("-12,22! 6,24 20,38! 2,39 -12,31 -12,22!"), 0x5A86B8, 3)
	for _, spot := range knots("-22,-16 -10,-11 -16,-5 0,-3 8,4") {
		p.wash(oval(spot.X, spot.Y, 2.2, 1.7), snow, .7)
	}
	p.eye(-44, 0, 4)
	p.sea(-104, 88, waterline)
}

func tentacle(p plate, spine string, root float64) {
	arm := tube{curve(spine), root, 1.3}
	p.wash(arm.band(-1, 1), coral, 1)
	p.wash(arm.band(.2, 1), 0xF9D2B4, 1)
	p.hatch(arm.band(-1, -.55), pt(1, .8), 2.4)
	for share := .04; share < .8; share += .07 {
		at, radius := arm.side(.55).at(share), arm.radius(share)*.27
		p.pen(oval(at.X, at.Y, radius, radius), ink, .45, 0)
	}
	p.outline(arm.band(-1, 1))
}

func kraken(p plate) {
	wet := p.above(waterline, .6)
	const raised = "44,54 52,24 46,-6 52,-32 68,-40 78,-28 70,-19 64,-26"
	const curled = "66,54 74,30 88,14 100,20 99,32 91,30"
	tentacle(wet, raised, 10)
	tentacle(wet, curled, 8)
	tentacle(wet.mirrored(), curled, 8)
	tentacle(wet.mirrored(), "44,54 50,26 62,4 60,-18 68,-34 80,-34", 10)
	ferry(p.at(-74, -40, 1.7))
	wet.solid(curve("-28,52! -26,28 -37,0 -30,-34 0,-50 30,-34 37,0 26,28 28,52! -28,52!"), coral, 8)
	for i, spot := range knots("-16,-32 -2,-39 -23,-19 11,-33 -7,-25") {
		p.wash(oval(spot.X, spot.Y, 4-.5*float64(i), 3.2-.4*float64(i)), red, .55)
	}
	p.eye(-15, 6, 4.6)
	p.mirrored().eye(-14, 6, 4.6)
	p.stroke(1, "-6,17 0,22 6,17")
	p.sea(-98, 98, waterline)
}

// turtle has been taken for an island.
func turtle(p plate) {
	const skin paint.Hex = 0xB5C478
	wet := p.above(waterline, .6)
	palm(p.at(26, -22, 2.4))
	house(p.at(-4, -26, 1.5), red)
	wet.solid(curve("-40,50! -58,36 -68,16! -86,14 -97,4 -92,-10 -74,-17 -58,-8 -50,14 -30,28! -40,50!"), skin, 5)
	p.stroke(.85, "-96,3 -87,6 -80,4")
	p.eye(-75, -5, 3.2)
	wet.solid(curve("66,36! 84,28 96,18! 94,36 76,50! 66,36!"), skin, 3)
	wet.solid(curve("-46,34! -34,-4 -8,-23 14,-26 38,-20 62,0 74,34! -46,34!"), wood, 9)
	p.stroke(.7, "-35,-2! -22,10! -26,32", "-22,10! 0,4! 14,14! 12,34", "14,14! 34,4! 50,14! 50,32",
		"0,4 0,-12", "34,4 36,-12", "50,14 62,2")
	p.fill(curve("-27,-12! -8,-25 14,-29 38,-23 54,-9! 42,-11 32,-7 20,-12 6,-7 -6,-12 -16,-8 -27,-12!"), leaf)
	wet.fill(curve("-50,31! 14,34 78,31! 79,40! 14,48 -51,40! -50,31!"), ochre)
	p.sea(-88, 102, waterline)
}

func sail(p plate) {
	p.solid(curve("-17,-15! 0,-16 17,-15! 14,0 17,15! -2,10 -21,15! -23,0 -17,-15!"), cream, 5)
	p.stroke(1.3, "-20,-15 20,-15")
}

// paw is the zoo's coat of arms.
func paw(p plate, colour paint.Hex) {
	p.wash(curve("0,-1 4.6,3 4,6.5 0,5.6 -4,6.5 -4.6,3 0,-1"), colour, 1)
	for _, toe := range []geom.Vec{pt(-6, -1.6), pt(-2.3, -5.2), pt(2.3, -5.2), pt(6, -1.6)} {
		p.wash(oval(toe.X, toe.Y, 1.8, 2.3), colour, 1)
	}
}

func ship(p plate) {
	p.stroke(.45, "-84,4 -32,-50", "-32,-50 4,-66", "4,-66 38,-40", "4,-50 20,22", "4,-50 26,22")
	p.stroke(1.5, "-32,24 -32,-54", "4,24 4,-70", "38,14 38,-44", "-52,22 -86,3")
	for _, top := range knots("-32,-54 4,-70 38,-44") {
		p.at(top.X, top.Y, 1).fill(curve("0,-6! -9,-7 -20,-3! -9,-1 0,1! 0,-6!"), red)
	}
	p.fill(curve("-80,3! -44,-34! -50,-12 -48,8! -80,3!"), cream)
	p.solid(curve("26,-4! 46,-38! 56,-16 64,0! 26,-4!"), cream, 4)
	sail(p.at(-31, -36, .65))
	sail(p.at(-31, -5, .95))
	sail(p.at(5, -48, .85))
	sail(p.at(5, -10, 1.3))
	paw(p.at(0, -13, 1.45), red)
	wet := p.above(waterline, .6)
	wet.solid(curve("-62,14! -40,18! -37,24! 0,27 30,23! 33,11! 62,5! 58,28 46,52! -38,52! -53,34 -62,14!"), wood, 6)
	wet.pen(curve("-54,28 -20,34 20,33 57,25"), ochre, 2.6, 0)
	wet.stroke(.5, "-54,31 -20,37 20,36 57,28", "-48,38 -10,42 53,36")
	for x := 39.; x < 56; x += 7 {
		p.wash(box(x, 22-x/6, x+3.4, 26.5-x/6), cream, 1)
	}
	p.sea(-76, 82, waterline)
}

// wind is a cloud that blows.
func wind(p plate) {
	for i, gust := range []string{"-12,6 20,0 50,-16 76,-18", "-10,11 30,10 60,6 92,8", "-12,16 20,22 46,34 68,36"} {
		p.pen(curve(gust), indigo, .9, .7)
		end := curve(gust).at(1)
		p.pen(spiral(end.X, end.Y+8+float64(i), 8+float64(i), 1.4), indigo, .8, .4)
	}
	p.pen(curve("6,-6 30,-17 44,-30"), indigo, .6, .8)
	p.pen(curve("16,16 44,20 60,19"), indigo, .6, .8)
	p.solid(puff(-62, -2, 42, 38, 9), snow, 7)
	face := curve("-50,-24 -30,-18 -24,-4 -22,5! -15,6 -14,15 -22,17! -30,27 -50,31 -68,20 -70,-8 -50,-24")
	p.solid(face, 0xFAE0C0, 3)
	p.fill(puff(-55, -21, 24, 12, 7), snow)
	p.wash(oval(-42, 13, 9, 8), blush, .7)
	p.stroke(.95, "-54,-1 -49,2 -44,-1", "-36,-2 -32,1 -28,-2", "-34,6 -31,13 -35,21")
	p.wash(oval(-16.5, 10.5, 1.6, 2.6), ink, 1)
}
