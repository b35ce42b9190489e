package game

import (
	"slices"

	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/stock"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/world"
)

func (g *Game) assembleShelves() {
	s := &g.state
	g.shelves = stock.Shelves{
		Env: &g.env, Rules: &g.rules.Market, Market: &s.Market, Requests: &s.Requests,
		Found: (*discovery.Found)(&s.Found), FarthestRing: stock.FarthestRing(g.env.World),
	}
}

// Offers lists the animals for sale at the discovered sites.
func (g *Game) Offers() []market.Offer { return slices.Collect(g.shelves.Known) }

// OffersAt lists what a site sells, if the player has discovered it.
func (g *Game) OffersAt(site world.SiteIndex) []market.Offer {
	if !g.Found(site) {
		return nil
	}
	return g.state.Market.At(site)
}

// OrderAnimal buys an animal on offer and sends a truck for it.
type OrderAnimal struct {
	Animal fauna.AnimalID `json:"animal"`
}

func (c OrderAnimal) draft(g *Game, z *Zoo) (Order, error) {
	offer, ok := g.state.Market.Find(c.Animal)
	if !ok || !g.mayBuy(z, offer) {
		return Order{}, refuse(OfferGone)
	}
	gate := g.Site(offer.Site).Gate
	return Order{Kind: Fetch, Target: gate, Site: offer.Site, Animal: offer.Animal, Price: offer.Price}, nil
}

func (c OrderAnimal) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c OrderAnimal) commit(g *Game, z *Zoo, order Order) {
	g.state.Market.Take(c.Animal)
	paid := z.Ledger.Pay(g.Now(), ledger.Purchases, order.Price)
	g.env.Tell(z.Site, event.AnimalOrdered{Animal: order.Animal, Coins: paid})
}

// mayBuy keeps rivals off fresh stock for a day, so that the player always gets the first look.
func (g *Game) mayBuy(z *Zoo, offer market.Offer) bool {
	return g.tradesWith(z, offer.Site) && (z.IsPlayer() || g.Now()-offer.Animal.Since >= g.rules.Calendar.Day())
}

// tradesWith reports whether a zoo can deal with a site: another one, and for the player a known one.
func (g *Game) tradesWith(z *Zoo, site world.SiteIndex) bool {
	exists := site >= 0 && int(site) < len(g.state.Found)
	return exists && site != z.Site && site != world.Home && (!z.IsPlayer() || g.Found(site))
}
