package game

import (
	"math"
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/route"
	"zooroute/game/ledger"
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
// short, so that the player can see what to save up for; Precheck tells the rest.
// It searches once, to the end; a screen uses BeginQuote.
func (g *Game) Quote(trip Trip) (Quote, error) { return g.quoteFor(g.Player(), trip) }

// Buyers quotes the sale of an animal to the nearest known buyers, the best first. Those
// farther away pay no more.
func (g *Game) Buyers(animal fauna.AnimalID) []Quote {
	buyers := g.beginBuyers(animal, &scratch{finder: g.finder})
	buyers.Advance(math.MaxInt)
	return buyers.Result()
}

func (g *Game) quoteFor(z *Zoo, trip Trip) (Quote, error) {
	return g.quoteWithin(z, trip, &tripSearch{finder: g.finder}, route.Whole())
}

// draftFor is all of a quote that needs no route.
func (g *Game) draftFor(z *Zoo, trip Trip) (q Quote, err error) {
	if q.Order, err = trip.draft(g, z); err != nil {
		return Quote{}, err
	}
	if len(z.Queue) >= g.rules.Trucks.MaxQueue {
		return Quote{}, refuse(QueueFull)
	}
	if z.IsPlayer() && q.Order.Kind != Scout {
		if !g.world.Explored(q.Order.Target) || !g.world.OpenArea().Contains(q.Order.Target) {
			return Quote{}, refuse(Unexplored)
		}
		if !g.world.Drivable(q.Order.Target) {
			return Quote{}, refuse(Impassable)
		}
	}
	q.Brings, q.Wear = g.brings(q.Order), g.rules.Trucks.Wear
	return q, nil
}

// quoteWithin returns world.ErrUnfinished if the budget ends first. Called again with the
// same search it goes on from there, and quotes the trip as things then stand.
func (g *Game) quoteWithin(z *Zoo, trip Trip, search *tripSearch, budget *route.Budget) (Quote, error) {
	q, err := g.draftFor(z, trip)
	if err != nil {
		return Quote{}, err
	}
	if err := g.quoteRoutes(z, &q, search, budget); err != nil {
		return Quote{}, routeRefusal(err)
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

// tripSearch is the one search of a quote. It starts from the trip's far end, which all its
// routes share, and which is soon found out if it lies on an islet.
type tripSearch struct {
	finder              *route.Finder
	scouting, searching bool
}

func (s *tripSearch) begin(query world.Query, foggy bool, budget *route.Budget) error {
	if s.searching {
		return nil
	}
	if foggy {
		if !s.scouting {
			s.finder.BeginScouting(query.To, query.From)
			s.scouting = true
		}
		way, err := s.finder.Scouted(budget)
		if err != nil {
			return err
		}
		query.From = last(way)
	}
	s.finder.Begin(query)
	s.searching = true
	return nil
}

func (g *Game) quoteRoutes(z *Zoo, q *Quote, search *tripSearch, budget *route.Budget) error {
	depot := g.depot(z)
	query := world.Query{From: q.Order.Target, To: depot, Access: z.access()}
	if !z.IsPlayer() {
		query.Radius = detourFactor * max(1, g.rules.Bots.Reach)
	}
	if err := search.begin(query, q.Order.Kind == Scout, budget); err != nil {
		return err
	}
	start, finish := depot, depot
	t := z.freeTruck(q.Order)
	if q.Queued = t == nil || len(z.Queue) > 0; !q.Queued {
		start = t.Origin()
	}
	if len(q.Brings) > 0 {
		finish = g.Site(z.Site).Gate
	}
	var paths [3][]world.Point
	for i, end := range [...]world.Point{depot, start, finish} {
		found, err := search.finder.To(end, budget)
		if err != nil {
			return err
		}
		paths[i] = found.Path
	}
	q.Order.Way, q.Out, q.Back = route.Reversed(paths[0]), g.costed(route.Reversed(paths[1])), g.costed(paths[2])
	return nil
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
