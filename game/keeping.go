package game

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/naming"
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
	return func() { g.emit(event.AnimalPetted{Animal: a, Experience: g.reportAnimal(career.AnimalPetted, a)}) }, nil
}

// Rename gives an animal the name that the player typed, cleaned by CleanName.
type Rename struct {
	Animal fauna.AnimalID `json:"animal"`
	Name   string         `json:"name"`
}

func (c Rename) plan(g *Game, z *Zoo) (func(), error) {
	a, name := z.find(c.Animal), printable(c.Name)
	if a == nil {
		return nil, refuse(NoSuchAnimal)
	}
	if name == "" || utf8.RuneCountInString(name) > MaxNameLength {
		return nil, Refusal{BadName, MaxNameLength}
	}
	return func() {
		a.Name = name
		g.renameNamesakes()
		g.tell(z, event.AnimalRenamed{Animal: *a})
	}, nil
}

// MaxNameLength bounds the name of a zoo or an animal, in characters.
const MaxNameLength = naming.MaxLength

// CleanName keeps the printable part of a typed name, within MaxNameLength.
func CleanName(typed string) string {
	name := []rune(printable(typed))
	return strings.TrimSpace(string(name[:min(len(name), MaxNameLength)]))
}

func printable(typed string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == utf8.RuneError || unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, typed))
}

// receive takes an arrival in at reception.
func (g *Game) receive(z *Zoo, a fauna.Animal) {
	a.Since, a.Place = g.state.Tick, fauna.AtReception
	z.Animals = append(z.Animals, a)
	if z.IsPlayer() {
		g.emit(event.AnimalDelivered{Animal: a, NewSpecies: g.Held(string(a.Species)) == 0, NewCoat: g.isNewCoat(a)})
		g.reportAnimal(career.AnimalDelivered, a)
		g.enterInAlbum(a)
	}
}

// SettlesAt is when an animal at reception goes on show.
func (g *Game) SettlesAt(a fauna.Animal) calendar.Tick {
	return a.Since + calendar.Tick(g.rules.Zoo.ReceptionSeconds)*calendar.Second
}

// GrowsUpAt is when a baby that lives in a zoo becomes an adult.
func (g *Game) GrowsUpAt(a fauna.Animal) calendar.Tick {
	return a.Since + g.rules.Calendar.Days(g.rules.Zoo.GrowUpDays)
}

func (g *Game) tendAnimals() {
	for _, z := range g.state.Zoos {
		for i := range z.Animals {
			a := &z.Animals[i]
			if a.Place == fauna.AtReception && g.state.Tick >= g.SettlesAt(*a) {
				a.Place = fauna.OnShow
				g.tell(z, event.AnimalSettled{Animal: *a})
			}
			if a.Age == fauna.Baby && g.state.Tick >= g.GrowsUpAt(*a) {
				a.Age = fauna.Adult
				g.tell(z, event.AnimalGrewUp{Animal: *a})
			}
		}
		g.deliverLitters(z)
	}
}

// admireAnimals shares the day's visitors among the animals on show.
func (g *Game) admireAnimals() {
	z := g.Player()
	shown := slices.DeleteFunc(slices.Clone(z.Animals), func(a fauna.Animal) bool { return a.Place != fauna.OnShow })
	for _, a := range shown {
		deed := g.deedOn(career.AnimalAdmired, a)
		deed.Quantity = max(1, g.Visitors(z)/int64(len(shown)))
		g.report(deed)
	}
}

// helpIfRuined gives a pair to a player who has no animal and cannot buy one.
func (g *Game) helpIfRuined() {
	z := g.Player()
	cheapest := g.rules.Bestiary.Rarities[0].Price
	if len(z.Animals) > 0 || z.Ledger.Balance() >= cheapest || z.hasOrder(func(o Order) bool { return o.Animal.ID != 0 }) {
		return
	}
	g.emit(event.PairGiven{Species: g.rules.Start.Pair})
	for _, a := range g.newPair(g.namerFor(z), g.rules.Start.Pair) {
		a.Gift = true
		z.Animals = append(z.Animals, a)
		g.collect(string(a.Species), int(a.Coat))
	}
	g.renameNamesakes()
}
