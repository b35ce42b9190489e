package park

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/naming"
	"zooroute/game/nursery"
)

// Breed takes a pair off show and into the nursery, with the odds that it was shown.
func (p Park) Breed(pair fauna.Pair, odds nursery.Odds, wait calendar.Tick) {
	litter := nursery.Litter{
		Mother: pair.Female.ID, Father: pair.Male.ID,
		Since: p.Now(), Due: p.Now() + wait, Odds: odds,
	}
	p.Nursery.Litters = append(p.Nursery.Litters, litter)
	p.moveParents(litter, fauna.InNursery)
	p.Tell(p.Zoo, event.BreedingBegan{Mother: pair.Female, Father: pair.Male, Percent: odds.Percent})
}

// BirthDue reports whether a litter has waited long enough.
func (p Park) BirthDue() bool { return p.dueLitter() >= 0 }

// GiveBirth ends the first litter that is due, and reports whether the baby has the better coat.
func (p Park) GiveBirth(names *naming.Namer) (baby fauna.Animal, better bool) {
	i := p.dueLitter()
	litter := p.Nursery.Litters[i]
	p.Nursery.Litters = slices.Delete(p.Nursery.Litters, i, i+1)
	p.moveParents(litter, fauna.OnShow)
	baby = NewAnimal(p.Env, names, fauna.Animal{
		Species: p.Herd.Find(litter.Mother).Species,
		Sex:     fauna.RandomSex(p.Rand),
		Age:     fauna.Baby,
		Coat:    p.Nursery.Draw(litter.Odds, p.Rand),
		Bred:    true,
	})
	*p.Herd = append(*p.Herd, baby)
	return baby, baby.Coat > litter.Odds.Usual
}

// FixMissingOdds gives each litter of a format-1 save the odds that its nursery showed, which
// took no account of the other litters.
func (p Park) FixMissingOdds(rules *nursery.Rules, bonus int) {
	alone := nursery.Nursery{Misses: p.Nursery.Misses}
	for i, litter := range p.Nursery.Litters {
		if litter.Odds == (nursery.Odds{}) {
			p.Nursery.Litters[i].Odds = alone.Odds(rules, p.Herd.Parents(litter), bonus)
		}
	}
}

func (p Park) dueLitter() int {
	return slices.IndexFunc(p.Nursery.Litters, func(l nursery.Litter) bool { return l.Due <= p.Now() })
}

func (p Park) moveParents(litter nursery.Litter, to fauna.Place) {
	p.Herd.Find(litter.Mother).Place, p.Herd.Find(litter.Father).Place = to, to
}
