package panels_test

import (
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play/playtest"
)

func TestTheNurseryBreedsAndExplainsItsLock(t *testing.T) {
	b := newBench(t)
	b.show(zoo.Nursery{})
	b.pressFirst("breed.")
	if b.wantWords("Unlocks at level"); len(b.game.Player().Nursery.Litters) != 0 {
		t.Fatal("a pair was bred at level 1")
	}
	b.game.Rules().Unlocks[game.FeatureNursery] = 1
	b.show(zoo.Nursery{})
	mother := b.game.Forecasts()[0].Female.ID
	b.pressFirst("breed.")
	if a, _ := b.game.Player().Animal(mother); a.Place != fauna.InNursery {
		t.Errorf("the mother is at %q", a.Place)
	}
}

func TestARefusalGivesAdviceThatCanBeFollowed(t *testing.T) {
	b := newBench(t).edited(func(s *game.State) { s.Zoos[0].Animals[0].Age = fauna.Baby })
	b.game.Rules().Unlocks[game.FeatureNursery] = 1
	b.show(zoo.Animal{Animal: b.game.Player().Animals[0].ID})
	b.press("animal.breed")
	toasts := b.play.Log.Toasts()
	if said, _ := b.play.Word(toasts[len(toasts)-1].Latest.Event); said.Text != b.Text("refusal.too_young") {
		t.Errorf("breeding a baby is refused with %q", said.Text)
	}

	advisesBuilding := func() bool { return strings.Contains(b.play.Why(game.Refusal{Reason: game.NoSpace}), "Build") }
	before := advisesBuilding()
	b.game.Rules().Zoo.MaxEnclosures = b.game.Player().Enclosures
	if !before || advisesBuilding() {
		t.Errorf("building is advised: %t while it can be done, and %t at the last pen", before, advisesBuilding())
	}
}

func TestAFreshStartTakesThePerkAndThePairChosen(t *testing.T) {
	b := newBench(t)
	// Playing on would make the scripted player take it, so the test stops just short and rewrites the need.
	playtest.Until(t, b.game, "level 5", func() bool { return b.game.Level().Number >= 5 })
	b.game.Rules().Unlocks[game.FeatureReset] = 4
	var dear fauna.Animal
	b = b.edited(func(s *game.State) {
		dear = b.game.ResetOffer().Pairs[0].Female
		dear.Name, dear.Coat, dear.Place = "Dear", fauna.CommonCoat, fauna.OnShow
		dear = adopt(s, dear)
	})
	perk := b.game.ResetOffer().Perks[2].ID
	b.show(career.Office{Page: career.FreshStartPage})
	b.press(kit.IDOf("perk", perk))
	b.press(kit.IDOf("pair", dear.Species))
	b.press(kit.IDOf("keep", dear.ID))
	b.settle()
	b.root.Focus("reset") // a large herd pushes it out of view
	b.press("reset")
	if b.wantWords("You keep Dear and "); len(b.game.Perks()) != 0 {
		t.Fatal("the zoo was reset before the confirmation")
	}
	b.press("reset.confirm")
	perks, animals := b.game.Perks(), b.game.Player().Animals
	if len(perks) != 1 || perks[0] != perk || len(animals) != 2 || animals[0].ID != dear.ID {
		t.Errorf("perks %v and animals %+v, want %s and Dear with a mate", perks, animals, perk)
	}
}
