package game_test

import (
	"reflect"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/family"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/game/reserve"
	"zooroute/internal/gametest"
)

func TestBreeding(t *testing.T) {
	g := gametest.New(t, 1)
	pair := startingPair(g)
	refused(t, g, pair, game.LevelTooLow)
	lion := veteran(g).Adopt("lion", fauna.Male, fauna.CommonCoat)
	other := g.Adopt("lion", fauna.Female, fauna.CommonCoat)
	refused(t, g, game.Breed{Mother: pair.Mother, Father: lion.ID}, game.NotAPair)
	forecast := must(g.Forecast(pair))
	do(t, g, pair)
	refused(t, g, game.Breed{Mother: other.ID, Father: lion.ID}, game.NurseryFull)
	refused(t, g, game.SellAnimal{Animal: pair.Mother, Buyer: firstCity(g).Index}, game.InNursery)
	baby := only[event.AnimalBorn](finishLitters(t, g))[0].Animal
	if g.Now() != forecast.Time || !baby.Bred || !g.Exhibits(g.Player())[0].Family {
		t.Errorf("%+v was born at tick %d, forecast for %d", baby, g.Now(), forecast.Time)
	}
	young := game.Breed{Mother: baby.ID, Father: pair.Father}
	if baby.Sex == fauna.Male {
		young = game.Breed{Mother: pair.Mother, Father: baby.ID}
	}
	refused(t, g, young, game.TooYoung)
	run(g, g.GrowsUpAt(baby)-g.Now())
	do(t, g, young)
}

// dress gives the starting pair their looks.
func dress(g *game.Game, mother, father fauna.Look) {
	animals := g.Player().Animals
	animals[0], animals[1] = animals[0].Wearing(mother), animals[1].Wearing(father)
}

// breeder is a veteran with a pair that can give six looks.
func breeder(t *testing.T, seed int64) *game.Game {
	g := veteran(gametest.NewOn(t, gametest.Rules(t), seed, 32))
	dress(g, fauna.Look{Colour: fauna.Ember}, fauna.Look{Colour: fauna.Snow, Pattern: fauna.Dots})
	return g
}

// bear breeds a pair, and skips the wait.
func bear(t *testing.T, g *game.Game, c game.Breed) event.AnimalBorn {
	t.Helper()
	do(t, g, c)
	g.Player().Nursery.Litters[0].Due = g.Now() + 1
	return only[event.AnimalBorn](finishLitters(t, g))[0]
}

// dismiss takes an animal out of the zoo, as a sale would.
func dismiss(g *game.Game, id fauna.AnimalID) {
	z := g.Player()
	z.Animals = slices.DeleteFunc(z.Animals, func(a fauna.Animal) bool { return a.ID == id })
	g.Step()
}

func TestTheBabyKeptIsTheOneAimedForOrElseTheNewest(t *testing.T) {
	g, aim := breeder(t, 1), fauna.Look{Colour: fauna.Rose, Pattern: fauna.Dots}
	var hits, news int
	for i := range 40 {
		breed, unseen := startingPair(g), g.Unseen("zebra")
		if i >= 3 {
			breed.Wanted = nursery.WishFor(aim)
		}
		born := bear(t, g, breed)
		var looks nursery.Wish
		sexes := map[fauna.Sex]bool{}
		for _, basket := range born.Brood.Baskets {
			looks, sexes[basket.Sex] = looks.Or(nursery.WishFor(basket.Look)), true
		}
		best := looks
		if looks.Meets(breed.Wanted) {
			best, hits = breed.Wanted, hits+1
		} else if looks.Meets(unseen) {
			best, news = looks.And(unseen), news+1
		}
		if !best.Has(born.Animal.Look()) || len(sexes) != 2 || g.Unseen("zebra") != unseen.Without(looks) {
			t.Fatalf("birth %d kept %+v of %+v", i, born.Animal, born.Brood)
		}
		dismiss(g, born.Animal.ID)
	}
	if hits == 0 || news == 0 {
		t.Errorf("%d births had the aim, and %d a new look", hits, news)
	}
}

func TestBadLuckIsCappedForEachPair(t *testing.T) {
	g, golden := breeder(t, 2), nursery.WishFor(fauna.GoldenCoat.Look())
	most := g.Rules().Nursery.MaxMisses
	dress(g, fauna.RareCoat.Look(), fauna.RareCoat.Look())
	aimed, other := startingPair(g), startingPair(g)
	aimed.Wanted, other.Father = golden, g.Adopt("zebra", fauna.Male, fauna.RareCoat).ID
	var misses, longest int
	for range 30 {
		if got := must(g.Forecast(aimed)).MissesLeft; got != most-misses {
			t.Fatalf("after %d misses, %d are left", misses, got)
		}
		if got := must(g.Forecast(other)).MissesLeft; got != most {
			t.Fatalf("another pair has %d misses left", got)
		}
		do(t, g, aimed, game.TakeOut{Parent: aimed.Father})
		born := bear(t, g, aimed)
		if misses++; born.Animal.Coat == fauna.GoldenCoat {
			misses = 0
		}
		longest = max(longest, misses)
		dismiss(g, born.Animal.ID)
	}
	if longest != most {
		t.Errorf("the longest run of misses is %d", longest)
	}
	aimed.Wanted = nursery.WishFor(fauna.Look{Colour: fauna.Mint})
	refused(t, g, aimed, game.CannotGive)
}

func TestTakingAPairOutGainsAndLosesNothing(t *testing.T) {
	var births []event.AnimalBorn
	var tallies [][2]int64
	for _, doubts := range []int{0, 3} {
		g := breeder(t, 3)
		g.State().Wilds.Fruit = map[reserve.Fruit]int{"lilac": 1}
		breed := startingPair(g)
		breed.Fruit = "lilac"
		refused(t, g, game.TakeOut{Parent: breed.Mother}, game.NotExpecting)
		for range doubts {
			before := slices.Clone(g.Player().Animals)
			do(t, g, breed, game.TakeOut{Parent: breed.Mother})
			if g = reload(t, g, g.Rules()); !slices.Equal(g.Player().Animals, before) {
				t.Fatalf("the pair came out as %+v", g.Player().Animals)
			}
		}
		births = append(births, bear(t, g, breed))
		tallies = append(tallies, [2]int64{g.Tally(career.PairBred), g.Tally(career.FruitGiven)})
		refused(t, g, breed, game.NoSuchFruit)
	}
	if births[0] != births[1] || tallies[0] != [2]int64{1, 1} || tallies[1] != tallies[0] {
		t.Errorf("the births are %+v, with the credit %v", births, tallies)
	}
}

func TestAnotherBabyCanBeKeptUntilItGrowsUpAndEarnsNothing(t *testing.T) {
	g := breeder(t, 4)
	born := bear(t, g, startingPair(g))
	id, first := born.Animal.ID, born.Brood.Kept
	do(t, g, game.Rename{Animal: id, Name: "Dumpling II"})
	refused(t, g, game.Rename{Animal: id, Name: g.Player().Animals[0].Name}, game.NameTaken)
	refused(t, g, game.KeepBaby{Baby: id, Basket: first}, game.NoSuchChoice)
	refused(t, g, game.KeepBaby{Baby: id, Basket: nursery.Baskets}, game.NoSuchChoice)
	before := g.Snapshot()
	born.Brood.Baskets[first].Name = "Dumpling II"
	for turn := range nursery.Baskets {
		basket := (first + turn + 1) % nursery.Baskets
		g = reload(t, g, g.Rules())
		do(t, g, game.KeepBaby{Baby: id, Basket: basket})
		if baby, _ := g.Player().Animal(id); baby != born.Brood.Baskets[basket].As(born.Animal) {
			t.Fatalf("basket %d of %+v gave %+v", basket, born.Brood, baby)
		}
	}
	after := g.Snapshot()
	if !reflect.DeepEqual(after.Career, before.Career) || !reflect.DeepEqual(after.State.Looks, before.State.Looks) {
		t.Error("changing the baby earned something")
	}
	run(g, g.GrowsUpAt(born.Animal)-g.Now())
	refused(t, g, game.KeepBaby{Baby: id, Basket: (first + 1) % nursery.Baskets}, game.ChoiceMade)
	if broods := g.Player().Nursery.Broods; len(broods) > 0 {
		t.Errorf("the save still holds %+v", broods)
	}
}

func TestASaveAtAnyMomentOfABirthGoesOnTheSame(t *testing.T) {
	g := breeder(t, 5)
	breed := startingPair(g)
	breed.Wanted = nursery.WishFor(fauna.Look{Colour: fauna.Rose})
	do(t, g, breed)
	g.Player().Nursery.Litters[0].Due = g.Now() + 2*calendar.Second
	saved := reload(t, g, g.Rules())
	for range 4 {
		run(g, calendar.Second)
		if run(saved, calendar.Second); saved.Hash() != g.Hash() {
			t.Fatalf("they part at tick %d", g.Now())
		}
		saved = reload(t, saved, g.Rules())
	}
	if brood, open := saved.Brood(g.Player().Animals[2].ID); !open || brood != g.Player().Nursery.Broods[0] {
		t.Errorf("the brood came back as %+v", brood)
	}
}

func TestAFamilyTreeOutlastsItsRelativesAndGoesWithItsAnimal(t *testing.T) {
	g := breeder(t, 6)
	founders, breed := slices.Clone(g.Player().Animals), startingPair(g)
	born := bear(t, g, breed)
	if daughter := slices.IndexFunc(born.Brood.Baskets[:], func(b nursery.Basket) bool {
		return b.Sex == fauna.Female
	}); daughter != born.Brood.Kept {
		do(t, g, game.KeepBaby{Baby: born.Animal.ID, Basket: daughter})
	}
	g.Player().Animals[2].Age = fauna.Adult
	mother, father := g.Player().Animals[2], g.Adopt("zebra", fauna.Male, fauna.GoldenCoat)
	child := bear(t, g, game.Breed{Mother: mother.ID, Father: father.ID}).Animal
	do(t, g, game.Rename{Animal: founders[1].ID, Name: "Grandpa"})
	founders[1].Name = "Grandpa"
	dismiss(g, mother.ID)
	dismiss(g, bear(t, g, breed).Animal.ID)
	dismiss(g, founders[1].ID)
	bear(t, g, game.Breed{Mother: founders[0].ID, Father: father.ID})

	parents := func(mother, father fauna.Animal) family.Parents {
		return family.Parents{
			Mother: family.Relative{ID: mother.ID, Name: mother.Name, Look: mother.Look()},
			Father: family.Relative{ID: father.ID, Name: father.Name, Look: father.Look()},
		}
	}
	want := family.Tree{Animal: child.ID, Parents: parents(mother, father), Maternal: parents(founders[0], founders[1])}
	if got := reload(t, g, g.Rules()).FamilyTree(child.ID); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if trees := g.State().Families; len(trees) != 2 {
		t.Errorf("two animals born here remain, with the trees %+v", trees)
	}
}

func TestThePairSuggestedIsTheLikeliestToBringANewLook(t *testing.T) {
	g := veteran(gametest.NewOn(t, gametest.Rules(t), 7, 32))
	g.Adopt("zebra", fauna.Male, fauna.GoldenCoat)
	dotted := g.Adopt("zebra", fauna.Male, fauna.CommonCoat).Wearing(fauna.Look{Colour: fauna.Sky, Pattern: fauna.Dots})
	g.Player().Animals[3] = dotted
	if got := g.Suggestions(); len(got) != 1 || got[0].Male != dotted {
		t.Errorf("got %+v", got)
	}
}

func TestABabyIsTooYoungEvenWithNoMate(t *testing.T) {
	g := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 32))
	g.Player().Animals[0].Age = fauna.Baby
	baby := g.Player().Animals[0].ID
	refused(t, g, game.Breed{Mother: baby}, game.TooYoung)
	refused(t, g, game.Breed{Father: baby}, game.TooYoung)
}

func TestLittersOfAFormat1SaveKeepTheOddsShown(t *testing.T) {
	g := open(t, "two-litters")
	z := g.Player()
	if len(z.Nursery.Litters) != 2 {
		t.Fatalf("the litters are %v", z.Nursery.Litters)
	}
	events := runUntil(t, g, func() bool {
		for _, litter := range z.Nursery.Litters {
			if odds := g.Odds(z, z.Parents(litter)); odds.Percent != 100 {
				t.Fatalf("the odds fell to %+v", odds)
			}
		}
		return len(z.Nursery.Litters) == 0
	})
	if born := only[event.AnimalBorn](events); !born[0].BetterCoat || !born[1].BetterCoat {
		t.Errorf("born: %+v", born)
	}
}

func TestKinArePairedOnlyForWantOfOthers(t *testing.T) {
	g := veteran(gametest.NewOn(t, gametest.Rules(t), 7, 32))
	g.State().Market.Offers = nil
	mother, son := g.Player().Animals[0], g.Player().Animals[1]
	g.State().Families.Add(son.ID, fauna.Pair{Female: mother})
	silver := aim.At("zebra", fauna.Look{Colour: fauna.Silver})
	fathers := func() [3]fauna.AnimalID {
		return [...]fauna.AnimalID{
			g.Advice(silver).Steps[0].Parents.Male.ID, g.Suggestions()[0].Male.ID, g.Partners(mother.ID)[0].Male.ID,
		}
	}
	if got := fathers(); got != [...]fauna.AnimalID{son.ID, son.ID, son.ID} {
		t.Errorf("with one male, %d, the fathers are %v", son.ID, got)
	}
	stranger := g.Adopt("zebra", fauna.Male, fauna.CommonCoat).ID
	if got := fathers(); got != [...]fauna.AnimalID{stranger, stranger, stranger} {
		t.Errorf("with the stranger %d, the fathers are %v", stranger, got)
	}
}
