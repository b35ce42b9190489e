package panels_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/game/reserve"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/waiting"
	"zooroute/scenes/panels/zoo"
	"zooroute/ui"
)

// nurseryPanels are the pages of whichever pairs and babies the game has.
func (b *bench) nurseryPanels() (all []kit.Panel) {
	z := b.game.Player()
	for _, f := range b.game.Suggestions()[:min(1, len(b.game.Suggestions()))] {
		all = append(all, zoo.Pairing(f.Command()))
	}
	for _, litter := range z.Nursery.Litters {
		all = append(all, zoo.Nursery{Mother: litter.Mother, Father: litter.Father})
	}
	for _, brood := range z.Nursery.Broods {
		all = append(all, zoo.Brood{Baby: brood.Baby}, zoo.Animal{Animal: brood.Baby})
	}
	return append(all, zoo.Family{Animal: z.Animals[0].ID}, zoo.Family{Animal: z.Animals[len(z.Animals)-1].ID})
}

// breeders is a bench with an ember mother, a natural father and a snow one with dots, and a sky pear.
func breeders(t *testing.T) (b *bench, mother, father fauna.Animal) {
	b = newBench(t).edited(func(s *game.State) {
		z := s.Zoos[0]
		z.Animals[0] = z.Animals[0].Wearing(fauna.Look{Colour: fauna.Ember})
		mother, father = z.Animals[0], z.Animals[1].Wearing(fauna.Look{Colour: fauna.Snow, Pattern: fauna.Dots})
		father.Name = "Frosty"
		father = adopt(s, father)
		s.Wilds.Fruit, z.Enclosures = map[reserve.Fruit]int{"sky": 1}, 4
	})
	b.game.Rules().Unlocks[game.FeatureNursery] = 1
	b.game.Rules().Park.HeartOdds = 0 // for round figures
	return b, mother, father
}

func (b *bench) awaitBirth() nursery.Brood {
	for len(b.game.Player().Nursery.Litters) > 0 {
		b.game.Step()
	}
	broods := b.game.Player().Nursery.Broods
	return broods[len(broods)-1]
}

func TestAPairAFruitAndAnAimAreChosenAndTakenBack(t *testing.T) {
	b, mother, father := breeders(t)
	b.show(zoo.Animal{Animal: mother.ID})
	b.wantWords("Ember", b.Named("temper.shows", string(mother.Temper())))
	b.press("animal.breed")
	b.press(kit.IDOf("parent", b.game.Player().Animals[1].ID))
	b.wantWords("50%\nNatural", "50%\nEmber")
	b.press(kit.IDOf("parent", father.ID))
	b.wantWords("17.5%\nSnow with dots", "15%\nRose", "Ember + Snow = Rose", "With three hearts each")
	b.press("fruit.sky")
	b.press("baby.sky.dots")
	b.wantWords("10%\nSky with dots", "Sky with dots: about 27%", "certain within 6 births of this pair")
	b.press("fruit.sky")
	b.wantWords("Sky with dots: no chance")
	b.press("fruit.sky")
	b.pressFirst("breed.")

	aim, litters := fauna.Look{Colour: fauna.Sky, Pattern: fauna.Dots}, b.game.Player().Nursery.Litters
	if len(litters) != 1 || litters[0].Father != father.ID || litters[0].Prospect.Hoped != nursery.WishFor(aim) {
		t.Fatalf("the nursery has %+v", litters)
	}
	b.press(kit.IDOf("litter.open", mother.ID))
	b.wantWords("10%\nSky with dots", "Sky pear")
	b.press(kit.IDOf("take_out", mother.ID))
	if len(b.game.Player().Nursery.Litters) != 0 || len(b.game.Larder()) != 1 {
		t.Errorf("the nursery is %+v, and the larder %v", b.game.Player().Nursery, b.game.Larder())
	}
}

func TestAnotherBabyIsKeptAndShowsItsFamily(t *testing.T) {
	b, mother, father := breeders(t)
	b.show(zoo.Pairing(game.Breed{Mother: mother.ID, Father: father.ID}))
	b.pressFirst("breed.")
	brood := b.awaitBirth()
	other := (brood.Kept + 1) % nursery.Baskets
	b.press(kit.IDOf("brood", brood.Baby))
	b.press(ui.ID(fmt.Sprint("keep_baby.", brood.Baby, ".", other)))
	b.press("brood.meet")
	b.wantWords(brood.Baskets[other].Name, b.Look(brood.Baskets[other].Look))
	b.press("animal.family")
	b.wantWords(mother.Name+"\nEmber", "Frosty\nSnow with dots")
	b.press(kit.IDOf("family.parent.1", father.ID))
	b.wantWords("Frosty’s family", "Children in the zoo\n"+brood.Baskets[other].Name)
}

func TestSharesAreWrittenExactly(t *testing.T) {
	b := newBench(t)
	var got []string
	for _, share := range []nursery.Share{nursery.Certain, 20_00, 17_50, 12_25, 5} {
		got = append(got, b.Share(share))
	}
	if want := []string{"100%", "20%", "17.5%", "12.25%", "0.05%"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheNurserysPagesFitWithAGrandchild(t *testing.T) {
	b, mother, father := breeders(t)
	b.play.Do(game.Breed{Mother: mother.ID, Father: father.ID})
	child := b.awaitBirth().Baby
	b = b.edited(func(s *game.State) {
		a := &s.Zoos[0].Animals[len(s.Zoos[0].Animals)-1]
		*a = a.Wearing(fauna.Look{Colour: fauna.Midnight, Pattern: fauna.Stars})
		a.Age, a.Sex, s.Zoos[0].Nursery.Broods = fauna.Adult, fauna.Female, nil
	})
	b.play.Do(game.Breed{Mother: child, Father: father.ID})
	b.awaitBirth()
	if !b.play.Do(game.Breed{Mother: child, Father: father.ID, Fruit: "sky"}) {
		t.Fatal("the pair was refused")
	}
	for _, code := range lang.Available() {
		b.speak(code)
		for _, b.screen = range []image.Point{{360, 640}, {700, 360}, {1280, 720}} {
			for _, panel := range append(b.nurseryPanels(), zoo.Nursery{}) {
				b.show(panel)
				b.checkLayout(fmt.Sprintf("%#v in %s on %v", panel, code, b.screen))
			}
		}
	}
}

func TestRequestsSayWhatTheyAwaitFromTheNursery(t *testing.T) {
	// The hardest request is for a silver zebra.
	b := newBench(t).edited(func(s *game.State) { s.Requests[0].Species = s.Zoos[0].Animals[0].Species })
	b.game.Rules().Unlocks[game.FeatureNursery] = 1
	b.show(zoo.Nursery{})
	b.wantWords("Off show until the baby comes")
	b.pressFirst("breed.")
	b.show(waiting.List{Towns: true})
	b.wantWords("Yours is in the nursery", "With luck, the birth in")
}

func TestSeveralBirthsShareARow(t *testing.T) {
	b, mother, father := breeders(t)
	b.show(zoo.Pairing(game.Breed{Mother: mother.ID, Father: father.ID}))
	b.pressFirst("breed.")
	first := b.awaitBirth()
	b = b.edited(func(s *game.State) {
		z, second := s.Zoos[0], first
		twin, _ := z.Animal(first.Baby)
		second.Baby = adopt(s, twin).ID
		z.Nursery.Broods = append(z.Nursery.Broods, second)
	})
	b.show(zoo.Nursery{})
	baskets := b.ids("brood.")
	if len(baskets) != 2 || b.centre(baskets[0]).Y != b.centre(baskets[1]).Y {
		t.Fatalf("the baskets are %v", baskets)
	}
	b.press(baskets[0])
	b.wantWords("Who stays?", "% chance")
}
