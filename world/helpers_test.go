package world_test

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

// fataler is what testing.T, testing.B and rapid.T have in common.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func at(x, y int) world.Point { return world.Point{X: x, Y: y} }

func rect(x0, y0, x1, y1 int) world.Rect { return world.Rect{Min: at(x0, y0), Max: at(x1, y1)} }

func grown(r world.Rect, by int) world.Rect {
	return rect(r.Min.X-by, r.Min.Y-by, r.Max.X+by, r.Max.Y+by)
}

func neighbours(p world.Point) [4]world.Point {
	return [4]world.Point{at(p.X+1, p.Y), at(p.X, p.Y+1), at(p.X-1, p.Y), at(p.X, p.Y-1)}
}

func cellsOf(s world.Site) []world.Point {
	return slices.Concat([]world.Point{s.Gate}, s.Buildings, s.Streets)
}

func generate(t fataler, seed int64, size int) *world.World {
	t.Helper()
	return generateLand(t, world.Classic, seed, size)
}

func generateLand(t fataler, land world.Land, seed int64, size int) *world.World {
	t.Helper()
	w, err := world.GenerateLand(land, seed, size, worldtest.Config(), nil)
	if err != nil {
		t.Fatalf("%s, seed %d, size %d: %v", land, seed, size, err)
	}
	return w
}

// nthLand takes the lands in turn.
func nthLand(n int) world.Land { return world.Land(n % world.LandCount) }

func restore(t fataler, s world.Snapshot) *world.World {
	t.Helper()
	w, err := world.Restore(s, worldtest.Config())
	if err != nil {
		t.Fatalf("%v", err)
	}
	return w
}

func draw(t fataler, rows ...string) *world.World {
	t.Helper()
	return restore(t, worldtest.Draw(rows...))
}

func plains(size int) world.Snapshot {
	s := worldtest.Draw(make([]string, size)...)
	for i := range s.Biomes {
		s.Biomes[i] = byte(world.Plain)
	}
	return s
}

// withZoo adds a zoo of one building, behind its gate.
func withZoo(s world.Snapshot, gate world.Point) world.Snapshot {
	s.Sites = append(s.Sites, world.Site{
		Index: world.SiteIndex(len(s.Sites)), ID: world.SiteID(gate.String()), Name: "Testville",
		Type: world.Zoo, Size: 1, Biome: world.Plain, Gate: gate,
		Buildings: []world.Point{at(gate.X, gate.Y-1)}, Bounds: rect(gate.X, gate.Y-1, gate.X+1, gate.Y),
	})
	return s
}

var (
	samplesOnce sync.Once
	samples     []*world.World
)

// eachSample checks, without changing them, new worlds of every land and many seeds and sizes.
func eachSample(t *testing.T, check func(t fataler, w *world.World)) {
	t.Helper()
	samplesOnce.Do(func() {
		r := world.NewRand(1, 0)
		for _, size := range []int{32, 32, 32, 32, 33, 41, 55, 56, 64, 79, 97, 128, 128} {
			for range 5 {
				samples = append(samples, generate(t, int64(r.Uint64()), size))
			}
		}
		for _, seed := range []int64{0, -1, math.MinInt64, math.MaxInt64} {
			samples = append(samples, generate(t, seed, world.DefaultSize))
		}
		samples = append(samples, generate(t, 5, 257))
		for _, land := range world.Lands()[1:] {
			for _, size := range []int{32, 32, 32, 33, 41, 56, 64, 79, 97, 128, 128, 128, 128, 201} {
				samples = append(samples, generateLand(t, land, int64(r.Uint64()), size))
			}
		}
	})
	for _, w := range samples {
		check(sampleT{t, w}, w)
	}
}

// sampleT adds to a failure what it takes to reproduce it.
type sampleT struct {
	*testing.T
	w *world.World
}

func (t sampleT) Fatalf(format string, args ...any) {
	t.T.Helper()
	t.T.Fatalf("%s, seed %d, size %d: %s", t.w.Land(), t.w.Seed(), t.w.Size(), fmt.Sprintf(format, args...))
}

// spread marks, by cell index, start and the cells joined to it that belong,
// and returns how many it marked.
func spread(w *world.World, start world.Point, seen []bool, belongs func(world.Point) bool) int {
	seen[start.Y*w.Size()+start.X] = true
	found := []world.Point{start}
	for i := 0; i < len(found); i++ {
		for _, p := range neighbours(found[i]) {
			if index := p.Y*w.Size() + p.X; w.Contains(p) && !seen[index] && belongs(p) {
				seen[index] = true
				found = append(found, p)
			}
		}
	}
	return len(found)
}

func wearIntoRoad(w *world.World, p world.Point) {
	for w.Drivable(p) && !w.Crossing(p).Ferry() && w.Road(p) == world.NoRoad {
		w.Pass(p)
	}
}
