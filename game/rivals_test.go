package game_test

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/visitors"
	"zooroute/game/work"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func TestRivalsWaitForThePlayersLevel(t *testing.T) {
	g := must(game.New(gametest.Rules(t), game.Setup{Land: world.Rivers, Seed: 1, Size: world.DefaultSize}))
	for range 20 * calendar.Minute {
		g.Step()
		for _, z := range g.Zoos()[1:] {
			if o := z.Trucks[0].Order; len(z.Lines) > 0 || o != nil && o.Visit.Landmark != "" {
				t.Fatalf("at level %d, zoo %d has a line or goes to a reserve", g.Level().Number, z.Site)
			}
		}
	}
}

func TestRivalsUseTheWildsAndLeaveThePlayersAlone(t *testing.T) {
	g := charted(t, gametest.Rules(t), 4, 99)
	g.RevealAll()
	run(g, g.Rules().Calendar.Day())
	reserves := g.Snapshot().State.Wilds
	errands, adopted := map[game.OrderKind]bool{}, map[fauna.AnimalID]*game.Zoo{}
	for range 50 * calendar.Minute {
		g.Step()
		for _, z := range g.Zoos()[1:] {
			if o := z.Trucks[0].Order; o != nil {
				if errands[o.Kind] = true; o.Visit.Done {
					adopted[o.Animal.ID] = z
				}
			}
		}
		if g.Now()%calendar.Minute == 0 {
			if err := g.Audit(); err != nil {
				t.Fatal(err)
			}
		}
	}

	if !errands[game.Visit] || !errands[game.SetFree] {
		t.Errorf("their errands were %v", errands)
	}
	arrived := func(id fauna.AnimalID) bool { _, ok := adopted[id].Animal(id); return ok }
	if !slices.ContainsFunc(slices.Collect(maps.Keys(adopted)), arrived) {
		t.Errorf("none of %d adopted animals lives in its zoo", len(adopted))
	}
	if !slices.ContainsFunc(g.Flows(), func(f visitors.Flow) bool { return f.Zoo != world.Home && f.Riders > 0 }) {
		t.Error("no line brings a rival any visitors")
	}
	if !slices.ContainsFunc(g.AllWorks(), func(w work.Work) bool { return w.Stage() == work.Finished }) {
		t.Errorf("no rival has finished a work: %+v", g.AllWorks())
	}

	if len(g.Works()) > 0 || len(g.Lines()) > 0 || !reflect.DeepEqual(g.State().Wilds, reserves) {
		t.Error("the player's works, lines or reserves have changed")
	}
	for _, e := range drain(g) {
		for _, subject := range []string{"LINE_", "WORK_", "EXPEDITION_", "ANIMAL_"} {
			if name := e.Event.Name(); strings.HasPrefix(string(name), subject) {
				t.Fatalf("the player is told of a rival's %s", name)
			}
		}
	}
	if reload(t, g, g.Rules()).Hash() != g.Hash() {
		t.Error("a save changes the game")
	}
}

func TestARivalsWorkIsNotThePlayersToCallOffOrPayFor(t *testing.T) {
	g := charted(t, gametest.Rules(t), 4, 99)
	mine := game.WorkFor(g.WorkIdeas(world.Bridge)[0])
	price := must(g.DraftWork(mine)).Price
	runUntil(t, g, func() bool { return len(g.AllWorks()) > 0 })
	refused(t, g, game.CallOffWork{Work: g.AllWorks()[0].ID}, game.NoSuchWork)
	if now := must(g.DraftWork(mine)).Price; now != price {
		t.Errorf("the player's first bridge has gone from %d to %d coins", price, now)
	}
}

func TestRivalsLiveByTheSameRules(t *testing.T) {
	g := gametest.NewOn(t, gametest.Rules(t), 1, 64)
	seen, bred := map[game.OrderID]game.OrderKind{}, false
	for range 25 * calendar.Minute {
		g.Step()
		for _, z := range g.Zoos()[1:] {
			bred = bred || len(z.Nursery.Litters) > 0
			for o := range z.Orders() {
				if seen[o.ID] == "" && o.Kind == game.Fetch && g.Now()-o.Animal.Since < g.Rules().Calendar.Day() {
					t.Fatal("a bot took fresh stock")
				}
				seen[o.ID] = o.Kind
			}
		}
	}
	kinds := slices.Collect(maps.Values(seen))
	if !bred || !slices.Contains(kinds, game.Fetch) || !slices.Contains(kinds, game.Sell) {
		t.Errorf("bred: %v; orders: %v", bred, kinds)
	}
	if ranks := g.Ranking(); !ranks[len(ranks)-1].Zoo.IsPlayer() || g.Level().Experience > 20 {
		t.Error("an idle player is not last, or has the bots' experience")
	}
}
