package works

import (
	"errors"

	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
	"zooroute/world"
)

// fan is one search from a cell to several ends, over explored cells and in fair weather.
type fan struct {
	query  world.Query
	ends   []world.Point
	routes []world.Route // by end; one that cannot be reached has no path
	begun  bool
}

func newFan(from world.Point, with world.Span, ends []world.Point) *fan {
	query := world.Query{From: from, To: from, Access: world.ExploredOnly, FairWeather: true, With: with}
	return &fan{query: query, ends: ends}
}

// advance reports whether every end has its answer. The finder must do nothing else meanwhile.
func (f *fan) advance(finder *route.Finder, budget *route.Budget) (done bool) {
	for len(f.routes) < len(f.ends) {
		if *budget <= 0 {
			return false
		}
		if !f.begun {
			finder.Begin(f.query)
			f.begun = true
		}
		way, err := finder.To(f.ends[len(f.routes)], budget)
		if errors.Is(err, world.ErrUnfinished) {
			return false
		}
		f.routes = append(f.routes, way)
		*budget -= route.Budget(len(way.Path)) // tracing a way back is work too
	}
	return true
}

func (f *fan) cost(end int) (cost world.Cost, reached bool) {
	return f.routes[end].Cost, len(f.routes[end].Path) > 0
}

// Yard is the bank that is quicker to reach from a zoo's depot, in fair weather. It fails with world.ErrNoRoute.
func Yard(from driving.Driver, span world.Span) (world.Point, error) {
	banks := newFan(from.Depot(), world.Span{}, []world.Point{span.From, span.To})
	banks.query.Access = from.Access()
	banks.advance(from.Finder, route.Whole())
	return banks.nearerBank()
}

// nearerBank takes the first two ends for the banks.
func (f *fan) nearerBank() (world.Point, error) {
	from, fromReached := f.cost(0)
	to, toReached := f.cost(1)
	switch {
	case fromReached && (!toReached || from <= to):
		return f.ends[0], nil
	case toReached:
		return f.ends[1], nil
	}
	return world.Point{}, world.ErrNoRoute
}
