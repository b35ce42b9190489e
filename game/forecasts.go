package game

import (
	"cmp"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/game/park"
	"zooroute/game/reserve"
)

// Forecast is what breeding a pair would give.
type Forecast struct {
	fauna.Pair
	nursery.Odds
	Time     calendar.Tick
	Fruit    reserve.Fruit // that Odds and Prospect allow for
	Prospect nursery.Prospect
}

// Command starts the breeding.
func (f Forecast) Command() Breed {
	c := Breed{Mother: f.Female.ID, Father: f.Male.ID, Fruit: f.Fruit}
	if f.Prospect.Aimed {
		c.Wanted = f.Prospect.Hoped
	}
	return c
}

// Forecast previews a pair of the player's. It succeeds even when the nursery or the
// enclosures are full; Check tells the rest.
func (g *Game) Forecast(c Breed) (Forecast, error) { return g.forecastFor(g.Player(), c) }

// Odds are the chances of a pair of a zoo's: for a pair in the nursery, those of its litter.
func (g *Game) Odds(z *Zoo, pair fauna.Pair) nursery.Odds {
	if litter, ok := z.Nursery.LitterOf(pair.Female.ID); ok && litter.Father == pair.Male.ID {
		return litter.Odds
	}
	return g.forecast(z, pair, "", nursery.Wish{}).Odds
}

// Unseen is the looks of a species that the album lacks.
func (g *Game) Unseen(species fauna.SpeciesID) nursery.Wish {
	return nursery.Every(g.rules.Bestiary.Palette).Without(nursery.Wish(g.state.Looks[species]))
}

// unseenBy is Unseen for the player. Rivals keep no album.
func (g *Game) unseenBy(z *Zoo, species fauna.SpeciesID) nursery.Wish {
	if !z.IsPlayer() {
		return nursery.Wish{}
	}
	return g.Unseen(species)
}

// Conditions are those under which a pair of a zoo's would go into the nursery now, with a fruit or "".
// The larder need not have the fruit.
func (g *Game) Conditions(z *Zoo, pair fauna.Pair, fruit reserve.Fruit) nursery.Conditions {
	hearts, date := g.heartsOf(z, pair), g.Date()
	colour, _ := fruit.Colour()
	return nursery.Conditions{
		Fruit: colour, FruitPercent: g.rules.Reserves.Odds(fruit, g.rules.Bestiary.Of(pair.Female).Habitat),
		FullHearts: hearts == 2*park.MaxHearts, Season: date.Season, Night: g.rules.Reserves.Dark(date.Hour()),
		Luck: g.labs.Boost(z.Site, boost.CoatOdds) + g.rules.Park.HeartOdds*hearts,
	}
}

func (g *Game) forecastFor(z *Zoo, c Breed) (Forecast, error) {
	mother, noMother := z.onShow(c.Mother)
	father, noFather := z.onShow(c.Father)
	_, isFruit := c.Fruit.Colour()
	switch {
	case g.crated(mother.Species) || g.crated(father.Species):
		return Forecast{}, refuse(InCrate)
	case mother.Age == fauna.Baby || father.Age == fauna.Baby: // whoever the mate, and with none
		return Forecast{}, refuse(TooYoung)
	case noMother != nil || noFather != nil:
		return Forecast{}, cmp.Or(noMother, noFather)
	case !fauna.Mates(mother, father):
		return Forecast{}, refuse(NotAPair)
	case c.Fruit != "" && (!isFruit || !z.IsPlayer() || g.state.Wilds.Fruit[c.Fruit] == 0):
		return Forecast{}, refuse(NoSuchFruit)
	}
	pair := fauna.Pair{Female: mother, Male: father}
	switch f := g.forecast(z, pair, c.Fruit, c.Wanted); {
	case c.Fruit != "" && f.Prospect.Table == g.forecast(z, pair, "", nursery.Wish{}).Prospect.Table:
		return Forecast{}, refuse(FruitWasted)
	case !c.Wanted.Empty() && !f.Prospect.Aimed:
		return Forecast{}, refuse(CannotGive)
	default:
		return f, nil
	}
}

func (g *Game) forecast(z *Zoo, pair fauna.Pair, fruit reserve.Fruit, wanted nursery.Wish) Forecast {
	speed := calendar.Tick(100 + g.labs.Boost(z.Site, boost.BirthSpeed))
	share := calendar.Tick(g.rules.Nursery.RarityPercent[g.rules.Bestiary.Of(pair.Female).Rarity-1])
	if share == 0 || z.IsPlayer() && g.Tally(career.AnimalBorn) < g.rules.Nursery.QuickBirths {
		share = 100
	}
	wait := g.rules.Calendar.Days(g.rules.Nursery.BirthDays) * share / speed
	wait = wait * 100 / calendar.Tick(100+g.rules.Park.HeartHaste*g.heartsOf(z, pair))
	if wanted.Empty() && z.IsPlayer() {
		wanted = g.aimedFor(pair, fruit)
	}
	unseen := g.unseenBy(z, pair.Female.Species)
	p := z.Nursery.Prospect(&g.rules.Nursery, pair, g.Conditions(z, pair, fruit), wanted, unseen)
	return Forecast{Pair: pair, Odds: p.Odds(), Time: max(1, wait), Fruit: fruit, Prospect: p}
}
