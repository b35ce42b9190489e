package game

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Release drives an animal born in the zoo to a reserve that suits it, where it lives from then on.
type Release struct {
	Animal  fauna.AnimalID   `json:"animal"`
	Reserve world.LandmarkID `json:"reserve"`
}

func (c Release) draft(g *Game, z *Zoo) (Order, error) {
	v, found := g.reserveFor(z, c.Reserve)
	if !found {
		return Order{}, refuse(NoSuchReserve)
	}
	animal, err := z.freeToLeave(c.Animal)
	order := Order{Kind: SetFree, Target: v.Cell, Animal: animal, Visit: reserve.Visit{Landmark: c.Reserve}}
	return order, cmp.Or(err, g.checkRelease(v, animal))
}

func (c Release) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c Release) commit(_ *Game, z *Zoo, _ Order) { z.herd().Remove(c.Animal) }

// checkRelease refuses an animal that a reserve would not take.
func (g *Game) checkRelease(v reserve.View, a fauna.Animal) error {
	switch {
	case !a.Bred:
		return refuse(NotZooBorn)
	case !v.Suits(g.rules.Bestiary.Of(a)):
		return refuse(NotLocal)
	case !v.Reached:
		return refuse(NotReachedYet)
	case len(v.Released) >= g.rules.Reserves.MaxReleased && !v.Wants(a):
		return refuse(ReserveFull)
	}
	return nil
}

// Releasable lists the player's animals that could be released in a reserve now, first those that
// would help it grow, and among equals the least missed.
func (g *Game) Releasable(id world.LandmarkID) (animals []fauna.Animal) {
	v, found := g.wilds.View(id)
	for _, a := range g.Player().herd().OnShow() {
		if found && g.checkRelease(v, a) == nil {
			animals = append(animals, a)
		}
	}
	idle := func(a fauna.Animal) int {
		if v.Wants(a) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(animals, func(a, b fauna.Animal) int {
		return cmp.Or(cmp.Compare(idle(a), idle(b)), cmp.Compare(a.Coat, b.Coat), cmp.Compare(b.Since, a.Since))
	})
	return animals
}
