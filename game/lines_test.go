package game_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func firstLine(g *game.Game) game.RunLine {
	return game.RunLine{Line: 1, Round: line.To(firstCity(g).Gate)}
}

// firstLoad runs until every stop of a line has been served.
func firstLoad(t *testing.T, g *game.Game, id line.ID) []event.Stamped {
	t.Helper()
	return runUntil(t, g, func() bool {
		return !slices.ContainsFunc(g.Lines()[id-1].Calls, func(c line.Call) bool { return !c.Served })
	})
}

func TestALineBringsWhatItWasQuoted(t *testing.T) {
	rules := calm(t)
	rules.World.Roads.Threshold, rules.World.Roads.BusyThreshold = 100, 100 // a road would shorten the round
	g := veteran(gametest.NewOn(t, rules, 1, 64))
	run(g, calendar.Minute/4)
	c, home, city := firstLine(g), g.Site(world.Home).Gate, firstCity(g).Index
	q, visitors, wallet := must(g.QuoteLine(c)), g.Visitors(g.Player()), coins(g)
	do(t, g, c)
	if len(g.GoodsAt(home)) > 0 || g.Riders(city) > 0 || coins(g) != wallet-q.Price || q.Price == 0 {
		t.Fatalf("before its first round it brings %v, for %d coins", g.GoodsAt(home), wallet-coins(g))
	}
	events := append(firstLoad(t, g, 1), run(g, 2)...)
	gained := g.Visitors(g.Player()) - visitors
	if !reflect.DeepEqual(g.GoodsAt(home), q.Goods) || len(q.Goods) == 0 || gained != q.Visitors || gained == 0 {
		t.Errorf("it brings %v and %d visitors; quoted %v and %d", g.GoodsAt(home), gained, q.Goods, q.Visitors)
	}
	_, noted := g.Firsts()[game.FirstLine]
	if len(only[event.LineOpened](events)) != 1 || len(only[event.LineServes](events)) != 1 || !noted {
		t.Errorf("it was told as %v", events)
	}

	began := g.Now() - 2
	runUntil(t, g, func() bool { return g.Lines()[0].Leg == 1 })
	runUntil(t, g, func() bool { return g.Lines()[0].Leg == 0 })
	if took := g.Now() - began; took < q.Time-4 || took > q.Time+4 {
		t.Errorf("a round took %d ticks; quoted %d", took, q.Time)
	}
}

func TestALineWearsARoadAndGainsByIt(t *testing.T) {
	g := veteran(gametest.NewOn(t, calm(t), 2, 64))
	c := firstLine(g)
	q := must(g.QuoteLine(c))
	do(t, g, c)
	run(g, 8*q.Time)
	card, _ := g.LineCard(1)
	bare := func(p world.Point) bool { return g.World().Road(p) == world.NoRoad }
	if slices.ContainsFunc(card.Ways[0], bare) || card.Time >= q.Time {
		t.Errorf("after eight rounds one takes %d ticks, and at first %d", card.Time, q.Time)
	}
}

func TestALongerRoundServesMoreTownsLessOften(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	g.RevealAll()
	stops := g.LineStops()
	good := g.GoodsMadeAt(stops[0])[0]
	lacksIt := func(p world.Point) bool { return !slices.Contains(g.GoodsMadeAt(p), good) }
	other := stops[slices.IndexFunc(stops, lacksIt)]
	short := must(g.QuoteLine(game.RunLine{Line: 1, Round: line.To(stops[0])}))
	long := must(g.QuoteLine(game.RunLine{Line: 1, Round: line.To(stops[0], other)}))
	if long.Time <= short.Time || len(long.Goods) <= len(short.Goods) || long.Goods[good] >= short.Goods[good] {
		t.Errorf("one stop brings %v, and two %v", short.Goods, long.Goods)
	}
}

func TestALineQuotedInSharesIsTheSame(t *testing.T) {
	g := veteran(gametest.New(t, 3))
	g.RevealAll()
	round := line.To(g.LineStops()[:3]...).WithVia(1, fleet.By(g.Site(world.Home).Gate))
	c, shares := game.RunLine{Line: 1, Round: round}, 0
	quoting := g.BeginLineQuote(c)
	for before := g.Examined(); !quoting.Advance(40); before = g.Examined() {
		if shares++; g.Examined()-before > 40 {
			t.Fatalf("a share of 40 cells examined %d", g.Examined()-before)
		}
	}
	if got := must(quoting.Result()); shares < 3 || !reflect.DeepEqual(got, must(g.QuoteLine(c))) {
		t.Errorf("after %d shares: %+v", shares, got)
	}
}

func TestLineTollsAreToldAndShareALedgerLine(t *testing.T) {
	g := veteran(tollRoad(t, 1))
	c := firstLine(g)
	q := must(g.QuoteLine(c))
	do(t, g, c)
	var paid ledger.Coins
	tolls := only[event.LineTollPaid](firstLoad(t, g, 1))
	for _, toll := range tolls {
		paid += toll.Coins
	}
	day := ledger.Coins(g.Rules().Calendar.Day())
	book, round := g.Player().Ledger, ledger.Coins(q.Time)
	other := func(l ledger.Line) bool { return l.Category != ledger.LineTolls }
	entries, daily := slices.DeleteFunc(slices.Clone(book.Lines), other), (paid*day+round-1)/round
	if len(tolls) < 2 || paid != -book.Totals[ledger.LineTolls] || q.Tolls != daily || len(entries) != 1 {
		t.Errorf("%d tolls of %d coins in %d entries; quoted %d a day", len(tolls), paid, len(entries), q.Tolls)
	}
	if !slices.ContainsFunc(q.Delays, func(d line.Delay) bool { return d.Toll > 0 }) {
		t.Errorf("no booth is among %v", q.Delays)
	}
}

func TestLinesAreRefusedWithAReason(t *testing.T) {
	g := gametest.New(t, 1)
	gate := firstCity(g).Gate
	refused(t, g, firstLine(g), game.LevelTooLow)
	veteran(g)
	hidden := slices.IndexFunc(g.World().Sites(), func(s world.Site) bool {
		return s.Type == world.City && !g.Found(s.Index)
	})
	fogged := g.Site(world.SiteIndex(hidden)).Gate
	for why, c := range map[game.Reason]game.Command{
		game.NoSuchLine:   game.RunLine{Line: 2, Round: line.To(gate)},
		game.NoStops:      game.RunLine{Line: 1},
		game.TooManyStops: game.RunLine{Line: 1, Round: line.To(gate, gate, gate, gate)},
		game.NotAStop:     game.RunLine{Line: 1, Round: line.To(fogged)}, // as for any cell in the fog
		game.Unexplored:   game.RunLine{Line: 1, Round: line.To(gate).WithVia(0, fleet.By(fogged))},
		game.NotOnTheRoad: game.SteerTruck{Truck: 1},
	} {
		refused(t, g, c, why)
	}
	for id := range line.ID(line.MaxLines) {
		do(t, g, game.RunLine{Line: id + 1, Round: line.To(gate)})
	}
	refused(t, g, game.RunLine{Line: g.NextLine(), Round: line.To(gate)}, game.NoMoreLines)
	do(t, g, game.StopLine{Line: 3})
	if setCoins(g, 0); g.NextLine() != 3 || g.Do(game.RunLine{Line: 3, Round: line.To(gate)}) != nil {
		t.Error("a closed line's bus is not free to take another round")
	}
}

// place puts a piece on the first cell that takes it, or returns the refusal that is about no cell.
func place(g *game.Game, kind park.KindID) error {
	if _, err := g.PiecePrice(kind); err != nil {
		return err
	}
	for i := range park.Side * park.Side {
		at := park.Cell{X: i % park.Side, Y: i / park.Side}
		if g.Park(g.Player()).Tile(at).Owned && g.Do(build(park.PlacePiece{Kind: kind, At: at})) == nil {
			return nil
		}
	}
	return game.Refusal{Reason: game.NoSpace}
}

func TestGoodsSupportPiecesAndNothingIsTakenAway(t *testing.T) {
	const kind = "high_feeder"
	rules := calm(t)
	rules.Lines.Crates = 1
	g := veteran(gametest.NewOn(t, rules, 1, 64))
	g.RevealAll()
	lacks := game.Refusal{Reason: game.Reason(park.Lacking("timber")), Amount: 2}
	if err := g.Do(game.Build{Edit: park.PlacePiece{Kind: kind}}); err != lacks {
		t.Fatalf("with no line: %v", err)
	}
	c, _ := g.RoundFor("timber")
	do(t, g, c)
	if short, _ := g.Shortage(kind); short != (line.Shortage{Good: "timber", Missing: 2, Coming: 1}) {
		t.Errorf("before the first load: %+v", short)
	}
	firstLoad(t, g, 1)
	built, supply := 0, g.GoodsAt(g.Site(world.Home).Gate)["timber"]
	for place(g, kind) == nil {
		built++
	}
	if built == 0 || built != supply/2 {
		t.Errorf("%d crates a day supported %d pieces of 2", supply, built)
	}
	do(t, g, game.StopLine{Line: 1})
	run(g, calendar.Minute)
	g = reload(t, g, rules)
	if lacks.Amount = int64(2*built + 2); g.GoodsInUse("timber") != 2*built || place(g, kind) != lacks {
		t.Errorf("with no line, %d crates are used, and one more gives %v", g.GoodsInUse("timber"), place(g, kind))
	}
	if rules.Lines.Vehicles = nil; place(g, kind) != nil {
		t.Error("in data that has no lines, pieces still need goods")
	}
}

func TestEverySpeciesHasALikeThatNeedsNoGoods(t *testing.T) {
	rules := gametest.Rules(t)
	for _, s := range rules.Bestiary.Species {
		told := rules.Likes.Of(s).Likes[0]
		if !slices.ContainsFunc(rules.Pieces, func(k park.Kind) bool { return told.MetBy(k) && len(k.Goods) == 0 }) {
			t.Errorf("the first heart of the %s needs a line", s.ID)
		}
	}
	for _, k := range rules.Pieces {
		if len(k.Goods) > 0 && k.Level < rules.Lines.Vehicles[0].Level {
			t.Errorf("the %s opens before the first line", k.ID)
		}
	}
}

func TestLinesSurviveASaveAndNotAReset(t *testing.T) {
	g := veteran(gametest.NewOn(t, gametest.Rules(t), 4, 64))
	g.RevealAll()
	do(t, g, game.RunLine{Line: 1, Round: line.To(g.LineStops()[:2]...).WithVia(2, fleet.By(firstCity(g).Gate))})
	for range 6 {
		run(g, 137)
		twin := reload(t, g, g.Rules())
		run(g, 200)
		if run(twin, 200); twin.Hash() != g.Hash() {
			t.Fatalf("at tick %d the restored game has gone another way", g.Now())
		}
	}
	for field, edit := range map[string]func(*line.Line){
		"lines[0].id":      func(l *line.Line) { l.ID = 2 },
		"lines[0].leg":     func(l *line.Line) { l.Leg = 3 },
		"lines[0].calls":   func(l *line.Line) { l.Calls = nil },
		"lines[0].ways[1]": func(l *line.Line) { l.Ways[1] = nil },
		"lines[0].via":     func(l *line.Line) { l.Via = fleet.By(world.Point{}) },
	} {
		s := g.Snapshot()
		edit(&s.State.Zoos[0].Lines[0])
		if err := s.Validate(g.Rules()); err == nil || !strings.Contains(err.Error(), field+":") {
			t.Errorf("an edit of %s gives %v", field, err)
		}
	}
	do(t, g, game.Reset{Perk: g.ResetOffer().Perks[0].ID})
	run(g, calendar.Second)
	for _, flow := range g.Flows() {
		if len(g.Lines()) > 0 || flow.Riders > 0 {
			t.Errorf("after a reset, %d lines bring %+v", len(g.Lines()), flow)
		}
	}
}
