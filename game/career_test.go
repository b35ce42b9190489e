package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/internal/gametest"
)

const realDay game.WallTime = 24 * 60 * 60

func TestPettingIsCappedEachRealDay(t *testing.T) {
	g := gametest.New(t, 1)
	pet := func() (gained int64) {
		for range 50 {
			do(t, g, game.Pet{Animal: g.Player().Animals[0].ID})
		}
		for _, e := range only[event.AnimalPetted](drain(g)) {
			gained += e.Experience
		}
		return gained
	}
	first := pet()
	run(g, g.Rules().Calendar.Days(2))
	again := pet()
	do(t, g, game.SetClock{Now: g.Clock() + realDay})
	if tomorrow := pet(); first != 20 || again != 0 || tomorrow != 20 {
		t.Errorf("gained %d, then %d, and %d the next day", first, again, tomorrow)
	}
	refused(t, g, game.SetClock{Now: g.Clock() - 1}, game.ClockBackwards)
}

func TestTheStreakRewardsAndForgives(t *testing.T) {
	g := gametest.New(t, 1)
	for _, visit := range []struct{ after, days int }{{1, 2}, {2, 3}, {1, 4}, {9, 1}} {
		before := g.Level().Experience
		do(t, g, game.SetClock{Now: g.Clock() + game.WallTime(visit.after)*realDay})
		gained, kept := g.Level().Experience-before, only[event.StreakKept](drain(g))
		if g.Streak().Current != visit.days || gained != int64(15*visit.days) || len(kept) != 1 {
			t.Errorf("%+v: streak %+v, gained %d", visit, g.Streak(), gained)
		}
	}
	if g.Streak().Best != 4 {
		t.Errorf("the best is %d", g.Streak().Best)
	}
}

func TestASeasonEndsInTheHistory(t *testing.T) {
	g := must(autoplay.Play(gametest.Rules(t), 1, 8))
	do(t, g, game.SetClock{Now: g.Clock() + 100*realDay})
	tracks := g.Career()
	player, season := tracks[0], tracks[len(tracks)-1]
	if len(tracks) != 4 || player.Level != g.Level() || !player.Milestones[0].Reached || player.Milestones[3].Reached {
		t.Errorf("the career is %+v", tracks)
	}
	const welcome = 10 // for coming back
	if season.Season != "2026-q2" || season.Level.Experience != welcome || len(season.History) != 1 {
		t.Fatalf("the season is %+v", season)
	}
	if season.History[0].Level.Experience != season.Lifetime-welcome {
		t.Errorf("the season is %+v", season)
	}
}

func TestAdmiredAnimalsEarnStarsAndTheRecordStaysSmall(t *testing.T) {
	g := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 32))
	sold, appeal := g.Adopt("zebra", fauna.Male, fauna.CommonCoat), g.Appeal(g.Player())
	stars := only[event.StarEarned](run(g, 30*calendar.Minute)) // with the player's clock standing still
	a := g.Player().Animals[0]
	if len(stars) == 0 || a.Stars != g.Stardom(a.ID).Number-1 || g.Appeal(g.Player()) <= appeal {
		t.Errorf("%+v is at %+v", a, g.Stardom(a.ID))
	}
	do(t, g, game.SellAnimal{Animal: sold.ID, Buyer: firstCity(g).Index})
	run(g, g.Rules().Calendar.Days(3))
	record := g.Snapshot().Career
	if len(record.Activities) > 20 || g.Stardom(sold.ID).Experience != 0 {
		t.Errorf("%d activities are kept, and a sold animal has %+v", len(record.Activities), g.Stardom(sold.ID))
	}
}

func TestGoalsComeInOrderAndAlwaysPointSomewhere(t *testing.T) {
	g := gametest.New(t, 1)
	if hint := g.Hint(); g.Goal().ID != "first_order" || !hint.OnMap || len(g.OffersAt(hint.Site)) == 0 {
		t.Errorf("the first goal is %+v, at %+v", g.Goal(), hint)
	}
	chain := slices.DeleteFunc(slices.Clone(g.Rules().Goals), func(next goal.Goal) bool {
		return next.Place == goal.InWorks // which a classic land skips
	})
	for range 45 {
		autoplay.Balanced.Run(g, 1, nil)
		next, hint := g.Goal(), g.Hint()
		_, heard := g.Rumour(hint.Rumour)
		first := slices.IndexFunc(chain, func(c goal.Goal) bool { return !slices.Contains(g.GoalsReached(), c.ID) })
		if next.Goal != chain[first] || next.Progress >= next.Target {
			t.Fatalf("the goal is %+v after %v", next, g.GoalsReached())
		}
		if hint.OnMap && !heard && !g.World().Explored(hint.Cell) {
			t.Fatalf("%s points into the fog: %+v", next.ID, hint)
		}
	}
	if !slices.Contains(g.GoalsReached(), "pave") {
		t.Errorf("stuck at %+v", g.Goal())
	}
	if g.Rules().Goals = nil; g.Goal().ID != goal.Beyond {
		t.Errorf("after the chain comes %+v", g.Goal())
	}
}

func TestACollectionsStrideMovesOnToCoats(t *testing.T) {
	g := gametest.NewOn(t, gametest.Rules(t), 1, 32)
	bears := func(g *game.Game) game.Stride {
		all := g.Collections()
		return g.Stride(all[slices.IndexFunc(all, func(c game.Collection) bool { return c.Code == "bears" })])
	}
	for want, levels := range map[game.Stride][3]int{
		{Level: 1, Have: 2, Need: 3}: {3, 3, 0},
		{Level: 2, Have: 1, Need: 2}: {1, 3, 1},
		{Level: 3, Have: 1, Need: 3}: {2, 3, 1},
		{Level: 1, Have: 3, Need: 3}: {3, 3, 3},
	} {
		s := g.Snapshot()
		for i, bear := range [...]string{"bear", "panda", "polar_bear"} {
			if levels[i] > 0 {
				s.State.Holdings[bear] = levels[i]
			}
		}
		if got := bears(must(game.Restore(g.Rules(), s))); got != want {
			t.Errorf("holding %v: %+v, want %+v", levels, got, want)
		}
	}
}

func petting(t *testing.T, g *game.Game) (gained int64) {
	for range 20 {
		do(t, g, game.Pet{Animal: g.Player().Animals[0].ID})
	}
	for _, e := range only[event.AnimalPetted](drain(g)) {
		gained += e.Experience
	}
	return gained
}

func TestAClockPutRightWorksAgain(t *testing.T) {
	g := open(t, "clock-ahead")
	days := g.State().Days
	today := game.WallTime(days[len(days)-2])*realDay + realDay/2 // the last that was played before the mistake
	do(t, g, game.SetClock{Now: today})
	streak := g.Streak().Current
	do(t, g, game.SetClock{Now: today + realDay})
	g = reload(t, g, g.Rules())
	season := g.Career()[len(g.Career())-1].Season
	gained := petting(t, g)
	if gained != 20 || g.Streak().Current != streak+1 || season[:4] != today.Time().Format("2006") {
		t.Errorf("petting gave %d, the streak went from %d to %+v, in season %s", gained, streak, g.Streak(), season)
	}
}
