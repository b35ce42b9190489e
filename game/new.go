package game

import (
	"fmt"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/progression"
	"zooroute/sets"
	"zooroute/world"
)

// rulesStream keeps the rules' random numbers apart from the generator's.
const rulesStream = 100

// Setup is what tells one new game from another.
type Setup struct {
	Seed  int64
	Size  int
	Clock WallTime
}

// New starts a game on a generated world.
func New(rules *Rules, setup Setup) (*Game, error) {
	w, err := world.Generate(setup.Seed, setup.Size, rules.World)
	if err != nil {
		return nil, err
	}
	g, err := assemble(rules, w)
	if err != nil {
		return nil, err
	}
	g.state = State{
		Clock:    setup.Clock,
		Rand:     world.NewRand(setup.Seed, rulesStream),
		Found:    make([]bool, len(w.Sites())),
		Sectors:  make([]bool, sectorsPerSide(w)*sectorsPerSide(w)),
		Holdings: sets.Holdings{},
	}
	for _, site := range w.Sites() {
		if site.Type == world.Zoo {
			g.foundZoo(site)
		}
	}
	g.restock(-rules.Calendar.Day())
	g.noteStartingSight()
	for _, site := range w.Sites() {
		g.surveyCity(site)
	}
	for _, a := range g.Player().Animals {
		g.collect(string(a.Species), int(a.Coat))
	}
	g.events = nil
	return g, nil
}

// assemble wires the parts that come from the rules and not from a save.
func assemble(rules *Rules, w *world.World) (*Game, error) {
	album := sets.NewRegistry()
	for _, set := range rules.Sets {
		if _, err := album.Define(set); err != nil {
			return nil, fmt.Errorf("set %s: %w", set.Code, err)
		}
	}
	return &Game{
		rules:    rules,
		world:    w,
		album:    album,
		career:   progression.New(rules.Tracks),
		router:   world.NewRouter(w),
		reviewer: fleet.NewReviewer(w, rules.Trucks.ReviewBudget),
	}, nil
}

func (g *Game) foundZoo(site world.Site) {
	z := &Zoo{Site: site.Index, Ledger: ledger.New(g.rules.Start.Coins), Enclosures: g.rules.Start.Enclosures}
	g.state.Zoos = append(g.state.Zoos, z)
	g.addTruck(z)
	if z.IsPlayer() {
		for _, sex := range []fauna.Sex{fauna.Female, fauna.Male} {
			z.Animals = append(z.Animals, g.newAnimal(g.rules.Start.Pair, sex, fauna.Adult, fauna.CommonCoat))
		}
		return
	}
	for range g.rules.Bots.Animals * site.Size {
		z.Animals = append(z.Animals, g.animalFor(site, nil, 0))
	}
	z.Enclosures = max(z.Enclosures, g.enclosuresNeeded(z.Animals))
}

func (g *Game) newAnimal(species fauna.SpeciesID, sex fauna.Sex, age fauna.Age, coat fauna.Coat) fauna.Animal {
	return fauna.Animal{
		ID:      fauna.AnimalID(g.nextID()),
		Species: species,
		Name:    g.rules.Bestiary.RandomName(&g.state.Rand, sex),
		Sex:     sex, Age: age, Coat: coat,
		Since: g.state.Tick,
	}
}

// animalFor draws an animal that suits a site.
func (g *Game) animalFor(site world.Site, avoid []fauna.SpeciesID, since calendar.Tick) fauna.Animal {
	rules, r := &g.rules.Market, &g.state.Rand
	species := rules.PickSpecies(&g.rules.Bestiary, site, avoid, r)
	a := g.newAnimal(species, fauna.RandomSex(r), rules.PickAge(site, r), rules.PickCoat(r))
	a.Since = since
	return a
}
