package world_test

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

func checkPlacesAreReachable(t fataler, w *world.World) {
	var reached []bool
	for ring := range w.Rings() {
		reached = make([]bool, w.Size()*w.Size())
		spread(w, w.ZoneCell(world.TruckDepot), reached, func(p world.Point) bool {
			return w.Drivable(p) && w.Ring(ring).Contains(p)
		})
		for _, s := range w.Sites() {
			if s.Ring <= ring && !reached[s.Gate.Y*w.Size()+s.Gate.X] {
				t.Fatalf("%s cannot be reached within ring %d", s.Name, ring)
			}
		}
		for _, l := range w.Landmarks() {
			if l.Ring <= ring && !reached[l.Cell.Y*w.Size()+l.Cell.X] {
				t.Fatalf("%s cannot be reached within ring %d", l.ID, ring)
			}
		}
	}
	for _, r := range w.Regions() {
		if w.Land() != world.Classic && w.Drivable(r.Heart) && !reached[r.Heart.Y*w.Size()+r.Heart.X] {
			t.Fatalf("%+v cannot be reached", r)
		}
	}
	if w.Size() >= world.DefaultSize && len(w.Landmarks()) != len(world.LandmarkIDs()) {
		t.Fatalf("%d landmarks", len(w.Landmarks()))
	}
}

func checkRiversReachTheSea(t fataler, w *world.World) {
	drained := make([]bool, w.Size()*w.Size())
	spread(w, at(0, 0), drained, func(p world.Point) bool { return w.Biome(p) == world.Ocean })
	isRiver := func(p world.Point) bool { return w.Barrier(p) == world.River }
	seen, rivers := make([]bool, len(drained)), 0
	for start := range w.Bounds().Cells() {
		if !isRiver(start) {
			continue
		}
		var course []world.Point
		for p := start; !drained[p.Y*w.Size()+p.X]; p = p.Add(w.Flow(p)) {
			if course = append(course, p); !isRiver(p) || len(course) > len(drained) {
				t.Fatalf("the river at %v ends or goes round at %v", start, p)
			}
		}
		for _, p := range course {
			drained[p.Y*w.Size()+p.X] = true
		}
		if seen[start.Y*w.Size()+start.X] {
			continue
		}
		rivers++
		rises := w.Biome(start) == world.Mountain
		spread(w, start, seen, func(p world.Point) bool {
			rises = rises || isRiver(p) && w.Biome(p) == world.Mountain
			return isRiver(p)
		})
		if !rises {
			t.Fatalf("the river at %v comes from no mountain", start)
		}
	}
	if w.Land() == world.Classic && rivers > 0 || w.Land() == world.Rivers && rivers == 0 {
		t.Fatalf("%d rivers", rivers)
	}
}

// The first rumours would otherwise send the only truck along the bank for minutes.
func TestTheFirstFordIsInSight(t *testing.T) {
	const seeds = 20
	inSight := 0
	for seed := range int64(seeds) {
		w := generateLand(t, world.Rivers, seed, 64)
		if slices.ContainsFunc(w.Spans(), func(s world.Span) bool { return w.Explored(s.From) && w.Explored(s.To) }) {
			inSight++
		}
	}
	if inSight < seeds-1 {
		t.Errorf("on %d seeds of %d", inSight, seeds)
	}
}

func TestEveryPlaceIsReachableWithinItsRing(t *testing.T) { eachSample(t, checkPlacesAreReachable) }
func TestRiversRunFromMountainsToTheSea(t *testing.T)     { eachSample(t, checkRiversReachTheSea) }

func TestAThousandSeedsOfEachLand(t *testing.T) {
	if os.Getenv("ZOOROUTE_LONG") == "" {
		t.Skip("it takes minutes; run make lands")
	}
	for _, land := range world.Lands() {
		t.Run(land.String(), func(t *testing.T) {
			t.Parallel()
			for size, seeds := range map[int]int64{world.MinSize: 1000, world.DefaultSize: 1000, world.MaxSize: 3} {
				for seed := range seeds {
					w := generateLand(t, land, seed, size)
					checkPlacesAreReachable(sampleT{t, w}, w)
					checkRiversReachTheSea(sampleT{t, w}, w)
					restore(sampleT{t, w}, w.Snapshot())
				}
			}
		})
	}
}

// A changed hash means that seeds players have shared now give other maps.
func TestEachLandIsTheSameEverywhere(t *testing.T) {
	for land, want := range map[world.Land]string{
		world.Rivers: "5c2b8916f0e3c5db", world.Archipelago: "1bf6b174c2dee360", world.Highlands: "bfe96fa1bfa76ab0",
	} {
		sum := sha256.New()
		for seed, size := range []int{32, 128, 201} {
			s := generateLand(t, land, int64(seed)<<40-7, size).Snapshot()
			s.Landmarks = nil // they have tests of their own
			if err := json.NewEncoder(sum).Encode(s); err != nil {
				t.Fatal(err)
			}
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != want {
			t.Errorf("%s: hash %s, want %s", land, got, want)
		}
	}
}

func TestEachLandHasWhatItIsKnownFor(t *testing.T) {
	type tally struct{ rivers, peaks, ferries, falls, cliffs, deltas, tolls, maps int }
	var lands [world.LandCount]tally
	eachSample(t, func(_ fataler, w *world.World) {
		if w.Size() != world.DefaultSize {
			return
		}
		sum := &lands[w.Land()]
		count := func(into *int, holds bool) {
			if holds {
				*into++
			}
		}
		for p := range w.Bounds().Cells() {
			count(&sum.rivers, w.Barrier(p) == world.River)
			count(&sum.peaks, w.Barrier(p) == world.Peak)
			count(&sum.falls, w.Falls(p))
			count(&sum.cliffs, w.Cliff(p))
			count(&sum.deltas, w.Biome(p) == world.Marsh && w.Biome(p.Add(w.Flow(p))) == world.Ocean)
		}
		for _, s := range w.Spans() {
			count(&sum.ferries, s.Kind == world.PublicFerry)
			count(&sum.tolls, w.TollPercent(s.From) > 0)
		}
		sum.maps++
	})
	rivers, isles, high := lands[world.Rivers], lands[world.Archipelago], lands[world.Highlands]
	if classic := lands[world.Classic]; classic != (tally{maps: classic.maps}) {
		t.Errorf("classic has %+v", classic)
	}
	if rivers.rivers < 3*max(isles.rivers, high.rivers)/2 || rivers.deltas < 3*rivers.maps ||
		isles.ferries < 4*max(rivers.ferries, high.ferries) || high.peaks < 2*max(rivers.peaks, isles.peaks) {
		t.Errorf("rivers %+v, archipelago %+v, highlands %+v", rivers, isles, high)
	}
	for _, land := range lands[1:] {
		if min(land.falls, land.tolls, land.cliffs/40) < land.maps {
			t.Errorf("too few falls, tolls or cliffs: %+v", land)
		}
	}
}

func TestRegionsShareOutTheLand(t *testing.T) {
	eachSample(t, func(t fataler, w *world.World) {
		cells := make([]int, len(w.Regions()))
		for p := range w.Bounds().Cells() {
			if r, ok := w.RegionAt(p); ok == (w.Biome(p) == world.Ocean) {
				t.Fatalf("%+v is in %+v", w.Cell(p), r)
			} else if ok {
				cells[r.Index]++
			}
		}
		names, characters := map[string]bool{}, map[world.Character]bool{}
		for i, r := range w.Regions() {
			if at, _ := w.RegionAt(r.Heart); at != r || names[r.Name] || w.Land() != world.Classic && cells[i] < 40 {
				t.Fatalf("%+v has %d cells, and its heart is in %+v", r, cells[i], at)
			}
			names[r.Name], characters[r.Character] = true, true
		}
		if w.Size() == world.DefaultSize && (len(names) < 8 || len(names) > 22 || len(characters) < 4) {
			t.Fatalf("%d regions, of %d characters", len(names), len(characters))
		}
	})
}

// shortcut is a work that cuts the trip from home to a site.
type shortcut struct {
	span    world.Span
	percent world.Cost
}

// shortcuts tries a bridge or a tunnel wherever the straight line to a site meets a barrier, and
// returns the best one for each site, best first, leaving out those that are nearly the same work.
func shortcuts(w *world.World) (found []shortcut) {
	router, home := world.NewRouter(w), w.Sites()[world.Home].Gate
	for _, site := range w.Sites()[1:] {
		cost := func(with world.Span) world.Cost {
			_ = router.BeginQuery(world.Query{From: home, To: site.Gate, With: with})
			router.Advance(w.Size() * w.Size())
			route, _ := router.Result()
			return route.Cost
		}
		before, best, d, steps := cost(world.Span{}), shortcut{}, site.Gate.Sub(home), home.Distance(site.Gate)
		for step := range steps {
			for _, kind := range []world.Crossing{world.Bridge, world.Tunnel} {
				span, err := w.SpanAt(kind, home.Add(at(d.X*step/steps, d.Y*step/steps)), world.Anywhere)
				if err != nil {
					continue
				}
				if percent := 100 - 100*cost(span)/before; percent > best.percent {
					best = shortcut{span, percent}
				}
			}
		}
		same := func(s shortcut) bool { return s.span.From.Distance(best.span.From) < 6 }
		if best.percent >= 34 && !slices.ContainsFunc(found, same) {
			found = append(found, best)
		}
	}
	slices.SortStableFunc(found, func(a, b shortcut) int { return cmp.Compare(b.percent, a.percent) })
	return found
}

func TestWellPlacedWorksMatter(t *testing.T) {
	const seeds = 15
	var counts []int
	firsts := map[world.Point]bool{}
	for seed := range int64(seeds) {
		found := shortcuts(generateLand(t, world.Rivers, seed, world.DefaultSize))
		if counts = append(counts, len(found)); len(found) > 0 {
			firsts[found[0].span.From] = true
		}
	}
	slices.Sort(counts)
	t.Logf("works that cut a trip by a third: %v; %d different best places", counts, len(firsts))
	if counts[seeds/2] < 3 || len(firsts) < seeds*2/3 {
		t.Fail()
	}
}

func TestGenerateLandRefusesWithAReason(t *testing.T) {
	released := worldtest.Config()
	released.Crossings, released.Lands = world.CrossingConfig{}, [world.LandCount]world.LandShape{}
	if _, err := world.Generate(1, 32, released); err != nil {
		t.Errorf("a Config without crossings makes no classic world: %v", err)
	}
	for land, want := range map[world.Land]string{world.Highlands: "highlands needs figures", 9: "unknown land 9"} {
		_, err := world.GenerateLand(land, 1, 32, released, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestRestoreNamesWhatIsWrongWithALand(t *testing.T) {
	type snapshot = world.Snapshot
	w := generateLand(t, world.Rivers, 1, 64)
	ford, home := w.Spans()[0], w.Sites()[world.Home].Gate
	for want, damage := range map[string]func(*snapshot){
		"land cannot be":             func(s *snapshot) { s.Land = world.LandCount },
		"features is not for":        func(s *snapshot) { s.Land = world.Classic },
		"features has 5 cells":       func(s *snapshot) { s.Features = s.Features[:5] },
		"features has the unknown":   func(s *snapshot) { s.Features[7] = 200 },
		"cannot lie on ocean":        func(s *snapshot) { s.Features[0] = 4 },
		"spans[0]: the cell is off":  func(s *snapshot) { s.Spans[0].To.X = 1 << 30 },
		"spans[0]: there is nothing": func(s *snapshot) { s.Spans[0].Kind = 99 },
		"spans[1]: something is":     func(s *snapshot) { s.Spans = []world.Span{ford, ford} },
		"hindered[0]":                func(s *snapshot) { s.Hindered = []world.Span{{}} },
		"hindered[1]":                func(s *snapshot) { s.Hindered = []world.Span{ford, ford} },
		"region_cells is missing":    func(s *snapshot) { s.RegionCells = nil },
		"region_cells has the":       func(s *snapshot) { s.RegionCells[0] = 255 },
		"region_cells gives no":      func(s *snapshot) { s.RegionCells[home.Y*64+home.X] = 0 },
		"regions[0].index":           func(s *snapshot) { s.Regions[0].Index = 3 },
		"regions[0].name":            func(s *snapshot) { s.Regions[0].Name = "" },
		"regions[0].character":       func(s *snapshot) { s.Regions[0].Character = world.CharacterCount },
		"regions[0].heart":           func(s *snapshot) { s.Regions[0].Heart = at(-1, 0) },
	} {
		s := w.Snapshot()
		damage(&s)
		if _, err := world.Restore(s, worldtest.Config()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
