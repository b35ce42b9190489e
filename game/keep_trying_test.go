package game_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/game/request"
	"zooroute/game/reserve"
	"zooroute/game/surplus"
	"zooroute/game/waiting"
)

func persisting(g *game.Game, wanted ...fauna.Look) game.Breed {
	c := startingPair(g)
	c.Persist, c.Wanted = true, nursery.WishFor(wanted...)
	return c
}

// nextBirth skips the wait of the first litter.
func nextBirth(g *game.Game) []event.Stamped {
	g.Player().Nursery.Litters[0].Due = g.Now() + 1
	return run(g, calendar.Second)
}

// tryOut lets a pair try until it stops, and finds a home for each baby.
func tryOut(t *testing.T, g *game.Game) (births []event.AnimalBorn, why event.TryingEnd) {
	t.Helper()
	for range 100 {
		events := nextBirth(g)
		born := only[event.AnimalBorn](events)[0]
		births = append(births, born)
		if ended := only[event.TryingEnded](events); len(ended) > 0 {
			if z := g.Player(); len(z.Nursery.Litters) > 0 || z.Animals[0].Place != fauna.OnShow {
				t.Fatalf("it ended with %+v", z.Nursery.Litters)
			}
			return births, ended[0].Why
		}
		dismiss(g, born.Animal.ID)
	}
	t.Fatal("the pair never stops")
	return nil, ""
}

func TestAPairKeepsTryingUntilItHasTheLookWantedOrThatOfTheAim(t *testing.T) {
	golden := fauna.GoldenCoat.Look()
	for _, pinned := range []bool{false, true} {
		g := breeder(t, 2)
		dress(g, fauna.RareCoat.Look(), fauna.RareCoat.Look())
		if pinned {
			do(t, g, game.AimAt{Aim: aim.At("zebra", golden)}, persisting(g))
		} else {
			do(t, g, persisting(g, golden))
		}
		births, why := tryOut(t, g)
		first := slices.IndexFunc(births, func(b event.AnimalBorn) bool { return b.Animal.Look() == golden })
		if why != event.TryingRewarded || first < 1 || first != len(births)-1 || !births[0].Persist {
			t.Errorf("pinned %v: birth %d of %d was golden, and it ended with %q", pinned, first, len(births), why)
		}
	}
}

func TestWithNoWishAPairTriesUntilTheAlbumHasAllItsCoats(t *testing.T) {
	g := breeder(t, 1)
	possible := must(g.Forecast(startingPair(g))).Prospect.Table.Possible()
	do(t, g, persisting(g))
	births, why := tryOut(t, g)
	last := births[len(births)-1].Brood.Baskets
	if why != event.TryingExhausted || possible.Meets(g.Unseen("zebra")) || len(g.Player().Nursery.Halts) > 0 ||
		!slices.ContainsFunc(last[:], func(b nursery.Basket) bool { return b.New }) {
		t.Errorf("it ended with %q after %d births, the last %+v", why, len(births), last)
	}
}

func TestAPairTakesItsFruitWhileThereIsOne(t *testing.T) {
	rare := fauna.Look{Colour: fauna.Lilac, Pattern: fauna.Dots}
	rules := breeder(t, 1).Rules()
	rules.Reserves.FruitOdds, rules.Reserves.LovedFruitOdds = 1, 1
	for _, wanted := range [][]fauna.Look{{rare}, nil} {
		g := reload(t, breeder(t, 1), rules)
		g.State().Wilds.Fruit = map[reserve.Fruit]int{"lilac": 2}
		c := persisting(g, wanted...)
		c.Fruit = "lilac"
		do(t, g, c)
		dismiss(g, only[event.AnimalBorn](nextBirth(g))[0].Animal.ID)
		if l := g.Player().Nursery.Litters[0]; l.Fruit != c.Fruit || l.Wanted != c.Wanted || len(g.Larder()) > 0 {
			t.Fatalf("the second try is %+v, and the larder has %v", l, g.Larder())
		}
		ended, litters := only[event.TryingEnded](nextBirth(g)), g.Player().Nursery.Litters
		if wanted == nil && (len(litters) != 1 || litters[0].Fruit != "") {
			t.Errorf("with other coats to find, the third try is %+v", litters)
		}
		if wanted != nil && (len(ended) != 1 || ended[0].Why != event.TryingEnd(game.NoSuchFruit)) {
			t.Errorf("with no way to its coat, it ended with %+v", ended)
		}
		if wanted != nil && haltOf(g) != waiting.NoFruit {
			t.Errorf("the list has %+v", g.Waiting())
		}
	}
}

// crowdOut has a pair try for what it hardly can until its young have taken all the room.
func crowdOut(t *testing.T) (*game.Game, []event.TryingEnded) {
	g := breeder(t, 2)
	dress(g, fauna.RareCoat.Look(), fauna.RareCoat.Look())
	for g.Vacancy(g.Player(), "zebra").Total() > 2 {
		g.Adopt("zebra", fauna.Male, fauna.CommonCoat)
		g.Step()
	}
	do(t, g, persisting(g, fauna.GoldenCoat.Look()))
	return g, only[event.TryingEnded](append(nextBirth(g), nextBirth(g)...))
}

func TestAPairStopsWhenThereIsNoRoom(t *testing.T) {
	g, ended := crowdOut(t)
	if len(ended) != 1 || ended[0].Why != event.TryingEnd(game.NoSpace) || g.Audit() != nil {
		t.Fatalf("it ended with %+v; %v", ended, g.Audit())
	}
	g = reload(t, g, g.Rules())
	halt, _ := g.Player().Nursery.HaltOf(ended[0].Father.ID)
	refused(t, g, g.Retry(halt), game.NoSpace)
	dismiss(g, g.Player().Animals[2].ID)
	before := g.Snapshot()
	if do(t, g, g.Retry(halt)); len(g.Player().Nursery.Halts) > 0 || before.State.Zoos[0].Nursery.Halts[0] != halt {
		t.Errorf("the halts are %+v, and were %+v", g.Player().Nursery.Halts, before.State.Zoos[0].Nursery.Halts)
	}
}

func TestTryingIsSwitchedWhileExpecting(t *testing.T) {
	g := breeder(t, 1)
	c := startingPair(g)
	refused(t, g, game.KeepTrying{Parent: c.Mother, On: true}, game.NotExpecting)
	do(t, g, c)
	off := g.Hash()
	if do(t, g, game.KeepTrying{Parent: c.Father, On: true}); g.Hash() == off {
		t.Error("the hash misses it")
	}
	if do(t, g, game.KeepTrying{Parent: c.Mother}); g.Hash() != off {
		t.Error("switching on and off left a trace")
	}
	do(t, g, game.KeepTrying{Parent: c.Mother, On: true})
	if began := only[event.BreedingBegan](nextBirth(g)); !began[len(began)-1].Again {
		t.Fatalf("it began %+v", began)
	}
	do(t, g, game.KeepTrying{Parent: c.Mother})
	if nextBirth(g); len(g.Player().Nursery.Litters) > 0 {
		t.Error("it went on when switched off")
	}
	if text := string(must(game.MarshalCommand(c))); strings.Contains(text, "persist") {
		t.Errorf("a plain pair is recorded as %s", text)
	}
}

func TestTryingEarnsWhatBreedingByHandDoes(t *testing.T) {
	var careers []any
	for _, persist := range []bool{false, true} {
		g := breeder(t, 1)
		g.State().Wilds.Fruit = map[reserve.Fruit]int{"lilac": 9}
		c := startingPair(g)
		c.Fruit, c.Persist = "lilac", persist
		do(t, g, c)
		for range 2 {
			if nextBirth(g); persist {
				do(t, g, game.TakeOut{Parent: c.Mother})
			}
			do(t, g, c)
		}
		if pairs, fruits := g.Tally(career.PairBred), g.Tally(career.FruitGiven); pairs != 3 || fruits != 3 {
			t.Errorf("persist %v: credit for %d pairs and %d fruits", persist, pairs, fruits)
		}
		careers = append(careers, []any{g.Snapshot().Career, g.Larder()})
	}
	if !reflect.DeepEqual(careers[0], careers[1]) {
		t.Errorf("by hand %+v\nby itself %+v", careers[0], careers[1])
	}
}

func TestAPairThatKeepsTryingGoesOnTheSameFromASave(t *testing.T) {
	g := breeder(t, 1)
	do(t, g, persisting(g))
	saved := g
	for try := range 2 {
		saved = reload(t, saved, g.Rules())
		nextBirth(g)
		if nextBirth(saved); saved.Hash() != g.Hash() || saved.Player().Nursery.Litters[0].Tries != try+1 {
			t.Fatalf("they part at try %d", try)
		}
	}
}

func TestComingBackBringsOneBirthOfAPairThatKeepsTrying(t *testing.T) {
	g := breeder(t, 1)
	run(g, calendar.Tick(g.Rules().Welcome.PlayMinutes)*calendar.Minute)
	do(t, g, persisting(g), game.ComeBack{Now: g.Clock() + realDay})
	born, litters := only[event.AnimalBorn](run(g, calendar.Second)), g.Player().Nursery.Litters
	if len(born) != 1 || len(litters) != 1 || litters[0].Due < g.Now()+10*calendar.Second {
		t.Errorf("%d were born, and the nursery has %+v", len(born), litters)
	}
}

func TestASaveIsRefusedForImpossibleTrying(t *testing.T) {
	g := breeder(t, 1)
	do(t, g, persisting(g))
	for want, spoil := range map[string]func(zoos []*game.Zoo){
		"tries":        func(zoos []*game.Zoo) { zoos[0].Nursery.Litters[0].Tries = -1 },
		"halts":        func(zoos []*game.Zoo) { zoos[0].Nursery.Halts = []nursery.Try{{Fruit: "brick"}} },
		"keeps trying": func(zoos []*game.Zoo) { zoos[1].Nursery.Litters = zoos[0].Nursery.Litters },
	} {
		s := g.Snapshot()
		spoil(s.State.Zoos)
		if err := s.Validate(g.Rules()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestARivalNeverKeepsTrying(t *testing.T) {
	g := breeder(t, 1)
	rival := g.State().Zoos[1]
	rival.Animals, rival.Enclosures = slices.Clone(g.Player().Animals), rival.Enclosures+1
	c := game.Breed{Mother: rival.Animals[0].ID, Father: rival.Animals[1].ID, Persist: true}
	if err := g.DoFor(rival, c); err != nil {
		t.Fatal(err)
	}
	if g.DoFor(rival, game.KeepTrying{Parent: c.Mother, On: true}) == nil || rival.Nursery.Litters[0].Persist {
		t.Errorf("its litter is %+v", rival.Nursery.Litters[0])
	}
}

// haltOf is what the Waiting list says of a pair that had to stop.
func haltOf(g *game.Game) waiting.Halt {
	for _, item := range g.Waiting() {
		if item.Kind == waiting.Halted && item.Ready() {
			return item.Halt
		}
	}
	return ""
}

func TestAPairCrowdedOutOfTryingWaitsUntilItIsDismissed(t *testing.T) {
	g, ended := crowdOut(t)
	if _, due := g.SurplusFate(); haltOf(g) != waiting.NoRoom || !due {
		t.Fatalf("the list has %+v, and the order for surplus young is offered: %v", g.Waiting(), due)
	}
	if dismiss(g, g.Player().Animals[2].ID); haltOf(g) != waiting.Cleared {
		t.Errorf("with room, the list has %+v", g.Waiting())
	}
	if do(t, g, game.KeepTrying{Parent: ended[0].Mother.ID}); haltOf(g) != "" {
		t.Errorf("once dismissed, the list has %+v", g.Waiting())
	}
}

func TestThePairThatWaitsToResumeTryingIsNotSurplus(t *testing.T) {
	g, ended := crowdOut(t)
	animals := g.Player().Animals
	g.State().Requests = nil
	animals[1].Bred, animals[1].Gift, animals[1].Since = true, false, g.Now()
	animals[2] = animals[2].Wearing(animals[1].Look())
	if slices.Contains(g.Surplus(), animals[1]) {
		t.Error("the father could be sold")
	}
	if do(t, g, game.KeepTrying{Parent: ended[0].Father.ID}); !slices.Contains(g.Surplus(), animals[1]) {
		t.Error("he is spared for some other reason")
	}
}

func TestTheSurplusOrderClearsTheYoungOfAPairTryingForTheAim(t *testing.T) {
	g := breeder(t, 3)
	g.Rules().Nursery.Mixes = []nursery.Mix{ // so that it takes many tries
		{Parents: [2]fauna.Colour{fauna.Silver, fauna.Silver}, Gives: fauna.Golden, Percent: 1},
	}
	dress(g, fauna.RareCoat.Look(), fauna.RareCoat.Look())
	do(t, g, game.SetSurplus{Fate: surplus.Sell}, game.AimAt{Aim: aim.At("zebra", fauna.GoldenCoat.Look())})
	// One request takes any of the young, and must not hold them all back.
	g.State().Requests = slices.DeleteFunc(g.State().Requests, func(r request.Request) bool {
		return r.Coat > fauna.CommonCoat
	})
	do(t, g, persisting(g))
	events := finishLitters(t, g)
	if ended := only[event.TryingEnded](events); ended[0].Why != event.TryingRewarded ||
		len(only[event.AnimalSold](events))+len(only[event.RequestFilled](events)) == 0 {
		t.Errorf("it ended with %q, and the zoo has %d animals", ended[0].Why, len(g.Player().Animals))
	}
}
