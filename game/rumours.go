package game

import (
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/internal/route"
	"zooroute/game/rumour"
)

// Rumours lists the pins on the map, oldest first.
func (g *Game) Rumours() []rumour.Rumour { return g.state.Rumours }

// Rumour looks a pin up.
func (g *Game) Rumour(id rumour.ID) (rumour.Rumour, bool) {
	if i := slices.IndexFunc(g.state.Rumours, func(r rumour.Rumour) bool { return r.ID == id }); i >= 0 {
		return g.state.Rumours[i], true
	}
	return rumour.Rumour{}, false
}

// Following reports whether a truck has been sent to a rumour.
func (g *Game) Following(id rumour.ID) bool {
	return g.Player().hasOrder(func(o Order) bool { return o.Rumour == id })
}

// FollowRumour sends a truck that feels its way through the fog to a pin. An animal to
// rescue needs its place first.
type FollowRumour struct {
	Rumour rumour.ID `json:"rumour"`
}

func (c FollowRumour) draft(g *Game, _ *Zoo) (Order, error) {
	r, ok := g.Rumour(c.Rumour)
	if !ok {
		return Order{}, refuse(NoSuchRumour)
	}
	if g.Following(r.ID) {
		return Order{}, refuse(UnderWay)
	}
	return Order{Kind: Scout, Target: r.Cell, Animal: r.Animal, Rumour: r.ID}, nil
}

func (c FollowRumour) plan(g *Game, z *Zoo) (func(), error) {
	return g.planTrip(z, c, nil)
}

// feelOnward takes a truck that has come to the edge of the fog a little farther.
func (g *Game) feelOnward(z *Zoo, t *Truck) {
	g.lookAround(t.At)
	g.finder.BeginScouting(t.At, t.Order.Target)
	way, _ := g.finder.Scouted(route.Whole())
	if len(way) < 2 {
		g.emit(event.TrailLost{Truck: t.ID, Cell: event.Cell(t.At)})
		g.turnBack(z, t)
		return
	}
	g.driveTo(z, t, Outbound, last(way), way)
	t.Order.Way = route.Joined(t.Order.Way, t.Path())
}

func (g *Game) reachRumour(z *Zoo, t *Truck) {
	r, _ := g.Rumour(t.Order.Rumour) // it stays while it is followed
	g.state.Rumours = slices.DeleteFunc(g.state.Rumours, func(other rumour.Rumour) bool { return other.ID == r.ID })
	g.announce(event.RumourReached{Rumour: r})
	switch r.Kind {
	case rumour.Rescue:
		g.load(z, t, t.Order)
	case rumour.Decoration:
		g.award(RewardItem, r.Item)
	}
	g.report(career.Deed{Verb: career.RumourFollowed, Facts: career.Facts{"kind": string(r.Kind)}})
	g.reviewSiteRumours()
}
