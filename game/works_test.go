package game_test

import (
	"os"
	"reflect"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/work"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func (m *monkey) workCommand() game.Command {
	if m.Chance(25) {
		return game.CallOffWork{Work: work.ID(m.id(int64(pick(m, m.g.Works()).ID)))}
	}
	c := game.BeginWork{Kind: pick(m, work.Kinds()), Cell: m.cell()}
	for tries := 200; tries > 0 && m.g.Precheck(c) != nil && m.Chance(99); tries-- { // few cells will do
		c.Cell = m.cell()
	}
	return c
}

// charted is a veteran's game on the rivers, with some rings open and no fog in them.
func charted(t *testing.T, rules *game.Rules, seed int64, rings int) *game.Game {
	g := veteran(must(game.New(rules, game.Setup{Land: world.Rivers, Seed: seed, Size: world.DefaultSize})))
	for g.World().OpenRings() < rings && g.World().OpenNextRing() {
	}
	g.Chart()
	return g
}

// bestWork is on the first seed where one brings visitors.
func bestWork(t *testing.T) (*game.Game, game.BeginWork, work.Quote) {
	for seed := range int64(20) {
		g := charted(t, calm(t), seed, 99)
		for _, idea := range g.WorkIdeas(world.Bridge) {
			if q := must(g.QuoteWork(game.WorkFor(idea))); q.Savings[0].Visitors > 0 {
				return g, game.WorkFor(idea), q
			}
		}
	}
	t.Fatal("no bridge brings a visitor")
	return nil, game.BeginWork{}, work.Quote{}
}

func visitorsFrom(g *game.Game, gate world.Point) int64 {
	for _, flow := range g.Flows() {
		if flow.Zoo == world.Home && g.Site(flow.City).Gate == gate {
			return flow.Visitors
		}
	}
	return 0
}

func TestAWorkKeepsThePromiseOfItsPreview(t *testing.T) {
	g, begin, _ := bestWork(t)
	run(g, 3*calendar.Second) // the towns hear of the veteran's park
	before := g.Snapshot()
	quote := must(g.QuoteWork(begin))
	if !reflect.DeepEqual(before, g.Snapshot()) {
		t.Error("the preview changed the game")
	}
	saving, wallet := quote.Savings[0], coins(g)
	trip, visitors := game.SendTruck{To: saving.To}, visitorsFrom(g, saving.To)
	if now := must(g.Quote(trip)).Time; now != saving.Before {
		t.Errorf("the trip takes %d ticks, and the preview says %d", now, saving.Before)
	}

	do(t, g, begin)
	begun := g.Works()[0]
	if begun.ID = 0; begun != quote.Work || wallet-coins(g) != quote.Work.Price {
		t.Errorf("it began %+v for %d coins, and the preview says %+v", begun, wallet-coins(g), quote.Work)
	}
	g.FinishWorks() // at once, before wheels wear a road or a rival grows
	if now := must(g.Quote(trip)).Time; now != saving.After {
		t.Errorf("the trip now takes %d ticks, and the preview said %d", now, saving.After)
	}
	if more := visitorsFrom(g, saving.To) - visitors; more != saving.Visitors {
		t.Errorf("%d more visitors come, and the preview said %d", more, saving.Visitors)
	}
}

func TestALineBuildsAWorkAndAFreshStartKeepsIt(t *testing.T) {
	g, begin, quote := bestWork(t)
	do(t, g, begin)
	if run(g, g.Rules().Calendar.Day()/4); g.Works()[0].Worked > 0 {
		t.Error("it rose with no line")
	}
	round, _ := g.RoundFor(quote.Work.Good, quote.Work.Yard)
	do(t, g, round)
	runUntil(t, g, func() bool { return g.Works()[0].Stage() == work.NearlyDone })
	g = reload(t, g, g.Rules())
	events := runUntil(t, g, func() bool { return g.Works()[0].Stage() == work.Finished })
	finished := only[event.WorkFinished](events)
	if len(finished) != 1 || g.World().Crossing(finished[0].Point()) != world.Bridge ||
		g.Firsts()[game.FirstWork] == 0 {
		t.Errorf("events %v, firsts %v", finished, g.Firsts())
	}
	refused(t, g, game.CallOffWork{Work: g.Works()[0].ID}, game.NoSuchWork)
	if run(g, g.Rules().Calendar.Day()/12); g.Lines()[0].Round.Index(quote.Work.Yard) >= 0 {
		t.Error("the line still calls at the yard")
	}

	do(t, g, game.WorkFor(g.WorkIdeas(work.Kinds()...)[0]))
	do(t, g, game.Reset{Perk: g.ResetOffer().Perks[0].ID})
	if g = reload(t, g, g.Rules()); len(g.Works()) != 2 || !slices.Contains(g.World().Spans(), quote.Work.Span) {
		t.Fatalf("after a fresh start: %+v", g.Works())
	}
	wallet := coins(g)
	if do(t, g, game.CallOffWork{Work: g.Works()[1].ID}); coins(g) != wallet {
		t.Error("coins came through the fresh start")
	}
}

func TestWorksAreRefusedWithTheirReason(t *testing.T) {
	g, begin, quote := bestWork(t)
	refused(t, g, game.BeginWork{Kind: world.Ford, Cell: begin.Cell}, game.NoSuchChoice)
	refused(t, g, game.BeginWork{Kind: world.Bridge, Cell: begin.Cell, Good: "ice"}, game.NoSuchChoice)
	refused(t, g, game.BeginWork{Kind: world.Bridge, Cell: g.Site(world.Home).Gate}, game.NothingToCross)
	refused(t, g, game.BeginWork{Kind: world.Bridge}, game.TooLong)
	refused(t, g, game.BeginWork{Kind: world.Bridge, Cell: world.Point{X: -1}}, game.Unexplored)
	setCoins(g, quote.Work.Price-1)
	refused(t, g, begin, game.NotEnoughCoins)

	setCoins(g, quote.Work.Price)
	do(t, g, begin)
	refused(t, g, begin, game.NoRoomForWork)
	g.Rules().Works.AtOnce = 1
	refused(t, g, game.WorkFor(g.WorkIdeas(work.Kinds()...)[0]), game.TooManyWorks)
	if do(t, g, game.CallOffWork{Work: g.Works()[0].ID}); coins(g) != quote.Work.Price {
		t.Errorf("calling it off left %d coins", coins(g))
	}

	g.Rules().Works.Level = 99
	refused(t, g, begin, game.LevelTooLow)
	for i := range g.State().Found[1:] {
		g.State().Found[1+i] = false
	}
	refused(t, g, begin, game.NoMaker)
}

func TestAClassicLandTakesWorksToo(t *testing.T) {
	g := veteran(gametest.New(t, 4242))
	g.RevealAll()
	built := map[world.Crossing]bool{}
	for cell := range g.World().Bounds().Cells() {
		for _, kind := range work.Kinds() {
			if !built[kind] && g.Do(game.BeginWork{Kind: kind, Cell: cell}) == nil {
				built[kind] = true
			}
		}
	}
	if g.FinishWorks(); len(reload(t, g, g.Rules()).World().Spans()) != len(work.Kinds()) {
		t.Errorf("the map has %v", g.World().Spans())
	}
}

// cuts counts the works that each take a third off the trip to a place of their own.
func cuts(g *game.Game) int {
	const third = 33
	served := map[world.Point]bool{}
	serves := func(s work.Saving) bool { return !s.Opens() && s.Percent() >= third && !served[s.To] }
	for _, idea := range g.WorkIdeas(work.Kinds()...) {
		if idea.Percent < third {
			continue
		}
		quote, _ := g.QuoteWork(game.WorkFor(idea))
		if i := slices.IndexFunc(quote.Savings, serves); i >= 0 {
			served[quote.Savings[i].To] = true
		}
	}
	return len(served)
}

func TestWorksMatterOnTheRivers(t *testing.T) {
	const firstRings, wanted = 3, 3 // a player has about that many rings when works open
	seeds, judged := 3, 2           // so few have no steady median, and only the best of them is judged
	if os.Getenv("ZOOROUTE_LONG") != "" {
		seeds, judged = 51, 25
	}
	rules := gametest.Rules(t)
	var early, whole []int
	places := map[world.Point]bool{}
	for seed := range int64(seeds) {
		g := charted(t, rules, seed, firstRings)
		early = append(early, cuts(g))
		if bridges := g.WorkIdeas(world.Bridge); len(bridges) > 0 {
			places[bridges[0].Span.From.Sub(g.Site(world.Home).Gate)] = true
		}
		g.RevealAll()
		whole = append(whole, cuts(g))
	}
	slices.Sort(early)
	slices.Sort(whole)
	t.Logf("works that cut a trip by a third: %v in the first rings, %v on the whole map", early, whole)
	t.Logf("the best first bridge has %d places, seen from the zoo, on %d seeds", len(places), seeds)
	if whole[judged] < wanted || len(places) <= seeds/2 {
		t.Error("works matter too little, or the same one is always best")
	}
}

func TestAWorkBesideACrossingIsAboutAsShort(t *testing.T) {
	g, proposed := charted(t, gametest.Rules(t), 4, 99), 0
	for _, slow := range g.World().Spans() {
		if c, room := g.WorkBeside(slow); room {
			proposed++
			if w, _ := g.DraftWork(c); w.Span.Length() > 2*slow.Length()+1 {
				t.Errorf("%v is proposed in place of %v", w.Span, slow)
			}
		}
	}
	if proposed < len(g.World().Spans())/2 {
		t.Errorf("%d of %d crossings have a work beside them", proposed, len(g.World().Spans()))
	}
}
