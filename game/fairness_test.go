package game_test

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/request"
	"zooroute/internal/gametest"
	"zooroute/world"
)

// closed is a game in which nobody visits, so that only the player's own moves can pay.
func closed(t *testing.T) *game.Game {
	rules := gametest.Rules(t)
	rules.Visitors.Ticket, rules.Sets = 0, nil
	return gametest.NewOn(t, rules, 1, 64)
}

func TestBuyingToPassOnNeverPays(t *testing.T) {
	g := veteran(closed(t))
	g.RevealAll()
	bestiary := &g.Rules().Bestiary
	for _, species := range bestiary.Species {
		for coat := fauna.CommonCoat; coat <= fauna.GoldenCoat; coat++ {
			a := g.Adopt(species.ID, fauna.Male, coat)
			a.Age = fauna.Baby // the cheapest way to buy, and it is sold grown
			if best := g.Buyers(a.ID)[0]; best.Order.Price >= bestiary.Price(a) {
				t.Errorf("%s costs %d and sells for %d", species.ID, bestiary.Price(a), best.Order.Price)
			}
		}
	}
	g = veteran(closed(t))
	for range 8 {
		wish, start := g.Requests()[0], coins(g)
		offer := offerOf(g, wish.Site, wish.Species)
		do(t, g, order(offer))
		fill := game.FillRequest{Request: wish.ID, Animal: offer.Animal.ID}
		runUntil(t, g, func() bool { return g.Check(fill) == nil })
		do(t, g, game.FillRequest{Request: wish.ID, Animal: offer.Animal.ID})
		if finishTrips(t, g); coins(g) >= start {
			t.Fatalf("buying for a request made %d coins", coins(g)-start)
		}
	}
}

func TestEachSaleLowersThePriceForASeason(t *testing.T) {
	g := veteran(closed(t))
	sale := func() game.SellAnimal {
		return game.SellAnimal{Animal: g.Adopt("panda", fauna.Male, fauna.CommonCoat).ID, Buyer: firstCity(g).Index}
	}
	first, second := sale(), sale()
	bid := func() ledger.Coins { return must(g.Quote(second)).Order.Price }
	full := bid()
	lowered := full.Percent(80).Percent(80) // for the species, and for the buyer's appetite
	if do(t, g, game.SendTruck{To: firstCity(g).Gate}, first); bid() != lowered {
		t.Errorf("the price went from %d to %d", full, bid())
	}
	if do(t, g, game.CancelOrder{Order: lastOrder(g).ID}); bid() != full {
		t.Error("a cancelled sale still counts")
	}
	do(t, g, first)
	if run(g, g.Rules().Calendar.Season()+g.Rules().Calendar.Day()); bid() != full {
		t.Error("the price never recovered")
	}
}

func TestARuinedPlayerRecovers(t *testing.T) {
	g := gametest.New(t, 1)
	g.Player().Animals = nil
	setCoins(g, 0)
	if given := only[event.PairGiven](run(g, calendar.Minute)); len(given) != 1 {
		t.Fatalf("given %v", given)
	}
	refused(t, g, game.SellAnimal{Animal: g.Player().Animals[0].ID, Buyer: firstCity(g).Index}, game.CannotBeSold)
	if autoplay.Balanced.Run(g, 20, nil); g.Level().Number < 3 || g.SpeciesHeld(fauna.CommonCoat) < 6 {
		t.Errorf("20 minutes later: level %d, %d species", g.Level().Number, g.SpeciesHeld(fauna.CommonCoat))
	}
}

func TestResetKeepsTheWorldAndTheCareer(t *testing.T) {
	g := must(autoplay.Play(gametest.Rules(t), 1, 12))
	refused(t, g, game.Reset{Perk: "nest_egg"}, game.LevelTooLow)
	veteran(g).RevealAll()
	finishTrips(t, g)
	do(t, g, game.Pave{Cell: wearRoad(t, g)}, game.BuildShop{}, game.Research{Topic: boost.Sight})
	level, before, offer := g.Level(), g.Snapshot(), g.ResetOffer()
	do(t, g, order(cheapest(g)))
	pair := offer.Pairs[0]
	reset := game.Reset{Mother: pair.Female.ID, Father: pair.Male.ID, Perk: "nest_egg"}
	refused(t, g, game.Reset{Perk: "estate"}, game.NoSuchChoice)
	refused(t, g, game.Reset{Mother: pair.Male.ID, Father: pair.Male.ID, Perk: "nest_egg"}, game.NotAPair)
	do(t, g, reset)

	after, z := g.Snapshot(), g.Player()
	kept := reflect.DeepEqual(before.World, after.World) && reflect.DeepEqual(before.Album, after.Album)
	if !kept || g.Level() != level {
		t.Error("roads, traffic, rings, fog, the album or experience changed")
	}
	_, studying := g.Study()
	bare := z.Shops == 0 && z.Enclosures == 2 && len(z.Trucks) == 1 && !studying
	if coins(g) != 300+1500 || len(z.Animals) != 2 || z.Animals[0].Name != pair.Female.Name || !bare {
		t.Errorf("the new zoo is %+v", z)
	}
	reset.Perk = g.ResetOffer().Perks[0].ID
	refused(t, g, reset, game.TooSoon)
	g.Earn(offer.Needed - 1)
	refused(t, g, reset, game.TooSoon)
	g.Earn(1)
	if do(t, g, reset); len(g.Perks()) != 2 || g.Audit() != nil {
		t.Errorf("perks %v, audit %v", g.Perks(), g.Audit())
	}
}

// Breeding gives every coat, so a set can be finished if each member can be had.
func TestEverySpeciesCanBeHadOnEverySeed(t *testing.T) {
	rules := gametest.Rules(t)
	for seed := range int64(24) {
		size := []int{world.DefaultSize, world.DefaultSize, 64, 32}[seed%4]
		g, had := gametest.NewOn(t, rules, seed, size), map[string]bool{}
		w, r := g.World(), world.NewRand(seed, 0)
		farthest := slices.MaxFunc(w.Sites(), func(a, b world.Site) int { return cmp.Compare(a.Ring, b.Ring) }).Ring
		for _, site := range w.Sites()[1:] {
			for range 1000 {
				had[string(rules.Market.PickSpecies(&rules.Bestiary, site, farthest, nil, &r))] = true
			}
		}
		for _, species := range rules.Bestiary.Species {
			if !species.Sold() && had[string(species.ID)] {
				t.Errorf("%s is on sale", species.ID)
			}
		}
		for _, guide := range rules.Reserves.Deal(&rules.Bestiary, w.Landmarks()) {
			for _, resident := range guide.Residents {
				had[string(resident.Species)] = true
			}
		}
		now := request.Situation{Bestiary: &rules.Bestiary, Owned: []fauna.Animal{{Species: "lion"}}}
		for range 100 {
			had[string(rules.Requests.Draw(request.Ambitious, now, &r).Pair)] = true
		}
		for _, set := range g.Collections() {
			for _, member := range set.Members {
				if !had[member] && !strings.Contains(member, ":") {
					t.Errorf("seed %d, size %d: %s lacks %s", seed, size, set.Code, member)
				}
			}
		}
	}
}

func TestASmallMapCanFinishItsSetsAndGoals(t *testing.T) {
	for _, seed := range []int64{3, 11, 23} { // each lacks two biomes
		g := gametest.NewOn(t, gametest.Rules(t), seed, 32)
		g.RevealAll()
		for p := range g.World().Bounds().Cells() {
			if g.Held(game.BiomeMember(g.World().Biome(p))) == 0 && g.Do(game.SendTruck{To: p}) == nil {
				finishTrips(t, g)
			}
		}
		if !slices.Contains(g.Badges(), "biomes") {
			t.Errorf("seed %d: the lands are not complete", seed)
		}
		if autoplay.Balanced.Run(g, 25, nil); !slices.Contains(g.GoalsReached(), "sell") {
			t.Errorf("seed %d: stuck at %+v", seed, g.Goal())
		}
	}
}

// So the markets, requests and crazes of a seed are the same however many of them there are.
func TestTheSpeciesOfTheReservesChangeNothingOutsideThem(t *testing.T) {
	all, fewer := gametest.Rules(t), *gametest.Rules(t)
	fewer.Bestiary.Species = slices.DeleteFunc(slices.Clone(all.Bestiary.Species), func(s fauna.Species) bool {
		return s.ReserveOnly
	})
	for seed := range int64(3) {
		with, without := veteran(gametest.NewOn(t, all, seed, 64)), veteran(gametest.NewOn(t, &fewer, seed, 64))
		for _, g := range []*game.Game{with, without} {
			g.RevealAll()
			run(g, all.Calendar.Days(2))
		}
		city := firstCity(with).Index
		if len(with.Requests()) == 0 || with.Hash() != without.Hash() || with.Craze(city) != without.Craze(city) {
			t.Errorf("seed %d: the requests are %v, and %v without them", seed, with.Requests(), without.Requests())
		}
	}
}
