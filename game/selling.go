package game

import (
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/world"
)

// Appraise is what a site would pay for an animal of the player's now, and why.
func (g *Game) Appraise(a fauna.Animal, buyer world.SiteIndex) market.Appraisal {
	return g.appraise(g.Player(), a, g.Site(buyer))
}

func (g *Game) appraise(seller *Zoo, a fauna.Animal, site world.Site) market.Appraisal {
	buyer := market.Buyer{Site: site, Fond: g.stories.Fond(site.Index)}
	buyer.Crazed = site.Type == world.City && g.Craze(site.Index).Covers(g.rules.Bestiary.Of(a))
	return g.rules.Market.Appraise(&g.rules.Bestiary, a, buyer, seller.Sales)
}
