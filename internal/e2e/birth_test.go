//go:build !js

package e2e_test

import (
	"image"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/nursery"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/scenes/play/playtest"
	"zooroute/ui"
	"zooroute/world"
)

func TestABirthIsRevealedWithoutStoppingPlayAndAnotherBabyIsKept(t *testing.T) {
	_, twin := playtest.New(t, seed, world.DefaultSize)
	twin.Rules().Unlocks[game.FeatureNursery] = 1
	rig.Must(t, twin.Do(twin.Forecasts()[0].Command()))
	for twin.Now() < twin.Player().Nursery.Litters[0].Due-5*calendar.Second {
		twin.Step()
	}
	home := t.TempDir()
	saveIn(t, home, twin)
	g := host.Start(t, driver.Options{Title: true, Home: home, Window: image.Pt(390, 700)})
	g.TapWidget("title.continue")
	g.WaitUntil("the baskets come", func() bool { return g.Shows("ceremony.skip") })
	if babies := g.Named("ceremony.baby.*"); len(babies) > 0 {
		t.Errorf("%v show before the pause", babies)
	}
	g.Screenshot("baskets")
	g.WaitUntil("they open", func() bool { return len(g.Named("ceremony.baby.*")) == nursery.Baskets })
	if g.TapWidget("tool.nursery"); !g.Shows("nursery") {
		t.Error("the ceremony kept a tap from the toolbar")
	}
	g.Screenshot("babies")
	g.TapWidget(g.First("ceremony.choose.*"))
	first := g.Text("brood.meet")
	g.TapWidget(g.First("keep_baby.*"))
	if g.WaitForEvent(event.BabyChosen{}.Name()); g.Text("brood.meet") == first {
		t.Errorf("the panel still says %q", first)
	}
	for _, id := range []ui.ID{"brood.close", "tool.settings", "help.open"} {
		g.TapWidget(id)
	}
	if g.Shows("keys.reset") {
		t.Error("a player with no keys is shown the shortcuts")
	}
}
