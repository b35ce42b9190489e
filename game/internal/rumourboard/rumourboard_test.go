package rumourboard_test

import (
	"slices"
	"testing"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/album"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/envtest"
	"zooroute/game/internal/rumourboard"
	"zooroute/game/rumour"
	"zooroute/world"
)

func newBoard(t *testing.T, rows ...string) *rumourboard.Board {
	e := envtest.New(t, rows...)
	known := &discovery.Map{Env: e, Found: new(discovery.Found), Sectors: new(discovery.Sectors)}
	known.NoteExplored()
	return &rumourboard.Board{
		Env: e, Map: known, Pins: new(rumourboard.Pins), Prizes: new(album.Prizes),
		Rules:      &rumour.Rules{QuietSeconds: 10, Max: 1, Reach: 4, DecorationPercent: 100, Items: []string{"totem"}},
		Following:  func(rumour.ID) bool { return false },
		Trucks:     func() []world.Point { return nil },
		LostAnimal: func(world.Site) fauna.Animal { return envtest.Adult(1, "frog") },
	}
}

func TestPinsMarkTheNearestHiddenSiteAndThoseCutOff(t *testing.T) {
	b := newBoard(t, "XHD?C?z?l")
	marked := func() []bool { return []bool{b.Pins.Marks(1), b.Pins.Marks(2), b.Pins.Marks(3)} }
	b.PinIfCutOff(b.Site(1))
	b.ReviewSites()
	envtest.Equal(t, "at first", marked(), []bool{true, true, false})
	b.World.Reveal(world.Point{X: 3}, 0, nil)
	b.ReviewSites()
	envtest.Equal(t, "once the city is linked", marked(), []bool{false, true, false})
	envtest.Equal(t, "fault", envtest.Fault(b.Env, b.Pins.Validate), "")
}

func TestSilenceBringsADecorationOnceAndThenRescues(t *testing.T) {
	b := newBoard(t, slices.Concat([]string{"XHD....."}, slices.Repeat([]string{"........"}, 7))...)
	b.BreakSilence(false)
	envtest.Equal(t, "too soon", len(*b.Pins), 0)
	b.BreakSilence(true)
	b.Reach((*b.Pins)[0].ID)
	envtest.Equal(t, "won", b.Prizes.Of(album.Item), []string{"totem"})
	for range 2 {
		*b.Tick += 10 * calendar.Second
		b.BreakSilence(false)
	}
	if pins := *b.Pins; len(pins) != 1 || pins[0].Kind != rumour.Rescue || pins[0].ID != 103 {
		t.Fatalf("the pins are %+v", pins)
	}
	b.Bestiary.Species = nil
	b.Tidy()
	envtest.Equal(t, "without the species", len(*b.Pins), 0)
}
