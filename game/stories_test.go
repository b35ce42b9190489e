package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/storybook"
	"zooroute/game/town"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func (m *monkey) present() game.Command {
	city := pick(m, m.g.FoundSites(world.City)).Index
	return game.PresentAnimal{Town: city, Animal: m.animal(m.g.Presentable(city))}
}

func (m *monkey) gift() game.Command {
	mayor, _ := m.g.Mayor(pick(m, m.g.FoundSites(world.City)).Index)
	return game.TakeGift{Town: mayor.Site, Gift: pick(m, mayor.Offers).ID()}
}

func mayorOf(g *game.Game, site world.SiteIndex) town.Mayor {
	m, _ := g.Mayor(site)
	return m
}

// telling is a veteran's game in which the first town has one story, at a chapter.
func telling(t *testing.T, story town.StoryID, chapter int, phase town.Phase) (*game.Game, world.SiteIndex) {
	g := veteran(gametest.NewOn(t, calm(t), 1, 32))
	city := firstCity(g).Index
	g.State().Stories.Tales = []storybook.Tale{{Town: city, Story: story, Chapter: chapter, Phase: phase}}
	return g, city
}

func TestAnAnimalGoesToLiveInTheTownThatAsksForIt(t *testing.T) {
	g, city := telling(t, "foghorn", 0, town.Asking)
	people, zebra := g.Population(city), g.Player().Animals[0]
	parrot := g.Adopt("parrot", fauna.Male, fauna.CommonCoat)
	present := game.PresentAnimal{Town: city, Animal: parrot.ID}
	refused(t, g, game.PresentAnimal{Town: city, Animal: zebra.ID}, game.NotWanted)
	refused(t, g, game.PresentAnimal{Town: -1, Animal: parrot.ID}, game.NoSuchRequest)
	refused(t, g, game.TakeGift{Town: city, Gift: "piece:song_perch"}, game.NoSuchChoice)

	do(t, g, present)
	do(t, g, game.CancelOrder{Order: lastOrder(g).ID})
	finishTrips(t, g)
	do(t, g, present)
	refused(t, g, present, game.UnderWay)
	g = reload(t, g, g.Rules())
	grew := only[event.TownGrew](finishTrips(t, g))
	m := mayorOf(g, city)
	if _, home := g.Player().Animal(parrot.ID); home || len(grew) != 1 || m.Guests[0].Animal.Name != parrot.Name {
		t.Fatalf("the town grew %d times, and is %+v", len(grew), m)
	}
	if _, noted := g.Firsts()[game.FirstChapter]; !noted || g.Population(city) <= people {
		t.Errorf("%d people became %d, and the firsts are %v", people, g.Population(city), g.Firsts())
	}

	if _, err := g.PiecePrice("song_perch"); err == nil {
		t.Error("the piece was for sale before it was won")
	}
	do(t, g, game.TakeGift{Town: city, Gift: "piece:song_perch"})
	refused(t, g, game.TakeGift{Town: city, Gift: "perk:fair_wind"}, game.NoSuchChoice)
	if _, err := g.PiecePrice("song_perch"); err != nil {
		t.Error(err)
	}
}

func TestAnAnimalThatIsNoLongerWantedComesHome(t *testing.T) {
	g, city := telling(t, "foghorn", 0, town.Asking)
	parrot := g.Adopt("parrot", fauna.Male, fauna.CommonCoat)
	do(t, g, game.PresentAnimal{Town: city, Animal: parrot.ID})
	edited := calm(t)
	edited.Towns.Stories[0].Chapters[0].Need.Family = "bears"
	g = reload(t, g, edited)
	finishTrips(t, g)
	if _, home := g.Player().Animal(parrot.ID); !home {
		t.Error("the parrot is lost")
	}
}

func TestGiftsPassedOverAreSoldAndAResetKeepsThemAll(t *testing.T) {
	g, city := telling(t, "foghorn", 2, town.Ended)
	before, speed := coins(g), g.Boost(boost.TruckSpeed)
	do(t, g, game.TakeGift{Town: city, Gift: "perk:fair_wind"}, game.TakeGift{Town: city, Gift: "pair:walrus"})
	prices := g.Rules().Towns.GiftPrices
	if paid := before - coins(g); paid != prices[0]+prices[1] || len(only[event.AnimalDelivered](drain(g))) != 2 {
		t.Errorf("paid %d, for the animals %v", paid, g.Player().Animals)
	}
	do(t, g, game.TakeGift{Town: city, Gift: "piece:golden_horn"})
	setCoins(g, 0)
	refused(t, g, game.TakeGift{Town: city, Gift: "pair:flamingo"}, game.NotEnoughCoins)

	do(t, g, game.Reset{Perk: "nest_egg"})
	if m := mayorOf(g, city); m.Monument != "foghorn" || !g.Won("golden_horn") || g.Boost(boost.TruckSpeed) != speed+5 {
		t.Errorf("the reset left %+v", m)
	}
	refused(t, g, game.TakeGift{Town: city, Gift: "pair:walrus"}, game.NoSuchChoice)
}

func TestTheLineThatAMayorProposesEndsTheChapter(t *testing.T) {
	g, city := telling(t, "foghorn", 2, town.Asking)
	run, _ := g.RoundForMayor(city)
	do(t, g, run)
	events := runUntil(t, g, func() bool { return mayorOf(g, city).Phase == town.Thanking })
	if len(only[event.StoryEnded](events)) != 1 {
		t.Error("the story did not end")
	}
}

func TestEveryWayThatAMayorAsksForCanBeMade(t *testing.T) {
	var works int
	for _, land := range world.Lands() {
		rules := calm(t)
		rules.Towns.Levels = rules.Towns.Levels[:1]
		g := veteran(must(game.New(rules, game.Setup{Seed: 2, Size: 80, Land: land})))
		g.RevealAll()
		for _, city := range g.FoundSites(world.City) {
			tale := storybook.Tale{Town: city.Index, Story: "cheese", Chapter: 1, Phase: town.Waiting}
			g.State().Stories.Tales = []storybook.Tale{tale}
			runUntil(t, g, func() bool { return mayorOf(g, city.Index).Phase != town.Waiting })
			m := mayorOf(g, city.Index)
			if m.Phase == town.Thanking { // the way is already that of an earlier town
				continue
			}
			if m.Shortcut != (world.Span{}) {
				works++
				if err := g.World().Open(m.Shortcut); err != nil {
					t.Fatal(err)
				}
			} else {
				paveTheWay(t, g, city)
			}
			since := g.Now()
			runUntil(t, g, func() bool { return mayorOf(g, city.Index).Phase == town.Thanking })
			if g.Now()-since > g.Rules().Calendar.Day()/12 {
				t.Errorf("%s: %s took %d ticks to notice", land, city.Name, g.Now()-since)
			}
		}
	}
	if works == 0 {
		t.Error("no mayor asked for a work")
	}
}

func paveTheWay(t *testing.T, g *game.Game, city world.Site) {
	t.Helper()
	for _, p := range must(world.NewRouter(g.World()).Find(g.Site(world.Home).Gate, city.Gate, world.Anywhere)).Path {
		for range 10 {
			g.World().Pass(p)
		}
	}
	do(t, g, game.Pave{Cell: city.Gate})
}

func TestEveryMapDealsEveryStoryAndBeginsWithAnAnimal(t *testing.T) {
	rules, firsts := gametest.Rules(t), map[town.StoryID]bool{}
	for seed := range int64(9) {
		g := gametest.NewOn(t, rules, seed, []int{32, 64, 128}[seed%3])
		told, towns := map[town.StoryID]bool{}, town.Survey(g.World())
		for _, tale := range g.State().Stories.Tales {
			told[tale.Story] = true
		}
		first := mayorOf(g, towns[0].Site)
		silent := slices.ContainsFunc(towns, func(c town.Town) bool { return mayorOf(g, c.Site).Story == "" })
		firsts[first.Story] = true
		if silent || len(told) != len(rules.Towns.Stories) || first.Need.Kind != town.AnimalNeed {
			t.Errorf("seed %d deals %+v", seed, g.State().Stories.Tales)
		}
	}
	if len(firsts) < 4 {
		t.Errorf("every game begins with one of %v", firsts)
	}
}

func TestThreeThingsAtMostAskForAttentionAndAGiftComesFirst(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	g.RevealAll()
	run(g, g.Rules().Calendar.Day())
	tales := g.State().Stories.Tales
	far := &tales[slices.IndexFunc(tales, func(tale storybook.Tale) bool { return g.Site(tale.Town).Ring > 1 })]
	far.Phase = town.Thanking
	now, later := g.Calls()
	if len(now) != town.MostCalls || now[0] != (town.Call{Site: far.Town, Ready: true}) {
		t.Errorf("now: %+v", now)
	}
	if open := len(g.Requests()) + len(g.FoundSites(world.City)); len(now)+len(later) != open {
		t.Errorf("%d of %d are listed", len(now)+len(later), open)
	}
}

func TestASaleSatesItsBuyerForASeason(t *testing.T) {
	g := veteran(gametest.NewOn(t, calm(t), 1, 32))
	city, lion := firstCity(g).Index, fauna.Animal{Species: "lion", Age: fauna.Adult, Coat: fauna.CommonCoat}
	do(t, g, game.SellAnimal{Animal: g.Player().Animals[0].ID, Buyer: city})
	if here, there := g.Appraise(lion, city), g.Appraise(lion, city+1); here.Sated == 0 || there.Sated != 0 {
		t.Errorf("the buyer bids %+v, and another %+v", here, there)
	}
	run(g, g.Rules().Calendar.Season()+g.Rules().Calendar.Day())
	if later := g.Appraise(lion, city); later.Sated != 0 {
		t.Errorf("a season later: %+v", later)
	}
}
