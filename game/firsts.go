package game

import (
	"zooroute/game/calendar"
	"zooroute/game/event"
)

// First is a landmark of a game's pace.
type First string

// The landmarks.
const (
	FirstDelivery  First = "delivery"
	FirstLevel2    First = "level_2"
	FirstSite      First = "site_found"
	FirstRoad      First = "road" // in the player's sight
	FirstTier      First = "tier"
	FirstBirth     First = "birth"
	FirstRequest   First = "request"
	FirstExpansion First = "expansion"
	FirstSet       First = "set"
	FirstPaving    First = "paving"
	FirstLevel10   First = "level_10"
	FirstReset     First = "reset"
)

// Firsts tells when each landmark was passed, if it has been.
func (g *Game) Firsts() map[First]calendar.Tick { return g.state.Firsts }

func (g *Game) noteFirsts(e event.Event) {
	switch e := e.(type) {
	case event.AnimalDelivered:
		g.noteFirst(FirstDelivery, true)
	case event.LevelReached:
		g.noteFirst(FirstLevel2, g.state.Level >= 2)
		g.noteFirst(FirstLevel10, g.state.Level >= 10)
	case event.ZoneDiscovered:
		g.noteFirst(FirstSite, e.SiteID != "")
	case event.RouteMarked:
		g.noteFirst(FirstRoad, g.world.Explored(e.Point()))
	case event.TierReached:
		g.noteFirst(FirstTier, true)
	case event.AnimalBorn:
		g.noteFirst(FirstBirth, true)
	case event.RequestFilled:
		g.noteFirst(FirstRequest, true)
	case event.MapExpanded:
		g.noteFirst(FirstExpansion, true)
	case event.SetCompleted:
		g.noteFirst(FirstSet, true)
	case event.RoadPaved:
		g.noteFirst(FirstPaving, true)
	case event.ZooReset:
		g.noteFirst(FirstReset, true)
	}
}

func (g *Game) noteFirst(first First, happened bool) {
	if _, before := g.state.Firsts[first]; happened && !before {
		g.state.Firsts[first] = g.state.Tick
	}
}
