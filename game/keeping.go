package game

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/naming"
	"zooroute/game/nursery"
	"zooroute/game/reserve"
)

// Pet strokes an animal of the player's.
type Pet struct {
	Animal fauna.AnimalID `json:"animal"`
}

func (c Pet) plan(g *Game, z *Zoo) (func(), error) {
	a, ok := z.Animal(c.Animal)
	if !ok {
		return nil, refuse(NoSuchAnimal)
	}
	return func() {
		g.env.Emit(event.AnimalPetted{Animal: a, Experience: g.career.ReportOn(career.AnimalPetted, a)})
	}, nil
}

// Rename gives an animal the name that the player typed, cleaned by CleanName.
type Rename struct {
	Animal fauna.AnimalID `json:"animal"`
	Name   string         `json:"name"`
}

func (c Rename) plan(g *Game, z *Zoo) (func(), error) {
	a, name := z.herd().Find(c.Animal), naming.Printable(c.Name)
	if a == nil {
		return nil, refuse(NoSuchAnimal)
	}
	if name == "" || utf8.RuneCountInString(name) > MaxNameLength {
		return nil, Refusal{BadName, MaxNameLength}
	}
	return func() {
		a.Name = name
		g.renameNamesakes()
		g.env.Tell(z.Site, event.AnimalRenamed{Animal: *a})
	}, nil
}

// MaxNameLength bounds the name of a zoo or an animal, in characters.
const MaxNameLength = naming.MaxLength

// CleanName keeps the printable part of a typed name, within MaxNameLength.
func CleanName(typed string) string { return naming.Clean(typed) }

// Breed takes an adult pair off show and into the nursery. The baby's place is reserved at once.
type Breed struct {
	Mother fauna.AnimalID `json:"mother"`
	Father fauna.AnimalID `json:"father"`
	Fruit  reserve.Fruit  `json:"fruit,omitempty"` // from the larder, to raise the odds
}

// Forecast is what breeding a pair would give.
type Forecast struct {
	fauna.Pair
	nursery.Odds
	Time  calendar.Tick
	Fruit reserve.Fruit // that Odds allows for
}

// Command starts the breeding.
func (f Forecast) Command() Breed {
	return Breed{Mother: f.Female.ID, Father: f.Male.ID, Fruit: f.Fruit}
}

// Forecast previews a pair of the player's. It succeeds even when the nursery or the
// enclosures are full; Check tells the rest.
func (g *Game) Forecast(c Breed) (Forecast, error) { return g.forecastFor(g.Player(), c) }

// Forecasts previews the finest available pair of each species.
func (g *Game) Forecasts() (forecasts []Forecast) {
	for _, pair := range g.Player().herd().ReadyPairs() {
		forecasts = append(forecasts, g.forecast(g.Player(), pair))
	}
	return forecasts
}

// Partners previews an animal with each available mate, the most promising first.
func (g *Game) Partners(id fauna.AnimalID) (forecasts []Forecast) {
	for _, other := range g.Player().Animals {
		for _, c := range [...]Breed{{Mother: id, Father: other.ID}, {Mother: other.ID, Father: id}} {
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

// Odds are the chances of a pair of a zoo's: for a pair in the nursery, those of its litter.
func (g *Game) Odds(z *Zoo, pair fauna.Pair) nursery.Odds {
	bonus := g.labs.Boost(z.Site, boost.CoatOdds) + g.rules.Park.HeartOdds*g.heartsOf(z, pair)
	return z.Nursery.Odds(&g.rules.Nursery, pair, bonus)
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
	return g.feed(z, g.forecast(z, fauna.Pair{Female: mother, Male: father}), c.Fruit)
}

func (g *Game) forecast(z *Zoo, pair fauna.Pair) Forecast {
	speed := calendar.Tick(100 + g.labs.Boost(z.Site, boost.BirthSpeed))
	wait := g.rules.Calendar.Days(g.rules.Nursery.BirthDays) * 100 / speed
	wait = wait * 100 / calendar.Tick(100+g.rules.Park.HeartHaste*g.heartsOf(z, pair))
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
		g.keeper(z).Breed(f.Pair, f.Odds, f.Time, g.heartsOf(z, f.Pair))
		g.credit(z, career.PairBred)
		g.wilds.Feed(c.Fruit)
	}, g.roomFor(z, f.Female)
}

func (g *Game) tendAnimals() {
	for _, z := range g.state.Zoos {
		inside := g.keeper(z)
		for inside.Tend(); inside.BirthDue(); {
			if baby, better := inside.GiveBirth(g.namer(z)); z.IsPlayer() {
				g.renameNamesakes()
				g.env.Emit(event.AnimalBorn{Animal: baby, BetterCoat: better, NewCoat: g.album.IsNewCoat(baby)})
				g.career.ReportOn(career.AnimalBorn, baby)
				g.album.Enter(baby)
			}
		}
	}
}

// helpIfRuined gives a pair to a player who has no animal and cannot buy one.
func (g *Game) helpIfRuined() {
	z := g.Player()
	if cheapest := g.rules.Bestiary.Rarities[0].Price; z.Ledger.Balance() >= cheapest || len(z.everyAnimal()) > 0 {
		return
	}
	g.env.Emit(event.PairGiven{Species: g.rules.Start.Pair})
	for _, a := range keeper.NewPair(&g.env, g.namer(z), g.rules.Start.Pair) {
		a.Gift = true
		z.Animals = append(z.Animals, a)
		g.album.EnterGifts(a)
	}
	g.renameNamesakes()
}
