package game

import (
	"cmp"
	"slices"

	"zooroute/game/arc"
	"zooroute/game/career"
	"zooroute/game/fair"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/market"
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
func (g *Game) Goal() Goal { return g.Goals()[0] }

// Goals lists those on offer, in the order of the chain. There is always one, and at most arc.MostGoals.
func (g *Game) Goals() (goals []Goal) {
	for _, next := range g.goals.Offered() {
		goals = append(goals, Goal{Goal: next, Progress: min(g.measure(next.Measure), next.Target)})
	}
	if len(goals) > 0 {
		return goals
	}
	offer := g.ResetOffer()
	beyond := goal.Goal{ID: goal.Beyond, Target: offer.Needed, Place: goal.InReset}
	return []Goal{{Goal: beyond, Progress: min(offer.Earned, offer.Needed)}}
}

// GoalsReached lists the goals behind the player, in order.
func (g *Game) GoalsReached() []goal.ID { return g.state.Goals }

// Chapters tells how far the player has come with each chapter of the arc.
func (g *Game) Chapters() []arc.Standing { return g.goals.Standings() }

// Hint is HintFor the first goal.
func (g *Game) Hint() Hint { return g.HintFor(g.Goal().Goal) }

// HintFor tells where a goal can be pursued. When that place does not exist yet,
// it points at what leads to it. It may search routes: ask on a click, not every frame.
func (g *Game) HintFor(next goal.Goal) Hint {
	place := next.Place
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
		site := slices.IndexFunc(g.state.Rumours, func(r rumour.Rumour) bool { return r.Kind == rumour.Site })
		if next.Measure == goal.Measure(career.SiteFound) && site >= 0 {
			return hintAt(g.state.Rumours[site])
		}
		return g.exploringHint()
	case goal.AtReserve:
		switch next.Measure {
		case goal.Measure(career.LandmarkFound):
			return g.FeatHint(fair.Landmarks)
		case goal.GrownReserves, goal.Measure(career.ReserveGrew):
			return g.FeatHint(fair.Reserves)
		}
		return g.reserveHint(next.Measure)
	case goal.AtRoad:
		if spot, ok := g.PavingSpot(); ok {
			return Hint{Place: place, OnMap: true, Cell: spot}
		}
		return Hint{Place: goal.InRequests}
	case goal.AtFair:
		return Hint{Place: place, OnMap: true, Cell: g.fairground().Min}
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
	return hintAt(g.state.Rumours[max(0, unfollowed)])
}

func hintAt(r rumour.Rumour) Hint {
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
	follows := func(next goal.Goal) bool { return next.Measure == goal.Measure(career.RumourFollowed) }
	return slices.ContainsFunc(g.goals.Offered(), follows)
}
