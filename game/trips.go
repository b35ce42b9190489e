package game

import (
	"cmp"
	"slices"

	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/world"
)

// Trip is a command that sends a truck out, and so has a Quote.
type Trip interface {
	Command
	draft(g *Game, z *Zoo) (Order, error)
}

func (g *Game) precheckTrip(z *Zoo, trip Trip) error {
	q, err := g.draftFor(z, trip)
	if err == nil {
		err = g.roomFor(z, q.Brings...)
	}
	if err == nil && !q.Order.Outgoing() {
		err = z.afford(q.Order.Price)
	}
	return err
}

// planTrip is the plan of every Trip. Its effect does what is special to it, then places the order.
func (g *Game) planTrip(z *Zoo, trip Trip) (func(), error) {
	if err := g.precheckTrip(z, trip); err != nil {
		return nil, err
	}
	q, err := g.quoteFor(z, trip)
	return func() {
		g.commitTrip(z, trip, q.Order)
		g.placeOrder(z, q)
	}, err
}

// commitTrip does what is special to a trip, such as paying for its animal, if anything is.
func (g *Game) commitTrip(z *Zoo, trip Trip, order Order) {
	if special, ok := trip.(interface{ commit(*Game, *Zoo, Order) }); ok {
		special.commit(g, z, order)
	}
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

// mayBuy keeps bots off fresh stock for a day, so that the player always gets the first look.
func (g *Game) mayBuy(z *Zoo, offer market.Offer) bool {
	return g.trades(z, offer.Site) && (z.IsPlayer() || g.state.Tick-offer.Animal.Since >= g.rules.Calendar.Day())
}

func (c OrderAnimal) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c OrderAnimal) commit(g *Game, z *Zoo, order Order) {
	g.state.Market.Take(c.Animal)
	paid := z.Ledger.Pay(g.state.Tick, ledger.Purchases, order.Price)
	g.env.Tell(z.Site, event.AnimalOrdered{Animal: order.Animal, Coins: paid})
}

// trades reports whether a zoo can deal with a site: another one, and for the player a known one.
func (g *Game) trades(z *Zoo, site world.SiteIndex) bool {
	exists := site >= 0 && int(site) < len(g.state.Found)
	return exists && site != z.Site && site != world.Home && (!z.IsPlayer() || g.Found(site))
}

// SellAnimal takes an animal off show and drives it to a buyer, who pays on arrival.
type SellAnimal struct {
	Animal fauna.AnimalID  `json:"animal"`
	Buyer  world.SiteIndex `json:"buyer"`
}

func (c SellAnimal) draft(g *Game, z *Zoo) (Order, error) {
	animal, err := z.parting(c.Animal)
	if err != nil {
		return Order{}, err
	}
	if !g.trades(z, c.Buyer) || g.Site(c.Buyer).Type == world.Lab {
		return Order{}, refuse(NoSuchBuyer)
	}
	buyer := g.Site(c.Buyer)
	bid := g.appraise(z, animal, buyer).Price
	return Order{Kind: Sell, Target: buyer.Gate, Site: c.Buyer, Animal: animal, Price: bid}, nil
}

func (c SellAnimal) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c SellAnimal) commit(g *Game, z *Zoo, order Order) {
	z.herd().Remove(c.Animal)
	z.glut().Add(order.Animal, c.Buyer, g.state.Tick+g.rules.Calendar.Season())
}

// SendTruck drives a truck to an explored cell and back, lifting the fog on its way.
type SendTruck struct {
	To world.Point `json:"to"`
}

func (c SendTruck) draft(*Game, *Zoo) (Order, error) { return Order{Kind: Explore, Target: c.To}, nil }

func (c SendTruck) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

// FollowRumour sends a truck that feels its way through the fog to a pin. An animal to
// rescue needs its place first.
type FollowRumour struct {
	Rumour rumour.ID `json:"rumour"`
}

func (c FollowRumour) draft(g *Game, _ *Zoo) (Order, error) {
	r, ok := g.Rumour(c.Rumour)
	if !ok {
		return Order{}, refuse(NoSuchRumour)
	}
	if g.Following(r.ID) {
		return Order{}, refuse(UnderWay)
	}
	return Order{Kind: Scout, Target: r.Cell, Animal: r.Animal, Rumour: r.ID}, nil
}

func (c FollowRumour) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

// FillRequest drives an animal to the site that wishes for it. A promised pair comes back
// with the truck, and its places are reserved at once.
type FillRequest struct {
	Request request.ID     `json:"request"`
	Animal  fauna.AnimalID `json:"animal"`
}

func (c FillRequest) draft(g *Game, z *Zoo) (Order, error) {
	wish, noWish := g.openRequest(c.Request)
	animal, noAnimal := z.parting(c.Animal)
	if err := cmp.Or(noWish, noAnimal); err != nil {
		return Order{}, err
	}
	if !wish.Accepts(animal) {
		return Order{}, refuse(NotWanted)
	}
	gate := g.Site(wish.Site).Gate
	return Order{Kind: Fulfil, Target: gate, Site: wish.Site, Animal: animal, Price: wish.Coins, Request: wish.ID}, nil
}

func (c FillRequest) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c FillRequest) commit(_ *Game, z *Zoo, _ Order) { z.herd().Remove(c.Animal) }

// SwapRequest trades a request for another of the same difficulty, once a day for each.
type SwapRequest struct {
	Request request.ID `json:"request"`
}

func (c SwapRequest) plan(g *Game, _ *Zoo) (func(), error) {
	wish, err := g.openRequest(c.Request)
	if err == nil && g.state.Tick < wish.SwapAt {
		err = refuse(SwappedToday)
	}
	return func() { g.requests.Swap(wish) }, err
}

func (g *Game) openRequest(id request.ID) (request.Request, error) {
	wish, ok := g.Request(id)
	if !ok {
		return wish, refuse(NoSuchRequest)
	}
	if g.Fulfilling(id) {
		return wish, refuse(UnderWay)
	}
	return wish, nil
}

// Candidates lists the player's animals that could fill a request now, the least missed first.
func (g *Game) Candidates(id request.ID) (animals []fauna.Animal) {
	z := g.Player()
	for _, a := range z.Animals {
		if _, err := (FillRequest{Request: id, Animal: a.ID}).draft(g, z); err == nil {
			animals = append(animals, a)
		}
	}
	slices.SortStableFunc(animals, func(a, b fauna.Animal) int {
		return cmp.Or(cmp.Compare(a.Coat, b.Coat), cmp.Compare(a.Stars, b.Stars), cmp.Compare(b.Since, a.Since))
	})
	return animals
}
