//go:build !js

package e2e_test

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/fair"
	"zooroute/internal/e2e/driver"
	"zooroute/scenes/play/playtest"
	"zooroute/ui"
	"zooroute/world"
)

// wantSpent runs a gesture, and checks how many spending commands came of it.
func wantSpent(t *testing.T, g *driver.Game, what string, want int, gesture func()) {
	t.Helper()
	before := len(spending(t, g.Look()))
	gesture()
	g.Settle()
	if spent := spending(t, g.Look())[before:]; len(spent) != want {
		g.Screenshot("spent")
		t.Errorf("%s gave the commands %+v, want %d", what, spent, want)
	}
}

func TestADoubleTapOnTheGoalBuysNothing(t *testing.T) {
	g := host.Start(t, driver.Options{Seed: 42, Language: "fr", Window: image.Pt(390, 700)})
	g.Settle()
	card := g.Bounds("goal")
	wantSpent(t, g, "a double tap on the goal", 0, func() { g.DoubleTap(card.Max.Sub(image.Pt(30, 24))) })
	if len(g.Named("order.*")) == 0 {
		t.Errorf("the goal opened %v, which sells nothing", openWindows(g))
	}
}

// wealthyZoo is a home folder whose one save could do everything twice.
func wealthyZoo(t *testing.T) (home string, twin *game.Game) {
	_, g := playtest.New(t, seed, world.DefaultSize)
	for !g.Unlocked(game.FeaturePaving) {
		autoplay.Balanced.Run(g, 1, nil)
	}
	idle := func() bool { return len(g.Player().Nursery.Litters) == 0 && g.Player().Ledger.Balance() > 5000 }
	for !idle() {
		g.Step()
	}
	home = t.TempDir()
	saveIn(t, home, g)
	return home, g
}

func TestOneGestureSpendsOnce(t *testing.T) {
	home, twin := wealthyZoo(t)
	g := host.Start(t, driver.Options{Title: true, Home: home, Window: image.Pt(1280, 720)})
	g.ClickWidget("title.continue")
	awaitWidget(g, "wallet")
	g.ClickWidget("speed.pause")
	double := func(id ui.ID, want int) {
		t.Helper()
		at := g.Reach(id)
		wantSpent(t, g, "a double click on "+string(id), want, func() { g.DoubleClick(at) })
	}

	g.ClickWidget("tool.nursery")
	if pairs := g.Named("breed.*"); len(pairs) < 2 {
		t.Fatalf("the nursery offers only %v", pairs)
	}
	double(g.First("breed.*"), 1)
	g.Key(ebiten.KeyEscape)

	for range len(twin.Player().Trucks) + 2 {
		g.ClickCell(openLand(t, twin))
		double("send", 1)
	}
	g.ClickWidget("tool.trucks")
	orders := g.Named("cancel.*")
	double(orders[len(orders)-2], 1)
	g.Key(ebiten.KeyEscape)

	g.ClickCell(openRoad(t, twin))
	double("pave", 1)
	wantText(t, g, "land", "Paved road") // the second click chose no other cell

	g.ClickWidget("tool.trucks")
	animals := g.Named("animal.[0-9]*")
	g.ClickWidget(animals[len(animals)/2])
	double("animal.sell", 0)
	if len(g.Named("sell.*")) == 0 {
		t.Fatalf("Sell opened %v, with no buyer", openWindows(g))
	}
	double(g.First("sell.*"), 1)
}

// openRoad is a road that could be paved, with no site near enough to stand over it.
func openRoad(t *testing.T, twin *game.Game) world.Point {
	fairground := fair.Ground(twin.World()).Min
	return nearestCell(t, twin, 0, func(p world.Point) bool {
		near := func(site world.Site) bool { return site.Gate.Distance(p) < 7 }
		inSight := fairground.Distance(p) >= 7 && !slices.ContainsFunc(twin.World().Sites(), near)
		return inSight && twin.Check(game.Pave{Cell: p}) == nil
	})
}
