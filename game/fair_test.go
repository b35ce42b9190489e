package game_test

import (
	"encoding/json"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fair"
	"zooroute/game/fauna"
	"zooroute/game/reserve"
	"zooroute/game/town"
	"zooroute/internal/gametest"
	"zooroute/world"
)

// award gives the first floats of the data, without their feats.
func award(g *game.Game, floats int) {
	g.State().Fair.Awards = nil
	for _, float := range g.Rules().Fair.Floats[:floats] {
		g.State().Fair.Awards = append(g.State().Fair.Awards, fair.Award{Float: float.ID})
	}
}

func TestEachFeatEarnsItsFloatOnce(t *testing.T) {
	for measure, achieve := range map[fair.Measure]func(*game.Game){
		fair.Hearts: func(g *game.Game) { do(t, g, game.FurnishPen{Pen: g.Park(g.Player()).Pens()[0].ID}) },
		fair.Stars: func(g *game.Game) {
			for _, species := range g.Rules().Bestiary.Species {
				g.Adopt(species.ID, fauna.Female, fauna.GoldenCoat)
			}
		},
		fair.Coats:     func(g *game.Game) { _ = json.Unmarshal([]byte(`{"zebra": "f"}`), &g.State().Looks) },
		fair.Species:   func(g *game.Game) { g.State().Holdings["lion"] = 1 },
		fair.Landmarks: func(g *game.Game) { g.RevealAll() },
		fair.Roadworks: func(g *game.Game) { g.State().Tally[career.WorkFinished]++ },
		fair.Reserves: func(g *game.Game) {
			g.RevealAll()
			for i, found := range g.State().Wilds.Found {
				if found.Landmark.IsReserve() {
					g.State().Wilds.Found[i].Stage = reserve.FullGrown
				}
			}
		},
		fair.Stories: func(g *game.Game) {
			tale := &g.State().Stories.Tales[0]
			tale.Chapter, tale.Phase = town.Chapters-1, town.Ended
		},
	} {
		g := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 64))
		float := &g.Rules().Fair.Floats[0]
		g.Rules().Fair.Floats, float.Measure, float.Target = g.Rules().Fair.Floats[:1], measure, 1000
		float.Target = g.Fair().Feats[0].Progress + 1
		if run(g, 2*calendar.Second); g.Floats() != 0 {
			t.Errorf("%s: earned one short of the target", measure)
		}
		achieve(g)
		earned := only[event.FloatEarned](run(g, 3*calendar.Second))
		if len(earned) != 1 || !g.Fair().Feats[0].Earned {
			t.Errorf("%s: earned %v, with %+v", measure, earned, g.Fair())
		}
	}
}

func TestASmallMapAsksForNoMoreThanItHas(t *testing.T) {
	for _, land := range world.Lands() {
		g := must(game.New(gametest.Rules(t), game.Setup{Land: land, Seed: 3, Size: world.MinSize}))
		g.RevealAll()
		run(g, calendar.Second)
		for _, feat := range g.Fair().Feats {
			if feat.Measure == fair.Landmarks && !feat.Earned {
				t.Errorf("%v: every landmark is found, and the float is at %+v", land, feat)
			}
			if feat.Measure == fair.Reserves && feat.Target > len(g.Reserves()) {
				t.Errorf("%v: %d reserves to grow, of %d", land, feat.Target, len(g.Reserves()))
			}
		}
		if v := g.Fair(); len(v.Feats) < v.Needed {
			t.Errorf("%v: %d floats needed, of %d", land, v.Needed, len(v.Feats))
		}
	}
}

func TestSixFloatsOpenTheFairAsOftenAsWished(t *testing.T) {
	g := gametest.NewOn(t, gametest.Rules(t), 1, 64)
	award(g, 5)
	refused(t, g, game.OpenFair{}, game.TooFewFloats)
	award(g, 6)
	run(g, calendar.Second)
	if _, held := g.Firsts()[game.FirstFinale]; held {
		t.Fatal("the Fair opened by itself")
	}
	first := g.Now()
	do(t, g, game.OpenFair{})
	run(g, calendar.Second)
	do(t, g, game.OpenFair{})
	if again := only[event.FairOpened](drain(g)); len(again) != 1 || again[0].Times != 2 {
		t.Errorf("held again: %v", again)
	}
	if g.Firsts()[game.FirstFinale] != first || g.Tally(career.FairOpened) != 1 {
		t.Errorf("finale at %d, counted %d times", g.Firsts()[game.FirstFinale], g.Tally(career.FairOpened))
	}
}

func TestTheOutermostRingsNeedFloats(t *testing.T) {
	for size, want := range map[int][]int{56: {0}, 80: {0, 0}, 104: {0, 0, 3}, 128: {0, 0, 1, 3}} {
		g := gametest.NewOn(t, gametest.Rules(t), 1, size)
		g.Rules().Fair.RingFloats, g.Rules().Fair.FreeRings = []int{1, 3}, 3
		setCoins(g, 100_000_000)
		for _, floats := range want {
			if floats > 0 {
				award(g, floats-1)
				refused(t, g, game.ExpandMap{}, game.TooFewFloats)
			}
			award(g, floats)
			do(t, g, game.ExpandMap{})
		}
		award(g, 0)
		if w := reload(t, g, g.Rules()).World(); w.OpenRings() != w.Rings() {
			t.Errorf("size %d: a save with no floats has %d of its %d rings", size, w.OpenRings(), w.Rings())
		}
	}
}

func TestFloatsOutlastASaveAndAFreshStart(t *testing.T) {
	g := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 64))
	award(g, 6)
	do(t, g, game.OpenFair{}, game.Reset{Perk: g.ResetOffer().Perks[0].ID})
	if v := reload(t, g, g.Rules()).Fair(); v.Earned != 6 || v.Held != 1 || !v.Feats[0].Earned {
		t.Errorf("left with %+v", v)
	}
}

func TestASaveFromBeforeTheFairEarnsWhatItDeserves(t *testing.T) {
	g := gametest.NewOn(t, gametest.Rules(t), 1, 64)
	g.State().Tally[career.RoadPaved], g.State().Fair = 1000, fair.Record{}
	g = reload(t, g, g.Rules())
	paved := func(f fair.Feat) bool { return f.Earned && f.Measure == fair.Roadworks }
	if g.Floats() != 1 || !slices.ContainsFunc(g.Fair().Feats, paved) {
		t.Errorf("opened with %+v", g.Fair())
	}
	g.State().Fair.Awards = slices.Repeat(g.State().Fair.Awards, 2)
	if g.Audit() == nil {
		t.Error("a float earned twice passed the audit")
	}
}

func TestTheFairgroundStandsInSightOnOpenLand(t *testing.T) {
	rules := gametest.Rules(t)
	for _, land := range world.Lands() {
		for seed := range int64(8) {
			g := must(game.New(rules, game.Setup{Land: land, Seed: seed, Size: []int{32, 64}[seed%2]}))
			for p := range fair.Ground(g.World()).Cells() {
				_, built := g.World().SiteAt(p)
				if built || !g.World().Explored(p) || !g.World().Drivable(p) || g.World().Biome(p) == world.Mountain {
					t.Errorf("%v, seed %d: it covers %v", land, seed, p)
				}
			}
		}
	}
}

func TestCatchingUpAwardsTheFloatsThatItUncovers(t *testing.T) {
	g := gametest.New(t, 1)
	g.RevealAll()
	if do(t, g, game.CatchUp{}); g.Floats() != 1 {
		t.Errorf("with every landmark in sight, the zoo has %d floats", g.Floats())
	}
}
