package game

import (
	"iter"
	"slices"
	"time"

	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/world"
)

// OrderID identifies an order.
type OrderID int64

// OrderKind is the purpose of a trip.
type OrderKind string

// The kinds of trip.
const (
	Fetch   OrderKind = "fetch"
	Sell    OrderKind = "sell"
	Explore OrderKind = "explore"
	Scout   OrderKind = "scout"  // to a rumour; a rescue comes back as a Fetch
	Fulfil  OrderKind = "fulfil" // to a request's site; a pair comes back as a Fetch
)

// Order is a trip that a zoo has asked for. Its animal is nowhere else meanwhile.
type Order struct {
	ID      OrderID         `json:"id"`
	Kind    OrderKind       `json:"kind"`
	Target  world.Point     `json:"target"`
	Site    world.SiteIndex `json:"site"` // the seller or the buyer
	Animal  fauna.Animal    `json:"animal,omitzero"`
	Price   ledger.Coins    `json:"price"` // paid on ordering, or agreed with the buyer
	Loaded  bool            `json:"loaded"`
	Rumour  rumour.ID       `json:"rumour,omitempty"`
	Request request.ID      `json:"request,omitempty"`
	// Recalled marks a sale or a delivery that was called back on the road. It is now a
	// Fetch, which brings the zoo's own animal home.
	Recalled bool `json:"recalled,omitempty"`
	// Way is a known path from the depot towards the target, for when a leg is too long
	// to be searched within a tick.
	Way []world.Point `json:"way"`
	// Placed and Experience tell of the order's activity, which cancelling takes back.
	Placed     time.Time `json:"placed,omitzero"`
	Experience int64     `json:"experience,omitempty"`
}

// Outgoing reports whether the trip takes an animal away from the zoo.
func (o Order) Outgoing() bool { return o.Kind == Sell || o.Kind == Fulfil }

// Orders visits a zoo's open orders: those on the road, then the queue.
func (z *Zoo) Orders() iter.Seq[Order] {
	return func(yield func(Order) bool) {
		for _, t := range z.Trucks {
			if t.Order != nil && !yield(*t.Order) {
				return
			}
			for _, order := range t.Along {
				if !yield(order) {
					return
				}
			}
		}
		slices.Values(z.Queue)(yield)
	}
}

func (z *Zoo) hasOrder(matches func(Order) bool) bool {
	for order := range z.Orders() {
		if matches(order) {
			return true
		}
	}
	return false
}

// Trip is a command that sends a truck out, and so has a Quote.
type Trip interface {
	Command
	draft(g *Game, z *Zoo) (Order, error)
}

func (g *Game) precheckTrip(z *Zoo, trip Trip) error {
	q, err := g.draftFor(z, trip)
	if err == nil {
		err = g.roomForAll(z, q.Brings)
	}
	if err == nil && q.Order.Kind == Fetch {
		err = z.afford(q.Order.Price)
	}
	return err
}

// planTrip is the plan of every Trip. Its effect does what is special to it, then places the order.
func (g *Game) planTrip(z *Zoo, trip Trip, special func(Order)) (func(), error) {
	if err := g.precheckTrip(z, trip); err != nil {
		return nil, err
	}
	q, err := g.quoteFor(z, trip)
	return func() {
		if special != nil {
			special(q.Order)
		}
		g.placeOrder(z, q)
		if z.IsPlayer() {
			g.renameNamesakes()
		}
	}, err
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
	return Order{Kind: Fetch, Target: g.Site(offer.Site).Gate, Site: offer.Site, Animal: offer.Animal, Price: offer.Price}, nil
}

// mayBuy keeps bots off fresh stock for a day, so that the player always gets the first look.
func (g *Game) mayBuy(z *Zoo, offer market.Offer) bool {
	return g.trades(z, offer.Site) && (z.IsPlayer() || g.state.Tick-offer.Animal.Since >= g.rules.Calendar.Day())
}

func (c OrderAnimal) plan(g *Game, z *Zoo) (func(), error) {
	return g.planTrip(z, c, func(order Order) {
		g.state.Market.Take(c.Animal)
		paid := z.Ledger.Pay(g.state.Tick, ledger.Purchases, order.Price)
		g.tell(z, event.AnimalOrdered{Animal: order.Animal, Coins: paid})
	})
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
	bid := g.rules.Market.Bid(&g.rules.Bestiary, animal, buyer, z.Sales)
	return Order{Kind: Sell, Target: buyer.Gate, Site: c.Buyer, Animal: animal, Price: bid}, nil
}

func (c SellAnimal) plan(g *Game, z *Zoo) (func(), error) {
	return g.planTrip(z, c, func(order Order) {
		z.remove(c.Animal)
		until := g.state.Tick + g.rules.Calendar.Season()
		z.Sales = append(z.Sales, market.Sale{Species: order.Animal.Species, Until: until, Animal: c.Animal})
	})
}

// SendTruck drives a truck to an explored cell and back, lifting the fog on its way.
type SendTruck struct {
	To world.Point `json:"to"`
}

func (c SendTruck) draft(*Game, *Zoo) (Order, error) { return Order{Kind: Explore, Target: c.To}, nil }

func (c SendTruck) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c, nil) }

// CancelOrder withdraws an order. A purchase is refunded in full until its animal is loaded.
// A sale or a delivery can be called back until its animal is handed over, if the animal
// still has a place. Wear and tolls already paid stay paid.
type CancelOrder struct {
	Order OrderID `json:"order"`
}

func (c CancelOrder) plan(g *Game, z *Zoo) (func(), error) {
	for order := range z.Orders() {
		switch {
		case order.ID != c.Order:
			continue
		case order.Loaded && !order.Outgoing():
			return nil, refuse(AlreadyLoaded)
		case order.Loaded && g.roomWithout(z, g.rules.Bestiary.Of(order.Animal).Habitat, order.ID) < 1:
			return nil, refuse(NoSpace)
		}
		return func() { g.cancel(z, order) }, nil
	}
	return nil, refuse(NoSuchOrder)
}

func (g *Game) cancel(z *Zoo, order Order) {
	cancelled := event.OrderCancelled{Kind: string(order.Kind), Animal: order.Animal, Recalled: order.Loaded}
	if order.Kind == Fetch {
		cancelled.Coins = order.Price
		z.Ledger.Earn(g.state.Tick, ledger.Refunds, order.Price)
		g.state.Market.Add(market.Offer{Site: order.Site, Animal: order.Animal, Price: order.Price})
		g.withdrawWanted()
		g.withdrawOrder(order)
	}
	if order.Kind == Sell {
		z.Sales = market.Forget(z.Sales, order.Animal)
	}
	if order.Outgoing() && !order.Loaded {
		z.Animals = append(z.Animals, order.Animal)
	}
	z.Queue = slices.DeleteFunc(z.Queue, func(o Order) bool { return o.ID == order.ID })
	for _, t := range z.Trucks {
		switch {
		case t.Order == nil || t.Order.ID != order.ID:
		case order.Loaded:
			t.Order.Kind, t.Order.Recalled, t.Order.Price, t.Order.Request = Fetch, true, 0, 0
			g.driveHome(z, t, Inbound, g.Site(z.Site).Gate)
		default:
			t.Order = nil
			g.driveHome(z, t, Homing, g.depot(z))
		}
	}
	g.tell(z, cancelled)
	g.renameNamesakes() // a zoo from an older save may have held the name twice
}

// placeOrder sends a free truck along the route that was quoted, or queues the order.
func (g *Game) placeOrder(z *Zoo, q Quote) {
	order := q.Order
	order.ID = OrderID(g.nextID())
	if z.IsPlayer() && order.Kind == Fetch {
		order.Placed, order.Experience = g.instant(), g.reportOrder(order)
	}
	if !z.IsPlayer() && order.Kind == Fetch { // offers keep clear of the player's names only
		if names := z.namer(); names.Taken(order.Animal.Name) {
			order.Animal.Name = names.Draw(&g.rules.Bestiary, order.Animal.Sex, &g.state.Rand)
		}
	}
	if q.Queued {
		z.Queue = append(z.Queue, order)
		return
	}
	t := z.freeTruck(order)
	g.setOff(z, t, order)
	g.follow(z, t, Outbound, q.Out.Path)
}

// trades reports whether a zoo can deal with a site: another one, and for the player a known one.
func (g *Game) trades(z *Zoo, site world.SiteIndex) bool {
	exists := site >= 0 && int(site) < len(g.state.Found)
	return exists && site != z.Site && site != world.Home && (!z.IsPlayer() || g.Found(site))
}
