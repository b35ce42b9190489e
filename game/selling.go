package game

import (
	"cmp"
	"math"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/route"
	"zooroute/game/market"
	"zooroute/world"
)

// SellAnimal takes an animal off show and drives it to a buyer, who pays on arrival.
type SellAnimal struct {
	Animal fauna.AnimalID  `json:"animal"`
	Buyer  world.SiteIndex `json:"buyer"`
}

func (c SellAnimal) draft(g *Game, z *Zoo) (Order, error) {
	animal, err := z.freeToLeave(c.Animal)
	if err != nil {
		return Order{}, err
	}
	if !g.tradesWith(z, c.Buyer) || g.Site(c.Buyer).Type == world.Lab {
		return Order{}, refuse(NoSuchBuyer)
	}
	buyer := g.Site(c.Buyer)
	bid := g.appraise(z, animal, buyer).Price
	return Order{Kind: Sell, Target: buyer.Gate, Site: c.Buyer, Animal: animal, Price: bid}, nil
}

func (c SellAnimal) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c SellAnimal) commit(g *Game, z *Zoo, order Order) {
	z.herd().Remove(c.Animal)
	z.glut().Add(order.Animal, c.Buyer, g.Now()+g.rules.Calendar.Season())
}

// Appraise is what a site would pay for an animal of the player's now, and why.
func (g *Game) Appraise(a fauna.Animal, buyer world.SiteIndex) market.Appraisal {
	return g.appraise(g.Player(), a, g.Site(buyer))
}

func (g *Game) appraise(seller *Zoo, a fauna.Animal, site world.Site) market.Appraisal {
	buyer := market.Buyer{Site: site, Fond: g.stories.Fond(site.Index)}
	buyer.Crazed = site.Type == world.City && g.Craze(site.Index).Covers(g.rules.Bestiary.Of(a))
	return g.rules.Market.Appraise(&g.rules.Bestiary, a, buyer, seller.Sales)
}

// Buyers quotes the sale of an animal to the nearest known buyers, the best first. Those
// farther away pay no more.
func (g *Game) Buyers(animal fauna.AnimalID) []Quote {
	buyers := g.beginBuyers(animal, &quoteMemory{finder: g.env.Finder})
	buyers.Advance(math.MaxInt)
	return buyers.Result()
}

// BuyersQuoting is to Buyers what Quoting is to Quote.
type BuyersQuoting struct{ sales []*Quoting }

// BeginBuyers starts what Buyers does at once. It shares the memory of BeginQuote.
func (g *Game) BeginBuyers(animal fauna.AnimalID) *BuyersQuoting {
	return g.beginBuyers(animal, &g.previews)
}

func (g *Game) beginBuyers(animal fauna.AnimalID, memory *quoteMemory) *BuyersQuoting {
	const most = 12
	sites, buyers := g.known.Customers(), &BuyersQuoting{}
	slices.SortStableFunc(sites, g.known.NearerHome)
	for _, site := range sites[:min(most, len(sites))] {
		buyers.sales = append(buyers.sales, g.beginQuote(SellAnimal{Animal: animal, Buyer: site.Index}, memory))
	}
	return buyers
}

// Advance examines at most budget cells, and reports whether every buyer has been quoted.
func (b *BuyersQuoting) Advance(budget int) (done bool) {
	left := route.Budget(budget)
	return !slices.ContainsFunc(b.sales, func(sale *Quoting) bool { return !sale.advance(&left) })
}

// Result lists the sales quoted so far, the best first.
func (b *BuyersQuoting) Result() (quotes []Quote) {
	for _, sale := range b.sales {
		if q, err := sale.Result(); err == nil {
			quotes = append(quotes, q)
		}
	}
	slices.SortStableFunc(quotes, func(a, b Quote) int {
		return cmp.Or(cmp.Compare(b.Net(), a.Net()), cmp.Compare(a.Time, b.Time))
	})
	return quotes
}
