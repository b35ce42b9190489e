package keeper

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/naming"
	"zooroute/game/nursery"
)

// Breed takes a pair off show and into the nursery, with the odds that it was shown.
func (k Keeper) Breed(pair fauna.Pair, odds nursery.Odds, wait calendar.Tick, hearts int) {
	litter := nursery.Litter{
		Mother: pair.Female.ID, Father: pair.Male.ID,
		Since: k.Now(), Due: k.Now() + wait, Odds: odds,
	}
	litter.Hearts = hearts
	k.Nursery.Litters = append(k.Nursery.Litters, litter)
	k.moveParents(litter, fauna.InNursery)
	k.Tell(k.Zoo, event.BreedingBegan{Mother: pair.Female, Father: pair.Male, Percent: odds.Percent})
}

// BirthDue reports whether a litter has waited long enough.
func (k Keeper) BirthDue() bool { return k.dueLitter() >= 0 }

// GiveBirth ends the first litter that is due, and reports whether the baby has the better coat.
func (k Keeper) GiveBirth(names *naming.Namer) (baby fauna.Animal, better bool) {
	i := k.dueLitter()
	litter := k.Nursery.Litters[i]
	k.Nursery.Litters = slices.Delete(k.Nursery.Litters, i, i+1)
	k.moveParents(litter, fauna.OnShow)
	baby = NewAnimal(k.Env, names, fauna.Animal{
		Species: k.Herd.Find(litter.Mother).Species,
		Sex:     fauna.RandomSex(k.Rand),
		Age:     fauna.Baby,
		Coat:    k.Nursery.Draw(litter.Odds, k.Rand),
		Bred:    true,
	})
	*k.Herd = append(*k.Herd, baby)
	return baby, baby.Coat > litter.Odds.Usual
}

// FixMissingOdds gives each litter of a format-1 save the odds that its nursery showed, which
// took no account of the other litters.
func (k Keeper) FixMissingOdds(rules *nursery.Rules, bonus int) {
	alone := nursery.Nursery{Misses: k.Nursery.Misses}
	for i, litter := range k.Nursery.Litters {
		if litter.Odds == (nursery.Odds{}) {
			k.Nursery.Litters[i].Odds = alone.Odds(rules, k.Herd.Parents(litter), bonus)
		}
	}
}

func (k Keeper) dueLitter() int {
	return slices.IndexFunc(k.Nursery.Litters, func(l nursery.Litter) bool { return l.Due <= k.Now() })
}

func (k Keeper) moveParents(litter nursery.Litter, to fauna.Place) {
	k.Herd.Find(litter.Mother).Place, k.Herd.Find(litter.Father).Place = to, to
}
