package game

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/world"
)

// Counted lists what a counter counts: offers for two of them, sites for the other three.
func (g *Game) Counted(c world.Counter) ([]market.Offer, []world.Site) {
	if kind := countedSites(c); kind != world.NoSite {
		return nil, g.FoundSites(kind)
	}
	return slices.DeleteFunc(g.Offers(), func(o market.Offer) bool { return counterOf(o) != c }), nil
}

// Count is the number on a counter's signboard: the length of Counted, without the list.
func (g *Game) Count(c world.Counter) (count int) {
	if kind := countedSites(c); kind != world.NoSite {
		return g.known.Count(kind)
	}
	for offer := range g.shelves.Known {
		if counterOf(offer) == c {
			count++
		}
	}
	return count
}

func countedSites(c world.Counter) world.SiteType {
	return [...]world.SiteType{world.Labs: world.Lab, world.Zoos: world.Zoo, world.Cities: world.City}[c]
}

func counterOf(offer market.Offer) world.Counter {
	if offer.Animal.Age == fauna.Baby {
		return world.BabiesForSale
	}
	return world.AnimalsForSale
}
