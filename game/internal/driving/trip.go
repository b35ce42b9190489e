package driving

import (
	"zooroute/game/internal/route"
	"zooroute/world"
)

// fogCost is the guess for a cell that nobody has seen.
const fogCost world.Cost = 1500

// Trip is a journey out and back.
type Trip struct {
	Start, Target, Finish world.Point
	Radius                int  // from the target; 0 for the whole map
	Scouting              bool // the target may lie in the fog, and the routes stop at its edge
}

// Plan is the routes of a trip.
type Plan struct {
	Way       []world.Point // from the depot
	Out, Back world.Route
	Unseen    world.Cost // a guess at what the fog adds each way
}

// Search is the one search of a trip. It starts from the far end, which all the routes share,
// and which is soon found out if it lies on an islet.
type Search struct {
	Finder              *route.Finder
	scouting, searching bool
	edge                world.Point
}

// Plan returns world.ErrUnfinished if the budget ends first. Called again with the same search
// and target, it goes on from there, even if the truck has moved.
func (d Driver) Plan(trip Trip, search *Search, budget *route.Budget) (Plan, error) {
	paths, err := d.fan(trip.Target, trip.Scouting, trip.Radius, search, budget, d.Depot(), trip.Start, trip.Finish)
	if err != nil {
		return Plan{}, err
	}
	return Plan{
		Way:    route.Reversed(paths[0]),
		Out:    d.Costed(route.Reversed(paths[1])),
		Back:   d.Costed(paths[2]),
		Unseen: world.Cost(paths[0][0].Distance(trip.Target)) * fogCost,
	}, nil
}

// fogEdge is the last explored cell of a way through the fog. Once found, it holds for the whole search.
func (s *Search) fogEdge(from, to world.Point, budget *route.Budget) (world.Point, error) {
	if s.searching {
		return s.edge, nil
	}
	if !s.scouting {
		s.Finder.BeginScouting(from, to)
		s.scouting = true
	}
	way, err := s.Finder.Scouted(budget)
	if err == nil {
		s.edge = route.End(way)
	}
	return s.edge, err
}

func (s *Search) begin(query world.Query) {
	if !s.searching {
		s.Finder.Begin(query)
		s.searching = true
	}
}
