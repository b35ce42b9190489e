package game

import (
	"fmt"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/internal/naming"
	"zooroute/game/internal/route"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/game/request"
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
	Name  string // of the zoo, cleaned by CleanName; empty keeps the generated one
	// Progress, if set, hears often how far the making of the world has come.
	Progress func(percent int)
}

// New starts a game on a generated world.
func New(rules *Rules, setup Setup) (*Game, error) {
	w, err := world.GenerateWatched(setup.Seed, setup.Size, rules.World, setup.Progress)
	if err != nil {
		return nil, err
	}
	g, err := assemble(rules, w)
	if err != nil {
		return nil, err
	}
	g.lands = reachableLands(w)
	g.state = State{
		Name:     CleanName(setup.Name),
		Clock:    min(max(setup.Clock, 0), lastWallTime),
		Rand:     world.NewRand(setup.Seed, rulesStream),
		Level:    1,
		Found:    make([]bool, len(w.Sites())),
		Sectors:  make([]bool, sectorsPerSide(w)*sectorsPerSide(w)),
		Holdings: sets.Holdings{},
		Tally:    map[career.Verb]int64{},
		Firsts:   map[First]calendar.Tick{},
	}
	g.noteStartingSight()
	for _, site := range w.Sites() {
		g.pinIfCutOff(site)
	}
	g.reviewSiteRumours()
	g.begin(g.newPair(new(naming.Namer), rules.Start.Pair))
	for len(g.state.Census.Due) > 0 {
		city, _ := g.state.Census.Next()
		g.surveyCity(g.Site(city))
	}
	g.openForTheDay()
	g.events = nil
	return g, nil
}

// begin founds every zoo and fills every shelf, for a new game or a reset.
func (g *Game) begin(pair []fauna.Animal) {
	s := &g.state
	s.Zoos, s.Market, s.Requests = nil, market.Market{}, nil
	s.Began, s.LastNews, s.NextReview = s.Tick, s.Tick, 0
	for _, site := range g.world.Sites() {
		if site.Type == world.Zoo {
			g.foundZoo(site)
		}
	}
	g.Player().Animals = pair
	g.restock()
	g.renameNamesakes()
	g.resurveyAll()
	for _, a := range pair {
		g.collect(string(a.Species), int(a.Coat))
	}
	for _, difficulty := range request.Difficulties() {
		s.Requests = append(s.Requests, g.newRequest(difficulty))
	}
	g.withdrawWanted()
}

// assemble wires the parts that come from the rules and not from a save.
func assemble(rules *Rules, w *world.World) (*Game, error) {
	album := sets.NewRegistry()
	for _, set := range rules.Sets {
		if _, err := album.Define(set); err != nil {
			return nil, fmt.Errorf("set %s: %w", set.Code, err)
		}
	}
	track, err := rules.Tracks.Track(career.PlayerTrack)
	if err != nil {
		return nil, err
	}
	g := &Game{
		rules:    rules,
		world:    w,
		album:    album,
		career:   progression.New(rules.Tracks, progression.WithStreaks(rules.Streaks)),
		curve:    track.Curve,
		finder:   route.NewFinder(w),
		previews: scratch{finder: route.NewFinder(w)},
		reviewer: fleet.NewReviewer(w, rules.Trucks.ReviewBudget),
	}
	for _, site := range w.Sites() {
		g.farthestRing = max(g.farthestRing, site.Ring)
	}
	return g, nil
}

func (g *Game) foundZoo(site world.Site) {
	z := &Zoo{Site: site.Index, Nursery: nursery.Nursery{Places: 1}}
	z.Ledger = ledger.New(g.rules.Start.Coins + ledger.Coins(g.boost(z, boost.StartCoins)))
	z.Enclosures = min(g.rules.Start.Enclosures+g.boost(z, boost.StartEnclosures), g.rules.Zoo.MaxEnclosures)
	g.state.Zoos = append(g.state.Zoos, z)
	g.addTruck(z)
	if z.IsPlayer() {
		return
	}
	var names naming.Namer
	for range g.rules.Bots.Animals * site.Size {
		a := g.animalFor(&names, &g.rules.Bestiary, site, nil)
		names.Take(a.Name)
		for g.roomFor(z, a.Species) != nil && z.Enclosures < g.rules.Zoo.MaxEnclosures {
			z.Enclosures++
		}
		if g.roomFor(z, a.Species) == nil {
			z.Animals = append(z.Animals, a)
		}
	}
}

func (g *Game) newPair(names *naming.Namer, species fauna.SpeciesID) (pair []fauna.Animal) {
	for _, sex := range [...]fauna.Sex{fauna.Female, fauna.Male} {
		a := g.newAnimal(names, species, sex, fauna.Adult, fauna.CommonCoat)
		names.Take(a.Name)
		pair = append(pair, a)
	}
	return pair
}

func (g *Game) newAnimal(names *naming.Namer, species fauna.SpeciesID, sex fauna.Sex, age fauna.Age, coat fauna.Coat) fauna.Animal {
	return fauna.Animal{
		ID:      fauna.AnimalID(g.nextID()),
		Species: species,
		Name:    names.Draw(&g.rules.Bestiary, sex, &g.state.Rand),
		Sex:     sex, Age: age, Coat: coat,
		Since: g.state.Tick,
	}
}

// animalFor draws an animal that suits a site, from a choice of species.
func (g *Game) animalFor(names *naming.Namer, choice *fauna.Bestiary, site world.Site, avoid []fauna.SpeciesID) fauna.Animal {
	rules, r := &g.rules.Market, &g.state.Rand
	species := rules.PickSpecies(choice, site, g.farthestRing, avoid, r)
	return g.newAnimal(names, species, fauna.RandomSex(r), rules.PickAge(site, r), rules.PickCoat(r))
}
