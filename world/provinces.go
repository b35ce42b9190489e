package world

import (
	"cmp"
	"slices"
)

// province is a region in the making: the cells nearest to one point, with bent borders.
// Provinces are grouped into plates. Ranges or straits part the plates, and rivers
// follow the seams within them.
type province struct {
	centre    Point
	sunk      bool
	plate     int
	character Character
}

const (
	homeProvince = 0 // holds the first screen
	acrossStrait = 1 // in an archipelago, the island that faces it
)

// spacing is the least distance between provinces at p, in tenths of a cell. It grows
// beyond the default map, so that the early game is the same at every size.
func (s *shaper) spacing(p Point) int {
	return 10*s.style.RegionSize + max(length(p.Sub(s.plan.centre))-10*DefaultSize/2, 0)/5
}

// scatterProvinces throws darts at the map and a margin round it.
func (s *shaper) scatterProvinces() {
	const darts, homeRoom = 8 * maxRegions, 280
	r, home := &s.rand, s.plan.centre
	s.provinces = []province{{centre: home}}
	if s.land == Archipelago {
		// The first strait is in sight.
		s.provinces = append(s.provinces, province{centre: home.Add(Point{r.between(0, 10), 25})})
	}
	area := s.Bounds().Grow(s.size / 10)
	for range min(darts, 3*s.size) + s.size {
		p := area.Min.Add(Point{r.Intn(area.width()), r.Intn(area.height())})
		room := s.spacing(p)
		near := func(other province) bool { return 100*squared(other.centre.Sub(p)) < room*room }
		if len(s.provinces) < maxRegions && s.fromHome(p, homeRoom) == homeRoom &&
			!slices.ContainsFunc(s.provinces, near) {
			s.provinces = append(s.provinces, province{centre: p})
		}
	}
}

func squared(d Point) int { return d.X*d.X + d.Y*d.Y }

// sinkProvinces draws the outline of the land: a ragged disc, with gulfs driven into it.
func (s *shaper) sinkProvinces() {
	r, home := &s.rand, s.plan.centre
	for i := range s.provinces {
		reach := max(s.size*r.between(s.style.reach-10, s.style.reach+10)/10, 420)
		s.provinces[i].sunk = length(s.provinces[i].centre.Sub(home)) > reach
	}
	if s.size < DefaultSize*3/4 {
		return
	}
	const clearOfHome = 360
	for range r.between(1, 2) {
		heading := s.heading()
		for far := s.size * r.between(24, 48) / 100; far < s.size; far += 6 {
			p := &s.provinces[s.nearestProvince(home.Add(scaled(heading, far)))]
			p.sunk = p.sunk || s.fromHome(p.centre, clearOfHome) == clearOfHome
		}
	}
}

// heading is a random direction, about a hundred long.
func (s *shaper) heading() Point {
	for {
		d := Point{s.rand.between(-100, 100), s.rand.between(-100, 100)}
		if tenths := length(d); tenths > 500 && tenths <= 1000 {
			return Point{d.X * 1000 / tenths, d.Y * 1000 / tenths}
		}
	}
}

// scaled is the move of some cells along a heading.
func scaled(heading Point, cells int) Point {
	return Point{heading.X * cells / 100, heading.Y * cells / 100}
}

func (s *shaper) nearestProvince(p Point) (nearest int) {
	for i, other := range s.provinces {
		if squared(other.centre.Sub(p)) < squared(s.provinces[nearest].centre.Sub(p)) {
			nearest = i
		}
	}
	return nearest
}

// joinPlates groups neighbours, first those that lie along the land's grain, which makes
// valleys and islands long.
func (s *shaper) joinPlates() {
	type link struct{ a, b, rank int }
	var links []link
	grain := s.heading()
	for a := range s.provinces {
		s.provinces[a].plate = a
		for b := range a {
			p, q := s.provinces[a], s.provinces[b]
			d := p.centre.Sub(q.centre)
			if tenths := length(d); !p.sunk && !q.sunk && 2*tenths < 3*s.spacing(p.centre) {
				askew := abs(d.X*grain.Y-d.Y*grain.X) * 10 / tenths
				links = append(links, link{a, b, askew + s.rand.Intn(s.style.disorder)})
			}
		}
	}
	slices.SortStableFunc(links, func(k, l link) int { return cmp.Compare(k.rank, l.rank) })
	members, limit := make([]int, len(s.provinces)), make([]int, len(s.provinces))
	for i := range members {
		members[i], limit[i] = 1, s.rand.between(s.style.plate[0], s.style.plate[1])
	}
	limit[homeProvince] = s.style.plate[1]
	for _, l := range links {
		kept, lost := s.provinces[l.b].plate, s.provinces[l.a].plate
		facing := s.land == Archipelago && (l.a == acrossStrait || l.b == acrossStrait)
		if kept == lost || facing || members[kept]+members[lost] > limit[kept] {
			continue
		}
		members[kept] += members[lost]
		for i := range s.provinces {
			if s.provinces[i].plate == lost {
				s.provinces[i].plate = kept
			}
		}
	}
}

// fillProvinces gives each cell to a province, through a lens that bends their borders.
func (s *shaper) fillProvinces() {
	const block, fine, homeGround = 8, 8, 125 // fine is steps to a cell
	sway := [2]field{s.newField(22), s.newField(22)}
	wiggle := [2]field{s.newField(6), s.newField(6)}
	bend := func(i, axis int) int { return int(sway[axis][i]/11 + wiggle[axis][i]/28) }
	s.province = make([]uint8, len(s.ground))
	blocks := (s.size + block - 1) / block
	var rivals []uint8
	var centres []Point // of the rivals, in steps
	for b := range (Rect{Max: Point{blocks, blocks}}).Cells() {
		corner := Point{b.X * block, b.Y * block}
		rivals = s.provincesNear(corner.Add(Point{block / 2, block / 2}), rivals[:0])
		centres = centres[:0]
		for _, i := range rivals {
			centres = append(centres, Point{s.provinces[i].centre.X * fine, s.provinces[i].centre.Y * fine})
		}
		for p := range s.sweep(Rect{corner, corner.Add(Point{block, block})}.intersect(s.Bounds())) {
			if 100*squared(p.Sub(s.plan.centre)) < homeGround*homeGround {
				continue
			}
			cell := s.index(p)
			s.province[cell] = rivals[nearestOf(centres, Point{p.X*fine + bend(cell, 0), p.Y*fine + bend(cell, 1)})]
		}
	}
}

// nearestOf returns the index of the first of the nearest places.
func nearestOf(places []Point, to Point) (nearest int) {
	least := 1 << 30
	for i, p := range places {
		if d := squared(p.Sub(to)); d < least {
			nearest, least = i, d
		}
	}
	return nearest
}

// provincesNear appends those that may own a cell of the block round p.
func (s *shaper) provincesNear(p Point, near []uint8) []uint8 {
	const slack = 28 // cells: the block's width and the lens's pull, both ways
	reach := length(s.provinces[s.nearestProvince(p)].centre.Sub(p))/10 + slack
	for i, other := range s.provinces {
		if squared(other.centre.Sub(p)) <= reach*reach {
			near = append(near, uint8(i))
		}
	}
	return near
}

// seam is a cell with another province just beyond it.
type seam struct {
	cell         int
	here, beyond int
}

func (s *shaper) findSeams() {
	s.toSeam = s.unmeasured()
	for p := range s.Bounds().Grow(-1).Cells() {
		i := s.index(p)
		beyond := s.province[i+1]
		if beyond == s.province[i] {
			beyond = s.province[i+s.size]
		}
		if beyond != s.province[i] {
			s.seams, s.toSeam[i] = append(s.seams, seam{i, int(s.province[i]), int(beyond)}), 0
		}
	}
	s.measure(s.toSeam)
}

// luck is a number from 0 to 99 that two plates or provinces share.
func (s *shaper) luck(a, b int) int {
	return int(scramble(s.salt+uint64(min(a, b))<<8+uint64(max(a, b))) % 100)
}
