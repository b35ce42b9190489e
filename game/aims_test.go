package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/game/reserve"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func kindsOf(plan aim.Plan) (kinds []aim.Kind) {
	for _, step := range plan.Steps {
		kinds = append(kinds, step.Kind)
	}
	return kinds
}

func TestPlansOfKnownZoos(t *testing.T) {
	type looks = [2]fauna.Look
	ember, snow, rose := fauna.Look{Colour: fauna.Ember}, fauna.Look{Colour: fauna.Snow}, fauna.Look{Colour: fauna.Rose}
	starry := fauna.Look{Colour: fauna.Ember, Pattern: fauna.Stars}
	for name, c := range map[string]struct {
		pair   looks
		larder map[reserve.Fruit]int
		aim    fauna.Look
		want   []aim.Kind
	}{
		"a fruit at hand": {larder: map[reserve.Fruit]int{"ember": 1}, aim: ember, want: []aim.Kind{aim.Breed}},
		"a fruit to find": {aim: ember, want: []aim.Kind{aim.Search, aim.Breed}},
		"a mix":           {pair: looks{ember, snow}, aim: rose, want: []aim.Kind{aim.Breed}},
		"both halves of a mix": {
			larder: map[reserve.Fruit]int{"ember": 1, "snow": 1}, aim: rose,
			want: []aim.Kind{aim.Breed, aim.Breed, aim.Breed},
		},
		"an inherited pattern": {pair: looks{ember, {Pattern: fauna.Stars}}, aim: starry, want: []aim.Kind{aim.Breed}},
		"a new pattern": {
			pair: looks{ember, ember}, aim: starry, want: []aim.Kind{aim.Please, aim.AwaitNight, aim.Breed},
		},
	} {
		g := veteran(gametest.New(t, 1))
		g.State().Market.Offers, g.State().Wilds.Fruit = nil, c.larder
		dress(g, c.pair[0], c.pair[1])
		plan := g.PlanFor(aim.At("zebra", c.aim))
		if !slices.Equal(kindsOf(plan), c.want) || plan.Look != c.aim {
			t.Errorf("%s: %v to %v, want %v", name, kindsOf(plan), plan.Look, c.want)
		}
	}
}

func TestAStepsChanceIsTheNurserys(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	g.State().Wilds.Fruit = map[reserve.Fruit]int{"sky": 1}
	step := g.PlanFor(aim.At("zebra", fauna.Look{Colour: fauna.Sky})).Steps[0]
	c, _ := g.CommandFor(step)
	shown := must(g.Forecast(c.(game.Breed))).Prospect
	if want := shown.Table.ShareOf(shown.Hoped).InAnyBasket(); step.Chance != want || want == 0 {
		t.Errorf("the step says %d, and the nursery %d", step.Chance, want)
	}
}

func TestAPlanChangesNothingAndNamesNothingHidden(t *testing.T) {
	g := gametest.New(t, 2)
	before, silhouettes := g.Hash(), map[world.LandmarkID]bool{}
	for _, species := range g.Rules().Bestiary.Species {
		for _, s := range g.PlanFor(aim.At(species.ID, fauna.Look{Colour: fauna.Lilac, Pattern: fauna.Pied})).Steps {
			if s.Kind == aim.Search {
				silhouettes[s.Reserve] = true
			} else if s.Reserve != "" && !g.LandmarkFound(s.Reserve) || s.Kind == aim.Buy && !g.Found(s.Site) {
				t.Fatalf("%s: %+v", species.ID, s)
			}
		}
	}
	if len(silhouettes) != 1 || g.Hash() != before {
		t.Errorf("searches lead to %v, which should not depend on what is sought", silhouettes)
	}
}

func TestAnAimIsSavedDroppedAndRefused(t *testing.T) {
	g, silver := gametest.New(t, 1), aim.At("zebra", fauna.Look{Colour: fauna.Silver})
	refused(t, g, game.DropAim{}, game.NoSuchChoice)
	for _, bad := range []aim.Aim{
		{}, {Species: "zebra"}, {Species: "dodo", Looks: silver.Looks},
		{Species: "zebra", Looks: nursery.WishFor(fauna.Look{}, fauna.Look{Colour: colourOf("copper")})},
	} {
		refused(t, g, game.AimAt{Aim: bad}, game.NoWay)
	}
	do(t, g, game.AimAt{Aim: silver})
	refused(t, g, game.AimAt{Aim: silver}, game.UnderWay)
	again := reload(t, g, g.Rules())
	if got, _ := again.Aim(); got != silver || !slices.Equal(again.PlanFor(got).Steps, g.PlanFor(silver).Steps) {
		t.Errorf("a save has the aim %+v, or another plan", got)
	}
	do(t, g, game.DropAim{})
	if _, aiming := g.Aim(); aiming {
		t.Error("the aim stays")
	}
}

// The pair goes in with no wish, and needs a silver boy although every other look would be new to the album.
func TestTheBabyThatThePlanNeedsIsKept(t *testing.T) {
	silver, chances := fauna.Look{Colour: fauna.Silver}, 0
	for seed := range int64(12) {
		g := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 64))
		g.State().Rand, g.State().Market.Offers = world.NewRand(seed, 0), nil
		dress(g, silver, fauna.Look{Colour: fauna.Mint})
		do(t, g, game.AimAt{Aim: aim.At("zebra", fauna.Look{Colour: fauna.Golden})}, startingPair(g))
		if hoped := g.Player().Nursery.Litters[0].Prospect.Hoped; hoped != nursery.WishFor(silver) {
			t.Fatalf("the litter hopes for %v", slices.Collect(hoped.All()))
		}
		born := only[event.AnimalBorn](finishLitters(t, g))[0]
		needed := func(b nursery.Basket) bool { return b.Look == silver && b.Sex == fauna.Male }
		if !slices.ContainsFunc(born.Brood.Baskets[:], needed) {
			continue
		}
		kept, _ := g.Player().Animal(born.Animal.ID)
		if chances++; kept.Look() != silver || kept.Sex != fauna.Male || !needed(born.Brood.Baskets[born.Brood.Kept]) {
			t.Errorf("seed %d: of %+v, %+v stayed", seed, born.Brood.Baskets, kept)
		}
	}
	if chances < 4 {
		t.Errorf("only %d births had a silver boy", chances)
	}
}

func TestAnAimEndsWithANewAnimalOnly(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	do(t, g, game.AimAt{Aim: aim.For(nil, "zebra", fauna.Wanted{}, fauna.CommonCoat)})
	if len(only[event.AimReached](run(g, calendar.Minute))) > 0 {
		t.Fatal("the animals of before ended it")
	}
	do(t, g, startingPair(g))
	reached := only[event.AimReached](append(finishLitters(t, g), run(g, calendar.Minute)...))
	if _, aiming := g.Aim(); aiming || len(reached) != 1 || reached[0].Animal.Age != fauna.Baby {
		t.Errorf("after a birth: %+v", reached)
	}
}

func TestTheWildCoatCanBeFetchedOnceItIsBredOut(t *testing.T) {
	g := patron(t, world.Classic, 1, 64)
	g.RevealAll()
	g.State().Market.Offers = nil
	dress(g, fauna.Look{Colour: fauna.Sky, Pattern: fauna.Dots}, fauna.Look{Colour: fauna.Sky, Pattern: fauna.Dots})
	if steps := follow(t, g, aim.At("zebra", fauna.Look{Pattern: fauna.Dots})); steps[aim.Adopt] == 0 {
		t.Errorf("it took %v", steps)
	}
}
