package world_test

import (
	"slices"
	"strings"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

func span(kind world.Crossing, x0, y0, x1, y1 int) world.Span {
	return world.Span{Kind: kind, From: at(x0, y0), To: at(x1, y1)}
}

func TestSpanAtFindsTheShortestOrSaysWhyNot(t *testing.T) {
	s := worldtest.Draw(
		"..rr..AAA.....",
		"..rr..AAA.....",
		".~~~~~~~~~~~..",
		".~~~~~~~~~~~..",
		"..rrA.........",
		"..rr..........",
		"..rr..........",
		"..rr..........",
		"..rr..........",
		"..rr..........")
	const cliff = 32
	s.Features[1*s.Size+10], s.Explored[7*s.Size+4] = cliff, 0
	s.Spans = []world.Span{span(world.Ford, 1, 9, 4, 9)}
	w := restore(t, s)
	for _, c := range []struct {
		kind world.Crossing
		p    world.Point
		want world.Span
		err  error
	}{
		{world.Bridge, at(3, 5), span(world.Bridge, 1, 5, 4, 5), nil},
		{world.Bridge, at(4, 5), span(world.Bridge, 1, 5, 4, 5), nil},
		{world.Tunnel, at(7, 0), span(world.Tunnel, 5, 0, 9, 0), nil},
		{world.OwnFerry, at(11, 2), span(world.OwnFerry, 11, 1, 11, 4), nil},
		{world.OwnFerry, at(10, 2), span(world.OwnFerry, 0, 2, 12, 2), nil},
		{kind: world.OwnFerry, p: at(10, 1), err: world.ErrCliff},
		{kind: world.OwnFerry, p: at(3, 5), err: world.ErrNothingToCross},
		{kind: world.Tunnel, p: at(8, 7), err: world.ErrNothingToCross},
		{kind: world.Bridge, p: at(2, 2), err: world.ErrTooLong},
		{kind: world.Bridge, p: at(1, 4), want: span(world.Bridge, 1, 1, 1, 4)},
		{kind: world.Bridge, p: at(3, 4), err: world.ErrNoBank},
		{kind: world.Bridge, p: at(1, 7), err: world.ErrUnexplored},
		{kind: world.Bridge, p: at(1, 9), err: world.ErrTaken},
		{kind: world.Bridge, p: at(-1, 0), err: world.ErrOffMap},
		{kind: 99, p: at(3, 5), err: world.ErrNothingToCross},
	} {
		if got, err := w.SpanAt(c.kind, c.p, world.ExploredOnly); got != c.want || err != c.err {
			t.Errorf("a %s at %v: %+v, %v; want %+v, %v", c.kind, c.p, got, err, c.want, c.err)
		}
	}
}

func TestAClassicLandTakesTunnelsAndBridges(t *testing.T) {
	w := draw(t, ".^^^.~~.")
	for _, work := range []world.Span{span(world.Tunnel, 0, 0, 4, 0), span(world.Bridge, 4, 0, 7, 0)} {
		if got, err := w.SpanAt(work.Kind, at(4, 0), world.Anywhere); got != work || w.Open(got) != nil {
			t.Fatalf("got %+v, %v; want %+v", got, err, work)
		}
	}
	if route, err := world.NewRouter(w).Find(at(0, 0), at(7, 0), world.Anywhere); route.Cost != 7000 {
		t.Errorf("%+v, %v", route, err)
	}
}

func TestAPlannedSpanRoutesAsTheBuiltOneDoes(t *testing.T) {
	for _, land := range world.Lands() {
		w, r := generateLand(t, land, 3, 80), world.NewRand(3, 0)
		router := world.NewRouter(w)
		for built := 0; built < 12; {
			work, err := w.SpanAt(world.Bridge+world.Crossing(built%3), at(r.Intn(80), r.Intn(80)), world.Anywhere)
			if err != nil {
				continue
			}
			built++
			_ = router.BeginQuery(world.Query{From: work.From, To: work.To, With: work})
			router.Advance(80 * 80)
			planned, err := router.Result()
			if w.Crossing(work.Area().Min) != world.NoCrossing || err != nil || w.Open(work) != nil {
				t.Fatalf("%s: planning %+v: %v", land, work, err)
			}
			if driven, _ := router.Find(work.From, work.To, world.Anywhere); driven.Cost != planned.Cost {
				t.Errorf("%s: %+v was planned at %d and costs %d", land, work, planned.Cost, driven.Cost)
			}
		}
	}
}

func TestACrossingHasItsOwnMultiplierWhichCanBeRaised(t *testing.T) {
	s := worldtest.Draw(".r.~~.")
	ford, ferry := span(world.Ford, 0, 0, 2, 0), span(world.PublicFerry, 2, 0, 5, 0)
	s.Spans = []world.Span{ford, ferry}
	w := restore(t, s)
	trip := func() world.Cost {
		route, _ := world.NewRouter(w).Find(at(0, 0), at(5, 0), world.Anywhere)
		return route.Cost
	}
	const usual = 6000 + 1000 + 2*3500 + 1000
	since, _ := w.Changes(0, nil)
	if before := trip(); before != usual || !w.Hinder(ford, true) || w.Hinder(ford, true) || trip() != usual+12000 {
		t.Errorf("the trip cost %d, and %d in a flood", before, trip())
	}
	var changed []world.Point
	w.Changes(since, func(p world.Point) { changed = append(changed, p) })
	if !slices.Equal(changed, []world.Point{at(1, 0)}) || !w.Hinder(ford, false) || trip() != usual {
		t.Errorf("changed %v; after the flood the trip costs %d", changed, trip())
	}
	for range 50 {
		w.Pass(at(1, 0))
		w.Pass(at(3, 0))
	}
	if w.Road(at(1, 0)) != world.WornRoad || w.Road(at(3, 0)) != world.NoRoad || w.Traffic(at(3, 0)) != 50 {
		t.Errorf("the ford is %+v and the ferry %+v", w.Cell(at(1, 0)), w.Cell(at(3, 0)))
	}
}

func TestACrossingIsNeverHalfSeen(t *testing.T) {
	s := worldtest.Draw(".~~~~~~...")
	s.Explored, s.Spans = nil, []world.Span{span(world.PublicFerry, 0, 0, 7, 0)}
	w := restore(t, s)
	if w.Reveal(at(0, 0), 1, nil); !w.Explored(at(7, 0)) || w.Explored(at(8, 0)) {
		t.Error("seeing one end should reveal the far bank, and nothing beyond")
	}
}

func TestOnlyTheJSONCallsARiverABiome(t *testing.T) {
	s := worldtest.Draw(".r.A", ".r.")
	s.Spans = []world.Span{span(world.Ford, 0, 1, 2, 1)}
	w := restore(t, s)
	for p, parts := range map[world.Point][]string{
		at(1, 0): {`"biome":"river"`, `"travel_cost_multiplier":null`},
		at(1, 1): {`"biome":"river"`, `"travel_cost_multiplier":6.0`, `"crossing":"ford"`},
		at(3, 0): {`"biome":"mountain"`, `"travel_cost_multiplier":null`},
	} {
		text, _ := w.Cell(p).MarshalJSON()
		for _, part := range parts {
			if !strings.Contains(string(text), part) || w.Biome(at(1, 0)) != world.Plain {
				t.Errorf("%s lacks %s", text, part)
			}
		}
	}
}
