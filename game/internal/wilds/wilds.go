// Package wilds is the player's dealings with landmarks: finding them, and in the reserves watching
// for residents, taking the season's offer and releasing animals.
package wilds

import (
	"cmp"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/env"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Wilds looks after the landmarks of one game.
type Wilds struct {
	*env.Env
	Rules  *reserve.Rules
	Guides []reserve.Guide // from Rules.Deal
	State  *State
	// Licensed is false where the data has no track that gives permits.
	Licensed bool

	WeatherPeriod func() calendar.Tick
	Report        func(career.Deed) int64
	Held          func(fauna.SpeciesID) bool // ever
	Owned         func() []fauna.Animal      // now

	LiftFog      func(centre world.Point, radius int)
	SpreadRumour func() bool
	HasPieces    func(world.LandmarkID) bool
	GivePieces   func(world.LandmarkID)
}

// Knows reports whether the player has found a landmark.
func (w *Wilds) Knows(id world.LandmarkID) bool { return w.State.record(id) != nil }

// Reached reports whether a truck has stopped at a landmark, so that an explored way leads there.
func (w *Wilds) Reached(id world.LandmarkID) bool { return w.Knows(id) && w.State.record(id).Reached }

// Stage is how far a reserve has grown.
func (w *Wilds) Stage(id world.LandmarkID) reserve.Stage {
	if record := w.State.record(id); record != nil {
		return record.Stage
	}
	return 0
}

// Photographed reports whether a species has been sighted in any reserve.
func (w *Wilds) Photographed(species fauna.SpeciesID) bool {
	return slices.ContainsFunc(w.State.Found, func(r Record) bool { return r.sighted(species) })
}

// Guide is what a reserve of this map holds.
func (w *Wilds) Guide(id world.LandmarkID) (reserve.Guide, bool) {
	if i := slices.IndexFunc(w.Guides, func(g reserve.Guide) bool { return g.Landmark == id }); i >= 0 {
		return w.Guides[i], true
	}
	return reserve.Guide{}, false
}

// LookAround finds a landmark that has come out of the fog. It takes one at a time, so that the player
// hears of each.
func (w *Wilds) LookAround() {
	for _, l := range w.World.Landmarks() {
		if w.World.Explored(l.Cell) && !w.Knows(l.ID) {
			w.find(l)
			return
		}
	}
}

// NoteExplored counts every landmark that is out of the fog as found, with no reward.
func (w *Wilds) NoteExplored() {
	for _, l := range w.World.Landmarks() {
		if w.World.Explored(l.Cell) && !w.Knows(l.ID) {
			w.State.Found = append(w.State.Found, Record{Landmark: l.ID})
		}
	}
}

func (w *Wilds) find(l world.Landmark) {
	const wholeOfIt = 2
	w.State.Found = append(w.State.Found, Record{Landmark: l.ID})
	gift := w.Gift(l.ID)
	w.Announce(event.LandmarkFound{Place: placeOf(l), Gift: gift})
	w.LiftFog(l.Cell, wholeOfIt)
	switch {
	case gift == reserve.GiftPiece:
		w.GivePieces(l.ID)
	case gift == reserve.GiftView, gift == reserve.GiftRumour && !w.SpreadRumour():
		w.LiftFog(l.Cell, w.Rules.ViewCells)
	}
	w.Report(career.Deed{Verb: career.LandmarkFound, Facts: career.Facts{"landmark": string(l.ID)}})
}

// reach notes that a truck has stopped at a landmark.
func (w *Wilds) reach(l world.Landmark) *Record {
	if !w.Knows(l.ID) {
		w.find(l)
	}
	record := w.State.record(l.ID)
	record.Reached = true
	return record
}

// Gift is what a lesser landmark gives. A reserve has none.
func (w *Wilds) Gift(id world.LandmarkID) reserve.Gift {
	switch {
	case id.IsReserve():
		return ""
	case w.HasPieces(id):
		return reserve.GiftPiece
	case slices.Contains(w.Rules.Rumours, id):
		return reserve.GiftRumour
	}
	return reserve.GiftView
}

// Hidden is the nearest reserve, or lesser landmark, of the open rings that is still to be found, and
// not dormant.
func (w *Wilds) Hidden(isReserve bool) (world.Landmark, bool) {
	hidden := slices.DeleteFunc(slices.Clone(w.World.Landmarks()), func(l world.Landmark) bool {
		return l.Ring >= w.World.OpenRings() || l.ID.IsReserve() != isReserve || w.World.Explored(l.Cell) ||
			w.Rules.Dormant(l.ID)
	})
	if len(hidden) == 0 {
		return world.Landmark{}, false
	}
	home := w.Site(world.Home).Gate
	return slices.MinFunc(hidden, func(a, b world.Landmark) int {
		return cmp.Compare(a.Cell.Distance(home), b.Cell.Distance(home))
	}), true
}

func placeOf(l world.Landmark) event.Place {
	return event.Place{Cell: event.Cell(l.Cell), Landmark: l.ID}
}
