package game

import (
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/family"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
)

// giveBirth ends a litter that is due. All the baskets enter the album at once, so that the choice of
// the one to keep can neither win nor lose a sticker, a reward or experience.
func (g *Game) giveBirth(z *Zoo) {
	birth := g.keeper(z).GiveBirth(g.namer(z), func(s fauna.SpeciesID) nursery.Wish { return g.unseenBy(z, s) })
	gone := z.gone()
	z.Nursery.Forget(gone)
	if !z.IsPlayer() {
		return
	}
	g.keepForAim(&birth)
	baby, brood, parents := birth.Baby, birth.Brood, birth.Parents
	z.Nursery.Broods = append(z.Nursery.Broods, brood)
	g.state.Families.Forget(gone)
	g.state.Families.Add(baby.ID, parents)
	g.renameNamesakes()
	g.env.Emit(event.AnimalBorn{
		Animal: baby, Brood: brood,
		BetterCoat: baby.Coat > min(parents.Female.Coat, parents.Male.Coat), NewCoat: g.album.IsNewCoat(baby),
		Persist: birth.Litter.Persist,
	})
	g.career.ReportOn(career.AnimalBorn, baby)
	g.album.Enter(baby)
	for _, basket := range brood.Baskets {
		g.album.Enter(basket.As(baby))
	}
	if birth.Litter.Persist {
		g.tryAgain(birth)
	}
}

// Brood is the birth of one of the player's babies, while another of it can still be kept.
func (g *Game) Brood(baby fauna.AnimalID) (nursery.Brood, bool) {
	a, here := g.Player().Animal(baby)
	found := g.Player().Nursery.BroodOf(baby)
	if !here || a.Age != fauna.Baby || found == nil {
		return nursery.Brood{}, false
	}
	brood := *found
	brood.Baskets[brood.Kept].Name = a.Name // it may have been renamed
	return brood, true
}

// KeepBaby puts another baby of a birth in the place of the one that was kept. The id stays the same.
type KeepBaby struct {
	Baby   fauna.AnimalID `json:"baby"`
	Basket int            `json:"basket"` // from 0
}

func (c KeepBaby) plan(g *Game, z *Zoo) (func(), error) {
	brood, open := g.Brood(c.Baby)
	switch {
	case !open:
		return nil, refuse(ChoiceMade)
	case c.Basket < 0 || c.Basket >= nursery.Baskets || c.Basket == brood.Kept:
		return nil, refuse(NoSuchChoice)
	}
	return func() {
		g.keeper(z).Keep(z.Nursery.BroodOf(c.Baby), c.Basket, g.namer(z))
		g.renameNamesakes()
	}, nil
}

// FamilyTree is the parents and grandparents of an animal of the player's, as far as they are known.
func (g *Game) FamilyTree(id fauna.AnimalID) family.Tree { return g.state.Families.Tree(id) }
