package world

import (
	"cmp"
	"slices"
)

// placeCrossings opens fords, passes and ferries: first those without which some land could
// not be reached inside its ring, then a few where the way round is very long. It returns
// what tells whether trucks can then get to a cell.
func (s *shaper) placeCrossings() (reachable func(Point) bool) {
	spots := s.crossingSpots()
	parts := newPartition(len(s.ground))
	for ring, area := range s.rings {
		s.joinGround(parts, area, s.Ring(ring-1))
		// A sliver that the ring cuts off can wait for the next.
		least := 90
		if ring == len(s.rings)-1 {
			least = 30
		}
		for s.joinNextPart(parts, spots, area, least) {
		}
		s.report()
	}
	home := parts.root(s.index(s.plan.home.Gate))
	reachable = func(p Point) bool { return parts.root(s.index(p)) == home }
	s.openShortcuts(spots, reachable)
	return reachable
}

// crossingSpots lists every span that the land might have, the likeliest first.
func (s *shaper) crossingSpots() []Span {
	type spot struct {
		Span
		rank int
	}
	var spots []spot
	for p := range s.sweep(s.Bounds().Grow(-1)) {
		if !s.ground[s.index(p)].open() {
			continue
		}
		for _, step := range [...]Point{{1, 0}, {0, 1}} {
			if s.ground[s.index(p.Add(step))].open() {
				continue
			}
			kind := [...]Crossing{NoBarrier: PublicFerry, River: Ford, Peak: Pass}[s.Barrier(p.Add(step))]
			span, err := survey{World: s.World, kind: kind, area: s.Bounds()}.across(p, step)
			if err == nil && s.natural(span) {
				// The first ford is one that the player can see from home.
				const sight = 100
				rank := 4*span.Length() + s.rand.Intn(9)
				if s.fromHome(span.From, sight) < sight && span.From.Y > s.plan.centre.Y {
					rank -= 12
				}
				spots = append(spots, spot{span, rank})
			}
		}
	}
	slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(a.rank, b.rank) })
	spans := make([]Span, len(spots))
	for i, spot := range spots {
		spans[i] = spot.Span
	}
	return spans
}

// natural wants a span to go squarely across something, with room to drive on at both ends.
func (s *shaper) natural(span Span) bool {
	step := span.Step()
	builtOn := func(kept Rect) bool { return kept.Grow(-1).overlaps(span.Area().Grow(1)) }
	if slices.ContainsFunc(s.kept, builtOn) || span.Kind == PublicFerry && span.Length() < 2 ||
		!s.Drivable(span.From.Sub(step)) || !s.Drivable(span.To.Add(step)) {
		return false
	}
	side := Point{step.Y, step.X}
	for p := range span.Cells() {
		for _, q := range [...]Point{p, p.Add(side), p.Sub(side)} {
			if s.Falls(q) || !s.Crosses(span.Kind, q) {
				return false
			}
		}
	}
	return true
}

// joinGround joins the open cells that a ring adds to their neighbours in it.
func (s *shaper) joinGround(parts partition, area, inner Rect) {
	done := inner.Grow(-1)
	for p := range area.Cells() {
		i := s.index(p)
		if done.Contains(p) || !s.ground[i].open() {
			continue
		}
		if p.X > area.Min.X && s.ground[i-1].open() {
			parts.join(i-1, i)
		}
		if p.Y > area.Min.Y && s.ground[i-s.size].open() {
			parts.join(i-s.size, i)
		}
	}
}

// joinNextPart opens the likeliest span in an area from the home's part to another of some size.
func (s *shaper) joinNextPart(parts partition, spots []Span, area Rect, least int) bool {
	home := parts.root(s.index(s.plan.home.Gate))
	for _, span := range spots {
		if !area.Contains(span.From) || !area.Contains(span.To) {
			continue
		}
		near, far := parts.root(s.index(span.From)), parts.root(s.index(span.To))
		if far == home {
			near, far = far, near
		}
		if near == home && far != home && parts.size(far) >= least && s.Open(span) == nil {
			parts.join(home, far)
			return true
		}
	}
	return false
}

// openShortcuts adds a crossing wherever there is none near and the way round is too long.
// Near home much less is too long: the player has one truck, and no bridge for a while.
func (s *shaper) openShortcuts(spots []Span, reachable func(Point) bool) {
	walk := walker{World: s.World, visited: make([]int32, len(s.ground))}
	for _, zone := range [...]struct {
		banks, ways Rect
		detour      int
	}{
		{s.rings[0].Grow(-4), s.rings[0], s.style.Detour / 4},
		{s.rings[0].Grow(8), s.rings[min(1, len(s.rings)-1)], s.style.Detour},
		{s.Bounds(), s.Bounds(), s.style.Detour},
	} {
		settled, room := make([]bool, len(s.ground)), 4+zone.detour/6
		settle := func(span Span, radius int) {
			for p := range span.Area().Grow(radius).intersect(zone.banks).intersect(s.Bounds()).Cells() {
				settled[s.index(p)] = true
			}
		}
		for _, span := range s.spans {
			settle(span, room)
		}
		for _, span := range spots {
			if !zone.banks.Contains(span.From) || !zone.banks.Contains(span.To) || settled[s.index(span.From)] ||
				!reachable(span.From) || !reachable(span.To) {
				continue
			}
			if !walk.reaches(span.From, span.To, zone.ways, zone.detour) && s.Open(span) == nil {
				settle(span, room)
			} else {
				settle(span, room/3)
			}
			s.report()
		}
	}
}

// walker answers many short questions about distance without clearing a plane for each.
type walker struct {
	*World
	visited     []int32 // the last walk that came to each cell
	walks       int32
	edge, ahead []Point
}

// reaches reports whether a truck can get from one cell to another in so many steps, within an area.
func (w *walker) reaches(from, to Point, area Rect, steps int) bool {
	w.walks++
	w.edge = append(w.edge[:0], from)
	ways := directions()
	for ; len(w.edge) > 0; w.edge, w.ahead = w.ahead, w.edge[:0] {
		steps--
		for _, at := range w.edge {
			for _, d := range &ways {
				p := at.Add(d)
				if p == to {
					w.ahead = w.ahead[:0]
					return true
				}
				if !area.Contains(p) || p.Distance(to) > steps {
					continue
				}
				if i := w.index(p); w.visited[i] != w.walks && w.ground[i].drivable() {
					w.visited[i], w.ahead = w.walks, append(w.ahead, p)
				}
			}
		}
	}
	return false
}

// partition is a union-find over cells: each holds its parent, or minus the size of its part.
type partition []int32

func newPartition(cells int) partition { return slices.Repeat(partition{-1}, cells) }

func (p partition) root(i int) int {
	for p[i] >= 0 {
		i = int(p[i])
	}
	return i
}

func (p partition) size(root int) int { return -int(p[root]) }

func (p partition) join(a, b int) {
	if a, b = p.root(a), p.root(b); a == b {
		return
	}
	if p.size(a) < p.size(b) {
		a, b = b, a
	}
	p[a], p[b] = p[a]+p[b], int32(a)
}
