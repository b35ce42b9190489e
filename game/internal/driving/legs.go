package driving

import (
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/internal/route"
	"zooroute/world"
)

// Follow starts a leg along a path that has already been found.
func (d Driver) Follow(truck *fleet.Drive, path []world.Point) {
	truck.Follow(path)
	truck.Keep(d.via)
	d.tellRoute(d.Costed(path))
}

// DriveOut starts a leg to the end of a known path. It takes the cheapest route if a tick's
// budget finds it, and otherwise the known one, which reviews improve on the way.
func (d Driver) DriveOut(truck *fleet.Drive, known []world.Point) {
	// It searches from the same end as the quote, so that equal routes fall the same way.
	if found, err := d.find(route.End(known), truck.Origin(), d.TickBudget()); err == nil {
		known = route.Reversed(found.Path)
	}
	d.Follow(truck, known)
}

// DriveBack is DriveOut for the return, along the reverse of a way that began near the goal.
func (d Driver) DriveBack(truck *fleet.Drive, to world.Point, way []world.Point) {
	found, err := d.find(truck.Origin(), to, d.TickBudget())
	if err != nil {
		found.Path = route.Reversed(way)
	}
	d.Follow(truck, found.Path)
}

// DriveHome starts a leg that has no known path: across the yard, or back from where a command
// stopped the truck. A route exists, since no cell ever closes.
func (d Driver) DriveHome(truck *fleet.Drive, to world.Point) {
	found, err := d.find(truck.Origin(), to, route.Whole())
	if err != nil {
		found.Path = truck.Path()[:1]
	}
	d.Follow(truck, found.Path)
}

// Scout takes a truck at the edge of the fog a little nearer to a cell, unless no way is left.
func (d Driver) Scout(truck *fleet.Drive, target world.Point) bool {
	d.Finder.BeginScouting(truck.At, target)
	way, _ := d.Finder.Scouted(route.Whole())
	if len(way) < 2 {
		return false
	}
	d.DriveOut(truck, way)
	return true
}

// Review looks for a cheaper route, if the truck's is due.
func (d Driver) Review(truck *fleet.Drive, reviewer *fleet.Reviewer) {
	if found, changed := reviewer.Review(truck, d.Access()); changed {
		d.tellRoute(found)
	}
}

// TickBudget bounds a search that no command asked for.
func (d Driver) TickBudget() *route.Budget { return new(route.Budget(d.Rules.ReviewBudget)) }

func (d Driver) find(from, to world.Point, budget *route.Budget) (world.Route, error) {
	paths, err := d.fan(from, false, 0, &Search{Finder: d.Finder}, budget, to)
	if err != nil {
		return world.Route{}, err
	}
	return d.Costed(paths[0]), nil
}

// Costed is a path with its present cost.
func (d Driver) Costed(path []world.Point) world.Route {
	return world.Route{Path: path, Cost: fleet.PathCost(d.World, path[1:])}
}

func (d Driver) tellRoute(found world.Route) {
	d.Tell(d.Zoo, event.TravelCostComputed{From: found.Path[0], To: route.End(found.Path), Cost: found.Cost})
}
