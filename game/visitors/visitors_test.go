package visitors

import (
	"slices"
	"testing"

	"zooroute/game/fauna"
	"zooroute/world"
)

func TestSharesFollowAppealCostAndCoaches(t *testing.T) {
	rules := &Rules{Population: [3]int64{6500}, HomeAppeal: 100, HalfCost: 1000, CoachPercent: 10, MaxCoaches: 3}
	got := rules.Share(world.Site{Size: 1}, []Destination{
		{Appeal: 100}, {Appeal: 200}, {Appeal: 100, Cost: 1000},
		{Appeal: 100, Stretches: 1}, {Appeal: 100, Stretches: 7},
	})
	want := []Flow{
		{Visitors: 1000}, {Visitors: 2000}, {Visitors: 500},
		{Visitors: 1100, Coaches: 1}, {Visitors: 1300, Coaches: 3},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestACrazeDoublesWhatItCovers(t *testing.T) {
	rules := &Rules{CrazePercent: 200}
	exhibits := []fauna.Exhibit{
		{Species: fauna.Species{Habitat: fauna.Polar, Family: "birds"}, Appeal: 1},
		{Species: fauna.Species{Habitat: fauna.Polar, Family: "bears"}, Appeal: 10},
		{Species: fauna.Species{Habitat: fauna.Jungle, Family: "birds"}, Appeal: 100},
	}
	for craze, want := range map[Craze]fauna.Appeal{
		{Habitat: fauna.Polar}: 122, {Family: "birds"}: 212, {Family: "giants"}: 111,
	} {
		if got := rules.Appeal(exhibits, craze); got != want {
			t.Errorf("%+v: got %d, want %d", craze, got, want)
		}
	}
}
