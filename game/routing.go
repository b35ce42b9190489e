package game

import (
	"errors"

	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/internal/route"
	"zooroute/world"
)

// detourFactor is how much farther than their reach visitors, rivals and rumours may stray
// on the way. It is what bounds their searches.
const detourFactor = 2

func (z *Zoo) access() world.Access {
	if z.IsPlayer() {
		return world.ExploredOnly
	}
	return world.Anywhere
}

// routeRefusal words a search's error as the rules do.
func routeRefusal(err error) error {
	switch {
	case err == nil || errors.Is(err, world.ErrUnfinished):
		return err
	case errors.Is(err, world.ErrImpassable):
		return refuse(Impassable)
	case errors.Is(err, world.ErrNoRoute):
		return refuse(NoRoute)
	}
	return refuse(Unexplored)
}

// driveTo starts a leg during a tick. If the cheapest route is too long to find within the
// tick's budget, the truck takes the known path and improves it as it goes.
func (g *Game) driveTo(z *Zoo, t *Truck, phase Phase, to world.Point, known []world.Point) {
	query := world.Query{From: t.Origin(), To: to, Access: z.access()}
	if phase == Outbound { // from the same end as the quote, so that equal routes fall the same way
		query.From, query.To = query.To, query.From
	}
	found, err := g.finder.Find(query, new(route.Budget(g.rules.Trucks.ReviewBudget)))
	switch {
	case err != nil:
		found.Path = known
	case phase == Outbound:
		found.Path = route.Reversed(found.Path)
	}
	g.follow(z, t, phase, found.Path)
}

// driveHome starts a leg that no order knows a path for: across the yard, or back from where
// a command stopped the truck. A route exists, since no cell ever closes.
func (g *Game) driveHome(z *Zoo, t *Truck, phase Phase, to world.Point) {
	found, err := g.finder.Find(world.Query{From: t.Origin(), To: to, Access: z.access()}, route.Whole())
	if err != nil {
		found.Path = t.Path()[:1]
	}
	g.follow(z, t, phase, found.Path)
}

func (g *Game) follow(z *Zoo, t *Truck, phase Phase, path []world.Point) {
	t.Phase = phase
	t.Follow(path)
	g.tellRoute(z, g.costed(path))
}

func (g *Game) costed(path []world.Point) world.Route {
	return world.Route{Path: path, Cost: fleet.PathCost(g.world, path[1:])}
}

func (g *Game) tellRoute(z *Zoo, found world.Route) {
	g.tell(z, event.TravelCostComputed{From: found.Path[0], To: last(found.Path), Cost: found.Cost})
}

func last(path []world.Point) world.Point { return path[len(path)-1] }
