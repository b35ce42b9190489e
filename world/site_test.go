package world_test

import (
	"regexp"
	"slices"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

func TestSitesAreCountedByRingAndSpreadOverBiomes(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		perRing, biomes := make([]int, w.Rings()), map[world.Biome]bool{}
		for _, s := range w.Sites() {
			perRing[s.Ring]++
			biomes[s.Biome] = true
		}
		leastPerRing, leastInAll, leastBiomes := 6, 29, 6
		if w.Land() != world.Classic {
			leastPerRing, leastInAll, leastBiomes = 3, 24, 5
		}
		if perRing[0] != 5 || w.Size() >= 56 && slices.Min(perRing[1:]) < leastPerRing {
			t.Fatalf("sites by ring: %v", perRing)
		}
		n := len(w.Sites())
		if w.Size() == world.DefaultSize && (n < leastInAll || n > 29 || len(biomes) < leastBiomes) {
			t.Fatalf("%d sites in %v", len(w.Sites()), biomes)
		}
	})
}

func TestTwoSitesAreInSightAndTheRestInFog(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		sites := w.Sites()
		home := sites[world.Home].Gate
		for i, want := range []struct {
			kind      world.SiteType
			near, far int
		}{{world.City, 7, 9}, {world.Zoo, 8, 11}} {
			s := sites[i+1]
			route, err := world.NewRouter(w).Find(home, s.Gate, world.ExploredOnly)
			if d := home.Distance(s.Gate); err != nil || s.Type != want.kind || d < want.near || d > want.far {
				t.Fatalf("site %d is a %s, %d cells away: %v", s.Index, s.Type, d, err)
			}
			hindrance := func(p world.Point) bool { return w.TollPercent(p) > 0 || w.Crossing(p) != world.NoCrossing }
			if slices.ContainsFunc(route.Path, hindrance) || len(route.Path) > 14 {
				t.Fatalf("a toll, a crossing or a detour on the way to %s", s.Name)
			}
		}
		if sites[3].Type != world.Lab || sites[4].Type == world.Lab {
			t.Fatalf("the hidden sites are a %s and a %s", sites[3].Type, sites[4].Type)
		}
		for _, s := range sites {
			for _, p := range cellsOf(s) {
				if w.Explored(p) != (s.Index < 3) {
					t.Fatalf("site %d: explored is %v at %v", s.Index, w.Explored(p), p)
				}
			}
		}
	})
}

func TestSitesKeepClearOfBordersMountainsAndEachOther(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		owners := map[world.Point]world.SiteIndex{}
		for _, s := range w.Sites() {
			for _, p := range cellsOf(s) {
				if !w.Ring(s.Ring).Contains(p) || w.Ring(s.Ring-1).Contains(p) || w.Biome(p) == world.Ocean {
					t.Fatalf("%s is at sea or out of its ring at %v", s.Name, p)
				}
				if census(w, rect(p.X, p.Y, p.X+3, p.Y+3))[world.Mountain] > 0 {
					t.Fatalf("a mountain hides %s at %v", s.Name, p)
				}
				for q := range rect(p.X-2, p.Y-2, p.X+3, p.Y+3).Cells() {
					if other, ok := owners[q]; ok && other != s.Index {
						t.Fatalf("sites %d and %d crowd each other at %v", other, s.Index, q)
					}
				}
				owners[p] = s.Index
			}
		}
	})
}

func TestSiteShapes(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		for _, s := range w.Sites() {
			side := s.Bounds.Max.X - s.Bounds.Min.X
			buildings, streets, wantSide := side*side, 0, 2
			gate := at(s.Bounds.Min.X+(side-1)/2, s.Bounds.Max.Y)
			switch s.Type {
			case world.Zoo:
				wantSide = []int{3, 5, 5}[s.Size-1]
			case world.City:
				wantSide = []int{5, 5, 7}[s.Size-1]
				buildings, streets = []int{6, 10, 18}[s.Size-1], 2*(side-1)
				gate.Y = s.Bounds.Min.Y + side/2
			}
			if s.Index == world.Home {
				buildings++
			}
			if side != wantSide || s.Gate != gate || len(s.Buildings) != buildings || len(s.Streets) != streets {
				t.Fatalf("misshapen: %+v", s)
			}
			for _, p := range cellsOf(s) {
				index, selects := w.SiteAt(p)
				if w.Drivable(p) == slices.Contains(s.Buildings, p) || selects == slices.Contains(s.Streets, p) ||
					selects && index != s.Index || (w.Cell(p).SiteID == s.ID) != (p == s.Gate) {
					t.Fatalf("%s at %v: %+v", s.Name, p, w.Cell(p))
				}
			}
		}
	})
}

func TestHomeHasItsCountersZonesAndLawn(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		home := w.Sites()[world.Home]
		for c := world.BabiesForSale; c <= world.Cities; c++ {
			if p := home.Gate.Add(at(3, int(c)-6)); w.CounterCell(c) != p || w.CounterAt(p) != c {
				t.Fatalf("%s is at %v, not %v", c, w.CounterCell(c), p)
			}
		}
		for z, offset := range map[world.Zone]world.Point{world.TruckDepot: at(-3, 0), world.MapExpansion: at(-2, 2)} {
			if p := home.Gate.Add(offset); w.ZoneCell(z) != p || w.ZoneAt(p) != z || !w.Drivable(p) {
				t.Fatalf("%s is at %v, not %v", z, w.ZoneCell(z), p)
			}
		}
		if w.Drivable(home.Gate.Add(at(-3, -1))) || census(w, grown(home.Bounds, 2))[world.Plain] != 81 {
			t.Fatalf("no garage, or no lawn")
		}
	})
}

func TestNamesAndIDsAreUnique(t *testing.T) {
	uuid4 := regexp.MustCompile(`^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$`)
	check := func(t fataler, w *world.World) {
		used := map[string]bool{}
		for _, s := range w.Sites() {
			if used[s.Name] || used[string(s.ID)] || !uuid4.MatchString(string(s.ID)) {
				t.Fatalf("%s, %s", s.Name, s.ID)
			}
			used[s.Name], used[string(s.ID)] = true, true
		}
	}
	eachSample(t, check)

	cfg := worldtest.Config()
	cfg.Names = world.NameConfig{Starts: []string{"A"}, Middles: []string{"li"}, Ends: []string{"ne"}}
	w, err := world.Generate(1, 64, cfg)
	if err != nil {
		t.Fatal(err)
	}
	check(t, w)
}

func TestPassageAndPriceRiseNearCities(t *testing.T) {
	for size, want := range map[int][4]int{1: {60, 17, 0, 41}, 2: {80, 40, 0, 50}, 3: {100, 61, 23, 60}} {
		s := withZoo(withZoo(plains(32), at(30, 30)), at(5, 5))
		s.Sites[1].Type, s.Sites[1].Size = world.City, size
		s.Biomes[5*32+6] = byte(world.Ocean)
		w := restore(t, s)
		got := [4]int{w.Passage(at(5, 5)), w.Passage(at(8, 9)), w.Passage(at(15, 5)), w.LandPrice(at(5, 5))}
		if got != want {
			t.Errorf("size %d: passage at 0, 5 and 10 cells, then price: %v, want %v", size, got, want)
		}
		far := at(30, 30)
		if w.Passage(far) != 0 || w.LandPrice(far) != 12 || w.Passage(at(6, 5))+w.LandPrice(at(6, 5)) != 0 {
			t.Errorf("size %d: far land or the ocean gained value", size)
		}
	}
}
