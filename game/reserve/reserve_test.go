package reserve_test

import (
	"slices"
	"testing"

	"zooroute/game/fauna"
	"zooroute/game/reserve"
	"zooroute/world"
)

func TestAReserveWhoseSpeciesHaveGoneCanStillGrow(t *testing.T) {
	bestiary := &fauna.Bestiary{Species: []fauna.Species{{ID: "yak"}, {ID: "owl"}}}
	rules := reserve.Rules{Reserves: []reserve.Guide{
		{Landmark: world.Oasis, Residents: []reserve.Resident{{Species: "camel", Clue: reserve.Always}}},
		{Landmark: world.Kopje, Residents: []reserve.Resident{{Species: "owl", Clue: reserve.Grown, Stage: 2}}},
	}}
	guides := rules.Deal(bestiary, []world.Landmark{{ID: world.Oasis}, {ID: world.Windmill}, {ID: world.Kopje}})
	for i, species := range []fauna.SpeciesID{"yak", "owl"} {
		want := []reserve.Resident{{Species: species, Clue: reserve.Always}}
		if !slices.Equal(guides[i].Residents, want) {
			t.Errorf("%s has %v", guides[i].Landmark, guides[i].Residents)
		}
		if !guides[i].Need(2).Met([]fauna.Animal{{Species: species, Coat: fauna.CommonCoat}}) {
			t.Errorf("%s asks for more species than it has", guides[i].Landmark)
		}
	}
	if rules.Reserves[1].Residents[0].Clue != reserve.Grown {
		t.Error("dealing changed the rules")
	}
}
