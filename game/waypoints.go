package game

import (
	"cmp"
	"encoding/json"
	"errors"

	"zooroute/game/fleet"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
	"zooroute/world"
)

// ByWaypoint is a trip that passes through a cell, on the way out and on the way back. One that ends in the fog
// feels its way on from that cell.
type ByWaypoint struct {
	Trip Trip
	Cell world.Point
}

func (c ByWaypoint) draft(g *Game, z *Zoo) (Order, error) {
	if _, nested := c.Trip.(ByWaypoint); nested || c.Trip == nil {
		return Order{}, refuse(NoSuchChoice)
	}
	order, err := c.Trip.draft(g, z)
	order.Via = fleet.By(c.Cell)
	return order, cmp.Or(err, g.checkWaypoint(order.Via))
}

func (c ByWaypoint) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c ByWaypoint) commit(g *Game, z *Zoo, order Order) { g.commitTrip(z, c.Trip, order) }

// waypointRecord is a ByWaypoint in a recording, where its trip is written like any command.
type waypointRecord struct {
	Trip json.RawMessage `json:"trip"`
	Cell world.Point     `json:"cell"`
}

// MarshalJSON writes the trip as MarshalCommand does.
func (c ByWaypoint) MarshalJSON() ([]byte, error) {
	trip, _ := MarshalCommand(c.Trip) // without a trip, it is null
	return json.Marshal(waypointRecord{trip, c.Cell})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (c *ByWaypoint) UnmarshalJSON(data []byte) error {
	var record waypointRecord
	if err := json.Unmarshal(data, &record); err != nil {
		return err
	}
	inner, err := UnmarshalCommand(record.Trip)
	trip, ok := inner.(Trip)
	if !ok {
		return cmp.Or(err, errors.New("only a trip can have a waypoint"))
	}
	*c = ByWaypoint{trip, record.Cell}
	return nil
}

// Destination is where a trip would go, unless it would be refused before any route is sought.
func (g *Game) Destination(trip Trip) (world.Point, bool) {
	order, err := trip.draft(g, g.Player())
	return order.Target, err == nil
}

// checkWaypoint refuses a waypoint where the player's vehicles cannot go. It looks at the ground last, so
// that it tells nothing of what the fog hides.
func (g *Game) checkWaypoint(via fleet.Waypoint) error {
	switch w := g.env.World; {
	case !via.Set:
	case !w.Explored(via.Cell) || !w.OpenArea().Contains(via.Cell):
		return refuse(Unexplored)
	case !w.Drivable(via.Cell):
		return refuse(Impassable)
	}
	return nil
}

// SteerTruck gives the rest of a trip a waypoint, or takes it away. A truck on its way out comes back by it too.
type SteerTruck struct {
	Truck fleet.TruckID  `json:"truck"`
	Via   fleet.Waypoint `json:"via,omitzero"`
}

// BeginSteering is BeginQuote for what is left of a trip.
func (g *Game) BeginSteering(c SteerTruck) *Quoting {
	return newQuoting(&g.previews, func(search *driving.Search, budget *route.Budget) (Quote, error) {
		return c.quote(g, g.Player(), search, budget)
	})
}

func (c SteerTruck) precheck(g *Game, z *Zoo) error {
	if c.Truck < 1 || int(c.Truck) > len(z.Trucks) || z.Trucks[c.Truck-1].Arrived() {
		return refuse(NotOnTheRoad)
	}
	return g.checkWaypoint(c.Via)
}

func (c SteerTruck) quote(g *Game, z *Zoo, search *driving.Search, budget *route.Budget) (q Quote, err error) {
	if err := c.precheck(g, z); err != nil {
		return q, err
	}
	t := z.Trucks[c.Truck-1]
	if t.Order != nil {
		q.Order = *t.Order
	}
	q.Order.Via = c.Via
	if t.Phase == Outbound {
		q.Brings = g.brings(q.Order)
		return g.routeQuote(z, q, t.Origin(), search, budget)
	}
	driver := g.driver(z).By(c.Via)
	path, err := driver.Leg(t.Origin(), route.End(t.Path()), search, budget)
	if err != nil {
		return Quote{}, routeRefusal(err)
	}
	q.Out, q.Back, q.Brings = driver.Costed(path[:1]), driver.Costed(path), t.Load()
	q.Time, q.Tolls = driver.Time(q.Back.Cost), driver.Tolls(q.Brings, path[1:]...)
	return q, nil
}

func (c SteerTruck) plan(g *Game, z *Zoo) (func(), error) {
	q, err := c.quote(g, z, &driving.Search{Finder: g.env.Finder}, route.Whole())
	return func() { g.steer(z, z.Trucks[c.Truck-1], q) }, err
}

// steer puts a truck on the route of a quote.
func (g *Game) steer(z *Zoo, t *Truck, q Quote) {
	path := q.Back.Path
	if t.Phase == Outbound {
		t.Order.Via, t.Order.Way, path = q.Order.Via, q.Order.Way, q.Out.Path
	}
	g.driver(z).By(q.Order.Via).Follow(&t.Drive, path)
}
