package driving

import (
	"slices"

	"zooroute/game/fleet"
	"zooroute/game/internal/route"
	"zooroute/world"
)

// By is the same driver, with every route sent through a waypoint.
func (d Driver) By(via fleet.Waypoint) Driver {
	d.via = via
	return d
}

// InFairWeather is the same driver, planning as if there were no storms.
func (d Driver) InFairWeather() Driver {
	d.fair = true
	return d
}

// Depart starts a homing truck along a way that begins at the depot.
func (d Driver) Depart(truck *fleet.Drive, way []world.Point) {
	// Joining cuts corners, and must not cut the waypoint.
	last := len(way) - 1
	if i := d.via.Index(way); i >= 0 {
		last = i
	}
	d.DriveOut(truck, slices.Concat(route.Joined(truck.Path(), way[:last+1]), way[last+1:]))
}

// Extended is a way carried on by a path from its end. It cuts any corner but the waypoint.
func (d Driver) Extended(way, onward []world.Point) []world.Point {
	kept := max(0, d.via.Index(way))
	return slices.Concat(way[:kept], route.Joined(way[kept:], onward))
}

// Leg is the cheapest path between two cells, by the waypoint. It takes one search, from the waypoint
// outwards, and goes on like Plan when the budget ends first.
func (d Driver) Leg(from, to world.Point, search *Search, budget *route.Budget) ([]world.Point, error) {
	paths, err := d.fan(to, false, 0, search, budget, from)
	if err != nil {
		return nil, err
	}
	return route.Reversed(paths[0]), nil
}

// fan finds the paths from one far cell to several ends, each by the waypoint. If foggy, they start
// where the way to that cell enters the fog.
func (d Driver) fan(
	far world.Point, foggy bool, radius int, search *Search, budget *route.Budget, ends ...world.Point,
) ([][]world.Point, error) {
	if foggy {
		start, err := ends[0], error(nil)
		if d.via.Set {
			start = d.via.Cell
		}
		if far, err = search.fogEdge(start, far, budget); err != nil {
			return nil, err
		}
	}
	query := world.Query{From: far, To: ends[0], Access: d.Access(), Radius: radius, FairWeather: d.fair}
	if d.via.Set {
		query.From = d.via.Cell
	}
	search.begin(query)
	var stem []world.Point
	if d.via.Set {
		found, err := search.Finder.To(far, budget)
		if err != nil {
			return nil, err
		}
		stem = route.Reversed(found.Path[1:])
	}
	paths := make([][]world.Point, len(ends))
	for i, end := range ends {
		found, err := search.Finder.To(end, budget)
		if err != nil {
			return nil, err
		}
		paths[i] = slices.Concat(stem, found.Path)
	}
	return paths, nil
}
