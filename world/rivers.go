package world

import (
	"cmp"
	"errors"
	"slices"
)

const (
	// A river is two cells wide once so many lie upstream, and three from the second figure.
	wideRiver, greatRiver = 30, 170
	shortestRiver         = 9
)

// findSea marks the ocean that is not a lake, and lists its cells.
func (s *shaper) findSea() []packedPoint {
	s.sea = make([]bool, len(s.ground))
	cells := make([]packedPoint, 0, len(s.ground)/2)
	return s.flood(Point{}, s.Bounds(), s.sea, cells, isOcean)
}

func isOcean(g ground) bool { return g.biome == Ocean }

// chooseOutlets picks where the great rivers end: at seams on the coast, far from each other.
func (s *shaper) chooseOutlets() (outlets []Point) {
	const clearOfHome, apart = 300, 45
	var shore []Point
	for p := range s.Bounds().Grow(-2 * deltaRadius).Cells() {
		if i := s.index(p); s.toSeam[i] <= 10 && s.sea[i] && s.touchesLand(p) &&
			s.fromHome(p, clearOfHome) == clearOfHome {
			shore = append(shore, p)
		}
	}
	for _, p := range shuffled(&s.rand, shore) {
		if len(outlets) < s.style.outlets*s.size/DefaultSize && !within(p, outlets, apart) &&
			s.census(Around(p, deltaRadius))[Mountain] == 0 {
			outlets = append(outlets, p)
		}
	}
	return outlets
}

// within reports whether p is at most some cells from one of the places.
func within(p Point, places []Point, cells int) bool {
	return slices.ContainsFunc(places, func(q Point) bool { return squared(p.Sub(q)) <= cells*cells })
}

// checkRivers makes sure that silt has not shut a river's mouth, nor a small mountain
// been merged away from over its spring.
func (s *shaper) checkRivers() error {
	if slices.ContainsFunc(s.sources, func(p Point) bool { return s.Biome(p) != Mountain }) {
		return errors.New("a river rises on no mountain; check the terrain figures")
	}
	clear(s.sea)
	s.fill(Point{}, s.Bounds(), s.sea, nil, isOcean)
	for i, f := range s.features {
		if f&featureRiver == 0 {
			continue
		}
		p := s.pointAt(i)
		if next := p.Add(s.Flow(p)); s.Biome(p) == Ocean || s.Barrier(next) != River && !s.sea[s.index(next)] {
			return errors.New("a river does not reach the sea; check the terrain figures")
		}
	}
	return nil
}

// toil is how unwilling water is to cross each cell. It likes seams and a winding line of
// noise, shuns mountains, and keeps off the coast but at a few outlets.
func (s *shaper) toil() []uint8 {
	toSea := s.toOcean()
	outlets := s.chooseOutlets()
	toil, bends := make([]uint8, len(s.ground)), s.newField(6)
	for p := range s.sweep(s.Bounds()) {
		i := s.index(p)
		if s.ground[i].biome == Ocean || s.isKept(p) || toSea[i] < 20 && s.byLake(p) {
			continue
		}
		bend := int(bends[i])
		cost := 2 + min(bend*bend/1400, 70)
		if s.toSeam[i] <= 10 {
			cost = 1 + cost/16 + int(s.toSeam[i])/5
		}
		if s.ground[i].biome == Mountain {
			cost = 180 + cost
		}
		if s.rings[0].Contains(p) {
			cost = 2*cost + 24 // it needs its room for sites
		}
		if toSea[i] < 50 && len(outlets) > 0 && !within(p, outlets, 8) {
			cost = 3*cost + 80 - int(toSea[i])
		}
		toil[i] = uint8(min(cost, 255))
	}
	return toil
}

func (s *shaper) byLake(p Point) bool {
	for q := range Around(p, 1).intersect(s.Bounds()).Cells() {
		if s.Biome(q) == Ocean && !s.sea[s.index(q)] {
			return true
		}
	}
	return false
}

// waters is the network of rivers as it grows.
type waters struct {
	*shaper
	toil     []uint8
	drainage drainage
	cells    []Point // the middle line of every river
	upstream []int32 // how many of those lie above each
	deltas   []Point
	damp     []bool // too near a river for a spring
}

// runRivers lays the river of the first screen and then the longest others, until the land
// has its share of them.
func (s *shaper) runRivers() {
	sea := s.findSea()
	w := waters{shaper: s, toil: s.toil(), upstream: make([]int32, len(s.ground)), damp: make([]bool, len(s.ground))}
	first := w.homeCourse()
	w.drainage = s.drain(sea, w.toil)
	if course, ok := w.courseFrom(first); ok {
		w.lay(course)
	}
	wanted := (len(s.ground) - len(sea)) * s.style.RiverPermille / 1000 * min(s.size, 3*DefaultSize) / s.size
	for _, spring := range w.springs() {
		if len(w.cells) >= wanted {
			break
		}
		if w.damp[s.index(spring)] {
			continue
		}
		if course, ok := w.courseFrom([]Point{spring}); ok && len(course) > shortestRiver {
			w.lay(course)
		}
	}
	w.siltDeltas()
	w.widen()
	w.waterBanks()
	w.dropFalls()
}

// homeCourse leads a stream from the peaks behind the zoo and round the first sites, without
// coming between them. On the land of rivers it sweeps right across the front.
func (w *waters) homeCourse() []Point {
	// It takes the city's side, where the camera starts, and its first reach runs straight towards
	// the viewer, who then sees its waterfall.
	turns := []Point{
		{-3, -11}, {2, -11}, {5, -10}, {8, -12}, {12, -10}, {13, -6}, {13, 0}, {12, 3},
		{7, 5}, {3, 4}, {-1, 6}, {-1, 11},
	}
	if w.plan.city.Gate.X < w.plan.home.Gate.X {
		turns = []Point{{-7, -10}, {-7, -5}, {-11, -6}, {-14, -5}, {-14, 5}, {-7, 6}, {-3, 4}, {2, 6}, {4, 6}, {5, 10}}
	}
	if w.land != Rivers {
		turns = turns[:3]
	}
	course := w.wander([]Point{w.plan.home.Gate.Add(turns[0])}, w.plan.home.Gate.Add(turns[1]))
	for _, turn := range turns[2:] {
		course = w.wander(course, w.plan.home.Gate.Add(turn).Add(Point{0, w.rand.Intn(2)}))
	}
	// Water must not find its way back to it.
	end := course[len(course)-1]
	for _, p := range course[:len(course)-1] {
		for q := range Around(p, min(p.Distance(end)/3, 2)).intersect(w.Bounds()).Cells() {
			w.toil[w.index(q)] = 0
		}
	}
	return course
}

// wander extends a course towards a goal, unless it has come to the sea.
func (w *waters) wander(course []Point, goal Point) []Point {
	for p := course[len(course)-1]; p != goal; course = append(course, p) {
		if _, arrived := w.outlet(p); arrived {
			break
		}
		d := goal.Sub(p)
		step := Span{To: d}.Step()
		if w.rand.Intn(abs(d.X)+abs(d.Y)) < abs(d.X) {
			p.X += step.X
		} else {
			p.Y += step.Y
		}
	}
	return course
}

// outlet returns the sea or river beside p, if there is one.
func (w *waters) outlet(p Point) (Point, bool) {
	for _, d := range directions() {
		if q := p.Add(d); w.Contains(q) && (w.sea[w.index(q)] || w.Barrier(q) == River) {
			return q, true
		}
	}
	return p, false
}

// courseFrom extends a course by the drainage. Its last cell is the sea or the river that it joins.
func (w *waters) courseFrom(course []Point) ([]Point, bool) {
	for p := course[len(course)-1]; ; course = append(course, p) {
		if end, arrived := w.outlet(p); arrived {
			return append(course, end), true
		}
		if w.drainage.length[w.index(p)] == 0 {
			return nil, false
		}
		p = p.Add(directions()[w.drainage.flow[w.index(p)]])
	}
}

// springs lists where a river could rise, the farthest from its mouth first: at the foot of
// a mountain, or on a seam.
func (w *waters) springs() (springs []Point) {
	const clearOfHome = 170
	for p := range w.sweep(w.Bounds().Grow(-6)) {
		i := w.index(p)
		if w.drainage.length[i] <= shortestRiver || (p.X+p.Y)%2 != 0 || w.fromHome(p, clearOfHome) < clearOfHome {
			continue
		}
		if w.ground[i].biome != Mountain {
			if w.toSeam[i] == 0 || w.land == Archipelago && w.toSeam[i] > 100 {
				springs = append(springs, p)
			}
		} else if w.Biome(p.Add(directions()[w.drainage.flow[i]])) != Mountain {
			springs = append(springs, p)
		}
	}
	worth := func(p Point) int {
		if w.Biome(p) == Mountain {
			return int(w.drainage.length[w.index(p)]) + 12
		}
		return int(w.drainage.length[w.index(p)])
	}
	slices.SortStableFunc(springs, func(p, q Point) int { return cmp.Compare(worth(q), worth(p)) })
	return springs
}

func (w *waters) pour(p, step Point) {
	ways := directions()
	w.setFeature(w.index(p), featureRiver|feature(slices.Index(ways[:], step)))
}

// lay fills a course with water, and raises a knoll over its spring if it has no mountain.
func (w *waters) lay(course []Point) {
	const springRoom = 9
	end := len(course) - 1
	for i, p := range course[:end] {
		w.pour(p, course[i+1].Sub(p))
		w.upstream[w.index(p)] = int32(i)
		if i%3 == 0 {
			for q := range Around(p, springRoom).intersect(w.Bounds()).Cells() {
				w.damp[w.index(q)] = true
			}
		}
	}
	for p := course[end]; w.Barrier(p) == River; p = p.Add(w.Flow(p)) {
		w.upstream[w.index(p)] += int32(end)
	}
	w.cells, w.sources = append(w.cells, course[:end]...), append(w.sources, course[0])
	if spring := course[0]; w.Biome(spring) != Mountain {
		behind := spring.Sub(w.Flow(spring)).Add(Point{w.rand.between(-1, 1), w.rand.between(-1, 1)})
		w.disc(w.ragged, Mountain, spring, 16)
		w.disc(w.ragged, Mountain, behind, w.rand.between(26, 38))
	}
}

// widen works upstream, so that each new cell can flow into one that is already there.
func (w *waters) widen() {
	slices.SortStableFunc(w.cells, func(p, q Point) int {
		return cmp.Compare(w.upstream[w.index(q)], w.upstream[w.index(p)])
	})
	for _, p := range w.cells {
		sides := []Point{{1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}}
		switch upstream := w.upstream[w.index(p)]; {
		case upstream < wideRiver || within(p, w.deltas, deltaRadius+1):
			continue
		case upstream < greatRiver:
			sides = sides[:3]
		}
		for _, side := range sides {
			q := p.Add(side)
			if !w.groundAt(q).open() || w.isKept(q) || w.byLake(q) || !w.touchesRiver(q) {
				continue
			}
			if w.Barrier(q.Add(w.Flow(p))) == River {
				w.pour(q, w.Flow(p))
			} else if into, ok := w.outlet(q); ok {
				w.pour(q, into.Sub(q))
			}
		}
	}
}

func (w *waters) touchesRiver(p Point) bool {
	ways := directions()
	return slices.ContainsFunc(ways[:], func(d Point) bool { return w.Barrier(p.Add(d)) == River })
}

// waterBanks greens the dry land along a river.
func (w *waters) waterBanks() {
	for _, p := range w.cells {
		for q := range Around(p, 2).Cells() {
			if w.Biome(q) == Desert && squared(q.Sub(p)) <= 5 {
				w.setBiome(q, Savanna)
			}
		}
	}
}

// dropFalls puts a fall where a stream leaves the mountains, or goes over a cliff.
func (w *waters) dropFalls() {
	const apart = 6
	var falls []Point
	// Those that face the viewer are the finest, and get the first choice.
	for _, facing := range [...]bool{true, false} {
		for _, p := range w.cells {
			flow := w.Flow(p)
			if (flow.X+flow.Y > 0) == facing && w.straightAt(p) && w.steepAt(p) && !within(p, falls, apart) {
				w.features[w.index(p)] |= featureFalls
				falls = append(falls, p)
			}
		}
	}
}

// straightAt reports whether a river is one cell wide at p and does not bend.
func (w *waters) straightAt(p Point) bool {
	flow := w.Flow(p)
	side := Point{flow.Y, flow.X}
	return w.Flow(p.Sub(flow)) == flow && w.groundAt(p.Add(side)).open() && w.groundAt(p.Sub(side)).open()
}

func (w *waters) steepAt(p Point) bool {
	next := w.Biome(p.Add(w.Flow(p)))
	if next == Ocean {
		return w.Biome(p) != Marsh && w.cliffy(p)
	}
	return next != Mountain && w.Biome(p.Sub(w.Flow(p))) == Mountain
}
