package game

import (
	"errors"
	"math"

	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/world"
)

// errTooFar ends a search that has used up its budget. Only ticks and bots have one.
var errTooFar = errors.New("the search is over its budget")

// tickBudget is the most cells that a search may examine during a tick.
func (g *Game) tickBudget() int { return g.rules.Trucks.ReviewBudget }

func (z *Zoo) access() world.Access {
	if z.IsPlayer() {
		return world.ExploredOnly
	}
	return world.Anywhere
}

// search finds the cheapest route, or returns a Refusal or errTooFar.
func (g *Game) search(from, to world.Point, access world.Access, budget int) (route world.Route, err error) {
	if budget > g.tickBudget() && g.marooned(to, from, access) {
		return route, refuse(NoRoute)
	}
	if err = g.router.Begin(from, to, access); err == nil {
		if _, done := g.router.Advance(budget); !done {
			return route, errTooFar
		}
		route, err = g.router.Result()
	}
	switch {
	case err == nil:
		return route, nil
	case errors.Is(err, world.ErrImpassable):
		return route, refuse(Impassable)
	case errors.Is(err, world.ErrNoRoute):
		return route, refuse(NoRoute)
	}
	return route, refuse(Unexplored)
}

// marooned reports whether a cell lies on an islet without another. A search towards an islet
// would go over the whole continent to learn it.
func (g *Game) marooned(p, other world.Point, access world.Access) bool {
	const isletCells = 1000
	if g.router.Begin(p, other, access) != nil {
		return false
	}
	g.router.Advance(isletCells)
	_, err := g.router.Result()
	return errors.Is(err, world.ErrNoRoute)
}

// driveTo starts a leg. A route exists, since the quote found one and no cell ever closes.
// If it is too long to find within a tick, the truck takes the known path and improves it
// as it goes. Without one, the leg is short or comes from a command, and has no budget.
func (g *Game) driveTo(z *Zoo, t *Truck, phase Phase, to world.Point, known []world.Point) {
	budget := g.tickBudget()
	if known == nil {
		budget, known = math.MaxInt, t.Path()[:1]
	}
	t.Phase = phase
	route, err := g.search(t.Origin(), to, z.access(), budget)
	if err != nil {
		route = world.Route{Path: known, Cost: fleet.PathCost(g.world, known[1:])}
	}
	t.Follow(route.Path)
	g.tellRoute(z, route)
}

func (g *Game) tellRoute(z *Zoo, route world.Route) {
	g.tell(z, event.TravelCostComputed{From: route.Path[0], To: last(route.Path), Cost: route.Cost})
}

func last(path []world.Point) world.Point { return path[len(path)-1] }
