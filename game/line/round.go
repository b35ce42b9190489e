package line

import (
	"slices"

	"zooroute/game/fleet"
	"zooroute/world"
)

// Round leads from the zoo's gate by some stops and back. Leg i leads to stop i, and the last leg home.
// Its methods return changed copies.
type Round struct {
	Stops   []Stop         `json:"stops,omitempty"`
	HomeVia fleet.Waypoint `json:"home_via,omitzero"`
}

// Stop is a town's gate or a work's yard.
type Stop struct {
	Cell world.Point    `json:"cell"`
	Via  fleet.Waypoint `json:"via,omitzero"` // on the leg that leads to it
}

// To is the round that calls at some cells, in order.
func To(cells ...world.Point) (r Round) {
	for _, cell := range cells {
		r.Stops = append(r.Stops, Stop{Cell: cell})
	}
	return r
}

// Clone returns a copy that shares no memory.
func (r Round) Clone() Round { return Round{slices.Clone(r.Stops), r.HomeVia} }

// Equal reports whether two rounds have the same stops and waypoints.
func (r Round) Equal(other Round) bool {
	return slices.Equal(r.Stops, other.Stops) && r.HomeVia == other.HomeVia
}

// Index is the number of the stop at a cell, or -1.
func (r Round) Index(cell world.Point) int {
	return slices.IndexFunc(r.Stops, func(s Stop) bool { return s.Cell == cell })
}

// Legs counts the legs.
func (r Round) Legs() int { return len(r.Stops) + min(1, len(r.Stops)) }

// Shuttle reports whether the round has one stop, and so comes back the way that it went.
func (r Round) Shuttle() bool { return len(r.Stops) == 1 }

// Ends are where a leg starts and ends.
func (r Round) Ends(leg int, home world.Point) (from, to world.Point) {
	from, to = home, home
	if leg > 0 {
		from = r.Stops[leg-1].Cell
	}
	if leg < len(r.Stops) {
		to = r.Stops[leg].Cell
	}
	return from, to
}

// Via is a leg's waypoint.
func (r Round) Via(leg int) fleet.Waypoint { return *r.via(leg) }

// WithVia changes a leg's waypoint.
func (r Round) WithVia(leg int, via fleet.Waypoint) Round {
	r = r.Clone()
	*r.via(leg) = via
	return r
}

func (r *Round) via(leg int) *fleet.Waypoint {
	switch {
	case r.Shuttle():
		return &r.Stops[0].Via
	case leg < len(r.Stops):
		return &r.Stops[leg].Via
	}
	return &r.HomeVia
}

// With adds a stop on the leg that it lengthens least, which loses its waypoint.
func (r Round) With(cell, home world.Point) Round {
	if r.Index(cell) >= 0 {
		return r
	}
	detour := func(leg int) int {
		from, to := r.Ends(leg, home)
		return from.Distance(cell) + cell.Distance(to) - from.Distance(to)
	}
	best := len(r.Stops)
	for leg := range r.Stops {
		if detour(leg) < detour(best) {
			best = leg
		}
	}
	r = r.Clone()
	if !r.Shuttle() {
		*r.via(best) = fleet.Waypoint{}
	}
	r.Stops = slices.Insert(r.Stops, best, Stop{Cell: cell})
	return r
}

// Without drops a stop, and the waypoints of the legs on either side of it.
func (r Round) Without(cell world.Point) Round {
	i := r.Index(cell)
	if i < 0 {
		return r
	}
	r = r.WithVia(i+1, fleet.Waypoint{})
	r.Stops = slices.Delete(r.Stops, i, i+1)
	if len(r.Stops) < 2 {
		r.HomeVia = fleet.Waypoint{}
	}
	return r
}
