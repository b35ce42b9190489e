package plan

import (
	"slices"

	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// Stop is a point of a visitor's way.
type Stop struct {
	At     iso.Ground
	Linger float64 // seconds
	Facing iso.Direction
	Sight  Kind // what the visitor lingers for
}

// tourist builds one tour.
type tourist struct {
	*Park
	stops []Stop
	who   int
	lane  iso.Ground // keeps visitors from walking in single file
	at    junction
}

// Tour appends a visitor's way: in by the gate, past some animals and a shop, and out again.
func (p *Park) Tour(stops []Stop, who int) []Stop {
	t := tourist{Park: p, stops: stops, who: who}
	t.lane = iso.Ground{X: .44 * (t.luck() - .5), Y: .44 * (noise.Hash(who, 0, 11) - .5)}
	t.enter()
	var lived [MostPens]int
	pens := lived[:0]
	for pen, habitat := range p.Pens[:min(len(p.Pens), MostPens)] {
		if habitat != "" {
			pens = append(pens, pen)
		}
	}
	for range min(2*len(pens), 3) {
		t.admire(penLots()[pens[t.choose(len(pens))]])
	}
	if shops := min(p.Shops, MostShops); shops > 0 {
		t.shop(shopCourts()[t.choose(shops)])
	}
	t.leave()
	return t.stops
}

// luck differs at each stop.
func (t *tourist) luck() float64 { return noise.Hash(t.who, len(t.stops), 10) }

func (t *tourist) choose(n int) int { return noise.Pick(t.who, len(t.stops), 12, n) }

func (t *tourist) pass(g iso.Ground) {
	t.stops = append(t.stops, Stop{At: g.Moved(t.lane.X, t.lane.Y)})
}

// approach is the way from the road to a back corner of the square, on its left (0) or right (1).
func approach(side int) ([6]iso.Ground, junction) {
	gate, c, x := Gate(), squareLot().centre(), float64(2*side-1)
	road := gate.Moved(0, roadGap)
	way := [...]iso.Ground{road.Moved(3*x, 0), road.Moved(.3*x, -.1), gate.Moved(.2*x, 1), c.Moved(.2*x, 2), c.Moved(1.08*x, .6), c.Moved(1.1*x, -.8)}
	return way, junction{squareLot().X + side, squareLot().Y}
}

func (t *tourist) enter() {
	way, corner := approach(t.choose(2))
	for _, g := range way {
		t.pass(g)
	}
	t.pass(corner.at())
	t.at = corner
}

func (t *tourist) leave() {
	side := 0
	if t.at.X > squareLot().X {
		side = 1
	}
	way, corner := approach(side)
	t.walkTo(corner)
	for i := range way {
		t.pass(way[len(way)-1-i])
	}
}

// admire stops at one of a pen's sides, most often one of those in front.
func (t *tourist) admire(l lot) {
	side := [...]iso.Direction{iso.SouthEast, iso.SouthWest, iso.SouthEast, iso.SouthWest, iso.NorthWest, iso.NorthEast}[t.choose(6)]
	t.call(l, side, 1.9*(t.luck()-.5), pitch/2-.2, Pen)
}

func (t *tourist) shop(c court) {
	if c.x > 0 {
		t.call(c.lot, iso.SouthEast, .95*c.y+.3*t.lane.Y, 1.72, Shop)
	} else {
		t.call(c.lot, iso.SouthWest, .95*c.x+.3*t.lane.X, 1.72, Shop)
	}
}

// call walks the avenue on one side of a lot, and stops some way along it, at a distance
// from the lot's middle.
func (t *tourist) call(l lot, side iso.Direction, along, out float64, sight Kind) {
	dx, dy := side.Step()
	from := junction{l.X + int(max(dx, 0)), l.Y + int(max(dy, 0))}
	to, middle := junction{from.X + int(dy*dy), from.Y + int(dx*dx)}, l.centre().Moved(along*dy*dy, along*dx*dx)
	if here := t.at.at(); here.Distance(to.at()) < here.Distance(from.at()) {
		from, to = to, from
	}
	t.walkTo(from)
	kerb := middle.Moved(dx*pitch/2, dy*pitch/2)
	t.pass(kerb.Towards(from.at(), .15))
	t.stops = append(t.stops, Stop{middle.Moved(dx*out, dy*out), 4 + 5*t.luck(), (side + 2) % 4, sight})
	t.pass(kerb.Towards(to.at(), .15))
	t.pass(to.at())
	t.at = to
}

// walkTo takes a shortest way along paved avenues.
func (t *tourist) walkTo(goal junction) {
	var next [columns + 1][rows + 1]junction
	var queue [(columns + 1) * (rows + 1)]junction
	reached := append(queue[:0], goal)
	for i := 0; i < len(reached); i++ {
		for _, j := range reached[i].neighbours() {
			if t.joined(reached[i], j) && !slices.Contains(reached, j) {
				next[j.X][j.Y], reached = reached[i], append(reached, j)
			}
		}
	}
	for t.at != goal && slices.Contains(reached, t.at) {
		t.at = next[t.at.X][t.at.Y]
		t.pass(t.at.at())
	}
}

func (j junction) neighbours() []junction {
	return []junction{{j.X + 1, j.Y}, {j.X, j.Y + 1}, {j.X - 1, j.Y}, {j.X, j.Y - 1}}
}

// joined reports whether a paved avenue leads from a junction of the grid to a neighbour.
func (p *Park) joined(from, to junction) bool {
	x, y, axis := min(from.X, to.X), min(from.Y, to.Y), alongX
	if from.X == to.X {
		axis = alongY
	}
	return x >= 0 && y >= 0 && p.paved[x][y][axis]
}
