package world

import (
	"fmt"
	"slices"
)

// LandmarkID names a set piece. A map has each at most once.
type LandmarkID string

// The reserves, two for each habitat.
const (
	BaobabPlain  LandmarkID = "baobab_plain"
	Kopje        LandmarkID = "kopje"
	AncientWood  LandmarkID = "ancient_wood"
	Waterfall    LandmarkID = "waterfall"
	Lagoon       LandmarkID = "lagoon"
	Mangrove     LandmarkID = "mangrove"
	Oasis        LandmarkID = "oasis"
	Canyon       LandmarkID = "canyon"
	BambooValley LandmarkID = "bamboo_valley"
	LostTemple   LandmarkID = "lost_temple"
	Glacier      LandmarkID = "glacier"
	HotSprings   LandmarkID = "hot_springs"
)

// The lesser landmarks.
const (
	Lighthouse     LandmarkID = "lighthouse"
	Windmill       LandmarkID = "windmill"
	StandingStones LandmarkID = "standing_stones"
	Shipwreck      LandmarkID = "shipwreck"
	Observatory    LandmarkID = "observatory"
	Geyser         LandmarkID = "geyser"
	Balloon        LandmarkID = "balloon"
	Fossil         LandmarkID = "fossil"
	Treehouse      LandmarkID = "treehouse"
	GiantMushrooms LandmarkID = "giant_mushrooms"
	StoneHead      LandmarkID = "stone_head"
	CrystalCave    LandmarkID = "crystal_cave"
)

// ReserveIDs lists the twelve reserves that a seed draws, the two of each habitat side by side.
func ReserveIDs() []LandmarkID {
	return []LandmarkID{
		BaobabPlain, Kopje, AncientWood, Waterfall, Lagoon, Mangrove,
		Oasis, Canyon, BambooValley, LostTemple, Glacier, HotSprings,
	}
}

// LesserIDs lists the twelve landmarks that are not reserves.
func LesserIDs() []LandmarkID {
	return []LandmarkID{
		Lighthouse, Windmill, StandingStones, Shipwreck, Observatory, Geyser,
		Balloon, Fossil, Treehouse, GiantMushrooms, StoneHead, CrystalCave,
	}
}

// LandmarkIDs lists the reserves, then the lesser landmarks.
func LandmarkIDs() []LandmarkID { return append(ReserveIDs(), LesserIDs()...) }

// IsReserve reports whether wild animals live there, as they do at any landmark but the lesser ones.
func (id LandmarkID) IsReserve() bool { return id != "" && !slices.Contains(LesserIDs(), id) }

// IsAdded reports whether it is a reserve that only [World.AddReserve] raises.
func (id LandmarkID) IsAdded() bool { return id.IsReserve() && !slices.Contains(ReserveIDs(), id) }

// Landmark is a set piece on the map. It closes no cell.
type Landmark struct {
	ID   LandmarkID `json:"id"`
	Cell Point      `json:"cell"` // its centre, where trucks stop
	Ring int        `json:"ring"`
}

// Area is the ground that it stands on: 3 by 3 cells for a reserve, else one.
func (l Landmark) Area() Rect {
	if l.ID.IsReserve() {
		return Around(l.Cell, 1)
	}
	return Around(l.Cell, 0)
}

// Landmarks returns every landmark, discovered or not, from the first ring outwards.
// The slice is the world's own: do not change it.
func (w *World) Landmarks() []Landmark { return slices.Clip(w.landmarks) }

// Landmark returns the landmark of that name. A small map lacks some.
func (w *World) Landmark(id LandmarkID) (Landmark, bool) {
	for _, l := range w.landmarks {
		if l.ID == id {
			return l, true
		}
	}
	return Landmark{}, false
}

// LandmarkAt returns the landmark whose Area holds p.
func (w *World) LandmarkAt(p Point) (Landmark, bool) {
	for _, l := range w.landmarks {
		if l.Cell.Distance(p) <= 2 && l.Area().Contains(p) {
			return l, true
		}
	}
	return Landmark{}, false
}

// landmarkCentredAt is what a [Cell] shows: like a site, a landmark is listed once.
func (w *World) landmarkCentredAt(p Point) LandmarkID {
	if l, ok := w.LandmarkAt(p); ok && l.Cell == p {
		return l.ID
	}
	return ""
}

// restoreLandmarks gives a snapshot without any those that its seed gives a new world.
func (w *World) restoreLandmarks(s Snapshot) error {
	if len(s.Landmarks) == 0 {
		w.placeLandmarks()
	} else if len(s.Landmarks) > MaxLandmarks {
		return fmt.Errorf("landmarks has %d entries, more than %d", len(s.Landmarks), MaxLandmarks)
	}
	for i, l := range s.Landmarks {
		if err := w.checkNextLandmark(l); err != nil {
			return fmt.Errorf("landmarks[%d].%w", i, err)
		}
		w.landmarks = append(w.landmarks, l)
	}
	return nil
}

func (w *World) checkNextLandmark(l Landmark) error {
	if _, twice := w.Landmark(l.ID); twice || !landmarkFormat.MatchString(string(l.ID)) {
		return fmt.Errorf("id %.40q is malformed or used twice", l.ID)
	}
	if !w.Contains(l.Cell) {
		return fmt.Errorf("cell %v is off the map", l.Cell)
	}
	for p := range l.Area().Cells() {
		if _, taken := w.LandmarkAt(p); taken || !w.vacant(p) {
			return fmt.Errorf("cell: %v is not vacant land", p)
		}
	}
	if !w.inBand(l.Ring, l.Area()) {
		return fmt.Errorf("ring is %d, which is not where it stands", l.Ring)
	}
	return nil
}

// inBand reports whether an area is wholly in a ring and outside those within it.
func (w *World) inBand(ring int, area Rect) bool {
	return w.Ring(ring).covers(area) && !w.Ring(ring-1).overlaps(area)
}
