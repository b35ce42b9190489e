package world

import (
	"regexp"
	"slices"
)

// MaxLandmarks is the most that a map holds, the added reserves included.
const MaxLandmarks = 256

// An id is also part of a file name and of a text's key.
var landmarkFormat = regexp.MustCompile(`\A[a-z][a-z0-9_]{0,31}\z`)

// AddReserve raises a reserve that no seed makes, on free land that trucks can reach without leaving its ring,
// and outside some areas. It moves nothing. It reports false if there is no room, or if the id is not
// [LandmarkID.IsAdded] or is on the map already.
func (w *World) AddReserve(id LandmarkID, biomes []Biome, avoid ...Rect) bool {
	_, stands := w.Landmark(id)
	if stands || !id.IsAdded() || !landmarkFormat.MatchString(string(id)) ||
		len(w.sites) == 0 || len(w.landmarks) >= MaxLandmarks {
		return false
	}
	// A sample misses the last gaps of a small map.
	for _, perRing := range [...]int{spotsPerRing, len(w.ground)} {
		r := NewRand(w.seed, landmarkStream+1)
		spots := w.landmarkSpots(&r, perRing)
		for _, l := range w.landmarks {
			crowd(spots, l.Area())
		}
		for _, area := range avoid {
			crowd(spots, area)
		}
		if best := w.bestAddedSpot(spots, biomes); best != nil {
			w.landmarks = append(w.landmarks, Landmark{id, best.cell, best.ring})
			w.sortLandmarks()
			return true
		}
	}
	return false
}

// bestAddedSpot is nil if a reserve fits on none.
func (w *World) bestAddedSpot(spots []landmarkSpot, biomes []Biome) (best *landmarkSpot) {
	var bestMerits []int
	for i := range spots {
		s := &spots[i]
		if s.clear < 1 || !w.freeFor(s.ring, Around(s.cell, 1)) {
			continue
		}
		if merits := w.merits(s, biomes); slices.Compare(merits, bestMerits) > 0 {
			best, bestMerits = s, merits
		}
	}
	return best
}

// merits rates a spot for an added reserve. Each figure counts for more than all that follow it.
func (w *World) merits(s *landmarkSpot, biomes []Biome) []int {
	const most, airy, perCell = 5, 4, 14
	roads, seen, liked := 0, 0, 0
	for p := range Around(s.cell, 1).Cells() {
		if w.Road(p) != NoRoad {
			roads = 1
		}
		if w.Explored(p) {
			seen = 1
		}
		if slices.Contains(biomes, w.Biome(p)) {
			liked++
		}
	}
	return []int{
		min(s.clear, 2), -roads, -seen, min(liked, most), min(s.clear, airy), -s.ring,
		perCell*liked + w.elbowRoom(s) + w.solitude(s.cell),
	}
}
