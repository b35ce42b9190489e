package world_test

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

// liveIn gives a new world works, roads, paving, tracks through the fog and weather.
func liveIn(w *world.World, r *world.Rand) {
	router, sites := world.NewRouter(w), w.Sites()
	for range r.Intn(w.Rings()) {
		w.OpenNextRing()
	}
	for try := range 3 * w.Size() {
		kind, p := world.Bridge+world.Crossing(try%3), at(r.Intn(w.Size()), r.Intn(w.Size()))
		if span, err := w.SpanAt(kind, p, world.Anywhere); err == nil && r.Chance(40) && w.Open(span) == nil {
			w.Hinder(w.Spans()[r.Intn(len(w.Spans()))], r.Chance(50))
		}
	}
	for range 6 {
		route, _ := router.Find(sites[r.Intn(len(sites))].Gate, sites[r.Intn(len(sites))].Gate, world.Anywhere)
		for _, p := range route.Path {
			wearIntoRoad(w, p)
			w.Reveal(p, 2, nil)
		}
		w.Pave(route.Path[:r.Intn(len(route.Path))])
	}
	w.SetClimate(int64(20 + r.Intn(1000)))
}

func allowedBy(w *world.World, access world.Access) func(world.Point) bool {
	return func(p world.Point) bool {
		inRings := w.OpenArea().Contains(p) && (access == world.OpenRingsOnly || w.Explored(p))
		return w.Drivable(p) && (access == world.Anywhere || inRings)
	}
}

func randomCell(w *world.World, r *world.Rand, wanted func(world.Point) bool) world.Point {
	for {
		if p := at(r.Intn(w.Size()), r.Intn(w.Size())); wanted(p) {
			return p
		}
	}
}

// drive checks that the route can be followed at its stated cost, and counts its turns.
func drive(
	t fataler, w *world.World, route world.Route, from, to world.Point, allowed func(world.Point) bool,
) (turns int) {
	t.Helper()
	path, total := route.Path, world.Cost(0)
	for i := 1; i < len(path); i++ {
		if !allowed(path[i]) || path[i].Distance(path[i-1]) != 1 {
			t.Fatalf("step %d of %v is not allowed", i, path)
		}
		cost, _ := w.TravelCost(path[i])
		total += cost
		if i > 1 && path[i].Sub(path[i-1]) != path[i-1].Sub(path[i-2]) {
			turns++
		}
	}
	if path[0] != from || path[len(path)-1] != to || total != route.Cost {
		t.Fatalf("from %v to %v at cost %d: %+v", from, to, total, route)
	}
	return turns
}

func checkRandomTrips(t fataler, w *world.World, r *world.Rand, trips int) {
	t.Helper()
	router, piecemeal := world.NewRouter(w), world.NewRouter(w)
	for trip := range trips {
		access := world.Access(trip % 3)
		allowed := allowedBy(w, access)
		from, to := randomCell(w, r, allowed), randomCell(w, r, allowed)
		route, err := router.Find(from, to, access)
		if cost, turns, found := dijkstra(w, from, to, allowed); !found {
			if !errors.Is(err, world.ErrNoRoute) {
				t.Fatalf("seed %d, %v to %v: got %v, want no route", w.Seed(), from, to, err)
			}
		} else if err != nil || route.Cost != cost || drive(t, w, route, from, to, allowed) != turns {
			t.Fatalf("seed %d: got %+v, %v; want cost %d with %d turns", w.Seed(), route, err, cost, turns)
		}

		if err := piecemeal.Begin(from, to, access); err != nil {
			t.Fatalf("%v", err)
		}
		for done := false; !done; {
			budget, spent := r.Intn(40), 0
			if spent, done = piecemeal.Advance(budget); spent > budget || !done && spent != budget {
				t.Fatalf("spent %d of %d", spent, budget)
			}
		}
		if again, errAgain := piecemeal.Result(); errAgain != err || !reflect.DeepEqual(again, route) {
			t.Fatalf("piecemeal: %+v, %v; at once: %+v, %v", again, errAgain, route, err)
		}
	}
}

func TestRoutesAreCheapestThenStraightest(t *testing.T) {
	for seed, size := range []int{32, 32, 40, 48, 56, 56, 64, 64, 80, 80, 100, 100, 128, 128, 128, 128} {
		w, r := generateLand(t, nthLand(seed), int64(seed), size), world.NewRand(int64(seed), 0)
		liveIn(w, &r)
		checkRandomTrips(t, w, &r, 24)
	}
}

// The queue is sized from the costs, so the ends of their ranges matter.
func TestRoutesAreBestWhateverTheFigures(t *testing.T) {
	for seed := range int64(300) {
		r := world.NewRand(seed, 0)
		within := func(low, high int) int { return []int{low, high, low + r.Intn(high-low)}[r.Intn(3)] }
		cfg := worldtest.Config()
		for b := range cfg.Travel.Multipliers {
			cfg.Travel.Multipliers[b] = within(1000, 20000)
		}
		cfg.Travel.RoadSpeed, cfg.Travel.PavedSpeed = within(1000, 3000), within(1000, 3000)
		cfg.Travel.StormSpeed = within(100, 1000)
		cfg.Weather.StormPercent = 40
		s := plains(12)
		s.Seed, s.ClimateStep = seed, 100
		biomes, paved := 2+r.Intn(8), r.Intn(101)
		for i := range s.Biomes {
			if r.Chance(40) {
				s.Biomes[i] = byte(r.Intn(biomes))
			}
			if s.Biomes[i] != byte(world.Ocean) && r.Chance(paved) {
				s.Roads[i] = byte(world.PavedRoad)
			}
		}
		w, err := world.Restore(s, cfg)
		if err != nil {
			t.Fatal(err)
		}
		checkRandomTrips(t, w, &r, 4)
	}
}

func TestRefusalsGiveTheirReason(t *testing.T) {
	s := withZoo(worldtest.Draw(
		"..~...",
		"..~...",
		"~~~..."), at(1, 1))
	s.Rings = []world.Rect{rect(0, 0, 5, 5), rect(0, 0, 6, 6)}
	s.Explored[2] = 0
	router := world.NewRouter(restore(t, s))
	for _, c := range []struct {
		end    world.Point
		access world.Access
		want   error
	}{
		{at(-1, 0), world.ExploredOnly, world.ErrOffMap},
		{at(5, 0), world.ExploredOnly, world.ErrOutsideRings},
		{at(5, 0), world.OpenRingsOnly, world.ErrOutsideRings},
		{at(5, 0), world.Anywhere, world.ErrNoRoute},
		{at(2, 0), world.ExploredOnly, world.ErrUnexplored},
		{at(2, 0), world.OpenRingsOnly, world.ErrImpassable},
		{at(1, 0), world.Anywhere, world.ErrImpassable},
		{at(0, 0), world.ExploredOnly, nil},
	} {
		_, there := router.Find(at(0, 0), c.end, c.access)
		_, back := router.Find(c.end, at(0, 0), c.access)
		_, result := router.Result()
		if there != c.want || back != c.want || result != c.want {
			t.Errorf("%v, access %d: %v; %v; %v; want %v", c.end, c.access, there, back, result, c.want)
		}
	}
}

func TestFogGivesNothingAway(t *testing.T) {
	for seed := range int64(8) {
		w, r := generateLand(t, nthLand(int(seed)), seed, 56), world.NewRand(seed, 0)
		liveIn(w, &r)
		s := w.Snapshot()
		s.Sites = slices.DeleteFunc(s.Sites, func(site world.Site) bool { return !w.Explored(site.Gate) })
		for i := range s.Sites {
			s.Sites[i].Index = world.SiteIndex(i)
		}
		s.Traffic, s.Booths, s.Landmarks, s.Regions = nil, nil, nil, nil
		// Fog lifted before a work was opened may have left part of it hidden.
		for _, span := range s.Spans {
			for p := range grown(span.Area(), 1).Cells() {
				if w.Contains(p) {
					s.Explored[p.Y*s.Size+p.X] = 1
				}
			}
		}
		w = restore(t, s)
		for i, explored := range s.Explored {
			if explored == 0 {
				hidden := r.Intn(2)
				s.Biomes[i], s.Roads[i] = byte(hidden)*byte(world.Plain), byte(hidden)*byte(world.PavedRoad)
				if s.Features != nil {
					s.Features[i] = 0
				}
			}
		}
		twin := restore(t, s)
		one, other := world.NewRouter(w), world.NewRouter(twin)
		for range 100 {
			from := randomCell(w, &r, w.Explored)
			to := randomCell(w, &r, func(p world.Point) bool { return w.Explored(p) || r.Chance(10) })
			a, errA := one.Find(from, to, world.ExploredOnly)
			b, errB := other.Find(from, to, world.ExploredOnly)
			if errA != errB || !reflect.DeepEqual(a, b) {
				t.Fatalf("seed %d, %v to %v: %+v, %v against %+v, %v", seed, from, to, a, errA, b, errB)
			}
			for kind := world.Bridge; kind < world.CrossingCount; kind++ {
				a, errA := w.SpanAt(kind, to, world.ExploredOnly)
				if b, errB := twin.SpanAt(kind, to, world.ExploredOnly); errA != errB || a != b {
					t.Fatalf("seed %d, a %s at %v: %+v, %v against %+v, %v", seed, kind, to, a, errA, b, errB)
				}
			}
		}
	}
}

func TestSearchSurvivesAChangingWorld(t *testing.T) {
	w, r := generateLand(t, world.Rivers, 1, 80), world.NewRand(1, 0)
	router, from := world.NewRouter(w), w.Sites()[world.Home].Gate
	if _, done := router.Advance(10); !done {
		t.Error("a router that never began has work to do")
	}
	for _, s := range w.Sites()[1:] {
		if err := router.Begin(from, s.Gate, world.Anywhere); err != nil {
			t.Fatal(err)
		}
		for done := false; !done; _, done = router.Advance(30) {
			if _, err := router.Result(); err != world.ErrUnfinished {
				t.Fatalf("half way: %v", err)
			}
			w.SetClimate(int64(r.Intn(1000)))
			wearIntoRoad(w, randomCell(w, &r, w.Drivable))
		}
		route, err := router.Result()
		if err != nil {
			t.Fatal(err)
		}
		drive(t, w, route, from, s.Gate, w.Drivable)
	}
}

func TestRouterRemembersNothing(t *testing.T) {
	w := draw(t, "...", "...")
	router := world.NewRouter(w)
	first, _ := router.Find(at(0, 0), at(2, 1), world.Anywhere)
	for p := range rect(0, 0, 3, 2).Cells() {
		if !slices.Contains(first.Path, p) {
			wearIntoRoad(w, p)
		}
	}
	if second, _ := router.Find(at(0, 0), at(2, 1), world.Anywhere); first.Cost != 3000 || second.Cost != 2600 {
		t.Errorf("before the road %+v, after %+v", first, second)
	}
}

func TestFindAllocatesOnlyThePath(t *testing.T) {
	w := generate(t, 1, 128)
	router, sites := world.NewRouter(w), w.Sites()
	allocations := testing.AllocsPerRun(5, func() {
		if _, err := router.Find(sites[0].Gate, sites[len(sites)-1].Gate, world.Anywhere); err != nil {
			t.Fatal(err)
		}
	})
	if allocations != 1 {
		t.Errorf("%v allocations", allocations)
	}
}
