package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/request"
	"zooroute/game/waiting"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func onRivers(rules *game.Rules, seed int64) *game.Game {
	return must(game.New(rules, game.Setup{Land: world.Rivers, Seed: seed, Size: world.DefaultSize}))
}

// fromAfar is the visitors who come from beyond the first ring.
func fromAfar(g *game.Game) (visitors int64) {
	for _, flow := range g.Flows() {
		if flow.Zoo == world.Home && g.Site(flow.City).Ring > 0 {
			visitors += flow.Visitors
		}
	}
	return visitors
}

func TestPublicCrossingsTurnVisitorsBack(t *testing.T) {
	visitors := func(land world.Land, percent int) int64 {
		rules := gametest.Rules(t)
		rules.Visitors.CrossingPercent, rules.Visitors.Catchment = percent, 0
		return fromAfar(must(game.New(rules, game.Setup{Land: land, Seed: 3, Size: world.DefaultSize})))
	}
	if wet, dry := visitors(world.Rivers, 40), visitors(world.Rivers, 0); wet >= dry {
		t.Errorf("%d come over the fords, and %d if none minded them", wet, dry)
	}
	if wet, dry := visitors(world.Classic, 40), visitors(world.Classic, 0); wet != dry {
		t.Errorf("on a land with no crossings, %d come instead of %d", wet, dry)
	}
}

func TestAMapWithFewTownsHasLargerOnes(t *testing.T) {
	people := func(seed int64, evened bool) (sum int64) {
		rules := gametest.Rules(t)
		if !evened {
			rules.Visitors.Catchment = 0
		}
		g := onRivers(rules, seed)
		g = reload(t, g, rules)
		for _, site := range g.World().Sites() {
			if site.Type == world.City {
				sum += g.Population(site.Index)
			}
		}
		return sum
	}
	const lonely, crowded = 11, 10
	if people(lonely, true) <= people(lonely, false) || people(crowded, true) >= people(crowded, false) {
		t.Errorf("the lonely map went from %d to %d, and the crowded one from %d to %d",
			people(lonely, false), people(lonely, true), people(crowded, false), people(crowded, true))
	}
}

func TestEveryStretchCostsAThousandCoins(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	g.RevealAll()
	road := wearRoad(t, g)
	g.State().Tally[career.RoadPaved] = 30
	before := g.Player().Ledger.Balance()
	do(t, g, game.Pave{Cell: road})
	if paid := before - g.Player().Ledger.Balance(); paid != 1000 {
		t.Errorf("the thirty-first costs %d", paid)
	}
}

func TestRarerSpeciesAreLongerInTheNursery(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	wait := func(species fauna.SpeciesID) calendar.Tick {
		mother := g.Adopt(species, fauna.Female, fauna.CommonCoat)
		father := g.Adopt(species, fauna.Male, fauna.CommonCoat)
		return must(g.Forecast(game.Breed{Mother: mother.ID, Father: father.ID})).Time
	}
	first := wait("elephant")
	g.State().Tally[career.AnimalBorn] = g.Rules().Nursery.QuickBirths
	if ostrich, elephant := wait("ostrich"), wait("elephant"); 2*elephant < 3*ostrich || first >= ostrich {
		t.Errorf("the first takes %d ticks; later an ostrich takes %d, and an elephant %d", first, ostrich, elephant)
	}
}

func TestRequestsGrowWithTheZoo(t *testing.T) {
	rules := gametest.Rules(t)
	var owned []fauna.Animal
	for i, species := range []fauna.SpeciesID{"lion", "lion", "lion", "tiger", "tiger"} {
		sex := []fauna.Sex{fauna.Female, fauna.Male}[i%2]
		a := fauna.Animal{ID: fauna.AnimalID(i + 1), Species: species, Sex: sex, Age: fauna.Adult, Bred: true}
		owned = append(owned, a.Wearing(fauna.Look{}))
	}
	draw := func(d request.Difficulty, level int, tickets ledger.Coins) (drawn []request.Request) {
		r := world.NewRand(1, 0)
		for range 60 {
			s := request.Situation{Bestiary: &rules.Bestiary, Owned: owned, Level: level, Tickets: tickets}
			drawn = append(drawn, rules.Requests.Draw(d, s, &r))
		}
		return drawn
	}
	rarePair := func(r request.Request) bool {
		species, _ := rules.Bestiary.Find(r.Pair)
		return species.Rarity >= fauna.Rare
	}
	early, late := draw(request.Ambitious, 2, 0), draw(request.Ambitious, 9, 0)
	if slices.ContainsFunc(early, rarePair) || !slices.ContainsFunc(late, rarePair) {
		t.Error("rare pairs do not wait for their level")
	}
	lion := func(r request.Request) bool { return r.Species == "lion" } // of which there is one to spare
	if !slices.ContainsFunc(draw(request.Birth, 2, 0), lion) || slices.ContainsFunc(draw(request.Birth, 9, 0), lion) {
		t.Error("only a young zoo should be asked for a birth that it has at hand")
	}
	for d, pays := range map[request.Difficulty]bool{request.Easy: false, request.Birth: true} {
		if more := !slices.Equal(draw(d, 9, 10_000), draw(d, 9, 0)); more != pays {
			t.Errorf("a request that is %s pays a rich zoo more: %v", d, more)
		}
	}
}

func TestCoinsToSparePointAtAnUpgrade(t *testing.T) {
	g := gametest.New(t, 1)
	upgrade := func(coins ledger.Coins) career.Verb {
		setCoins(g, coins)
		items := g.Waiting()
		if i := slices.IndexFunc(items, func(i waiting.Item) bool { return i.Kind == waiting.Upgrade }); i >= 0 {
			return items[i].Deed
		}
		return ""
	}
	ring, _ := g.RingPrice()
	if short, rich := upgrade(2*ring-1), upgrade(2*ring); short != "" || rich != career.MapExpanded {
		t.Errorf("it points at %q, and with one more coin at %q", short, rich)
	}
}

func TestTheTakingsMoveOnlyAtMidnightOrWithTheZoo(t *testing.T) {
	g := gametest.NewOn(t, stormy(t), 1, 64)
	run(g, 2*calendar.Second)
	moves := 0
	for range 20 * calendar.Minute {
		before := g.DailyTickets(g.Player())
		if g.Step(); g.DailyTickets(g.Player()) != before {
			if moves++; g.Date().Minute > 5 {
				t.Fatalf("the takings moved at minute %d of the day", g.Date().Minute)
			}
		}
	}
	before := g.DailyTickets(g.Player())
	g.Adopt("panda", fauna.Male, fauna.CommonCoat)
	if run(g, 2*calendar.Second); g.DailyTickets(g.Player()) <= before || moves == 0 {
		t.Errorf("%d moves, and a panda took the takings from %d to %d", moves, before, g.DailyTickets(g.Player()))
	}
}
