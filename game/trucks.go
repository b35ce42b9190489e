package game

import (
	"iter"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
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

// validate checks that a truck's phase, order and route tell one story.
func (t *Truck) validate(f audit.Field, z *Zoo, s *State) {
	const misfit = "it does not fit the phase %.40q"
	driving.Validate(f, t.Drive)
	audit.Between(f, "ready", t.Ready, 0, f.Now+calendar.Second*MaxLoadSeconds)
	audit.Among(f, "phase", t.Phase, Parked, Outbound, Loading, Inbound, Homing)
	idle, inbound := t.Phase == Parked || t.Phase == Homing, t.Phase == Inbound
	f.Require(t.Arrived() || t.Phase != Parked && t.Phase != Loading, "ahead", "a standing truck has a route")
	f.Require(len(t.Along) == 0 || inbound, "along", "only an inbound truck has more orders")
	if f.Require(idle == (t.Order == nil), "order", misfit, t.Phase) && !idle {
		t.Order.validate(f.Key("order"), z, s)
		fits := t.Order.Loaded == (inbound || t.Order.Outgoing()) && (!inbound || t.Order.homeward())
		f.Require(fits, "order", misfit, t.Phase)
	}
	for i, order := range t.Along {
		f := f.Key("along").Index(i)
		order.validate(f, z, s)
		f.Require(order.Kind == Fetch && order.Loaded, "", "it is not a loaded purchase")
	}
	if f.Err() != nil {
		return
	}
	stop, end := route.End(t.Path()), driving.Depot(f.World, z.Site)
	if !idle && !inbound {
		end = route.End(t.Order.Way)
	}
	atGate := inbound && stop == f.World.Sites()[z.Site].Gate
	f.Require(stop == end || atGate, "ahead", "the route ends at %v, not %v", stop, end)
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

// WeatherPeriod is how long the weather holds before it drifts on.
func (g *Game) WeatherPeriod() calendar.Tick {
	return calendar.Tick(g.rules.Map.WeatherSeconds) * calendar.Second
}

func (g *Game) driftWeather() {
	if period := g.WeatherPeriod(); g.state.Tick%period == 0 && g.env.World.SetClimate(int64(g.state.Tick/period)) {
		g.routesChanged()
	}
}

func (g *Game) routesChanged() {
	for _, z := range g.state.Zoos {
		for d := range z.drives() {
			if !d.Arrived() && d.Review == fleet.UpToDate {
				d.Review = fleet.ReviewWhole
			}
		}
	}
}

// drives visits a zoo's trucks, and then its lines.
func (z *Zoo) drives() iter.Seq[*fleet.Drive] {
	return func(yield func(*fleet.Drive) bool) {
		for _, t := range z.Trucks {
			if !yield(&t.Drive) {
				return
			}
		}
		for i := range z.Lines {
			if !yield(&z.Lines[i].Drive) {
				return
			}
		}
	}
}

// wear counts a vehicle through a cell.
func (g *Game) wear(p world.Point) {
	if g.env.World.Pass(p) {
		g.env.Emit(event.RouteMarked{Cell: event.Cell(p), Count: g.env.World.Traffic(p)})
		g.routesChanged()
	}
}

func (g *Game) reviewRoutes() {
	g.reviewer.Refill()
	for range g.state.Zoos {
		z := g.state.Zoos[g.state.NextReview]
		driver := g.driver(z)
		for d := range z.drives() {
			if driver.Review(d, g.reviewer); g.reviewer.Spent() {
				return
			}
		}
		g.state.NextReview = (g.state.NextReview + 1) % len(g.state.Zoos)
	}
}
