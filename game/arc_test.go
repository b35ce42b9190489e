package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/arc"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fair"
	"zooroute/game/goal"
	"zooroute/game/surplus"
	"zooroute/game/waiting"
	"zooroute/internal/gametest"
)

func TestNoGoalAsksForAFreshStart(t *testing.T) {
	for _, next := range gametest.Rules(t).Goals {
		if next.Place == goal.InReset || next.Measure == goal.Measure(career.ZooReset) {
			t.Errorf("%s does", next.ID)
		}
	}
}

func TestEveryLevelGivesSomethingAndNoneIsLaterThanItWas(t *testing.T) {
	rules := gametest.Rules(t)
	curve := must(rules.Tracks.Track(career.PlayerTrack)).Curve
	for level := 2; level <= 100; level++ {
		if level <= 25 && len(rules.LevelGifts(level)) == 0 {
			t.Errorf("level %d gives nothing", level)
		}
		if released := int64(100 * (level - 1) * (level - 1)); curve.Level(released).Number < level {
			t.Errorf("%d points no longer make level %d", released, level)
		}
	}
	if titles := [...]string{rules.Title(2), rules.Title(12)}; titles != [...]string{"", "director"} {
		t.Errorf("the titles are %q", titles)
	}
}

func TestASaveFromBeforeTheChaptersEntersByItsLevel(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	g.State().Goals = []goal.ID{"first_order", "reset"}
	g = reload(t, g, g.Rules())
	opened := only[event.ArcChapterOpened](drain(g))
	if len(opened) != 1 || opened[0].Chapter != "river" || len(g.Goals()) != arc.MostGoals || g.Goal().ID != "heart" {
		t.Errorf("it opened %v, with the goals %v", opened, g.Goals())
	}
	if again := reload(t, g, g.Rules()); again.Hash() != g.Hash() || !slices.Contains(g.GoalsReached(), "reset") {
		t.Errorf("it changed as it opened again, or lost one of %v", g.GoalsReached())
	}
}

func TestWhatWaitsComesMostUsefulFirstAndGoesWhenSeenTo(t *testing.T) {
	g, _ := crowded(t)
	kinds := func() (kinds []waiting.Kind) {
		for _, item := range g.Waiting() {
			if item.Ready() {
				kinds = append(kinds, item.Kind)
			}
		}
		return kinds
	}
	g.State().Tally[career.AnimalSold] = 4
	setCoins(g, 100) // too few for any upgrade
	if want := []waiting.Kind{waiting.Nursery, waiting.Rumour, waiting.Spare}; !slices.Equal(kinds(), want) {
		t.Errorf("%v wait, want %v", kinds(), want)
	}
	do(t, g, startingPair(g))
	do(t, g, game.FollowRumour{Rumour: g.Rumours()[0].ID}, game.SetSurplus{Fate: surplus.Sell})
	if len(kinds()) > 0 {
		t.Errorf("%v still wait", kinds())
	}
}

func TestTheFairWaitsOnceItsFloatsAreEarned(t *testing.T) {
	rules := gametest.Rules(t)
	rules.Fair.Needed, rules.Fair.Floats = 1, []fair.Float{{ID: "ark", Measure: fair.Species, Target: 1}}
	g := gametest.NewOn(t, rules, 1, 32)
	if run(g, calendar.Minute); g.Waiting()[0].Kind != waiting.Fair {
		t.Errorf("with %+v, %+v wait", g.Fair(), g.Waiting())
	}
	if do(t, g, game.OpenFair{}); g.Waiting()[0].Kind == waiting.Fair {
		t.Error("it still waits")
	}
}

func TestComingBackFinishesBirthsAndTripsOnce(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	rest := calendar.Tick(g.Rules().Welcome.PlayMinutes) * calendar.Minute
	tomorrow := game.ComeBack{Now: g.Clock() + realDay}
	refused(t, g, tomorrow, game.NothingMore)
	run(g, rest)
	do(t, g, game.BuyTruck{}, startingPair(g), order(cheapest(g)), game.FollowRumour{Rumour: g.Rumours()[0].ID})
	refused(t, g, game.ComeBack{Now: g.Clock() + realDay/2}, game.NothingMore)
	drain(g)
	now := g.Now()
	do(t, g, tomorrow)
	events := drain(g)
	news := only[event.WelcomedBack](events)
	if len(news) != 1 || news[0] != (event.WelcomedBack{Births: 1, Trips: 2}) || g.Now() != now {
		t.Errorf("the news is %+v, after %d ticks", news, g.Now()-now)
	}
	born, delivered := only[event.AnimalBorn](events), only[event.AnimalDelivered](events)
	if len(born) != 1 || len(delivered) == 0 || len(only[event.RumourReached](events)) != 1 || g.Audit() != nil {
		t.Errorf("%d were born and %d delivered; %v", len(born), len(delivered), g.Audit())
	}

	refused(t, g, game.ComeBack{Now: g.Clock() + realDay}, game.NothingMore) // the clock is wound on
	run(g, rest)
	do(t, g, game.SetClock{Now: g.Clock() - 2*realDay})
	refused(t, g, tomorrow, game.NothingMore) // or back, to have the same day again
	do(t, g, game.ComeBack{Now: tomorrow.Now + realDay})
}
