package fleet

import (
	"slices"

	"zooroute/world"
)

// Waypoint is a cell that a route must pass through. The zero value is none.
type Waypoint struct {
	Cell world.Point `json:"cell"`
	Set  bool        `json:"set"`
}

// By is the waypoint at a cell.
func By(cell world.Point) Waypoint { return Waypoint{Cell: cell, Set: true} }

// Index is where a path first passes the waypoint, or -1.
func (w Waypoint) Index(path []world.Point) int {
	if !w.Set {
		return -1
	}
	return slices.Index(path, w.Cell)
}

// Keep makes reviews respect a waypoint on the route, until it is passed.
func (d *Drive) Keep(via Waypoint) {
	d.Via = (Waypoint{})
	if via.Index(d.Ahead) >= 0 {
		d.Via = via
	}
}

// pass forgets the waypoint once it is reached. No review has looked beyond it, so one is due.
func (d *Drive) pass() {
	if d.Via == By(d.At) {
		d.Via, d.Review = Waypoint{}, ReviewWhole
	}
}
