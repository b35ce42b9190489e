//go:build !js

package e2e_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/event"
	"zooroute/internal/e2e/driver"
)

func TestTheLogSurvivesAReload(t *testing.T) {
	options := small()
	options.Home = t.TempDir()
	g := host.Start(t, options)
	g.ClickWidget("speed.faster")
	g.WaitForEvent(event.UpkeepPaid{}.Name())
	g.ClickWidget("speed.pause")
	g.ClickWidget("tool.log")
	before := g.Text("log")
	if !strings.Contains(before, "Day 2") {
		t.Fatalf("after a midnight the log says %q", before)
	}
	g.Key(ebiten.KeyEscape)
	g.Quit()

	g = host.Start(t, driver.Options{Title: true, Home: options.Home, Window: options.Window})
	g.ClickWidget("title.continue")
	awaitWidget(g, "wallet")
	g.ClickWidget("tool.log")
	g.Screenshot("log")
	_, lines, _ := strings.Cut(before, "Day 2")
	if after := g.Text("log"); !strings.Contains(after, "Day 2"+lines) {
		t.Errorf("the log said %q, and now says %q", before, after)
	}
}
