package game

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Phase is where a truck is in its round.
type Phase string

// The phases, in order.
const (
	Parked   Phase = "parked"
	Outbound Phase = "outbound"
	Loading  Phase = "loading"
	Inbound  Phase = "inbound" // bringing an animal to the gate
	Homing   Phase = "homing"  // empty, and free to take another order
)

// Truck is one of a zoo's trucks.
type Truck struct {
	fleet.Drive
	ID      fleet.TruckID `json:"id"`
	Phase   Phase         `json:"phase"`
	Order   *Order        `json:"order"`
	Ready   calendar.Tick `json:"ready"` // when loading ends
	InStorm bool          `json:"in_storm"`
}

// Cargo is the animal on board, if any.
func (t *Truck) Cargo() (fauna.Animal, bool) {
	if t.Order == nil || !t.Order.Loaded {
		return fauna.Animal{}, false
	}
	return t.Order.Animal, true
}

// TimeLeft is how long a truck needs to end its present leg.
func (g *Game) TimeLeft(t *Truck) calendar.Tick {
	if t.Phase == Loading {
		return t.Ready - g.state.Tick
	}
	return g.DrivingTime(t.Remaining(g.world))
}

func (g *Game) addTruck(z *Zoo) *Truck {
	t := &Truck{ID: fleet.TruckID(len(z.Trucks) + 1), Drive: fleet.Parked(g.depot(z)), Phase: Parked}
	z.Trucks = append(z.Trucks, t)
	return t
}

func (g *Game) depot(z *Zoo) world.Point {
	if z.IsPlayer() {
		return g.world.ZoneCell(world.TruckDepot)
	}
	return g.Site(z.Site).Gate
}

// homeFor is where a trip's way back ends.
func (g *Game) homeFor(z *Zoo, order Order) world.Point {
	if order.Kind == Fetch {
		return g.Site(z.Site).Gate
	}
	return g.depot(z)
}

// freeTruck picks the nearest truck that can start an order. A sale starts at the depot,
// where its animal is.
func (z *Zoo) freeTruck(order Order) (nearest *Truck) {
	for _, t := range z.Trucks {
		free := t.Phase == Parked || t.Phase == Homing && order.Kind != Sell
		if free && (nearest == nil || t.At.Distance(order.Target) < nearest.At.Distance(order.Target)) {
			nearest = t
		}
	}
	return nearest
}

func (g *Game) dispatch(z *Zoo) {
	for len(z.Queue) > 0 {
		t := z.freeTruck(z.Queue[0])
		if t == nil {
			return
		}
		order := z.Queue[0]
		order.Loaded = order.Kind == Sell
		t.Order, z.Queue = &order, slices.Delete(z.Queue, 0, 1)
		g.tell(z, event.TruckLeft{Truck: t.ID, Wear: z.Ledger.Pay(g.state.Tick, ledger.Wear, g.rules.Trucks.Wear)})
		g.driveTo(z, t, Outbound, order.Target)
	}
}

// driveTo starts a leg. The quote proved that a route exists, and no cell ever closes.
func (g *Game) driveTo(z *Zoo, t *Truck, phase Phase, to world.Point) {
	t.Phase = phase
	g.revision++
	if route, err := g.route(z, t.Origin(), to); err == nil {
		t.Follow(route.Path)
		g.tellRoute(z, route)
	}
}

func (g *Game) tellRoute(z *Zoo, route world.Route) {
	g.tell(z, event.TravelCostComputed{From: route.Path[0], To: route.Path[len(route.Path)-1], Cost: route.Cost})
}

// release ends a truck's order and sends it back to the depot.
func (g *Game) release(z *Zoo, t *Truck) {
	t.Order = nil
	g.driveTo(z, t, Homing, g.depot(z))
}

func (g *Game) runTrucks(z *Zoo) {
	for _, t := range z.Trucks {
		switch t.Phase {
		case Parked:
		case Loading:
			if g.state.Tick >= t.Ready {
				g.finishLoading(z, t)
			}
		default:
			t.Advance(g.world, g.speed(), func(p world.Point) { g.enterCell(z, t, p) })
			if t.Arrived() {
				g.arrive(z, t)
			}
		}
	}
	g.dispatch(z)
}

func (g *Game) arrive(z *Zoo, t *Truck) {
	g.revision++
	switch t.Phase {
	case Outbound:
		t.Phase, t.Ready = Loading, g.state.Tick+g.loadTime()
	case Inbound:
		animal := t.Order.Animal
		g.release(z, t)
		g.deliver(z, animal)
	case Homing:
		t.Phase = Parked
	}
}

func (g *Game) finishLoading(z *Zoo, t *Truck) {
	order := t.Order
	switch order.Kind {
	case Fetch:
		order.Loaded = true
		g.tell(z, event.AnimalLoaded{Truck: t.ID, Cell: event.Cell(t.At), Animal: order.Animal})
		g.driveTo(z, t, Inbound, g.homeFor(z, *order))
		return
	case Sell:
		z.Ledger.Earn(g.state.Tick, ledger.Sales, order.Price)
		g.tell(z, event.AnimalSold{Cell: event.Cell(t.At), Animal: order.Animal, Coins: order.Price})
	}
	g.release(z, t)
}

func (g *Game) deliver(z *Zoo, a fauna.Animal) {
	a.Since = g.state.Tick
	z.Animals = append(z.Animals, a)
	if z.IsPlayer() {
		g.welcome(a)
	}
}
