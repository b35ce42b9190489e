package world_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

func TestTrafficMakesARoadOnce(t *testing.T) {
	s := withZoo(withZoo(plains(32), at(30, 30)), at(5, 5))
	s.Sites[1].Type, s.Sites[1].Size = world.City, 3
	w := restore(t, s)
	for p, needed := range map[world.Point]int{at(25, 25): 7, at(5, 5): 4} {
		for trucks := 1; trucks <= 10; trucks++ {
			became := w.Pass(p)
			if became != (trucks == needed) || w.Traffic(p) != trucks ||
				(w.Road(p) == world.WornRoad) != (trucks >= needed) || w.Wear(p) != min(100*trucks/needed, 100) {
				t.Fatalf("truck %d at %v: became %v, wear %d, %+v", trucks, p, became, w.Wear(p), w.Cell(p))
			}
		}
	}
	if building := at(5, 4); w.Pass(building) || w.Traffic(building) != 0 {
		t.Error("a truck passed through a building")
	}
}

func TestTrafficStopsCountingBeforeItOverflows(t *testing.T) {
	s := worldtest.Draw("=")
	s.Traffic = []world.CellTraffic{{Trucks: math.MaxInt32}}
	w := restore(t, s)
	if w.Pass(at(0, 0)) || w.Traffic(at(0, 0)) != math.MaxInt32 || w.Road(at(0, 0)) != world.PavedRoad {
		t.Errorf("%+v", w.Cell(at(0, 0)))
	}
}

func TestStretch(t *testing.T) {
	long := worldtest.Draw(strings.Repeat("-", 20))
	fork := worldtest.Draw("------", "..-...")
	foggyFork := worldtest.Draw("------", "..-...")
	foggyFork.Explored[5], foggyFork.Explored[6+2] = 0, 0
	for name, c := range map[string]struct {
		s    world.Snapshot
		from world.Point
		want string
	}{
		"round a bend":       {worldtest.Draw("--.", ".-."), at(0, 0), "[0,0 1,0 1,1]"},
		"up to a junction":   {fork, at(4, 0), "[5,0 4,0 3,0 2,0]"},
		"from a junction":    {fork, at(2, 0), "[2,0 3,0 4,0 5,0]"},
		"blind to the fog":   {foggyFork, at(4, 0), "[4,0 3,0 2,0 1,0 0,0]"},
		"not from the fog":   {foggyFork, at(5, 0), "[]"},
		"up to a gate":       {withZoo(worldtest.Draw(".....", "-----"), at(2, 1)), at(0, 1), "[0,1 1,1 2,1]"},
		"up to paving":       {worldtest.Draw("--=--"), at(0, 0), "[0,0 1,0]"},
		"not from paving":    {worldtest.Draw("--=--"), at(2, 0), "[]"},
		"not from grass":     {fork, at(0, 1), "[]"},
		"a loop, once":       {worldtest.Draw("--", "--"), at(0, 0), "[0,0 1,0 1,1 0,1]"},
		"twelve, centred":    {long, at(8, 0), "[3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0 11,0 12,0 13,0 14,0]"},
		"twelve, near a tip": {long, at(1, 0), "[0,0 1,0 2,0 3,0 4,0 5,0 6,0 7,0 8,0 9,0 10,0 11,0]"},
	} {
		if got := fmt.Sprint(restore(t, c.s).Stretch(c.from)); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestOnlyRoadsCanBePaved(t *testing.T) {
	w := draw(t, "-.-")
	w.Pave([]world.Point{at(0, 0), at(1, 0), at(-1, 9)})
	if got := fmt.Sprint(w.Road(at(0, 0)), w.Road(at(1, 0)), w.Road(at(2, 0))); got != "paved none worn" {
		t.Error(got)
	}
}

func TestTravelCost(t *testing.T) {
	const land = ".sftbdm^"
	// Without a road, worn and paved, in fair weather and then in a storm.
	want := [2][3][len(land)]world.Cost{{
		{1000, 1100, 1400, 1500, 1600, 1800, 2000, 3000},
		{800, 880, 1120, 1200, 1280, 1440, 1600, 2400},
		{727, 800, 1018, 1091, 1164, 1309, 1455, 2182},
	}, {
		{1429, 1571, 2000, 2143, 2286, 2571, 2857, 4286},
		{1143, 1257, 1600, 1714, 1829, 2057, 2286, 3429},
		{1039, 1143, 1455, 1558, 1662, 1870, 2078, 3117},
	}}
	s := worldtest.Draw(land, land, land)
	for x := range len(land) {
		s.Roads[s.Size+x], s.Roads[2*s.Size+x] = byte(world.WornRoad), byte(world.PavedRoad)
	}
	w := restore(t, s)
	seen := map[world.Weather]bool{}
	for step := range int64(1000) {
		w.SetClimate(step)
		weather := w.Weather(at(0, 0))
		seen[weather] = true
		for p := range rect(0, 0, len(land), 3).Cells() {
			if got, ok := w.TravelCost(p); !ok || got != want[weather/world.Storm][p.Y][p.X] {
				t.Fatalf("%s, road %s, under %s: %d", w.Biome(p), w.Road(p), weather, got)
			}
		}
	}
	if _, ok := w.TravelCost(at(0, 5)); ok || len(seen) != 4 {
		t.Errorf("ocean has a cost (%v), or a weather went untested (%v)", ok, seen)
	}
}

func TestHalvesRoundUp(t *testing.T) {
	cfg := worldtest.Config()
	cfg.Travel.Multipliers[world.Plain], cfg.Travel.RoadSpeed = 1001, 2000
	w, err := world.Restore(worldtest.Draw("-"), cfg)
	if err != nil {
		t.Fatal(err)
	}
	if cost, _ := w.TravelCost(at(0, 0)); cost != 501 {
		t.Errorf("1001 / 2 = %d", cost)
	}
}
