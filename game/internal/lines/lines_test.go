package lines

import (
	"slices"
	"testing"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/envtest"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/world"
)

// newLines has one town, which makes ice and has 100 keen people.
func newLines(t *testing.T, rows ...string) *Lines {
	e := envtest.New(t, rows...)
	network := &Network{
		Env: e, Found: &discovery.Found{true, true},
		Rules:   &line.Rules{Seats: 10, RiderPercent: 50, Crates: 2, LoadValue: 500, StopSeconds: 1},
		Yards:   func(world.SiteIndex) []world.Point { return nil },
		Towns:   []town.Town{{Site: 1, Goods: []park.Good{park.Ice}}},
		Keen:    func(_, _ world.SiteIndex) int64 { return 100 },
		Enter:   func(world.SiteIndex, world.Point) {},
		Recount: func(world.SiteIndex) {},
	}
	driver := driving.Driver{Env: e, Rules: &driving.Rules{Speed: 2000, ReviewBudget: 1000}}
	return &Lines{Network: network, Fleet: new(Fleet), Ledger: new(ledger.New(1000)), Driver: driver}
}

func (s *Lines) start(t *testing.T, id line.ID, stops ...world.Point) line.Quote {
	t.Helper()
	ways, err := s.Ways(line.To(stops...))
	if err != nil {
		t.Fatal(err)
	}
	q := s.Quote(id, line.To(stops...), ways, s.Cost(ways))
	s.Run(id, line.To(stops...), ways)
	return q
}

func (s *Lines) wait(seconds calendar.Tick) []event.Name {
	for range seconds * calendar.Second {
		*s.Tick++
		s.Step(s.Now()%calendar.Second == 0)
	}
	return envtest.Events(s.Env)
}

func (s *Lines) validate(f audit.Field) { s.Fleet.Validate(f, s.Zoo) }

func (s *Lines) redraw(t *testing.T, rows ...string) {
	e := envtest.New(t, rows...)
	s.World, s.Finder = e.World, e.Finder
}

func TestATownHasOnlySoManyRiders(t *testing.T) {
	s, gate := newLines(t, "H.....C"), world.Point{X: 6}
	// Twelve cells at two a second and two stops make 8 seconds: three rounds in a day of 24.
	first := s.start(t, 1, gate)
	envtest.Equal(t, "the first line", []int64{first.Visitors, int64(first.Goods[park.Ice])}, []int64{30, 6})
	s.wait(10)
	if second := s.start(t, 2, gate); second.Visitors != 20 || !second.Spare {
		t.Errorf("the second line is quoted %+v", second)
	}
	s.wait(10)
	envtest.Equal(t, "both", []int64{s.Riders(1), int64(s.Supply(park.Ice))}, []int64{50, 12})
}

func TestACutLineSaysSoAndWaits(t *testing.T) {
	s := newLines(t, "H.....C")
	s.start(t, 1, world.Point{X: 6})
	s.wait(9)
	s.redraw(t, "H....~C")
	envtest.Equal(t, "events", s.wait(30), []event.Name{"LINE_CUT"})
	if l, _ := s.Line(1); !l.Cut || !s.World.Drivable(l.At) || s.Supply(park.Ice) != 0 {
		t.Errorf("it is at %v, and brings %d", l.At, s.Supply(park.Ice))
	}
	envtest.Equal(t, "fault", envtest.Fault(s.Env, s.validate), "")

	s.redraw(t, "H....~C", "~~~~...")
	envtest.Equal(t, "events", s.wait(30), []event.Name{"LINE_RESUMED"})
	envtest.Equal(t, "ice by the longer way", s.Supply(park.Ice), 5)
}

func TestAYardGetsTheGoodsAndDropsOffWhenItGoes(t *testing.T) {
	s, gate, yard := newLines(t, "H.....C"), world.Point{X: 6}, world.Point{X: 3}
	s.Yards = func(world.SiteIndex) []world.Point { return []world.Point{yard} }
	s.start(t, 1, gate, yard)
	s.start(t, 2, yard)
	envtest.Equal(t, "at first", s.GoodsAt(yard), line.Goods{})
	s.wait(10)
	envtest.Equal(t, "at the yard", s.GoodsAt(yard), line.Goods{park.Ice: 6})
	envtest.Equal(t, "at the town itself", s.GoodsAt(gate), line.Goods{})

	s.Yards = func(world.SiteIndex) []world.Point { return nil }
	if events := s.wait(10); !slices.Equal(events, []event.Name{"LINE_IDLE"}) || s.Next() != 2 {
		t.Errorf("got %v, and the next line is %d", events, s.Next())
	}
	envtest.Equal(t, "the round", (*s.Fleet)[0].Round, line.To(gate))
	envtest.Equal(t, "the idle bus", (*s.Fleet)[1].At, s.Home())
	envtest.Equal(t, "fault", envtest.Fault(s.Env, s.validate), "")
}

func TestDelaysAddUpEachKindOfLand(t *testing.T) {
	s := newLines(t, "H^.^^$C")
	// Three mountains cost six cells more each way, and the booth is passed once with a load.
	envtest.Equal(t, "delays", s.start(t, 1, world.Point{X: 6}).Delays,
		[]line.Delay{{Cell: world.Point{X: 4}, Time: 6 * calendar.Second}, {Cell: world.Point{X: 5}, Toll: 5}})
}
