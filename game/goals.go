package game

import (
	"cmp"
	"slices"

	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/park"
	"zooroute/game/rumour"
	"zooroute/world"
)

// Goal is what the player should try next. There always is one.
type Goal struct {
	goal.Goal
	Progress int64 // up to Target
}

// Hint is where to act on a goal. For a place on the map, Cell is set, and so is Site or
// Rumour if one stands there.
type Hint struct {
	Place  goal.Place
	OnMap  bool
	Cell   world.Point
	Site   world.SiteIndex
	Rumour rumour.ID
}

// Goal is the first goal of the chain that has not been reached.
func (g *Game) Goal() Goal {
	if next, ok := g.goals.Next(); ok {
		return Goal{Goal: next, Progress: min(g.measure(next.Measure), next.Target)}
	}
	offer := g.ResetOffer()
	beyond := goal.Goal{ID: goal.Beyond, Target: offer.Needed, Place: goal.InReset}
	return Goal{Goal: beyond, Progress: min(offer.Earned, offer.Needed)}
}

// GoalsReached lists the goals behind the player, in order.
func (g *Game) GoalsReached() []goal.ID { return g.state.Goals }

// Hint tells where the present goal can be pursued. When that place does not exist yet,
// it points at what leads to it. It may search routes: ask on a click, not every frame.
func (g *Game) Hint() Hint {
	place := g.Goal().Place
	switch place {
	case goal.AtSeller:
		if site, ok := g.bestSeller(); ok {
			return Hint{Place: place, OnMap: true, Cell: site.Gate, Site: site.Index}
		}
		return Hint{Place: goal.InZoo}
	case goal.AtLab:
		if labs := g.FoundSites(world.Lab); len(labs) > 0 {
			lab := slices.MinFunc(labs, g.known.NearerHome)
			return Hint{Place: place, OnMap: true, Cell: lab.Gate, Site: lab.Index}
		}
		return g.exploringHint()
	case goal.AtRumour:
		return g.exploringHint()
	case goal.AtReserve:
		return g.reserveHint(g.Goal().Measure)
	case goal.AtRoad:
		if spot, ok := g.PavingSpot(); ok {
			return Hint{Place: place, OnMap: true, Cell: spot}
		}
		return Hint{Place: goal.InRequests}
	case goal.AtDepot:
		return Hint{Place: place, OnMap: true, Cell: g.env.World.ZoneCell(world.TruckDepot)}
	case goal.AtExpansion:
		return Hint{Place: place, OnMap: true, Cell: g.env.World.ZoneCell(world.MapExpansion)}
	}
	return Hint{Place: place}
}

func (g *Game) exploringHint() Hint {
	if len(g.state.Rumours) == 0 {
		return Hint{Place: goal.AtExpansion, OnMap: true, Cell: g.env.World.ZoneCell(world.MapExpansion)}
	}
	unfollowed := slices.IndexFunc(g.state.Rumours, func(r rumour.Rumour) bool { return !g.Following(r.ID) })
	r := g.state.Rumours[max(0, unfollowed)]
	return Hint{Place: goal.AtRumour, OnMap: true, Cell: r.Cell, Rumour: r.ID}
}

// bestSeller is the nearest site with the most tempting offer: above all one that has a
// place, then a new species, then one within the player's means.
func (g *Game) bestSeller() (world.Site, bool) {
	z := g.Player()
	offers := slices.DeleteFunc(g.Offers(), func(o market.Offer) bool { return g.roomFor(z, o.Animal) != nil })
	if len(offers) == 0 {
		return world.Site{}, false
	}
	held := func(o market.Offer) int { return min(1, g.Held(string(o.Animal.Species))) }
	missing := func(o market.Offer) ledger.Coins { return max(0, o.Price-z.Ledger.Balance()) }
	best := slices.MinFunc(offers, func(a, b market.Offer) int {
		nearer := g.known.NearerHome(g.Site(a.Site), g.Site(b.Site))
		return cmp.Or(cmp.Compare(held(a), held(b)), cmp.Compare(missing(a), missing(b)), nearer)
	})
	return g.Site(best.Site), true
}

func (g *Game) goalWantsRumour() bool {
	next, _ := g.goals.Next()
	return next.Measure == goal.Measure(career.RumourFollowed)
}

// exhausted reports whether this map or this data has too little left for a goal.
func (g *Game) exhausted(next goal.Goal) bool {
	if next.Place == goal.AtReserve {
		return len(g.wilds.Guides) == 0 || g.goals.Overtaken(next)
	}
	switch next.Measure {
	case goal.Measure(career.MapExpanded):
		return g.env.World.OpenRings() == g.env.World.Rings()
	case goal.Measure(career.WorkFinished): // a classic land has little to cross
		return g.env.World.Land() == world.Classic || g.goals.Overtaken(next)
	case goal.Measure(career.ChapterEnded):
		return len(g.rules.Towns.Stories) == 0 || g.goals.Overtaken(next)
	case goal.Measure(career.SiteFound):
		return g.known.KnowsAll()
	case goal.Species, goal.RareCoats, goal.GoldenCoats:
		return next.Target > int64(len(g.rules.Bestiary.Species))
	// Someone who has found another way, or came this far before there was a park, needs no lesson.
	case goal.Measure(career.PenDrawn), goal.Measure(career.PathLaid):
		return g.Tally(career.EnclosureBuilt) >= waysRoundALesson || g.goals.Overtaken(next)
	case goal.Measure(career.HeartWon):
		return g.Tally(career.LikeMet) >= waysRoundALesson || g.goals.Overtaken(next)
	case goal.Plots, goal.Hearts, goal.Stars:
		return g.goals.Overtaken(next)
	}
	return false
}

// waysRoundALesson is how often a player gets the result of a lesson without it, before it is dropped.
const waysRoundALesson = 4

func (g *Game) measure(m goal.Measure) int64 {
	switch m {
	case goal.Level:
		return int64(g.state.Level)
	case goal.Species:
		return int64(g.SpeciesHeld(fauna.CommonCoat))
	case goal.RareCoats:
		return int64(g.SpeciesHeld(fauna.RareCoat))
	case goal.GoldenCoats:
		return int64(g.SpeciesHeld(fauna.GoldenCoat))
	case goal.Album:
		return int64(g.AlbumPercent())
	case goal.Plots:
		return int64(g.grounds.View().PlotsBought())
	case goal.Hearts:
		return int64(g.grounds.AllHearts())
	case goal.Stars:
		return int64(g.Rating(g.Player()) / park.Star)
	}
	return g.Tally(career.Verb(m))
}
