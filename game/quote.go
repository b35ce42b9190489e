package game

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Quote is what a trip would take if ordered now. Weather and roads may change it on the way.
type Quote struct {
	Order     Order
	Out, Back world.Route
	Time      calendar.Tick  // until the trip's purpose is met, once a truck is free
	OutTime   calendar.Tick  // until the truck has stopped at the target, likewise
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
	if len(q.Brings) > 0 || q.Order.Kind == Lend {
		cells = slices.Concat(cells, q.Back.Path[1:])
	}
	return cells
}

// Quote previews a trip of the player's. It succeeds even when coins or space are
// short, so that the player can see what to save up for; Precheck tells the rest.
// It searches once, to the end; a screen uses BeginQuote.
func (g *Game) Quote(trip Trip) (Quote, error) { return g.quoteFor(g.Player(), trip) }

func (g *Game) quoteFor(z *Zoo, trip Trip) (Quote, error) {
	return g.quoteWithin(z, trip, &driving.Search{Finder: g.env.Finder}, route.Whole())
}

// draftFor is all of a quote that needs no route.
func (g *Game) draftFor(z *Zoo, trip Trip) (q Quote, err error) {
	if q.Order, err = trip.draft(g, z); err != nil {
		return Quote{}, err
	}
	if len(z.Queue) >= g.rules.Trucks.MaxQueue {
		return Quote{}, refuse(QueueFull)
	}
	if z.IsPlayer() && !q.Order.scouts() {
		if !g.env.World.Explored(q.Order.Target) || !g.env.World.OpenArea().Contains(q.Order.Target) {
			return Quote{}, refuse(Unexplored)
		}
		if !g.env.World.Drivable(q.Order.Target) {
			return Quote{}, refuse(Impassable)
		}
	}
	q.Brings, q.Wear = g.brings(q.Order), g.rules.Trucks.Wear
	return q, nil
}

// quoteWithin returns world.ErrUnfinished if the budget ends first. Called again with the
// same search it goes on from there, and quotes the trip as things then stand.
func (g *Game) quoteWithin(z *Zoo, trip Trip, search *driving.Search, budget *route.Budget) (Quote, error) {
	q, err := g.draftFor(z, trip)
	if err != nil {
		return Quote{}, err
	}
	start, t := g.driver(z).Depot(), z.freeTruck(q.Order)
	q.Queued = t == nil || len(z.Queue) > 0
	if !q.Queued {
		start = t.Origin()
	}
	return g.routeQuote(z, q, start, search, budget)
}

// routeQuote completes a draft, for a truck that starts at a cell.
func (g *Game) routeQuote(
	z *Zoo, q Quote, start world.Point, search *driving.Search, budget *route.Budget,
) (Quote, error) {
	driver := g.driver(z).By(q.Order.Via)
	ends := driving.Trip{Start: start, Target: q.Order.Target, Finish: driver.Depot(), Scouting: q.Order.scouts()}
	if len(q.Brings) > 0 || q.Order.Visit.Crop || q.Order.Kind == Lend {
		ends.Finish = driver.Gate()
	}
	if !z.IsPlayer() {
		ends.Radius = route.DetourFactor * max(1, g.rules.Bots.Reach)
	}
	plan, err := driver.Plan(ends, search, budget)
	if err != nil {
		return Quote{}, routeRefusal(err)
	}
	q.Order.Way, q.Out, q.Back, q.Foggy = plan.Way, plan.Out, plan.Back, plan.Unseen > 0
	q.Time, q.Tolls = driver.Time(q.Out.Cost+plan.Unseen), driver.Tolls(q.Brings, q.Back.Path[1:]...)
	q.OutTime = q.Time + driver.LoadTime()
	switch sent := []fauna.Animal{q.Order.Animal}; {
	case q.Order.Kind == Lend: // the only animal that rides both ways
		q.Tolls += driver.Tolls(sent, q.Laden()...)
	case q.Order.Outgoing():
		q.Tolls += driver.Tolls(sent, q.Out.Path[1:]...)
	case len(q.Brings) > 0 || q.Order.Visit.Crop:
		q.Time += driver.LoadTime() + driver.Time(q.Back.Cost+plan.Unseen)
	}
	return q, nil
}
