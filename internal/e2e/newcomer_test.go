//go:build !js

package e2e_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"zooroute/game/calendar"
	"zooroute/internal/e2e/driver"
	"zooroute/scenes/play"
)

// A newcomer who only ever taps the goal, then the plain thing to do there, must get on.
func TestTheGoalsLeadANewcomer(t *testing.T) {
	const minutes, leastGoals = 15, 9
	g := host.Start(t, driver.Options{Seed: 5, Language: "fr", Window: image.Pt(390, 700)})
	g.Settle()
	g.TapWidget("speed.faster")
	goals := map[string]bool{}
	for now := g.Look().Tick; now < minutes*60*calendar.Second && len(goals) < leastGoals; now = g.Look().Tick {
		if !g.Shows("goal") {
			g.Screenshot("no-goal")
			t.Fatalf("the goal is hidden, and %v are open", openWindows(g))
		}
		if goal, _, _ := strings.Cut(g.Text("goal"), "\n"); !goals[goal] {
			goals[goal] = true
			t.Logf("minute %.1f: %s", now.Duration().Minutes(), goal)
			g.Screenshot(fmt.Sprint("goal-", len(goals)))
		}
		followTheGoal(g)
		g.Tick(3 * play.UpdatesPerSecond)
	}
	if len(goals) < leastGoals {
		g.Screenshot("stuck")
		t.Errorf("met only %d goals in %d minutes: %v", len(goals), minutes, goals)
	}
}

func followTheGoal(g *driver.Game) {
	g.TapWidget("goal")
	if g.Shows("build.tray") {
		drawSomewhere(g)
	}
	tapEach(g, "animal.pet", "send", "breed.*", "arrange.build", "deliver.*", "fill.*", "expand", "buy_truck",
		"step.*", "offer.*", "order.*", "piece.*", "build.confirm")
	tapEach(g, "*.close", "*.close", "build.done")
}

// drawSomewhere drags the tool in hand down the lawn, and then to one side, where a pen leaves room for a path.
func drawSomewhere(g *driver.Game) {
	for _, stroke := range [...][2]image.Point{{{195, 230}, {195, 350}}, {{375, 310}, {300, 348}}} {
		g.Swipe(1, stroke[0], stroke[1])
		g.Settle()
		tapEach(g, "build.confirm")
	}
}

// tapEach taps the first widget of each pattern, if it is in view.
func tapEach(g *driver.Game, patterns ...string) {
	screen := g.Look()
	for _, pattern := range patterns {
		if named := screen.Named(pattern); len(named) > 0 && !g.Bounds(named[0]).Empty() {
			g.TapWidget(named[0])
			screen = g.Look()
		}
	}
}
