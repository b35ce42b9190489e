package game

import (
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/reserve"
)

// NeedsPermit reports whether a reserve would ask for a permit before it parts with a species.
func (g *Game) NeedsPermit(species fauna.SpeciesID) bool { return g.wilds.NeedsPermit(species) }

// Permits tells how many are left to use. One that a truck is carrying to a reserve is not among them.
func (g *Game) Permits() reserve.Permits {
	standing, err := g.career.Progression.Standing(career.Player, g.rules.Reserves.Permits.Track, g.career.Instant())
	if err != nil {
		return reserve.Permits{}
	}
	left := standing.Level.Number - 1 - len(g.state.Wilds.Permitted)
	for order := range g.Player().Orders() {
		if order.Visit.Adoption.Permit && order.boundFor(order.Visit.Landmark) {
			left--
		}
	}
	if standing.Level.Span() == 0 { // at the top of the track, so that no species is out of reach
		left = max(1, left)
	}
	return reserve.Permits{InHand: max(0, left), Gained: standing.Level.Gained(), Span: standing.Level.Span()}
}

// permitWorthUsing finds the rarest pair that a permit in hand could fetch from some reserves.
func (g *Game) permitWorthUsing(reserves []reserve.View) (from reserve.View, pair reserve.Adoption, ok bool) {
	var rarest fauna.Rarity
	for _, v := range reserves {
		for _, a := range v.ByPermit {
			species, _ := g.rules.Bestiary.Find(a.Species)
			if species.Rarity > rarest && g.checkPermit(g.Player(), a) == nil {
				from, pair, rarest = v, a, species.Rarity
			}
		}
	}
	return from, pair, rarest > 0
}

// checkPermit also refuses a second truck for a species that one is already fetching by permit.
func (g *Game) checkPermit(z *Zoo, a reserve.Adoption) error {
	switch {
	case !a.Permit:
		return nil
	case z.hasOrder(func(o Order) bool { return o.Visit.Adoption == a }):
		return refuse(UnderWay)
	case g.Permits().InHand == 0:
		return refuse(NoPermit)
	}
	return nil
}
