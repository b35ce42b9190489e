package town_test

import (
	"slices"
	"testing"

	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/world"
	"zooroute/world/worldtest"
)

func generate(t *testing.T, seed int64, size int) *world.World {
	t.Helper()
	w, err := world.Generate(seed, size, worldtest.Config())
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestEveryGoodIsMadeOnEveryMap(t *testing.T) {
	for seed := range int64(24) {
		size := []int{32, 56, 80, 128}[seed%4]
		towns := town.Survey(generate(t, seed, size))
		if !towns[0].Makes(park.Timber) && !towns[0].Makes(park.Stone) {
			t.Errorf("seed %d: the first town makes %v", seed, towns[0].Goods)
		}
		for _, good := range park.Goods() {
			if !slices.ContainsFunc(towns, func(c town.Town) bool { return c.Makes(good) }) {
				t.Errorf("seed %d, size %d: nobody makes %s", seed, size, good)
			}
		}
		for _, c := range towns {
			if len(c.Goods) == 0 || len(towns) >= len(park.Goods()) && len(c.Goods) > 1 {
				t.Errorf("seed %d: one of %d towns makes %v", seed, len(towns), c.Goods)
			}
		}
	}
}

func TestADefaultMapHasTownsOfManyCharacters(t *testing.T) {
	for seed := range int64(8) {
		w := generate(t, seed, world.DefaultSize)
		towns, seen := town.Survey(w), map[town.Character]bool{}
		for _, c := range towns {
			seen[c.Character] = true
			if found, _ := town.Find(towns, c.Site); found.Site != c.Site || w.Sites()[c.Site].Type != world.City {
				t.Errorf("seed %d: site %d is not found as a town", seed, c.Site)
			}
		}
		if len(seen) < 5 {
			t.Errorf("seed %d: only %v", seed, towns)
		}
	}
}
