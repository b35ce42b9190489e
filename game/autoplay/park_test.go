package autoplay_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/goal"
	"zooroute/game/park"
	"zooroute/internal/gametest"
)

func TestTheGoalsTeachTheParkInTenMinutes(t *testing.T) {
	for _, style := range []autoplay.Style{autoplay.Balanced, autoplay.Casual} {
		g := gametest.New(t, 3)
		style.Run(g, 10, nil)
		for _, lesson := range []goal.ID{"heart", "draw_pen", "lay_path"} {
			if !slices.Contains(g.GoalsReached(), lesson) {
				t.Errorf("%s has not reached %s, and is at %s", style, lesson, g.Goal().ID)
			}
		}
	}
}

func TestBalancedDrawsItsParkAndCasualHasItArranged(t *testing.T) {
	play := func(style autoplay.Style) (drawn, arranged, heartsPerHundred int) {
		g := gametest.New(t, 2)
		g.Observe(func(_ calendar.Tick, c game.Command) {
			if build, ok := c.(game.Build); ok {
				if _, ok := build.Edit.(park.DrawPen); ok {
					drawn++
				}
			} else if _, ok := c.(game.BuildEnclosure); ok {
				arranged++
			}
		})
		style.Run(g, 20, nil)
		for r := range g.Park(g.Player()).Residents() {
			heartsPerHundred += 100 * r.Hearts
		}
		return drawn, arranged, heartsPerHundred / len(g.Player().Animals)
	}
	drawn, arranged, sought := play(autoplay.Balanced)
	if drawn < 3 || arranged > 0 {
		t.Errorf("balanced drew %d pens and had %d arranged", drawn, arranged)
	}
	drawn, arranged, chanced := play(autoplay.Casual)
	if drawn > 1 || arranged < 2 {
		t.Errorf("casual drew %d pens and had %d arranged", drawn, arranged)
	}
	if sought <= chanced {
		t.Errorf("a hundred of balanced's animals have %d hearts, and of casual's %d", sought, chanced)
	}
}
