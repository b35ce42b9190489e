package game

import (
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/progression"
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

func (g *Game) tendAnimals() {
	for _, z := range g.state.Zoos {
		g.keeper(z).Tend()
		for g.keeper(z).BirthDue() {
			g.giveBirth(z)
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

// SettlesAt is when an animal at reception goes on show.
func (g *Game) SettlesAt(a fauna.Animal) calendar.Tick { return g.keeper(g.Player()).SettlesAt(a) }

// GrowsUpAt is when a baby that lives in a zoo becomes an adult.
func (g *Game) GrowsUpAt(a fauna.Animal) calendar.Tick { return g.keeper(g.Player()).GrowsUpAt(a) }

// Stardom is an animal's way to its next star. It has one star for each level after the first.
func (g *Game) Stardom(id fauna.AnimalID) progression.Level { return g.career.Stardom(id) }

// MaxStars is the most stars that an animal can have.
func (g *Game) MaxStars() int {
	track, _ := g.rules.Tracks.Track(career.AnimalTrack) // the zero curve has one level
	return track.Curve.Top() - 1
}

// receive takes a newcomer in at reception.
func (g *Game) receive(z *Zoo, a fauna.Animal) {
	a = g.keeper(z).Receive(a)
	if z.IsPlayer() {
		g.env.Emit(event.AnimalDelivered{Animal: a, NewSpecies: g.album.IsNewSpecies(a), NewCoat: g.album.IsNewCoat(a)})
		g.career.ReportOn(career.AnimalDelivered, a)
		g.album.Enter(a)
	}
}

// takeBack puts an animal that was lent or called back on show again. It is no arrival, and earns nothing.
func (g *Game) takeBack(z *Zoo, a fauna.Animal) {
	z.Animals = append(z.Animals, a)
	g.env.Tell(z.Site, event.AnimalReturned{Animal: a})
}
