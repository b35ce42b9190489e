package works_test

import (
	"errors"
	"testing"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/envtest"
	"zooroute/game/internal/route"
	"zooroute/game/internal/works"
	"zooroute/game/ledger"
	"zooroute/game/work"
	"zooroute/world"
)

// site is the builders, and what they have asked of the game.
type site struct {
	works.Builders
	supplied bool
	refunded ledger.Coins
	opened   int
}

func newSite(t *testing.T, rows ...string) *site {
	s := &site{}
	terms := work.Terms{Price: 100, CellPrice: 10, Hours: 3, CellHours: 1}
	s.Builders = works.Builders{
		Env: envtest.New(t, rows...), List: &works.List{},
		Rules:    &work.Rules{RisePercent: 50, Bridge: terms, Tunnel: terms, Ferry: terms},
		CellCost: func(world.Crossing) world.Cost { return 1000 },
		Supplied: func(work.Work) bool { return s.supplied },
		Refund:   func(_ world.SiteIndex, coins ledger.Coins) { s.refunded += coins },
		OnOpen:   func(world.SiteIndex) { s.opened++ },
	}
	return s
}

// valley has a river whose only way round is far from the straight line between home and a city.
func valley(t *testing.T) *site {
	return newSite(t,
		".......",
		"...r...",
		"...r...",
		"...r...",
		"...r...",
		"H..r..C",
		"...r...")
}

func at(x, y int) world.Point { return world.Point{X: x, Y: y} }

func (s *site) begin(t *testing.T, cell world.Point) work.Work {
	t.Helper()
	span, err := s.SpanAt(world.Bridge, cell, world.ExploredOnly)
	if err != nil {
		t.Fatal(err)
	}
	w := s.Draft(world.Home, span, "stone")
	w.Yard = span.From
	s.Begin(w)
	return (*s.List)[len(*s.List)-1]
}

func (s *site) chart() works.Chart {
	return works.Chart{
		Depot: s.Site(world.Home).Gate, Places: []world.Point{s.Site(1).Gate},
		Time: func(cost world.Cost) calendar.Tick { return calendar.Tick(cost/1000) * calendar.Second },
		Zoos: func(world.Point) []world.Point { return []world.Point{s.Site(world.Home).Gate} },
		Visitors: func(_ world.Point, ways []world.Route) int64 {
			return int64(100 - len(ways[0].Path))
		},
	}
}

func TestAWorkRisesOnlyWhileItIsSupplied(t *testing.T) {
	s := valley(t)
	s.begin(t, at(3, 5))
	var stages []work.Stage
	for _, s.supplied = range []bool{false, true, false, true, true, true, true} {
		s.WorkAnHour()
		stages = append(stages, (*s.List)[0].Stage())
		envtest.Equal(t, "open", s.World.Drivable(at(3, 5)), (*s.List)[0].Stage() == work.Finished)
	}
	envtest.Equal(t, "stages", stages, []work.Stage{
		work.Staked, work.Scaffolded, work.Scaffolded, work.NearlyDone, work.NearlyDone, work.Finished, work.Finished,
	})
	envtest.Equal(t, "events", envtest.Events(s.Env),
		[]event.Name{"WORK_BEGAN", "WORK_ROSE", "WORK_ROSE", "WORK_FINISHED"})
	envtest.Equal(t, "openings", s.opened, 1)
	envtest.Equal(t, "yards", len(s.Yards(world.Home)), 0)
}

func TestEachWorkCostsMoreAndCallingOffRepaysIt(t *testing.T) {
	s := valley(t)
	first, second := s.begin(t, at(3, 5)), s.begin(t, at(3, 2))
	envtest.Equal(t, "prices", []ledger.Coins{first.Price, second.Price}, []ledger.Coins{110, 165})
	s.CallOff(second)
	envtest.Equal(t, "refund", s.refunded, 165)
	s.Forfeit()
	s.CallOff((*s.List)[0])
	envtest.Equal(t, "refunds after a fresh start", s.refunded, 165)
}

func TestAWorkKeepsOffOthersAndOffSites(t *testing.T) {
	s := newSite(t,
		"H.r..",
		"..rC.",
		"..r..")
	s.begin(t, at(2, 2))
	for _, cell := range []world.Point{at(2, 1), at(2, 2), at(1, 2)} {
		if _, err := s.SpanAt(world.Bridge, cell, world.ExploredOnly); !errors.Is(err, world.ErrTaken) {
			t.Errorf("at %v: %v", cell, err)
		}
	}
}

func TestASurveyComparesTheWaysWhateverItsBudget(t *testing.T) {
	s := valley(t)
	span, _ := s.SpanAt(world.Bridge, at(3, 4), world.ExploredOnly)
	for _, budget := range []route.Budget{1, 7, *route.Whole()} {
		survey := works.NewSurvey(s.chart(), s.Draft(world.Home, span, "stone"))
		quote, err := work.Quote{}, world.ErrUnfinished
		for errors.Is(err, world.ErrUnfinished) {
			before := s.Finder.Examined()
			quote, err = survey.Advance(s.Finder, new(budget))
			if spent := s.Finder.Examined() - before; spent > int(budget) {
				t.Fatalf("it examined %d cells of %d", spent, budget)
			}
		}
		saving := quote.Savings[0]
		envtest.Equal(t, "yard", quote.Work.Yard, at(2, 4))
		envtest.Equal(t, "seconds", []calendar.Tick{saving.Before / calendar.Second, saving.After / calendar.Second},
			[]calendar.Tick{16, 8})
		envtest.Equal(t, "visitors", saving.Visitors, 8)
	}
}

func TestASurveyKnowsNoWayThroughTheFog(t *testing.T) {
	s := newSite(t,
		"..?..",
		"..r..",
		"H.r.C")
	span, _ := s.SpanAt(world.Bridge, at(2, 2), world.ExploredOnly)
	quote, _ := works.NewSurvey(s.chart(), s.Draft(world.Home, span, "stone")).Advance(s.Finder, route.Whole())
	envtest.Equal(t, "it is the first way", quote.Savings[0].Opens(), true)
}

func TestAWorkThatNoTruckCanReachHasNoYard(t *testing.T) {
	s := newSite(t, "H.~.r.C")
	span, _ := s.SpanAt(world.Bridge, at(4, 0), world.ExploredOnly)
	_, err := works.Yard(driving.Driver{Env: s.Env}, span)
	envtest.Equal(t, "error", err, world.ErrNoRoute)
}

func TestTheProspectFindsTheShortestCut(t *testing.T) {
	s := valley(t)
	p := s.Prospect(s.chart(), work.Kinds())
	for !p.Advance(s.Finder, new(route.Budget(5))) {
	}
	span := world.Span{Kind: world.Bridge, From: at(2, 5), To: at(4, 5)}
	envtest.Equal(t, "ideas", p.Ideas(), []work.Idea{{Span: span, To: at(6, 5), Percent: 62, Worth: 62}})
}

func TestAnEditedWorkIsRefusedByField(t *testing.T) {
	for _, c := range []struct {
		field string
		edit  func(*work.Work)
	}{
		{"", func(*work.Work) {}},
		{"[1].id", func(w *work.Work) { w.ID-- }},
		{"[1].good", func(w *work.Work) { w.Good = "cheese" }},
		{"[1].price", func(w *work.Work) { w.Price = -1 }},
		{"[1].hours", func(w *work.Work) { w.Hours = 0 }},
		{"[1].worked", func(w *work.Work) { w.Worked = w.Hours + 1 }},
		{"[1].zoo", func(w *work.Work) { w.Zoo = 1 }},
		{"[1].zoo", func(w *work.Work) { w.Zoo = 99 }},
		{"[1].yard", func(w *work.Work) { w.Yard = at(0, 0) }},
		{"[1].span", func(w *work.Work) { w.Span.Kind = world.Ford }},
		{"[1].span", func(w *work.Work) { w.Span.Kind = world.Tunnel }},
		{"[1].span", func(w *work.Work) { w.Span.To.X = 1 << 30 }},
		{"[1].span", func(w *work.Work) { w.Worked = w.Hours }},
		{"[1].span", func(w *work.Work) { w.Span.From.Y, w.Span.To.Y, w.Yard.Y = 5, 5, 5 }},
	} {
		s := valley(t)
		s.begin(t, at(3, 5))
		s.begin(t, at(3, 2))
		c.edit(&(*s.List)[1])
		envtest.Equal(t, "fault", envtest.Fault(s.Env, s.List.Validate), c.field)
	}
}
