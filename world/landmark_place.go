package world

import (
	"cmp"
	"slices"
)

const (
	// landmarkStream lies beyond the streams of the generator's attempts.
	landmarkStream = 1 << 41
	// spotsPerRing bounds the cells that are looked at, whatever the size of the map.
	spotsPerRing = 350
	// homeQuiet is the distance from the player's gate, in tenths of a cell, within which a
	// landmark would crowd the first screen and leave nothing to find.
	homeQuiet = 150
)

// landmarkSpot is a cell where a landmark could stand.
type landmarkSpot struct {
	cell  Point
	ring  int
	roomy bool // a reserve fits
	// clear is the number of free cells between it and the nearest site or landmark.
	clear   int
	setting setting
}

// placeLandmarks reads only what never changes in play, and draws from a stream of its own,
// so a new world and a save of it from before landmarks get the same ones.
func (w *World) placeLandmarks() {
	if w.size < MinSize || len(w.sites) == 0 {
		return
	}
	r := NewRand(w.seed, landmarkStream)
	spots := w.landmarkSpots(&r, spotsPerRing)
	count := min(len(ReserveIDs())*w.size/DefaultSize, len(ReserveIDs()))

	first := pick(&r, []LandmarkID{BaobabPlain, AncientWood, Lagoon})
	inFirstRing := make([]int, len(w.rings))
	inFirstRing[0] = 1
	w.raiseLandmarks([]LandmarkID{first}, spots, inFirstRing)
	w.raiseLandmarks(otherReserves(&r, first)[:count-1], spots, shareOut(count-1, len(w.rings), 1))
	w.raiseLandmarks(shuffled(&r, LesserIDs())[:count], spots, shareOut(count, len(w.rings), 0))
	w.sortLandmarks()
}

func (w *World) sortLandmarks() {
	slices.SortStableFunc(w.landmarks, func(a, b Landmark) int { return cmp.Compare(a.Ring, b.Ring) })
}

// otherReserves orders the rest so that no habitat comes twice before each has come once.
func otherReserves(r *Rand, first LandmarkID) []LandmarkID {
	var once, again []LandmarkID
	for _, pair := range shuffled(r, slices.Collect(slices.Chunk(ReserveIDs(), 2))) {
		if i := slices.Index(pair, first); i >= 0 {
			again = append(again, pair[1-i])
			continue
		}
		i := r.Intn(2)
		once, again = append(once, pair[i]), append(again, pair[1-i])
	}
	return append(once, again...)
}

func shuffled[T any](r *Rand, list []T) []T { return drawn(r, list, len(list)) }

// drawn moves up to n of the list, at random, to its front and returns them.
func drawn[T any](r *Rand, list []T, n int) []T {
	n = min(n, len(list))
	for i := range n {
		j := r.between(i, len(list)-1)
		list[i], list[j] = list[j], list[i]
	}
	return list[:n]
}

// shareOut deals count over the rings from one outwards. The outer ones get what is left over.
func shareOut(count, rings, from int) []int {
	from = min(from, rings-1)
	shares := make([]int, rings)
	for i := range count {
		shares[rings-1-i%(rings-from)]++
	}
	return shares
}

// raiseLandmarks gives each its best spot, in a ring that still wants one if there is any room there.
func (w *World) raiseLandmarks(ids []LandmarkID, spots []landmarkSpot, wanted []int) {
	const wantedRing, outerRing = 1 << 20, 1 << 10
	slices.SortStableFunc(ids, func(a, b LandmarkID) int { return cmp.Compare(tasteOf(b).fussy, tasteOf(a).fussy) })
	for _, id := range ids {
		likes, reserve := tasteOf(id).likes(), id.IsReserve()
		var best *landmarkSpot
		bestScore := 0
		for i := range spots {
			s := &spots[i]
			if s.clear < 1 || reserve && (!s.roomy || s.clear < 2) {
				continue
			}
			score := likes.of(&s.setting) + leaning(id, &s.setting) + w.elbowRoom(s)
			if reserve {
				score += w.solitude(s.cell)
			}
			if wanted[s.ring] > 0 {
				score += wantedRing
			} else if s.ring > 0 {
				score += outerRing
			}
			if best == nil || score > bestScore {
				best, bestScore = s, score
			}
		}
		if best == nil {
			continue
		}
		l := Landmark{id, best.cell, best.ring}
		w.landmarks = append(w.landmarks, l)
		wanted[l.Ring]--
		crowd(spots, l.Area())
	}
}

// elbowRoom favours a spot that hides no other place and is worth a trip.
func (w *World) elbowRoom(s *landmarkSpot) int {
	return 12*min(s.clear, 4) + 3*min(s.clear, w.size/8) + s.setting.fromHome
}

// solitude keeps two reserves that like the same land from sharing one trip. A seed raises them first,
// so for its own every landmark so far is one.
func (w *World) solitude(p Point) int {
	apart := w.size / 6
	for _, l := range w.landmarks {
		apart = min(apart, p.Distance(l.Cell))
	}
	return 10 * apart
}

// crowd notes that something now stands on an area.
func crowd(spots []landmarkSpot, area Rect) {
	for i := range spots {
		p := spots[i].cell
		gap := max(area.Min.X-p.X-1, p.X-area.Max.X, area.Min.Y-p.Y-1, p.Y-area.Max.Y)
		spots[i].clear = min(spots[i].clear, gap)
	}
}

// landmarkSpots samples each ring's cells that a truck can reach without leaving the ring.
func (w *World) landmarkSpots(r *Rand, perRing int) []landmarkSpot {
	spots := make([]landmarkSpot, 0, len(w.rings)*spotsPerRing)
	seen := make([]bool, len(w.ground))
	seen[w.index(w.sites[Home].Gate)] = true
	edge := []packedPoint{pack(w.sites[Home].Gate)}
	for ring, area := range w.rings {
		var reached []packedPoint
		reached, edge = w.driveOn(edge, area, seen)
		for _, packed := range drawn(r, reached, perRing) {
			if p := packed.unpack(); w.freeFor(ring, Around(p, 0)) {
				spots = append(spots, landmarkSpot{cell: p, ring: ring, clear: w.size})
			}
		}
	}
	for _, s := range w.sites {
		crowd(spots, s.footprint())
	}
	for _, span := range w.spans {
		crowd(spots, span.Area())
	}
	for _, sign := range slices.Concat(w.counters, w.zones) {
		crowd(spots, Around(sign, 0))
	}
	spots = slices.DeleteFunc(spots, func(s landmarkSpot) bool { return s.clear < 1 })
	for i := range spots {
		s := &spots[i]
		s.roomy, s.setting = s.clear >= 2 && w.freeFor(s.ring, Around(s.cell, 1)), w.settingOf(s.cell)
	}
	return spots
}

// driveOn spreads from some cells over the drivable ones of an area that are not yet seen.
// It also returns where it stopped, just outside the area, for the next ring to go on from.
func (w *World) driveOn(from []packedPoint, area Rect, seen []bool) (reached, edge []packedPoint) {
	reached = from
	steps := directions()
	for next := 0; next < len(reached); next++ {
		at := reached[next].unpack()
		for _, d := range &steps {
			p := at.Add(d)
			if !w.Contains(p) || seen[w.index(p)] || !w.Drivable(p) {
				continue
			}
			seen[w.index(p)] = true
			if area.Contains(p) {
				reached = append(reached, pack(p))
			} else {
				edge = append(edge, pack(p))
			}
		}
	}
	return reached, edge
}

func (w *World) freeFor(ring int, area Rect) bool {
	for p := range area.Cells() {
		if !w.vacant(p) || w.groundAt(p).has(markBooth) {
			return false
		}
	}
	for p := range area.Grow(1).Cells() {
		if w.Crossing(p) != NoCrossing {
			return false
		}
	}
	return w.inBand(ring, area)
}
