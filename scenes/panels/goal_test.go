package panels_test

import (
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/game/reserve"
	"zooroute/game/rumour"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/wilds"
)

func TestTheGoalOfSitesPassesOverOtherRumours(t *testing.T) {
	b := newBench(t)
	site := b.game.Rumours()[0]
	b = b.edited(func(s *game.State) {
		s.LastID++
		other := rumour.Rumour{ID: rumour.ID(s.LastID), Kind: rumour.Decoration, Cell: site.Cell}
		other.Item = b.game.Rules().Rumours.Items[0]
		s.Rumours = slices.Insert(s.Rumours, 0, other)
	})
	b.PursueGoal(goal.Goal{Measure: goal.Measure(career.SiteFound), Place: goal.AtRumour})
	if b.Showing() != (trade.Rumour{Rumour: site.ID}) {
		t.Errorf("it led to %#v, want rumour %d", b.Showing(), site.ID)
	}
}

func TestTheGoalOfGrownReservesPassesOverThoseFullGrown(t *testing.T) {
	b, v, _ := explorer(t)
	b = b.edited(func(s *game.State) { s.Wilds.Found[0].Stage = reserve.FullGrown })
	b.PursueGoal(goal.Goal{Measure: goal.GrownReserves, Place: goal.AtReserve})
	if card, _ := b.Showing().(wilds.Card); b.Showing() == nil || card.Landmark == v.Landmark {
		t.Errorf("it led to %#v", b.Showing())
	}
}

func TestTheGoalOfPermitsListsTheProtectedSpecies(t *testing.T) {
	b, v, _ := explorer(t)
	b = b.edited(func(s *game.State) {
		found := &s.Wilds.Found[0]
		found.Photos = append(found.Photos, reserve.Photo{Species: v.Residents[len(v.Residents)-1].Species})
	})
	b.PursueGoal(goal.Goal{Measure: goal.Permits, Place: goal.AtReserve})
	b.settle()
	b.wantWords("Protected species", "Earn the next")
}

func TestAGoalShowsWhatIsStillToBeGathered(t *testing.T) {
	b := newBench(t)
	for want, g := range map[string]game.Goal{
		"900 XP to go": {Goal: goal.Goal{Measure: goal.Level, Target: 4}, Progress: 1},
		"300 / 400":    {Goal: goal.Goal{Measure: "map.expanded", Target: 1}},
		"1 / 3":        {Goal: goal.Goal{Measure: goal.Species, Target: 3}, Progress: 1},
		"":             {Goal: goal.Goal{Measure: "pair.bred", Target: 1}},
	} {
		if got := strings.ReplaceAll(b.GoalProgress(g), "\u00a0", " "); got != want {
			t.Errorf("%v reads %q, want %q", g, got, want)
		}
	}
	if b.PursueGoal(goal.Goal{Measure: "animal.sold", Place: goal.InZoo}); b.Showing() != (trade.Depot{}) {
		t.Errorf("selling leads to %#v", b.Showing())
	}
}
