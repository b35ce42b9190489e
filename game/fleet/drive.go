// Package fleet moves trucks from cell to cell and keeps their routes fresh. It knows
// nothing of what they carry.
package fleet

import "zooroute/world"

// TruckID numbers a zoo's trucks from 1.
type TruckID int

// Drive is a truck's place on the map and the route that it still has to drive.
type Drive struct {
	At       world.Point   `json:"at"`
	Ahead    []world.Point `json:"ahead"`
	Progress world.Cost    `json:"progress"` // towards Ahead[0]
	Needed   world.Cost    `json:"needed"`   // fixed on leaving At, so that motion never jumps
	Review   Review        `json:"review"`
	Detours  int           `json:"detours"`
	Via      Waypoint      `json:"via,omitzero"` // still ahead
}

// Steps are the four moves from a cell to the next.
func Steps() [4]world.Point { return [...]world.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} }

// Parked is a drive that stands still on a cell.
func Parked(at world.Point) Drive { return Drive{At: at} }

// Arrived reports whether nothing is left to drive.
func (d *Drive) Arrived() bool { return len(d.Ahead) == 0 }

// Origin is where a new route must start: a truck between two cells finishes its step.
func (d *Drive) Origin() world.Point {
	if d.Needed > 0 {
		return d.Ahead[0]
	}
	return d.At
}

// Path is the rest of the route, from Origin.
func (d *Drive) Path() []world.Point {
	if d.Needed > 0 {
		return d.Ahead
	}
	return append([]world.Point{d.At}, d.Ahead...)
}

// Follow starts a new leg along a path that begins at Origin.
func (d *Drive) Follow(path []world.Point) {
	d.steer(path)
	d.Review, d.Detours, d.Via = UpToDate, 0, Waypoint{}
}

func (d *Drive) steer(path []world.Point) {
	if d.Needed == 0 {
		path = path[1:]
	}
	d.Ahead = path
}

// Advance drives for one tick and calls enter for each cell reached.
func (d *Drive) Advance(w *world.World, speed world.Cost, enter func(world.Point)) {
	d.Progress += speed
	for !d.Arrived() {
		if d.Needed == 0 {
			d.Needed, _ = w.TravelCost(d.Ahead[0])
		}
		if d.Progress < d.Needed {
			return
		}
		d.Progress, d.Needed = d.Progress-d.Needed, 0
		d.At, d.Ahead = d.Ahead[0], d.Ahead[1:]
		d.pass()
		enter(d.At)
	}
	d.Ahead, d.Progress = nil, 0
}

// Remaining is the cost of the rest of the route, as roads and weather stand.
func (d *Drive) Remaining(w *world.World) world.Cost {
	if d.Needed > 0 {
		return d.Needed - d.Progress + PathCost(w, d.Ahead[1:])
	}
	return PathCost(w, d.Ahead)
}

// PathCost is the cost of entering each of the cells.
func PathCost(w *world.World, cells []world.Point) (total world.Cost) {
	for _, p := range cells {
		cost, _ := w.TravelCost(p)
		total += cost
	}
	return total
}
