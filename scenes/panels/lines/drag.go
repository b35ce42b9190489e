package lines

import (
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/world"
)

// Route is a path on the map that the player can drag: a leg of the line in focus, a truck's, or else
// that of the trip in preview.
type Route struct {
	Path  []world.Point
	Via   fleet.Waypoint
	Line  line.ID
	Leg   int
	Truck fleet.TruckID
}

// Routes visits them, those of the open panel first. A path lasts until the next is visited.
func (g *Group) Routes(yield func(Route) bool) {
	focus := g.Focus()
	for leg, way := range focus.Quote.Ways {
		mirrored := leg > 0 && focus.Round.Shuttle() || leg >= focus.Round.Legs()
		if !mirrored && !yield(Route{Path: way, Via: focus.Round.Via(leg), Line: focus.Line, Leg: leg}) {
			return
		}
	}
	if q, ok := g.Trips.Quote(); ok && !yield(Route{Path: q.Out.Path, Via: q.Order.Via}) {
		return
	}
	for _, t := range g.Fleet.Trucks() {
		path := g.Fleet.Route(t.ID)
		if g.Fleet.Steerable(t.ID) && !yield(Route{Path: path, Via: g.Fleet.Waypoint(t.ID), Truck: t.ID}) {
			return
		}
	}
}

// Outcome is what a route would become.
type Outcome struct {
	Ways     [][]world.Point
	Time     calendar.Tick
	Tolls    ledger.Coins
	Visitors int64
	Goods    line.Goods // nil for a trip
	Err      error
	at       calendar.Tick // when it was found
}

// search goes on for some cells, and reports whether it has its outcome.
type search func(budget int) (Outcome, bool)

// drag quotes a route as it was, and then by each cell that the pointer comes to.
type drag struct {
	route   Route
	begin   func(fleet.Waypoint) search
	base    search // nil once it is done
	search  search
	cell    world.Point
	rest    int
	before  Outcome
	outcome Outcome
	changes int
}

// Grab starts to drag a route, from a cell.
func (g *Group) Grab(r Route, cell world.Point) {
	r.Path = nil // it does not last
	d := &drag{route: r, begin: g.quoter(r), cell: cell}
	d.base, g.drag = d.begin(r.Via), d
}

// Dragging is the route in hand, the cell that it is held over, and the last outcome that was found.
func (g *Group) Dragging() (r Route, over world.Point, outcome Outcome, ok bool) {
	if d := g.drag; d != nil {
		return d.route, d.cell, d.outcome, true
	}
	return r, over, outcome, false
}

// DragTo holds the route over a cell.
func (g *Group) DragTo(cell world.Point) {
	if d := g.drag; d.cell != cell {
		d.cell, d.search, d.rest = cell, nil, 0
	}
}

// Drop sends the route in hand by the cell that it is over.
func (g *Group) Drop() {
	g.Send(g.drag.route, fleet.By(g.drag.cell))
	g.LetGo()
}

// LetGo ends a drag, and changes nothing.
func (g *Group) LetGo() { g.drag = nil }

// Send gives a route a waypoint, or none. What is only proposed stays a proposal.
func (g *Group) Send(r Route, via fleet.Waypoint) {
	focus := g.Focus()
	switch {
	case r.Truck != 0:
		g.Commands.Do(game.SteerTruck{Truck: r.Truck, Via: via})
	case r.Line == 0:
		if _, previewed := g.Trips.Quote(); previewed && g.reachable(via) {
			g.Trips.Steer(via)
		}
	case r.Line != focus.Line || r.Leg >= focus.Round.Legs():
	case !focus.Drafting:
		g.Commands.Do(game.RunLine{Line: r.Line, Round: focus.Round.WithVia(r.Leg, via)})
	case g.reachable(via):
		g.Open(DraftOf(game.RunLine{Line: r.Line, Round: focus.Round.WithVia(r.Leg, via)}))
	}
}

// reachable keeps a proposal from taking a waypoint that is known to spoil it.
func (g *Group) reachable(via fleet.Waypoint) bool {
	if !via.Set {
		return true
	}
	known := g.drag != nil && g.drag.search == nil && g.drag.rest > 0
	return g.Land.Explored(via.Cell) && g.Land.Drivable(via.Cell) && (!known || g.drag.outcome.Err == nil)
}

func (g *Group) quoter(r Route) func(fleet.Waypoint) search {
	switch {
	case r.Line != 0:
		round := g.Focus().Round
		return func(via fleet.Waypoint) search {
			return lineSearch(g.Network.BeginLineQuote(game.RunLine{Line: r.Line, Round: round.WithVia(r.Leg, via)}))
		}
	case r.Truck != 0:
		return func(via fleet.Waypoint) search {
			return tripSearch(g.Fleet.BeginSteering(game.SteerTruck{Truck: r.Truck, Via: via}))
		}
	}
	trip := g.Trips.Trip()
	return func(via fleet.Waypoint) search {
		if !via.Set {
			return tripSearch(g.Fleet.BeginQuote(trip))
		}
		return tripSearch(g.Fleet.BeginQuote(game.ByWaypoint{Trip: trip, Cell: via.Cell}))
	}
}

func lineSearch(quoting *game.LineQuoting) search {
	return func(budget int) (Outcome, bool) {
		done := quoting.Advance(budget)
		q, err := quoting.Result()
		found := Outcome{Ways: q.Ways, Time: q.Time, Tolls: q.RoundTolls, Visitors: q.Visitors, Goods: q.Goods}
		found.Err = err
		return found, done
	}
}

func tripSearch(quoting *game.Quoting) search {
	return func(budget int) (Outcome, bool) {
		done := quoting.Advance(budget)
		q, err := quoting.Result()
		way := q.Out.Path
		if len(way) < 2 { // the truck is on its way back
			way = q.Back.Path
		}
		return Outcome{Ways: [][]world.Point{way}, Time: q.Time, Tolls: q.Tolls, Err: err}, done
	}
}

func (d *drag) update(now calendar.Tick) {
	if d.base != nil {
		if found, done := d.base(searchBudget); done {
			found.at = now
			d.before, d.base = found, nil
		}
		return
	}
	if d.rest = max(0, d.rest-1); d.search == nil && d.rest == 0 {
		d.search = d.begin(fleet.By(d.cell))
	}
	if d.search == nil {
		return
	}
	if found, done := d.search(searchBudget); done {
		found.at = now
		d.outcome, d.search, d.rest = found, nil, restUpdates
		d.changes++
	}
}

// longer is how many seconds the outcome adds, as the two times are shown. A truck has driven on since it was grabbed.
func (d *drag) longer() calendar.Tick {
	before := d.before.Time
	if d.route.Truck != 0 {
		before -= d.outcome.at - d.before.at
	}
	shown := func(t calendar.Tick) calendar.Tick { return (t + calendar.Second - 1) / calendar.Second }
	return shown(d.outcome.Time) - shown(before)
}
