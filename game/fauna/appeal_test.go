package fauna

import "testing"

func TestAppeal(t *testing.T) {
	b := &Bestiary{
		Species:     []Species{{ID: "zebra", Rarity: Common}, {ID: "lion", Rarity: Uncommon}},
		Rarities:    [...]Grade{{Appeal: 100}, {Appeal: 200}, {}, {}},
		CoatPercent: [...]int{100, 150, 250}, DuplicatePercent: 25, FamilyPercent: 150, StarPercent: 5,
	}
	mare := Animal{Species: "zebra", Sex: Female, Age: Adult, Coat: CommonCoat}
	stallion, foal, golden, away, star, lioness := mare, mare, mare, mare, mare, mare
	stallion.Sex, foal.Age, golden.Coat = Male, Baby, GoldenCoat
	away.Place, star.Stars, lioness.Species = InNursery, 2, "lion"
	for want, animals := range map[Appeal][]Animal{
		0:   {away},
		110: {star},
		125: {mare, stallion},
		150: {mare, mare, foal},
		225: {mare, stallion, foal},
		275: {mare, golden},
		300: {mare, lioness},
	} {
		if got := b.Appeal(animals); got != want {
			t.Errorf("%+v: got %d, want %d", animals, got, want)
		}
	}
}
