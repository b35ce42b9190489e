package game

import (
	"cmp"
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
)

// Breed takes an adult pair off show and into the nursery. The baby's place is reserved at once.
type Breed struct {
	Mother fauna.AnimalID `json:"mother"`
	Father fauna.AnimalID `json:"father"`
}

// Forecast is what breeding a pair would give.
type Forecast struct {
	fauna.Pair
	nursery.Odds
	Time calendar.Tick
}

// Command starts the breeding.
func (f Forecast) Command() Breed { return Breed{Mother: f.Female.ID, Father: f.Male.ID} }

// Forecast previews a pair of the player's. It succeeds even when the nursery or the
// enclosures are full; Check tells the rest.
func (g *Game) Forecast(c Breed) (Forecast, error) { return g.forecastFor(g.Player(), c) }

// Forecasts previews the finest available pair of each species.
func (g *Game) Forecasts() []Forecast { return g.forecastsFor(g.Player()) }

// Partners previews an animal with each available mate, the most promising first.
func (g *Game) Partners(id fauna.AnimalID) (forecasts []Forecast) {
	for _, other := range g.Player().Animals {
		for _, c := range [...]Breed{{id, other.ID}, {other.ID, id}} {
			if f, err := g.Forecast(c); err == nil {
				forecasts = append(forecasts, f)
			}
		}
	}
	slices.SortStableFunc(forecasts, func(a, b Forecast) int {
		return cmp.Or(cmp.Compare(b.Usual, a.Usual), cmp.Compare(b.Percent, a.Percent))
	})
	return forecasts
}

// Parents are the pair of one of the zoo's litters.
func (z *Zoo) Parents(litter nursery.Litter) (pair fauna.Pair) {
	pair.Female, _ = z.Animal(litter.Mother)
	pair.Male, _ = z.Animal(litter.Father)
	return pair
}

// Odds are the chances of a pair of a zoo's: for a pair in the nursery, those of its litter.
func (g *Game) Odds(z *Zoo, pair fauna.Pair) nursery.Odds {
	return z.Nursery.Odds(&g.rules.Nursery, pair, g.boost(z, boost.CoatOdds))
}

func (g *Game) forecastsFor(z *Zoo) (forecasts []Forecast) {
	ready := slices.DeleteFunc(slices.Clone(z.Animals), func(a fauna.Animal) bool { return a.Age == fauna.Baby || a.Place != fauna.OnShow })
	for _, pair := range fauna.Pairs(ready) {
		forecasts = append(forecasts, g.forecast(z, pair))
	}
	return forecasts
}

func (g *Game) forecastFor(z *Zoo, c Breed) (Forecast, error) {
	mother, noMother := z.onShow(c.Mother)
	father, noFather := z.onShow(c.Father)
	switch {
	case mother.Age == fauna.Baby || father.Age == fauna.Baby: // whoever the mate, and with none
		return Forecast{}, refuse(TooYoung)
	case noMother != nil || noFather != nil:
		return Forecast{}, cmp.Or(noMother, noFather)
	case !fauna.Mates(mother, father):
		return Forecast{}, refuse(NotAPair)
	}
	return g.forecast(z, fauna.Pair{Female: mother, Male: father}), nil
}

func (g *Game) forecast(z *Zoo, pair fauna.Pair) Forecast {
	wait := g.rules.Calendar.Days(g.rules.Nursery.BirthDays) * 100 / calendar.Tick(100+g.boost(z, boost.BirthSpeed))
	return Forecast{Pair: pair, Odds: g.Odds(z, pair), Time: max(1, wait)}
}

func (c Breed) plan(g *Game, z *Zoo) (func(), error) {
	f, err := g.forecastFor(z, c)
	if err := cmp.Or(g.unlocked(z, FeatureNursery), err); err != nil {
		return nil, err
	}
	if len(z.Nursery.Litters) >= z.Nursery.Places {
		return nil, refuse(NurseryFull)
	}
	return func() {
		now := g.state.Tick
		litter := nursery.Litter{Mother: c.Mother, Father: c.Father, Since: now, Due: now + f.Time, Odds: f.Odds}
		z.Nursery.Litters = append(z.Nursery.Litters, litter)
		z.moveParents(litter, fauna.InNursery)
		g.tell(z, event.BreedingBegan{Mother: f.Female, Father: f.Male, Percent: f.Percent})
		g.credit(z, career.PairBred)
	}, g.roomFor(z, f.Female.Species)
}

func (z *Zoo) moveParents(litter nursery.Litter, to fauna.Place) {
	z.find(litter.Mother).Place, z.find(litter.Father).Place = to, to
}

func (g *Game) deliverLitters(z *Zoo) {
	for {
		i := slices.IndexFunc(z.Nursery.Litters, func(l nursery.Litter) bool { return l.Due <= g.state.Tick })
		if i < 0 {
			return
		}
		litter := z.Nursery.Litters[i]
		z.Nursery.Litters = slices.Delete(z.Nursery.Litters, i, i+1)
		z.moveParents(litter, fauna.OnShow)
		g.giveBirth(z, z.Parents(litter), litter.Odds)
	}
}

func (g *Game) giveBirth(z *Zoo, pair fauna.Pair, odds nursery.Odds) {
	r := &g.state.Rand
	baby := g.newAnimal(g.namerFor(z), pair.Female.Species, fauna.RandomSex(r), fauna.Baby, z.Nursery.Draw(odds, r))
	baby.Bred = true
	z.Animals = append(z.Animals, baby)
	if z.IsPlayer() {
		g.renameNamesakes()
		g.emit(event.AnimalBorn{Animal: baby, BetterCoat: baby.Coat > odds.Usual, NewCoat: g.isNewCoat(baby)})
		g.reportAnimal(career.AnimalBorn, baby)
		g.enterInAlbum(baby)
	}
}

// fixMissingOdds gives each litter of a format-1 save the odds that its nursery showed, which
// took no account of the other litters.
func (g *Game) fixMissingOdds(z *Zoo) {
	alone := nursery.Nursery{Misses: z.Nursery.Misses}
	for i, litter := range z.Nursery.Litters {
		if litter.Odds == (nursery.Odds{}) {
			z.Nursery.Litters[i].Odds = alone.Odds(&g.rules.Nursery, z.Parents(litter), g.boost(z, boost.CoatOdds))
		}
	}
}
