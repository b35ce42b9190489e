package rides

import (
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// The parts of the little train.
const (
	trainBase = iota
	trainIsland
	trainEngine
	trainWagon
)

const (
	trackRadius = 1.09
	wagons      = 3
	degree      = 1. / 360 // of a turn
)

// parked is where a car waits at the station, in turns. The engine is car 0.
func parked(car int) float64 { return [1 + wagons]float64{12, 45, 75, 105}[car] * degree }

func train() model {
	const round = 12
	m := model{parts: []string{"base", "island", "engine", "wagon"}, round: round, stay: round - .6, draw: drawTrain}
	for n := range 2 * wagons { // one in each wagon, before any has two
		gate := around(1.4, parked(1+n%wagons)+float64(n/wagons)*9*degree, 0)
		m.seats = append(m.seats, seat{iso.Ground{X: gate.x, Y: gate.y}, .6 / round})
	}
	return m
}

// travelled is how much of the track the train has covered. It waits at each end of a round.
func travelled(share float64) float64 {
	const wait, ramp = .09, .16
	t := min(max((share-wait)/(1-wait-wait/2), 0), 1)
	start, stop := min(t, ramp), max(t-1+ramp, 0)
	return (start*start/(2*ramp) + t - start - stop*stop/(2*ramp)) / (1 - ramp)
}

func drawTrain(s *stand) {
	// The hill hides a car from one of these to the next, and by the third it has come out of the tunnel.
	const hidden, mouth, out = 185 * degree, 157 * degree, 134 * degree
	var turns [1 + wagons]float64
	order := [...]int{0, 1, 2, 3}
	for car := range turns {
		turns[car] = noise.Fract(parked(car) - travelled(s.share))
		for i := car; i > 0 && wave(turns[order[i]]+1./8) < wave(turns[order[i-1]]+1./8); i-- { // far to near
			order[i], order[i-1] = order[i-1], order[i]
		}
	}
	s.fixed(trainBase)
	for _, car := range order {
		if t := turns[car]; t > hidden && !around(1, t, 0).near() {
			drawCar(s, car, t, 0)
		}
	}
	s.fixed(trainIsland)
	for _, car := range order {
		if t := turns[car]; t < mouth || t > hidden && around(1, t, 0).near() {
			drawCar(s, car, t, noise.Step(out, mouth, t)*noise.Step(hidden+degree, hidden, t))
		}
	}
	drawSteam(s)
}

// drawCar adds one that is some way into the tunnel, from 0 to 1.
func drawCar(s *stand, car int, turns, tunnel float64) {
	at, heading, fade := around(trackRadius, turns, 0), turns-.25, noise.Step(.45, 1, tunnel)
	p := s.turned(trainEngine, at, heading)
	if car > 0 {
		p = dyed(s.turned(trainWagon, at, 2*heading), car-1) // both its ends are alike
	}
	p.Paint = shaded(p.Paint, tunnel, fade)
	if s.add(p); car == 0 {
		return
	}
	ahead, seats := around(.095, heading, 0), [...]int{car - 1, car - 1 + wagons}
	if ahead.near() {
		ahead, seats = around(-.095, heading, 0), [...]int{seats[1], seats[0]}
	}
	for i, seat := range seats {
		way := float64(1 - 2*i)
		s.seat(seat, perch{
			at: at.moved(way*ahead.x, way*ahead.y, .27), facing: headed(heading), size: 1.25, inside: true,
			gloom: tunnel, fade: fade,
		})
	}
}

// drawSteam leaves each puff where the chimney was.
func drawSteam(s *stand) {
	const puffs, life, width = 4, 1.6, 30 // seconds; on the plane
	for n := range puffs {
		age := noise.Fract(s.seconds/life + float64(n)/puffs)
		turns := noise.Fract(parked(0) - 9*degree - travelled(noise.Fract(s.share-age*life/s.ride.round)))
		if turns > 135*degree && turns < 215*degree {
			continue
		}
		p := s.part(trainBase, around(trackRadius, turns, .62+.45*age))
		p.Sprite, p.Owner, p.Paint = s.ride.puff, 0, shaded(p.Paint, 0, age*age)
		p.Size *= (.35 + .65*age) * width / p.Sprite.Extent().X
		s.add(p)
	}
}
