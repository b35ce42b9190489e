package rides

import (
	"math"

	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// childSize is that of whoever plays.
const childSize = 1.15

func playground() model {
	const round = 4.5
	return model{
		parts: []string{"base", "seesaw", "roundabout"}, round: round, stay: 3 * round, draw: drawPlayground,
		seats: []seat{
			{iso.Ground{X: .3, Y: -.05}, 0},
			{iso.Ground{X: -.85, Y: .72}, always}, {iso.Ground{X: -.25, Y: .72}, always},
			{iso.Ground{X: .5, Y: .6}, always}, {iso.Ground{X: .85, Y: .75}, always},
		},
	}
}

func drawPlayground(s *stand) {
	const base, seesaw, roundabout = 0, 1, 2
	const mostTilt, seatAt = 14 * degree, .35
	s.fixed(base)
	s.seat(0, sliding(s.share))

	pivot := spot{-.55, .52, .16}
	p, way := s.swung(seesaw, pivot, noise.Lerp(1, wave(2*s.share), max(s.load(1), s.load(2))))
	s.add(p)
	for n, end := range [...]float64{-seatAt, seatAt} {
		at := pivot.moved(end, 0, .02+end*wave(way*mostTilt))
		s.seat(1+n, perch{at: at, facing: iso.Direction(n), size: childSize})
	}

	middle, turns := spot{.85, .35, 0}, s.share
	if s.load(3)+s.load(4) == 0 {
		turns = 0
	}
	s.add(s.turned(roundabout, middle, 3*turns)) // each third of it is alike
	for _, near := range [...]bool{false, true} {
		for n := range 2 {
			if off := around(.19, turns+1./6+float64(n)/3, 0); off.near() == near {
				facing := headed(turns + 1./6 + float64(n)/3)
				s.seat(3+n, perch{at: middle.moved(off.x, off.y, .08), facing: facing, size: childSize})
			}
		}
	}
}

// sliding is where a child is who hops up to the slide, goes down it, and runs back.
func sliding(share float64) perch {
	const up, off, down, back = .14, .3, .52, .62 // when each leg ends
	const length, height = .95, .45
	foot, top := spot{.3, -.05, 0}, spot{.17, -.42, .04}
	chute := func(along float64) spot { return top.moved(length*along, 0, height*noise.Step(1, 0, along)) }
	end := spot{1.15, -.1, 0}
	on := perch{size: childSize, facing: iso.SouthEast}
	switch {
	case share < up:
		t := share / up
		on.at, on.facing = foot.towards(chute(.08), t).moved(0, 0, .2*math.Sin(math.Pi*t)), iso.NorthEast
	case share < down:
		t := max(share-off, 0) / (down - off)
		on.at = chute(.08 + .92*t*t)
	case share < back:
		on.at, on.facing, on.walking = chute(1).towards(end, (share-down)/(back-down)), iso.SouthWest, true
	default:
		on.at, on.facing, on.walking = end.towards(foot, (share-back)/(1-back)), iso.NorthWest, true
	}
	return on
}

func swings() model {
	return model{
		parts: []string{"base", "front", "seat"}, round: 2, stay: 12, draw: drawSwings,
		seats: []seat{{iso.Ground{X: -.3, Y: .4}, always}, {iso.Ground{X: .3, Y: .4}, always}},
	}
}

func drawSwings(s *stand) {
	const base, front, board = 0, 1, 2
	const widest, rope = 32 * degree, .61
	s.fixed(base)
	for n, x := range [...]float64{-.3, .3} {
		hook := spot{x, 0, .82}
		p, way := s.swung(board, hook, (.13+.87*s.load(n))*wave(s.share+.35*float64(n)))
		s.add(dyed(p, 2*n))
		hang := around(rope, way*widest, 0)
		s.seat(n, perch{at: hook.moved(0, hang.y, -hang.x), facing: iso.SouthWest, size: childSize, lean: .25 * way})
	}
	s.fixed(front)
}

func springRider() model {
	return model{
		parts: []string{"base", "zebra"}, round: .9, stay: 8, draw: drawSpringRider,
		seats: []seat{{iso.Ground{X: .3}, always}},
	}
}

func drawSpringRider(s *stand) {
	const base, zebra = 0, 1
	pivot, rock := spot{up: .17}, .2*s.load(0)*wave(s.share)
	s.fixed(base)
	p := s.part(zebra, pivot)
	p.Turn = rock
	s.add(p)
	saddle := pivot.moved(.16*rock, -.16-.16*rock, .2-.1*rock)
	s.seat(0, perch{at: saddle, facing: iso.SouthWest, size: childSize, lean: rock})
}
