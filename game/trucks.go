package game

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/internal/driving"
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
	if t.Order == nil || !t.Order.Loaded || t.Order.Animal.ID == 0 {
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

// clone shares the paths, which are replaced but never edited.
func (t *Truck) clone() *Truck {
	c := *t
	c.Along = slices.Clone(t.Along)
	if t.Order != nil {
		c.Order = new(*t.Order)
	}
	return &c
}

func (z *Zoo) truckCells() (cells []world.Point) {
	for _, t := range z.Trucks {
		cells = append(cells, t.At)
	}
	return cells
}

// turningCells is how near to its depot or to a new target a homing truck must be to turn for it.
// From anywhere else on a large map, the search would cover the whole continent.
const turningCells = 128

// freeTruck picks the nearest truck that can start an order. A sale starts at the depot,
// where its animal is.
func (z *Zoo) freeTruck(order Order) (nearest *Truck) {
	for _, t := range z.Trucks {
		near := min(len(t.Ahead), t.At.Distance(order.Target)) <= turningCells
		free := t.Phase == Parked || t.Phase == Homing && near && !order.Outgoing()
		if free && (nearest == nil || t.At.Distance(order.Target) < nearest.At.Distance(order.Target)) {
			nearest = t
		}
	}
	return nearest
}

func (g *Game) addTruck(z *Zoo) *Truck {
	t := &Truck{ID: fleet.TruckID(len(z.Trucks) + 1), Drive: fleet.Parked(g.driver(z).Depot()), Phase: Parked}
	z.Trucks = append(z.Trucks, t)
	return t
}

func (z *Zoo) parkedTrucks() (parked int) {
	for _, t := range z.Trucks {
		if t.Phase == Parked {
			parked++
		}
	}
	return parked
}

// driver is the rule that moves a zoo's trucks.
func (g *Game) driver(z *Zoo) driving.Driver {
	faster := g.labs.Boost(z.Site, boost.TruckSpeed)
	return driving.Driver{Env: &g.env, Rules: (*driving.Rules)(&g.rules.Trucks), Zoo: z.Site, Boost: faster}
}

// Capacity is how many purchases from one site a zoo's truck brings back at once.
func (g *Game) Capacity(z *Zoo) int {
	return g.rules.Trucks.Capacity + g.labs.Boost(z.Site, boost.TruckCapacity)
}

// DrivingTime is how long a truck of the player's takes to drive a cost.
func (g *Game) DrivingTime(cost world.Cost) calendar.Tick { return g.driver(g.Player()).Time(cost) }

// TimeLeft is how long a truck of the player's needs to end its present leg.
func (g *Game) TimeLeft(t *Truck) calendar.Tick {
	if t.Phase == Loading {
		return t.Ready - g.Now()
	}
	return g.DrivingTime(t.Remaining(g.env.World))
}
