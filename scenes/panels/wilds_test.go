package panels_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/reserve"
	"zooroute/scenes/panels/album"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/wilds"
	"zooroute/scenes/panels/zoo"
	"zooroute/world"
)

func (b *bench) firstReserve() world.LandmarkID {
	landmarks := b.game.World().Landmarks()
	return landmarks[slices.IndexFunc(landmarks, func(l world.Landmark) bool { return l.ID.IsReserve() })].ID
}

func (b *bench) wildsPanels() []kit.Panel {
	landmarks, animals := b.game.World().Landmarks(), b.game.Player().Animals
	return []kit.Panel{
		wilds.Card{Landmark: b.firstReserve(), Page: wilds.GrowthPage},
		wilds.Card{Landmark: b.firstReserve()}, wilds.Card{Landmark: landmarks[1].ID},
		wilds.Card{Landmark: landmarks[len(landmarks)-1].ID}, wilds.Photos{}, wilds.Protected{},
		wilds.Releases{Reserve: b.firstReserve()}, wilds.Farewell{Animal: animals[len(animals)-1].ID},
	}
}

func (b *bench) finishTrips() {
	for b.game.Step(); b.game.Player().Trucks[0].Phase != game.Parked; {
		b.game.Step()
	}
}

// explorer has been to the first reserve through its silhouette's card, and has a baby that could live there.
func explorer(t *testing.T) (*bench, reserve.View, fauna.Animal) {
	b := newBench(t)
	id := b.firstReserve()
	b.show(wilds.Card{Landmark: id})
	if b.wantWords("Something in the fog"); len(b.ids("resident")) > 0 {
		t.Error("the field guide shows through the fog")
	}
	b.press("send")
	b.finishTrips()
	v, _ := b.game.Reserve(id)
	var baby fauna.Animal
	b = b.edited(func(s *game.State) {
		s.Level, s.Wilds.Fruit = 2, map[reserve.Fruit]int{"ember": 1}
		baby = adopt(s, fauna.Animal{
			Species: v.Residents[0].Species, Name: "Pip", Sex: fauna.Male, Age: fauna.Baby, Coat: 2, Bred: true,
		})
	})
	return b, v, baby
}

func TestAReservesCardBooksLuresAndCallsOff(t *testing.T) {
	b, v, _ := explorer(t)
	i := slices.IndexFunc(v.Residents, func(r reserve.Resident) bool { return r.Clue == reserve.Winter })
	card, winter := wilds.Card{Landmark: v.Landmark}, kit.IDOf("resident", v.Residents[i].Species)
	b.show(card)
	b.press(winter)
	b.wantWords("Comes in winter", "leave in", "On arrival: Spring")
	b.press("book")
	b.show(card)
	b.wantWords("An expedition leaves in")
	if b.pressFirst("cancel"); len(b.game.Player().Booked) > 0 {
		t.Error("the booking stands")
	}
	b.press(winter)
	b.press("lure")
	b.finishTrips()
	b.show(album.Book{})
	b.press("album.photos")
	b.wantWords(b.Species(v.Residents[i].Species), b.Landmark(v.Landmark))
}

func TestAnUnsightedResidentSaysWhyItCanBeHad(t *testing.T) {
	b, v, _ := explorer(t)
	unseen := v.Residents[slices.IndexFunc(v.Residents, func(r reserve.Resident) bool { return !v.Sighted(r.Species) })]
	b = b.edited(func(s *game.State) { s.Wilds.Permitted = append(s.Wilds.Permitted, unseen.Species) })
	b.show(wilds.Card{Landmark: v.Landmark, Page: wilds.GuidePage, Resident: unseen.Species})
	b.wantWords("needs no sighting", b.Species(unseen.Species))
}

func TestAnAnimalsCardReleasesItAndTheNurseryGivesFruit(t *testing.T) {
	b, v, baby := explorer(t)
	b.show(zoo.Animal{Animal: b.game.Player().Animals[0].ID})
	if len(b.ids("animal.release")) > 0 {
		t.Error("an animal that was not born here is offered a release")
	}
	b.show(zoo.Animal{Animal: baby.ID})
	b.press("animal.release")
	b.wantWords("Helps the reserve grow")
	b.press(kit.IDOf("release", v.Landmark))
	b.finishTrips()
	b.show(wilds.Card{Landmark: v.Landmark})
	b.press("reserve.tab.1")
	b.wantWords("Pip", "Pick", "Release 2 of these species")

	b.show(zoo.Nursery{})
	b.press("pairing.zebra")
	b.press("fruit.ember")
	b.wantWords("they love it")
	b.pressFirst("breed")
	if litter := b.game.Player().Nursery.Litters[0]; litter.Prospect.Table.Colour(fauna.Ember) == 0 {
		t.Errorf("the litter is %+v", litter)
	}
}

func TestTheWildsPanelsFitOnceThereIsSomethingToDo(t *testing.T) {
	b, v, _ := explorer(t)
	b.screen = image.Pt(390, 700)
	for _, code := range lang.Available() {
		b.speak(code)
		page := album.SpeciesPage{Species: v.Residents[0].Species}
		for _, panel := range append(b.wildsPanels(), page, zoo.Nursery{}) {
			b.show(panel)
			b.checkLayout(fmt.Sprintf("%#v in %s", panel, code))
		}
	}
}

func TestAPermitsListLeadsToEachProtectedSpecies(t *testing.T) {
	b, v, _ := explorer(t)
	protected := v.Residents[len(v.Residents)-1].Species
	b = b.edited(func(s *game.State) {
		for i := range s.Wilds.Found {
			if found := &s.Wilds.Found[i]; found.Landmark == v.Landmark {
				found.Photos = append(found.Photos, reserve.Photo{Species: protected})
			}
		}
	})
	b.show(wilds.Card{Landmark: v.Landmark})
	b.press("permits")
	b.wantWords("Protected species", "No permit left", "Earn the next")
	b.press(kit.IDOf("protected."+string(v.Landmark), protected))
	b.wantWords("A protected pair, for one permit", "you have none left")
	if offers := b.ids("adopt"); len(offers) != 1 {
		t.Errorf("the offers in view are %v", offers)
	}
}
