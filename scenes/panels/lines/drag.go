package lines

import (
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/scenes/panels/internal/pace"
	"zooroute/scenes/panels/kit"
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

type search = pace.Search[Outcome]

// drag quotes a route as it was, and then by each cell that the pointer comes to.
type drag struct {
	route   Route
	panel   kit.Panel // that was open
	carried bool      // see Carrying
	begin   func(Route) search
	pacer   pace.Pacer[Outcome]
	cell    world.Point

	before, outcome Outcome
	based           bool // before is known
	current         bool // the outcome is that of the cell
	changes         int
}

// Grab starts to drag a route, from a cell.
func (g *Group) Grab(r Route, cell world.Point) {
	r.Path = nil // it does not last
	g.drag = &drag{route: r, panel: g.Showing(), begin: g.quoter(r), cell: cell}
	g.drag.pacer.Begin(g.drag.begin(r))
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
	d := g.drag
	if d.cell == cell {
		return
	}
	if d.cell, d.current = cell, false; d.carried {
		d.route.Leg = g.nearestLeg(d.route, cell)
	}
	if d.based {
		d.pacer.Drop()
	}
}

// Drop sends the route in hand by the cell that it is over, and reports whether it has let go. A flag that is
// carried stays in hand over a cell that will not do, while its label says why.
func (g *Group) Drop() bool {
	d := g.drag
	if d == nil || d.carried && !g.reachable(fleet.By(d.cell)) {
		return false
	}
	g.Send(d.route, fleet.By(d.cell))
	g.LetGo()
	return true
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
	known := g.drag != nil && g.drag.current
	return g.Land.Explored(via.Cell) && g.Land.Drivable(via.Cell) && (!known || g.drag.outcome.Err == nil)
}

// quoter quotes a route by another waypoint, or on another leg.
func (g *Group) quoter(r Route) func(Route) search {
	switch {
	case r.Line != 0:
		round := g.Focus().Round
		return func(r Route) search {
			c := game.RunLine{Line: r.Line, Round: round.WithVia(r.Leg, r.Via)}
			return lineSearch(g.Network.BeginLineQuote(c))
		}
	case r.Truck != 0:
		return func(r Route) search {
			return tripSearch(g.Fleet.BeginSteering(game.SteerTruck{Truck: r.Truck, Via: r.Via}))
		}
	}
	trip := g.Trips.Trip()
	return func(r Route) search {
		if !r.Via.Set {
			return tripSearch(g.Fleet.BeginQuote(trip))
		}
		return tripSearch(g.Fleet.BeginQuote(game.ByWaypoint{Trip: trip, Cell: r.Via.Cell}))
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
	if d.pacer.Tick(); d.pacer.Ready() {
		r := d.route
		r.Via = fleet.By(d.cell)
		d.pacer.Begin(d.begin(r))
	}
	found, done := d.pacer.Advance(restUpdates)
	switch found.at = now; {
	case !done:
	case d.based:
		d.outcome, d.current = found, true
		d.changes++
	default:
		d.before, d.based = found, true
		d.pacer.Drop()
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
