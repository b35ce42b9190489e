package game

import (
	"cmp"
	"errors"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Quote is what a trip would take if ordered now. Weather and roads may change it on the way.
type Quote struct {
	Order     Order
	Out, Back world.Route
	Time      calendar.Tick // until the trip's purpose is met, once a truck is free
	Tolls     ledger.Coins
	Wear      ledger.Coins
	Queued    bool // every truck is busy
}

// Net is what a sale leaves after tolls.
func (q Quote) Net() ledger.Coins { return q.Order.Price - q.Tolls }

// Laden lists the cells that the truck enters with an animal on board.
func (q Quote) Laden() []world.Point {
	switch q.Order.Kind {
	case Fetch:
		return q.Back.Path[1:]
	case Sell:
		return q.Out.Path[1:]
	}
	return nil
}

// Quote previews a trip of the player's. It succeeds even when coins or space are
// short, so that the player can see what to save up for; Check tells the rest.
func (g *Game) Quote(trip Trip) (Quote, error) { return g.quoteFor(g.Player(), trip) }

// Buyers quotes the sale of an animal to each known buyer, the best first.
func (g *Game) Buyers(animal fauna.AnimalID) (quotes []Quote) {
	for _, site := range g.world.Sites() {
		if q, err := g.Quote(SellAnimal{Animal: animal, Buyer: site.Index}); err == nil {
			quotes = append(quotes, q)
		}
	}
	slices.SortStableFunc(quotes, func(a, b Quote) int {
		return cmp.Or(cmp.Compare(b.Net(), a.Net()), cmp.Compare(a.Time, b.Time))
	})
	return quotes
}

func (g *Game) quoteFor(z *Zoo, trip Trip) (q Quote, err error) {
	if q.Order, err = trip.draft(g, z); err != nil {
		return Quote{}, err
	}
	if len(z.Queue) >= g.rules.Trucks.MaxQueue {
		return Quote{}, refuse(QueueFull)
	}
	from := g.depot(z)
	if t := z.freeTruck(q.Order); t != nil && len(z.Queue) == 0 {
		from = t.Origin()
	} else {
		q.Queued = true
	}
	if q.Out, err = g.route(z, from, q.Order.Target); err != nil {
		return Quote{}, err
	}
	if q.Back, err = g.route(z, q.Order.Target, g.homeFor(z, q.Order)); err != nil {
		return Quote{}, err
	}
	q.Wear, q.Time = g.rules.Trucks.Wear, g.DrivingTime(q.Out.Cost)
	if q.Order.Kind == Fetch {
		q.Time += g.loadTime() + g.DrivingTime(q.Back.Cost)
	}
	for _, p := range q.Laden() {
		q.Tolls += g.toll(p, q.Order)
	}
	return q, nil
}

// DrivingTime is how long a truck takes to drive a cost.
func (g *Game) DrivingTime(cost world.Cost) calendar.Tick {
	return calendar.Tick((cost + g.speed() - 1) / g.speed())
}

func (g *Game) speed() world.Cost { return g.rules.Trucks.Speed / world.Cost(calendar.Second) }

func (g *Game) loadTime() calendar.Tick {
	return calendar.Tick(g.rules.Trucks.LoadSeconds) * calendar.Second
}

func (g *Game) toll(p world.Point, cargo Order) ledger.Coins {
	if percent := g.world.TollPercent(p); percent > 0 {
		return max(1, cargo.Price.Percent(percent))
	}
	return 0
}

func (z *Zoo) access() world.Access {
	if z.IsPlayer() {
		return world.ExploredOnly
	}
	return world.Anywhere
}

func (g *Game) route(z *Zoo, from, to world.Point) (world.Route, error) {
	route, err := g.router.Find(from, to, z.access())
	switch {
	case err == nil:
		return route, nil
	case errors.Is(err, world.ErrImpassable):
		return route, refuse(Impassable)
	case errors.Is(err, world.ErrNoRoute):
		return route, refuse(NoRoute)
	}
	return route, refuse(Unexplored)
}
