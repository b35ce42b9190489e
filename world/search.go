package world

import "math/bits"

// search is A* over a bucket queue.
//
// Its estimate charges each remaining step the cheapest possible cost less one
// bucket's width. Every step therefore raises cost plus estimate by at least a
// bucket, with two consequences: cells in one bucket cannot improve each other,
// so they need no sorting; and all of a cell's equally cheap predecessors are
// expanded before it is, so counting turns needs no state per direction.
type search struct {
	world    *World
	running  bool
	from, to Point
	aim      Point // what the estimate measures to: the first end asked for
	worstSky Weather
	area     Rect
	planned  Rect // the cells of a span that is not built yet
	plan     Crossing
	needed   marks // what a cell must have to be entered

	nodes  []node
	stride int    // of nodes
	stamp  uint32 // tells this search's nodes from stale ones without clearing

	buckets   [][]packedPoint // a circular queue, a power of two long
	widthBits int
	estimate  Cost // per remaining step
	current   int  // the bucket being emptied
	queued    int
}

type node struct {
	cost     Cost
	stamp    uint32
	turns    uint16 // fewest among the cheapest ways here
	arrivals uint8  // a bit for each direction in which such a way arrives
	settled  bool
}

const everyDirection = 1<<4 - 1

func (s *search) abandon() { s.running = false }

func (s *search) settled(p Point) bool { return !s.open(p.Y*s.stride + p.X) }

func (s *search) costOf(g ground, p Point) Cost {
	return s.world.tariff.cost[min(s.world.climate.over(p), s.worstSky)][g.road][g.surface()]
}

// groundAt is the world's, with the planned span in place.
func (s *search) groundAt(p Point) ground {
	g := s.world.ground[s.world.index(p)]
	if s.planned.Contains(p) {
		g.crossing = s.plan
	}
	return g
}

func (s *search) node(p Point) *node { return &s.nodes[p.Y*s.stride+p.X] }

func (s *search) allocate(w *World) {
	s.world = w
	// Rows a power of two apart would all compete for the same lines of the processor's cache.
	s.stride = w.size + 5
	s.nodes = make([]node, s.stride*w.size)
	// Wider buckets would weaken the estimate; narrower ones would mostly be empty.
	s.widthBits = bits.Len64(uint64(w.tariff.cheapest/16)) - 1
	s.estimate = w.tariff.cheapest - 1<<s.widthBits
	longestLeap := (w.tariff.dearest+s.estimate)>>s.widthBits + 1
	s.buckets = make([][]packedPoint, 1<<bits.Len64(uint64(longestLeap)))
}

func (s *search) start(w *World, q Query, area Rect, needed marks) {
	if s.world == nil {
		s.allocate(w)
	}
	if s.stamp++; s.stamp == 0 {
		clear(s.nodes)
		s.stamp = 1
	}
	for i := range s.buckets {
		s.buckets[i] = s.buckets[i][:0]
	}
	s.running, s.from, s.area, s.needed, s.queued = true, q.From, area, needed, 0
	s.planned, s.plan = Rect{}, q.With.Kind
	if w.checkSpan(q.With) == nil {
		s.planned = q.With.Area()
	}
	s.aim = Point{min(max(q.To.X, 0), w.size-1), min(max(q.To.Y, 0), w.size-1)}
	if s.worstSky = Storm; q.FairWeather {
		s.worstSky = Clear
	}
	*s.node(q.From) = node{stamp: s.stamp, arrivals: everyDirection}
	s.current = s.push(q.From, 0)
}

func (s *search) push(p Point, cost Cost) (bucket int) {
	priority := cost + s.estimate*Cost(p.Distance(s.aim))
	bucket = int(priority >> (s.widthBits & 63) & Cost(len(s.buckets)-1))
	s.buckets[bucket] = append(s.buckets[bucket], pack(p))
	s.queued++
	return bucket
}

// settleNext returns a cell whose cost is now final.
func (s *search) settleNext() (Point, bool) {
	for s.queued > 0 {
		bucket := &s.buckets[s.current]
		last := len(*bucket) - 1
		if last < 0 {
			s.current = (s.current + 1) & (len(s.buckets) - 1)
			continue
		}
		p := (*bucket)[last].unpack()
		*bucket = (*bucket)[:last]
		s.queued--
		// A cell queued again at a lower cost leaves its old entry behind.
		if n := s.node(p); !n.settled {
			n.settled = true
			return p, true
		}
	}
	return Point{}, false
}

// expand offers p's neighbours a way through it, in the order of directions.
func (s *search) expand(p Point) {
	i := p.Y*s.stride + p.X
	here := &s.nodes[i]
	if p.X+1 < s.area.Max.X && s.open(i+1) {
		s.offer(here, &s.nodes[i+1], Point{p.X + 1, p.Y}, 1<<0)
	}
	if p.Y+1 < s.area.Max.Y && s.open(i+s.stride) {
		s.offer(here, &s.nodes[i+s.stride], Point{p.X, p.Y + 1}, 1<<1)
	}
	if p.X > s.area.Min.X && s.open(i-1) {
		s.offer(here, &s.nodes[i-1], Point{p.X - 1, p.Y}, 1<<2)
	}
	if p.Y > s.area.Min.Y && s.open(i-s.stride) {
		s.offer(here, &s.nodes[i-s.stride], Point{p.X, p.Y - 1}, 1<<3)
	}
}

func (s *search) open(i int) bool { return s.nodes[i].stamp != s.stamp || !s.nodes[i].settled }

func (s *search) offer(previous, n *node, p Point, direction uint8) {
	g := s.groundAt(p)
	if !g.drivable() || g.marks&s.needed != s.needed {
		return
	}
	cost, turns := previous.cost+s.costOf(g, p), previous.turns
	if previous.arrivals&direction == 0 {
		turns++
	}
	switch {
	case n.stamp != s.stamp || cost < n.cost:
		*n = node{cost: cost, stamp: s.stamp, turns: turns, arrivals: direction}
		s.push(p, cost)
	case cost > n.cost:
	case turns < n.turns:
		n.turns, n.arrivals = turns, direction
	case turns == n.turns:
		n.arrivals |= direction
	}
}

// path walks back twice, first to count, so that it allocates exactly once.
func (s *search) path() []Point {
	cells := 1
	for p, heading := s.to, 0; p != s.from; cells++ {
		p, heading = s.stepBack(p, heading)
	}
	path := make([]Point, cells)
	path[cells-1] = s.to
	for i, heading := cells-1, 0; i > 0; i-- {
		path[i-1], heading = s.stepBack(path[i], heading)
	}
	return path
}

// stepBack keeps the heading whenever a best way arrives with it.
func (s *search) stepBack(p Point, heading int) (Point, int) {
	if arrivals := s.node(p).arrivals; arrivals&(1<<heading) == 0 {
		heading = bits.TrailingZeros8(arrivals)
	}
	return p.Sub(directions()[heading]), heading
}
