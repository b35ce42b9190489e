package game

import (
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/experience"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/naming"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/sets"
	"zooroute/world"
)

// rulesStream keeps the rules' random numbers apart from the generator's.
const rulesStream = 100

// Setup is what tells one new game from another.
type Setup struct {
	Land  world.Land
	Seed  int64
	Size  int
	Clock WallTime
	Name  string // of the zoo, cleaned by CleanName; empty keeps the generated one
	// Progress, if set, hears often how far the making of the world has come.
	Progress func(percent int)
}

// New starts a game on a generated world.
func New(rules *Rules, setup Setup) (*Game, error) {
	w, err := NewWorld(rules, setup)
	if err != nil {
		return nil, err
	}
	g, err := assemble(rules, w)
	if err != nil {
		return nil, err
	}

	g.state = State{
		Name:     CleanName(setup.Name),
		Clock:    min(max(setup.Clock, 0), experience.LastSecond),
		Rand:     world.NewRand(setup.Seed, rulesStream),
		Zoos:     []*Zoo{{}}, // the first rumours ask after the player's trucks
		Level:    1,
		Holdings: sets.Holdings{},
		Tally:    map[career.Verb]int64{},
		Firsts:   map[First]calendar.Tick{},
	}
	g.packs = rules.listed()
	g.album.FindLands()
	g.known.NoteExplored()
	for _, site := range w.Sites() {
		g.rumours.PinIfCutOff(site)
	}
	g.rumours.ReviewSites()
	g.stories.Tidy()
	g.foundZoos(nil)
	g.census.EvenOut()
	g.census.Finish()
	g.judgeFeats()
	g.career.OpenForTheDay()
	g.DrainEvents(func(event.Stamped) {})
	return g, nil
}

// foundZoos founds every zoo and fills every shelf, for a new game or a reset. Without a pair to
// keep, the player gets the starting one.
func (g *Game) foundZoos(pair []fauna.Animal) {
	if pair == nil {
		pair = keeper.NewPair(&g.env, new(naming.Namer), g.rules.Start.Pair)
	}
	s := &g.state
	s.Zoos, s.Market, s.Requests = nil, market.Market{}, nil
	s.Began, s.LastNews, s.NextReview = s.Tick, s.Tick, 0
	for _, site := range g.env.World.Sites() {
		if site.Type == world.Zoo {
			g.foundZoo(site)
		}
	}
	g.Player().Animals = pair
	zoo := g.countedZoo()
	zoo.New = true
	g.foundPark(zoo)
	g.shelves.Fill(g.namer(g.Player()))
	g.renameNamesakes()
	g.census.BeginRound()
	g.album.EnterGifts(pair...)
	g.requests.PostAll()
}

func (g *Game) foundZoo(site world.Site) {
	z := &Zoo{Site: site.Index, Nursery: nursery.Nursery{Places: 1}}
	z.Ledger = ledger.New(g.rules.Start.Coins + ledger.Coins(g.labs.Boost(z.Site, boost.StartCoins)))
	z.Enclosures = min(g.rules.Start.Enclosures+g.labs.Boost(z.Site, boost.StartEnclosures), g.rules.Zoo.MaxEnclosures)
	g.state.Zoos = append(g.state.Zoos, z)
	g.addTruck(z)
	if z.IsPlayer() {
		return
	}
	var names naming.Namer
	for range g.rules.Bots.Animals * site.Size {
		a := g.shelves.NewAnimal(&names, site, nil)
		names.Take(a.Name)
		for g.roomFor(z, a) != nil && z.Enclosures < g.rivalEnclosures() {
			z.Enclosures++
		}
		if g.roomFor(z, a) == nil {
			z.Animals = append(z.Animals, a)
		}
	}
}
