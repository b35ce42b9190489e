package world_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

// A changed hash means that seeds players have shared now give other maps.
func TestSeedsGiveTheSameWorldEverywhere(t *testing.T) {
	for _, c := range []struct {
		seed int64
		size int
		hash string
	}{
		{1, 128, "604ecaf4a2975dec"},
		{-7, 32, "469cbfc2c8bdb063"},
		{1 << 60, 201, "7fe058a35bcc7146"},
		{42, 1024, "9d42247ff3750ac5"},
	} {
		w := generate(t, c.seed, c.size)
		w.SetClimate(1<<40 + 5)
		sum := sha256.New()
		route, err := world.NewRouter(w).Find(w.Sites()[0].Gate, w.Sites()[len(w.Sites())-1].Gate, world.Anywhere)
		if err != nil {
			t.Fatal(err)
		}
		released := w.Snapshot()
		released.Landmarks = nil
		if err := json.NewEncoder(sum).Encode([]any{released, route}); err != nil {
			t.Fatal(err)
		}
		var derived []byte
		for p := range w.Bounds().Cells() {
			derived = append(derived, byte(w.Weather(p)), byte(w.LandPrice(p)))
		}
		sum.Write(derived)
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != c.hash {
			t.Errorf("seed %d, size %d: hash %s, want %s", c.seed, c.size, got, c.hash)
		}
		if sites := len(w.Sites()); c.size == world.MaxSize && (sites < 200 || sites > 400 || w.Rings() != 8) {
			t.Errorf("the largest map has %d sites in %d rings", sites, w.Rings())
		}
	}
}

func TestGenerateRefusesWithAReason(t *testing.T) {
	cheap, crowded := worldtest.Config(), worldtest.Config()
	cheap.Travel.Multipliers[world.Forest] = 999
	crowded.Sites.PerRing, crowded.Rings.Growth = 50, 20
	for _, c := range []struct {
		size int
		cfg  world.Config
		want string
	}{
		{31, worldtest.Config(), "from 32 to 1024"},
		{1025, worldtest.Config(), "from 32 to 1024"},
		{32, cheap, "travel.multipliers.forest: 0.999 is out of range"},
		{32, world.Config{}, "names.ends"},
		{52, crowded, "lower sites.per_ring"},
	} {
		if _, err := world.Generate(1, c.size, c.cfg); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error with %q", err, c.want)
		}
	}
}

func TestOceanSurroundsTheLand(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		for p := range w.Bounds().Cells() {
			if !grown(w.Bounds(), -1).Contains(p) && w.Biome(p) != world.Ocean {
				t.Fatalf("%s on the edge at %v", w.Biome(p), p)
			}
		}
	})
}

func TestBiomesComeInPatches(t *testing.T) {
	least := worldtest.Config().Terrain.MinPatch
	eachSample(t, func(t fataler, w *world.World) {
		seen := make([]bool, w.Size()*w.Size())
		for p := range w.Bounds().Cells() {
			if seen[p.Y*w.Size()+p.X] {
				continue
			}
			if n := spread(w, p, seen, func(q world.Point) bool { return w.Biome(q) == w.Biome(p) }); n < least {
				t.Fatalf("a speck of %d cells of %s at %v", n, w.Biome(p), p)
			}
		}
	})
}

func census(w *world.World, area world.Rect) (cells [world.BiomeCount]int) {
	for p := range area.Cells() {
		cells[w.Biome(p)]++
	}
	return cells
}

func TestDefaultMapHasEveryBiomeAndAColdBack(t *testing.T) {
	var back, front [world.BiomeCount]int
	eachSample(t, func(t fataler, w *world.World) {
		if w.Size() != world.DefaultSize {
			return
		}
		if cells := census(w, w.Bounds()); slices.Min(cells[:]) < 50 {
			t.Fatalf("cells by biome: %v", cells)
		}
		for p := range rect(0, 0, 64, 64).Cells() {
			back[w.Biome(p)]++
			front[w.Biome(p.Add(at(64, 64)))]++
		}
	})
	if back[world.Tundra] < 4*front[world.Tundra] || front[world.Desert] < 4*back[world.Desert] {
		t.Errorf("cells by biome: %v at the back, %v in front", back, front)
	}
}

func TestFirstScreenIsVaried(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		home := w.Sites()[world.Home]
		var inSight [world.BiomeCount]int
		for p := range grown(home.Bounds, 8).Cells() {
			behind := p.X+p.Y < home.Bounds.Min.X+home.Bounds.Min.Y
			if w.Explored(p) && (behind || w.Biome(p) != world.Mountain) {
				inSight[w.Biome(p)]++
			}
			// The land of rivers has one in place of the bay.
			if w.Land() == world.Rivers && w.Explored(p) && w.Barrier(p) == world.River {
				inSight[world.Ocean]++
				inSight[world.Beach]++
			}
		}
		for _, b := range []world.Biome{
			world.Ocean, world.Beach, world.Plain, world.Savanna, world.Forest, world.Mountain,
		} {
			if inSight[b] < 6 {
				t.Fatalf("only %d cells of %s in sight", inSight[b], b)
			}
		}
	})
}

func TestRingsAreNestedSquares(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		var sides []int
		for i := range w.Rings() {
			extent := w.Ring(i).Max.Sub(w.Ring(i).Min)
			if extent.X != extent.Y || !grown(w.Ring(i), -10).Contains(w.Sites()[world.Home].Gate) {
				t.Fatalf("ring %d is %v", i, w.Ring(i))
			}
			sides = append(sides, extent.X)
		}
		if sides[0] != 32 || sides[len(sides)-1] != w.Size() || len(sides) > 8 || !slices.IsSorted(sides) ||
			w.Size() == world.DefaultSize && !slices.Equal(sides, []int{32, 56, 80, 104, 128}) {
			t.Fatalf("sides %v", sides)
		}
	})
}

func TestNewWorldIsUntouched(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		for p := range w.Bounds().Cells() {
			if w.Traffic(p) != 0 || w.Road(p) != world.NoRoad || w.Weather(p) != world.Clear ||
				w.Explored(p) && !w.Ring(0).Contains(p) {
				t.Fatalf("%+v under %s", w.Cell(p), w.Weather(p))
			}
		}
	})
}

func TestBoothsAreFewSingleAndOnOpenLand(t *testing.T) {
	inNarrows := 0
	eachSample(t, func(t fataler, w *world.World) {
		streetEnds := map[world.Point]bool{}
		for _, s := range w.Sites() {
			for _, p := range s.Streets {
				if s.Size == 3 && p.Distance(s.Gate) == 3 {
					streetEnds[p] = true
				}
			}
		}
		booths := w.Snapshot().Booths
		for _, p := range booths {
			if w.TollPercent(p) != 1 || !w.Drivable(p) || w.Explored(p) {
				t.Fatalf("booth at %+v", w.Cell(p))
			}
			for _, q := range neighbours(p) {
				if w.TollPercent(q) != 0 {
					t.Fatalf("booths touch at %v", p)
				}
			}
			bank := slices.ContainsFunc(w.Spans(), func(s world.Span) bool { return s.From == p })
			if !streetEnds[p] && !bank {
				inNarrows++
				near := census(w, grown(rect(p.X, p.Y, p.X+1, p.Y+1), 4))
				if max(near[world.Ocean], near[world.Mountain]) < 2 {
					t.Fatalf("the booth at %v is in open country", p)
				}
			}
			delete(streetEnds, p)
		}
		if len(streetEnds) > 0 || len(booths) > w.Size()*w.Size()/150 {
			t.Fatalf("%d booths, and none at %v", len(booths), streetEnds)
		}
	})
	if inNarrows < 50 {
		t.Errorf("only %d booths at passes and isthmuses", inNarrows)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, size := range []int{world.DefaultSize, world.MaxSize} {
		for _, land := range world.Lands() {
			b.Run(fmt.Sprint(size, "/", land), func(b *testing.B) {
				for seed := int64(0); b.Loop(); seed++ {
					generateLand(b, land, seed, size)
				}
			})
		}
	}
}
