//go:build !js

package release_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
)

// releasedTakings is what the release paid each day for the visitors and the shops of a save.
func releasedTakings(t *testing.T, file []byte) ledger.Coins {
	g := open(t, file, releasedRules(t))
	tickets := ledger.Coins(g.Visitors(g.Player())) * g.Rules().Visitors.Ticket
	return tickets + tickets.Percent(g.Player().Shops*g.Rules().Zoo.ShopPercent)
}

func TestReleasedSavesOpenAsArrangedParks(t *testing.T) {
	eachSave(t, func(t *testing.T, file []byte, _ []string) {
		before := releasedTakings(t, file)
		for data, rules := range map[string]*game.Rules{"released": releasedRules(t), "today's": gametest.Rules(t)} {
			g := open(t, file, rules)
			z := g.Player()
			v := g.Park(z)
			for _, a := range z.Animals {
				r, _ := v.Resident(a.ID)
				if pen, _ := v.Pen(r.Pen); pen.Frontage == 0 {
					t.Errorf("with %s data, %s is not on show", data, a.Name)
				}
			}
			for _, prize := range g.Decorations() {
				if _, ok := v.PieceOf(park.KindID(prize)); !ok {
					t.Errorf("with %s data, the %s is not in the park", data, prize)
				}
			}
			for _, when := range []string{"on opening", "once the towns have looked"} {
				if now := g.DailyTickets(z) + g.DailyShops(z); now < before {
					t.Errorf("with %s data, %s, the takings have fallen from %d to %d", data, when, before, now)
				}
				for range 2 * calendar.Second {
					g.Step()
				}
			}
		}
	})
}

func TestAReleasedZooHasTheRoomThatItHad(t *testing.T) {
	eachSave(t, func(t *testing.T, file []byte, _ []string) {
		g := open(t, file, gametest.Rules(t))
		z, places := g.Player(), g.Rules().Zoo.EnclosurePlaces
		free := map[fauna.Habitat]int{}
		for _, pen := range g.Enclosures(z) {
			free[pen.Habitat] += places - len(pen.Animals) - pen.Reserved
		}
		for _, habitat := range fauna.Habitats() {
			if had, has := free[habitat]+free[""], g.Room(z, habitat); has < had {
				t.Errorf("%s: %d places were free, and %d are", habitat, had, has)
			}
		}
		v := g.Park(z)
		for _, pen := range v.Pens() {
			if v.Taken(pen.ID) == pen.Room {
				t.Errorf("pen %d has no room for a piece", pen.ID)
			}
		}
		g = saveAndOpen(t, g)
		if price := g.Park(g.Player()).PlotPrice(); price != g.Rules().Park.PlotPrice {
			t.Errorf("its first plot costs %d", price)
		}
		if plots := g.Preview(game.BuildEnclosure{}).Plots; len(plots) > 0 {
			t.Error("there is no lawn for one more pen")
		}
	})
}

func TestAReleasedZooIsTaughtWhatIsNewAndNothingElse(t *testing.T) {
	eachSave(t, func(t *testing.T, file []byte, _ []string) {
		g := open(t, file, gametest.Rules(t))
		chain, entry := g.Rules().Goals, 0
		for _, chapter := range g.Rules().Chapters {
			if chapter.Level <= g.Level().Number {
				entry = slices.IndexFunc(chain, func(next goal.Goal) bool { return next.ID == chapter.From })
			}
		}
		var asked []goal.ID
		for len(asked) < len(chain)/2 {
			next := g.Goal().Goal
			if slices.Index(chain, next) < entry && !next.Lesson {
				t.Fatalf("the goals have fallen back to %s", next.ID)
			}
			asked = append(asked, next.ID)
			past := g.Snapshot()
			past.State.Goals = append(past.State.Goals, next.ID)
			var err error
			g, err = game.Restore(g.Rules(), past)
			rig.Must(t, err)
			if next.ID == "release" {
				break
			}
		}
		for _, lesson := range []goal.ID{"heart", "draw_pen", "lay_path", "expedition", "line"} {
			if !slices.Contains(asked, lesson) {
				t.Errorf("%s is not among %v", lesson, asked)
			}
		}
	})
}

func TestCatchingUpLeavesNoBacklog(t *testing.T) {
	eachSave(t, func(t *testing.T, file []byte, _ []string) {
		g := open(t, file, gametest.Rules(t))
		rig.Must(t, g.Do(game.CatchUp{}))
		g.DrainEvents(func(event.Stamped) {})
		visitors := g.Visitors(g.Player())
		for range 6 * calendar.Second { // into the next hour
			g.Step()
		}
		if now := g.Visitors(g.Player()); now > visitors*11/10 {
			t.Errorf("the visitors jump from %d to %d", visitors, now)
		}
		g.DrainEvents(func(e event.Stamped) {
			switch e.Event.(type) {
			case event.LandmarkFound, event.PieceUnlocked, event.SetCompleted:
				t.Errorf("%s comes late", e.Name())
			}
		})
	})
}
