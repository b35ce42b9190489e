package game

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/internal/route"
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
	Along   []Order       `json:"along"` // loaded at the same site, if there was room
	Ready   calendar.Tick `json:"ready"` // when loading ends
	InStorm bool          `json:"in_storm"`
}

// Cargo is the first animal on board, if any.
func (t *Truck) Cargo() (fauna.Animal, bool) {
	if t.Order == nil || !t.Order.Loaded {
		return fauna.Animal{}, false
	}
	return t.Order.Animal, true
}

// Load lists every animal on board.
func (t *Truck) Load() (animals []fauna.Animal) {
	if first, ok := t.Cargo(); ok {
		animals = append(animals, first)
	}
	for _, order := range t.Along {
		animals = append(animals, order.Animal)
	}
	return animals
}

// TimeLeft is how long a truck of the player's needs to end its present leg.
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

// freeTruck picks the nearest truck that can start an order. A sale starts at the depot,
// where its animal is.
func (z *Zoo) freeTruck(order Order) (nearest *Truck) {
	for _, t := range z.Trucks {
		free := t.Phase == Parked || t.Phase == Homing && !order.Outgoing()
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
		z.Queue = slices.Delete(z.Queue, 0, 1)
		g.setOff(z, t, order)
		g.driveTo(z, t, Outbound, last(order.Way), route.Joined(t.Path(), order.Way))
	}
}

func (g *Game) setOff(z *Zoo, t *Truck, order Order) {
	order.Loaded, t.Order = order.Outgoing(), &order
	g.tell(z, event.TruckLeft{Truck: t.ID, Wear: z.Ledger.Pay(g.state.Tick, ledger.Wear, g.rules.Trucks.Wear)})
}

// turnBack sends a truck home from the end of its order's way.
func (g *Game) turnBack(z *Zoo, t *Truck) {
	way := route.Reversed(t.Order.Way)
	if t.Order.Kind == Fetch {
		g.driveTo(z, t, Inbound, g.Site(z.Site).Gate, way)
		return
	}
	t.Order = nil
	g.driveTo(z, t, Homing, g.depot(z), way)
}

func (g *Game) runTrucks(z *Zoo) {
	for _, t := range z.Trucks {
		switch t.Phase {
		case Parked:
		case Loading:
			if g.state.Tick >= t.Ready {
				g.finishLoading(z, t)
				g.turnBack(z, t)
			}
		default:
			t.Advance(g.world, g.speed(z), func(p world.Point) { g.enterCell(z, t, p) })
			if t.Arrived() {
				g.arrive(z, t)
			}
		}
	}
	g.dispatch(z)
}

func (g *Game) arrive(z *Zoo, t *Truck) {
	switch {
	case t.Phase == Homing:
		t.Phase = Parked
	case t.Phase == Inbound:
		animals, recalled := t.Load(), t.Order.Recalled
		t.Order, t.Along = nil, nil
		g.driveHome(z, t, Homing, g.depot(z))
		for _, a := range animals {
			if recalled {
				z.Animals = append(z.Animals, a)
				g.tell(z, event.AnimalReturned{Animal: a})
			} else {
				g.receive(z, a)
			}
		}
	case t.At != t.Order.Target:
		g.feelOnward(z, t)
	default:
		t.Phase, t.Ready = Loading, g.state.Tick+g.loadTime()
	}
	if z.IsPlayer() {
		g.revision++
	}
}

func (g *Game) finishLoading(z *Zoo, t *Truck) {
	switch order := t.Order; order.Kind {
	case Fetch:
		g.load(z, t, order)
		g.loadAlong(z, t)
	case Sell:
		z.Ledger.Earn(g.state.Tick, ledger.Sales, order.Price)
		if z.IsPlayer() {
			g.emit(event.AnimalSold{Cell: event.Cell(t.At), Animal: order.Animal, Coins: order.Price})
			g.reportAnimal(career.AnimalSold, order.Animal)
		}
	case Scout:
		g.reachRumour(z, t)
	case Fulfil:
		g.fillRequest(z, t)
	}
}

// load puts an order's animal on board, for the zoo.
func (g *Game) load(z *Zoo, t *Truck, order *Order) {
	order.Kind, order.Loaded, order.Rumour, order.Request = Fetch, true, 0, 0
	g.tell(z, event.AnimalLoaded{Truck: t.ID, Cell: event.Cell(t.At), Animal: order.Animal})
}

// loadAlong fills a roomy truck with queued purchases from the same site.
func (g *Game) loadAlong(z *Zoo, t *Truck) {
	for len(t.Along)+1 < g.Capacity(z) {
		i := slices.IndexFunc(z.Queue, func(o Order) bool { return o.Kind == Fetch && o.Target == t.At })
		if i < 0 {
			return
		}
		order := z.Queue[i]
		g.load(z, t, &order)
		t.Along, z.Queue = append(t.Along, order), slices.Delete(z.Queue, i, i+1)
	}
}
