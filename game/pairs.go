package game

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/nursery"
)

// Forecasts previews the finest available pair of each species.
func (g *Game) Forecasts() (forecasts []Forecast) {
	for _, pair := range g.Player().herd().ReadyPairs() {
		forecasts = append(forecasts, g.forecast(g.Player(), pair, "", nursery.Wish{}))
	}
	return forecasts
}

// Suggestions previews the available pair of each species that is likeliest to bring a look new to
// the album, or the finest if none is likelier. Those with any such chance come first.
func (g *Game) Suggestions() []Forecast {
	var news, others []Forecast
	for _, finest := range g.Player().herd().ReadyPairs() {
		pair, share := g.likeliestPair(finest)
		if f := g.forecast(g.Player(), g.unrelated(pair), "", nursery.Wish{}); share > 0 {
			news = append(news, f)
		} else {
			others = append(others, f)
		}
	}
	return append(news, others...)
}

// likeliestPair looks among a pair's species for a better chance of a new look.
func (g *Game) likeliestPair(best fauna.Pair) (fauna.Pair, nursery.Share) {
	z, species := g.Player(), best.Female.Species
	kin, unseen := z.herd().Ready(species), g.Unseen(species)
	chance := func(pair fauna.Pair) nursery.Share {
		return g.rules.Nursery.Table(pair.Female.Look(), pair.Male.Look(), g.Conditions(z, pair, "")).ShareOf(unseen)
	}
	most := chance(best)
	for _, mother := range kin {
		for _, father := range kin {
			if pair := (fauna.Pair{Female: mother, Male: father}); fauna.Mates(mother, father) && chance(pair) > most {
				best, most = pair, chance(pair)
			}
		}
	}
	return best, most
}

// unrelated replaces a pair of kin with one that is not, if any is ready that has the same looks and as many hearts.
func (g *Game) unrelated(pair fauna.Pair) fauna.Pair {
	if !g.related(pair) {
		return pair
	}
	z := g.Player()
	ready, hearts := z.herd().Ready(pair.Female.Species), g.heartsOf(z, pair)
	for _, mother := range ready {
		for _, father := range ready {
			other := fauna.Pair{Female: mother, Male: father}
			alike := mother.Look() == pair.Female.Look() && father.Look() == pair.Male.Look() ||
				mother.Look() == pair.Male.Look() && father.Look() == pair.Female.Look()
			if alike && fauna.Mates(mother, father) && !g.related(other) && g.heartsOf(z, other) >= hearts {
				return other
			}
		}
	}
	return pair
}

func (g *Game) related(pair fauna.Pair) bool {
	return g.state.Families.Related(pair.Female.ID, pair.Male.ID)
}

// Partners previews an animal with each available mate, the most promising first.
func (g *Game) Partners(id fauna.AnimalID) (forecasts []Forecast) {
	animal, _ := g.Player().Animal(id)
	for _, other := range g.Player().Animals {
		c := Breed{Mother: id, Father: other.ID}
		if fauna.Mates(other, animal) {
			c.Mother, c.Father = other.ID, id
		} else if !fauna.Mates(animal, other) {
			continue
		}
		if f, err := g.Forecast(c); err == nil {
			forecasts = append(forecasts, f)
		}
	}
	unseen := g.Unseen(animal.Species)
	kinship := func(f Forecast) int {
		if g.related(f.Pair) {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(forecasts, func(a, b Forecast) int {
		news := cmp.Compare(b.Prospect.Table.ShareOf(unseen), a.Prospect.Table.ShareOf(unseen))
		return cmp.Or(news, cmp.Compare(b.Usual, a.Usual), cmp.Compare(b.Better, a.Better),
			cmp.Compare(b.Percent, a.Percent), cmp.Compare(kinship(a), kinship(b)))
	})
	return forecasts
}
