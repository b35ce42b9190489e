package game

import (
	"maps"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/internal/audit"
)

// First is something that happens for the first time. Its tick measures a game's pace.
type First string

// The firsts.
const (
	FirstDelivery   First = "delivery"
	FirstLevel2     First = "level_2"
	FirstSite       First = "site_found"
	FirstRoad       First = "road" // in the player's sight
	FirstTier       First = "tier"
	FirstBirth      First = "birth"
	FirstRequest    First = "request"
	FirstExpansion  First = "expansion"
	FirstSet        First = "set"
	FirstPaving     First = "paving"
	FirstLevel10    First = "level_10"
	FirstReset      First = "reset"
	FirstPen        First = "pen"
	FirstHeart      First = "heart"
	FirstLine       First = "line"
	FirstWork       First = "work"    // a bridge, a tunnel or a ferry opens
	FirstChapter    First = "chapter" // of a town's story ends
	FirstExpedition First = "expedition"
	FirstRelease    First = "release"
	FirstFinale     First = "finale" // the World Zoo Fair
)

// Firsts tells when each happened, if it has.
func (g *Game) Firsts() map[First]calendar.Tick { return g.state.Firsts }

type firsts map[First]calendar.Tick

func (passed firsts) Clone() firsts { return maps.Clone(passed) }

func (passed firsts) Validate(f audit.Field) {
	f.Require(passed != nil, "", "they are missing")
	for _, first := range slices.Sorted(maps.Keys(passed)) {
		f.Past(string(first), passed[first])
	}
}

func (g *Game) noteFirsts(e event.Event) {
	note := func(first First, happened bool) {
		if _, before := g.state.Firsts[first]; happened && !before {
			g.state.Firsts[first] = g.Now()
		}
	}
	switch e := e.(type) {
	case event.AnimalDelivered:
		note(FirstDelivery, true)
	case event.LevelReached:
		note(FirstLevel2, g.state.Level >= 2)
		note(FirstLevel10, g.state.Level >= 10)
	case event.ZoneDiscovered:
		note(FirstSite, e.SiteID != "")
	case event.RouteMarked:
		note(FirstRoad, g.env.World.Explored(e.Point()))
	case event.TownGrew:
		note(FirstChapter, true)
	case event.TierReached:
		note(FirstTier, true)
	case event.AnimalBorn:
		note(FirstBirth, true)
	case event.RequestFilled:
		note(FirstRequest, true)
	case event.MapExpanded:
		note(FirstExpansion, true)
	case event.SetCompleted:
		note(FirstSet, true)
	case event.WorkFinished:
		note(FirstWork, true)
	case event.RoadPaved:
		note(FirstPaving, true)
	case event.LineOpened:
		note(FirstLine, true)
	case event.FairOpened:
		note(FirstFinale, true)
	case event.PenBuilt:
		note(FirstPen, true)
	case event.LikeMet:
		note(FirstHeart, true)
	case event.ExpeditionReturned:
		note(FirstExpedition, true)
	case event.AnimalReleased:
		note(FirstRelease, true)
	case event.ZooReset:
		note(FirstReset, true)
	}
}
