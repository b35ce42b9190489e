package game

import (
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/internal/album"
	"zooroute/game/internal/rumourboard"
	"zooroute/game/rumour"
	"zooroute/world"
)

func (g *Game) assembleRumours() {
	s := &g.state
	g.rumours = rumourboard.Board{
		Env: &g.env, Rules: &g.rules.Rumours, Pins: (*rumourboard.Pins)(&s.Rumours),
		Map: &g.known, Prizes: (*album.Prizes)(&s.Prizes), Following: g.Following, Hidden: g.wilds.Hidden,
		Trucks: func() []world.Point { return g.Player().truckCells() },
		LostAnimal: func(near world.Site) fauna.Animal {
			return g.shelves.NewAnimal(g.namer(g.Player()), near, g.album.Species(fauna.CommonCoat))
		},
	}
}

// Rumours lists the pins on the map, oldest first.
func (g *Game) Rumours() []rumour.Rumour { return g.state.Rumours }

// Rumour looks a pin up.
func (g *Game) Rumour(id rumour.ID) (rumour.Rumour, bool) { return g.rumours.Pins.Find(id) }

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

func (c FollowRumour) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (g *Game) reachRumour(z *Zoo, t *Truck) {
	r := g.rumours.Reach(t.Order.Rumour)
	if r.Kind == rumour.Rescue {
		g.loadAnimal(z, t, t.Order)
	}
	g.career.Report(career.Deed{Verb: career.RumourFollowed, Facts: career.Facts{"kind": string(r.Kind)}})
	g.rumours.ReviewSites()
}
