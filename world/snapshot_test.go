package world_test

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

func TestSnapshotSurvivesJSON(t *testing.T) {
	for seed, size := range []int{75, 128, 64, 80, 32} {
		w, r := generateLand(t, nthLand(seed), int64(-seed), size), world.NewRand(int64(seed), 0)
		liveIn(w, &r)
		text, err := json.Marshal(w.Snapshot())
		if err != nil {
			t.Fatal(err)
		}
		var s world.Snapshot
		if err := json.Unmarshal(text, &s); err != nil {
			t.Fatal(err)
		}
		back := restore(t, s)
		if !reflect.DeepEqual(back.Snapshot(), w.Snapshot()) || back.OpenArea() != w.OpenArea() {
			t.Errorf("size %d: the snapshots differ", size)
		}
		for p := range w.Bounds().Cells() {
			region, _ := w.RegionAt(p)
			again, _ := back.RegionAt(p)
			if again != region || back.Cell(p) != w.Cell(p) || back.Weather(p) != w.Weather(p) {
				t.Fatalf("%+v came back as %+v", w.Cell(p), back.Cell(p))
			}
		}
	}
}

func TestEverySampleCanBeRestored(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) { restore(t, w.Snapshot()) })
}

func TestSnapshotSharesNoMemory(t *testing.T) {
	w := generate(t, 1, 32)
	s := w.Snapshot()
	back := restore(t, s)
	s.Sites[0].Buildings[0].X, s.Sites[1].Streets[0].X, s.Rings[0].Min.X, s.Zones[0].X, s.Counters[0].X = 9, 99, 9, 9, 9
	want := generate(t, 1, 32).Snapshot()
	if !reflect.DeepEqual(w.Snapshot(), want) || !reflect.DeepEqual(back.Snapshot(), want) {
		t.Error("changing a snapshot changed a world")
	}
}

func TestRestoreNamesWhatIsWrong(t *testing.T) {
	type snapshot = world.Snapshot
	w := generate(t, 1, 56)
	sea, gate := at(0, 0), w.Sites()[0].Gate
	for want, damage := range map[string]func(*snapshot){
		"size is -1":                func(s *snapshot) { s.Size = -1 },
		"size is 2147483647":        func(s *snapshot) { s.Size = math.MaxInt32 },
		"biomes is missing":         func(s *snapshot) { s.Biomes = nil },
		"biomes has 5 cells":        func(s *snapshot) { s.Biomes = s.Biomes[:5] },
		"biomes has the unknown":    func(s *snapshot) { s.Biomes[7] = world.BiomeCount },
		"roads has the unknown":     func(s *snapshot) { s.Roads[7] = 3 },
		"roads: trucks cannot":      func(s *snapshot) { s.Roads[0] = 1 },
		"explored has 3137 cells":   func(s *snapshot) { s.Explored = append(s.Explored, 1) },
		"rings does not end":        func(s *snapshot) { s.Rings = nil },
		"rings[0]":                  func(s *snapshot) { s.Rings[0].Min.X = math.MinInt },
		"open_rings is 0":           func(s *snapshot) { s.OpenRings = 0 },
		"open_rings is 3":           func(s *snapshot) { s.OpenRings = 3 },
		"climate_step":              func(s *snapshot) { s.ClimateStep = -1 },
		"booths[0]":                 func(s *snapshot) { s.Booths = []world.Point{at(99, 0)} },
		"traffic[0]: trucks cannot": func(s *snapshot) { s.Traffic = []world.CellTraffic{{At: sea, Trucks: 1}} },
		"traffic[0].trucks":         func(s *snapshot) { s.Traffic = []world.CellTraffic{{At: gate, Trucks: -1}} },
		"is listed twice": func(s *snapshot) {
			s.Traffic = []world.CellTraffic{{At: gate, Trucks: 1}, {At: gate, Trucks: 1}}
		},
		"counters has 2 cells":        func(s *snapshot) { s.Counters = s.Counters[:2] },
		"counters[1]":                 func(s *snapshot) { s.Counters[1] = gate },
		"zones[0]":                    func(s *snapshot) { s.Zones[0] = s.Counters[0] },
		"sites[0].type cannot be lab": func(s *snapshot) { s.Sites[0].Type = world.Lab },
		"sites[1].type":               func(s *snapshot) { s.Sites[1].Type = 9 },
		"sites[1].id":                 func(s *snapshot) { s.Sites[1].ID = s.Sites[0].ID },
		"sites[1].index":              func(s *snapshot) { s.Sites[1].Index = 7 },
		"sites[1].name":               func(s *snapshot) { s.Sites[1].Name = "" },
		"sites[1].size":               func(s *snapshot) { s.Sites[1].Size = 4 },
		"sites[1].ring":               func(s *snapshot) { s.Sites[1].Ring = 1 },
		"sites[1].biome":              func(s *snapshot) { s.Sites[1].Biome = 200 },
		"sites[1].bounds":             func(s *snapshot) { s.Sites[1].Bounds.Max.X = math.MaxInt },
		"sites[1].gate":               func(s *snapshot) { s.Sites[1].Gate = gate },
		"sites[1].buildings":          func(s *snapshot) { s.Sites[1].Buildings[0] = s.Sites[1].Gate },
		"sites[1].streets":            func(s *snapshot) { s.Sites[1].Streets[0] = at(math.MinInt, 3) },
	} {
		s := w.Snapshot()
		damage(&s)
		if _, err := world.Restore(s, worldtest.Config()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := world.Restore(w.Snapshot(), world.Config{}); err == nil {
		t.Error("an empty Config was accepted")
	}
}

func TestSnapshotOverKeepsNothingOfTheOldOne(t *testing.T) {
	lived, r := generateLand(t, world.Rivers, 1, 56), world.NewRand(1, 0)
	liveIn(lived, &r)
	for i, size := range []int{32, 56, 64} {
		w := generateLand(t, nthLand(i), 2, size)
		if !reflect.DeepEqual(w.SnapshotOver(lived.Snapshot()), w.Snapshot()) {
			t.Errorf("at size %d it differs from a fresh one", size)
		}
	}
}
