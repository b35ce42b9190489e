package rides

import (
	"math"

	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

const cabins = 8

func wheel() model {
	const round = 24
	m := model{parts: []string{"base", "front", "spoke", "cabin"}, round: round, stay: round, draw: drawWheel}
	for n := range cabins {
		gate := iso.Ground{X: .24*float64(n%4) - .5, Y: .3 + .24*float64(n/4)}
		m.seats = append(m.seats, seat{gate, float64(n) / cabins})
	}
	return m
}

func drawWheel(s *stand) {
	const base, front, spoke, cabin = 0, 1, 2, 3
	const spokeLength = 90.5 // on the plane
	hub := spot{0, -.25, 1.46}
	var ends [cabins]spot // from the hub
	for n := range ends {
		sin, cos := math.Sincos(2 * math.Pi * (s.share - float64(n)/cabins))
		ends[n] = spot{x: sin, up: -cos}
	}
	spokes := func(side float64) {
		for _, end := range ends {
			p, reach := s.part(spoke, hub.moved(0, side, 0)), end.project()
			p.Size *= math.Hypot(reach.X, reach.Y) / spokeLength
			p.Turn, p.Inner = math.Atan2(reach.Y, reach.X), true
			s.add(p)
		}
	}
	s.fixed(base)
	spokes(-.2)
	for n, end := range ends {
		at := hub.moved(end.x, 0, end.up)
		p := s.part(cabin, at)
		p.Frame = n
		s.add(p)
		s.seat(n, perch{at: at.moved(0, 0, -.24), facing: iso.SouthWest, size: 1.2, inside: true})
	}
	spokes(.2)
	s.fixed(front)
}

const ponies = 6

func carousel() model {
	const round = 8
	m := model{parts: []string{"base", "post", "front", "pony"}, round: round, stay: 2 * round, draw: drawCarousel}
	for n := range ponies {
		gate := around(1.05, 1./8+.035*(float64(n)-2.5), 0)
		m.seats = append(m.seats, seat{iso.Ground{X: gate.x, Y: gate.y}, float64(n) / ponies})
	}
	return m
}

func drawCarousel(s *stand) {
	const base, post, front, pony = 0, 1, 2, 3
	side := func(near bool) {
		for n := range ponies {
			turns := 1./8 - s.share + float64(n)/ponies
			at := around(.58, turns, .4+.04*wave(4*s.share+float64(n)/2))
			if at.near() != near {
				continue
			}
			p := s.turned(pony, at, turns-.25)
			if n%3 > 0 {
				p = dyed(p, n%3)
			}
			s.add(p)
			saddle := around(-.04, turns-.25, 0)
			s.seat(n, perch{at: at.moved(saddle.x, saddle.y, .07), facing: headed(turns - .25), size: 1.1})
		}
	}
	s.fixed(base)
	side(false)
	s.fixed(post)
	side(true)
	s.fixed(front)
}

func balloon() model {
	const round = 14
	return model{
		parts: []string{"base", "craft"}, round: round, stay: round, draw: drawBalloon,
		seats: []seat{{iso.Ground{X: .3, Y: .3}, 0}},
	}
}

func drawBalloon(s *stand) {
	const base, craft = 0, 1
	flight := noise.Step(.06, .4, s.share) * noise.Step(.94, .6, s.share)
	drift := .07 * flight * wave(2*s.share)
	at := spot{drift, -drift, .75 * flight}
	s.fixed(base)
	s.add(s.part(craft, at))
	s.seat(0, perch{at: at.moved(0, 0, .21), size: 1.15, inside: true})
}

func carpet() model {
	return model{
		parts: []string{"base", "rug"}, round: 4, stay: 12, draw: drawCarpet,
		seats: []seat{{iso.Ground{X: .6, Y: .85}, always}, {iso.Ground{X: .85, Y: .6}, always}},
	}
}

func drawCarpet(s *stand) {
	const base, rug = 0, 1
	at, tilt := spot{up: 1.1 + .05*wave(s.share)}, .07*wave(s.share+.25)
	s.fixed(base)
	p := s.part(rug, at)
	p.Turn = tilt
	s.add(p)
	for seat, way := range [...]float64{-1, 1} {
		on := at.moved(.17*way, -.17*way, -way*(.28*tilt+.04))
		s.seat(seat, perch{at: on, facing: iso.Direction(1 - seat), size: 1.35, lean: tilt})
	}
}
