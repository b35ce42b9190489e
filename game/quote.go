package game

import (
	"cmp"
	"math"
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/rumour"
	"zooroute/world"
)

// Quote is what a trip would take if ordered now. Weather and roads may change it on the way.
type Quote struct {
	Order     Order
	Out, Back world.Route
	Time      calendar.Tick  // until the trip's purpose is met, once a truck is free
	Brings    []fauna.Animal // what comes back, and needs room
	Tolls     ledger.Coins
	Wear      ledger.Coins
	Queued    bool // every truck is busy
	Foggy     bool // the routes stop at the fog, and Time guesses the rest
}

// Net is what a sale leaves after tolls.
func (q Quote) Net() ledger.Coins { return q.Order.Price - q.Tolls }

// Laden lists the cells that the truck enters with an animal on board.
func (q Quote) Laden() (cells []world.Point) {
	if q.Order.Outgoing() {
		cells = q.Out.Path[1:]
	}
	if len(q.Brings) > 0 {
		cells = slices.Concat(cells, q.Back.Path[1:])
	}
	return cells
}

// Quote previews a trip of the player's. It succeeds even when coins or space are
// short, so that the player can see what to save up for; Check tells the rest.
func (g *Game) Quote(trip Trip) (Quote, error) { return g.quoteFor(g.Player(), trip) }

// Buyers quotes the sale of an animal to the nearest known buyers, the best first. Those
// farther away pay no more, and on a large map their routes would take seconds to find.
func (g *Game) Buyers(animal fauna.AnimalID) (quotes []Quote) {
	const most = 12
	sites := g.customers()
	slices.SortStableFunc(sites, g.nearerHome)
	for _, site := range sites[:min(most, len(sites))] {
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
	q.Brings, q.Wear = g.brings(q.Order), g.rules.Trucks.Wear
	if err := g.quoteRoutes(z, &q); err != nil {
		return Quote{}, err
	}
	unseen := last(q.Out.Path).Distance(q.Order.Target)
	q.Foggy, q.Time = unseen > 0, g.drivingTime(z, q.Out.Cost+world.Cost(unseen)*fogCost)
	if !q.Order.Outgoing() && len(q.Brings) > 0 {
		q.Time += g.loadTime() + g.drivingTime(z, q.Back.Cost+world.Cost(unseen)*fogCost)
	}
	for _, p := range q.Back.Path[1:] {
		q.Tolls += g.toll(p, q.Brings)
	}
	if q.Order.Outgoing() {
		for _, p := range q.Out.Path[1:] {
			q.Tolls += g.toll(p, []fauna.Animal{q.Order.Animal})
		}
	}
	return q, nil
}

// fogCost is the guess for a cell that nobody has seen.
const fogCost world.Cost = 1500

func (g *Game) quoteRoutes(z *Zoo, q *Quote) (err error) {
	// Bots think during a tick; the player's commands come between two.
	budget := math.MaxInt
	if !z.IsPlayer() {
		budget = g.tickBudget()
	}
	depot, end := g.depot(z), q.Order.Target
	if q.Order.Kind == Scout {
		var ok bool
		if end, ok = rumour.Waypoint(g.world, depot, end, budget); !ok {
			return refuse(NoRoute)
		}
	}
	if q.Out, err = g.search(depot, end, z.access(), budget); err != nil {
		return err
	}
	q.Order.Way = q.Out.Path
	t := z.freeTruck(q.Order)
	if q.Queued = t == nil || len(z.Queue) > 0; !q.Queued && t.Origin() != depot {
		if q.Out, err = g.search(t.Origin(), end, z.access(), budget); err != nil {
			return err
		}
	}
	if len(q.Brings) > 0 {
		depot = g.Site(z.Site).Gate
	}
	if depot == q.Order.Way[0] { // a cell costs the same from any side, so the best way back is the same
		q.Back.Path = slices.Clone(q.Order.Way)
		slices.Reverse(q.Back.Path)
		q.Back.Cost = fleet.PathCost(g.world, q.Back.Path[1:])
		return nil
	}
	q.Back, err = g.search(end, depot, z.access(), budget)
	return err
}

// brings lists the animals that an order will come back with.
func (g *Game) brings(order Order) []fauna.Animal {
	if wish, ok := g.Request(order.Request); ok && wish.Pair != "" {
		promised := fauna.Animal{Species: wish.Pair, Age: fauna.Adult, Coat: fauna.CommonCoat}
		return []fauna.Animal{promised, promised}
	}
	if order.Outgoing() || order.Animal.ID == 0 {
		return nil
	}
	return []fauna.Animal{order.Animal}
}

// DrivingTime is how long a truck of the player's takes to drive a cost.
func (g *Game) DrivingTime(cost world.Cost) calendar.Tick { return g.drivingTime(g.Player(), cost) }

func (g *Game) drivingTime(z *Zoo, cost world.Cost) calendar.Tick {
	return calendar.Tick((cost + g.speed(z) - 1) / g.speed(z))
}

// speed is what a zoo's trucks drive each tick.
func (g *Game) speed(z *Zoo) world.Cost {
	return g.rules.Trucks.Speed * world.Cost(100+g.boost(z, boost.TruckSpeed)) / 100 / world.Cost(calendar.Second)
}

func (g *Game) loadTime() calendar.Tick {
	return calendar.Tick(g.rules.Trucks.LoadSeconds) * calendar.Second
}
