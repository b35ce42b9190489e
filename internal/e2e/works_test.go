//go:build !js

package e2e_test

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"zooroute/assets"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/game/work"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/world"
)

// hastyWorks is a data folder that opens works and lines at once, and has a work rise in a few hours.
func hastyWorks(t *testing.T) string {
	dir, figures := t.TempDir(), regexp.MustCompile(`("(?:level|hours|cell_hours)": )\d+`)
	for _, name := range []string{"works.json", "lines.json"} {
		data, err := fs.ReadFile(assets.Data(), name)
		rig.Must(t, err)
		rig.Must(t, os.WriteFile(filepath.Join(dir, name), figures.ReplaceAll(data, []byte("${1}1")), 0o600))
	}
	return dir
}

func TestABridgeIsSitedOnTheMapAndBuiltByALine(t *testing.T) {
	twin, err := game.New(gametest.Rules(t), game.Setup{Land: world.Rivers, Seed: seed, Size: 64})
	rig.Must(t, err)
	twin.RevealAll()
	twin.Player().Ledger.Earn(0, ledger.Rewards, 50_000)
	site, home := work.Middle(twin.WorkIdeas(world.Bridge)[0].Span), t.TempDir()
	saveIn(t, home, twin)
	args := []string{"-data", hastyWorks(t), "-quality", "low"}
	g := host.Start(t, driver.Options{Title: true, Home: home, Window: image.Pt(1000, 600), Args: args})
	g.ClickWidget("title.continue")
	awaitWidget(g, "tool.works")
	g.ClickWidget("tool.works")
	g.ClickCell(site)
	awaitWidget(g, "works.savings")
	g.Screenshot("ghost")
	g.ClickCell(site)
	g.WaitForEvent(event.WorkBegan{}.Name())
	g.ClickWidget("work.send")
	g.ClickWidget("speed.faster")
	finished := driver.Payload[event.WorkFinished](g.WaitForEvent(event.WorkFinished{}.Name()))
	if finished.Point() != site {
		t.Errorf("the bridge stands at %v, not %v", finished.Point(), site)
	}
	awaitWidget(g, "work.drive")
	g.Screenshot("bridge")
}
