package panels_test

import (
	"testing"

	"zooroute/game"
	"zooroute/game/fleet"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/lines"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
	"zooroute/world"
)

func (b *bench) linePanels() []kit.Panel {
	stops := b.game.LineStops()
	round := line.To(stops[:min(len(stops), 2)]...).WithVia(0, fleet.By(b.game.World().ZoneCell(world.TruckDepot)))
	return []kit.Panel{
		lines.Card{Line: 1}, lines.Swap{Wanted: lines.DraftOf(game.RunLine{Round: round})},
		lines.DraftOf(game.RunLine{Line: 1}), lines.DraftOf(game.RunLine{Line: 1, Round: round}),
	}
}

// lineBench is a zoo that may have a line, and has none.
func lineBench(t *testing.T) *bench {
	b := newBench(t)
	playtest.Until(t, b.game, "the first line's level", func() bool {
		return b.game.Level().Number >= b.game.Rules().Lines.Vehicles[0].Level
	})
	return b.edited(func(s *game.State) { s.Zoos[0].Lines, s.Zoos[0].Ledger.Totals[ledger.Capital] = nil, 100_000 })
}

func TestANewcomerHearsNothingOfLines(t *testing.T) {
	b := newBench(t)
	for _, panel := range []kit.Panel{trade.Depot{}, trade.Site{Index: b.game.FoundSites(world.City)[0].Index}} {
		if b.show(panel); len(b.ids("line")) > 0 {
			t.Errorf("%#v shows %v", panel, b.ids("line"))
		}
	}
}

func TestALineTakesTwoClicks(t *testing.T) {
	ready := lineBench(t)
	city := ready.game.Makers(ready.game.GoodsMadeAt(ready.game.LineStops()[0])[0])[0]
	for _, from := range []kit.Panel{trade.Depot{}, trade.Site{Index: city.Index}} {
		b := ready.edited(func(*game.State) {})
		b.show(from)
		b.press("line.new")
		b.wantWords(city.Name, "Brings each day", "a round")
		b.press("line.start")
		if all := b.game.Lines(); len(all) != 1 || !all[0].Round.Equal(line.To(city.Gate)) {
			t.Errorf("from %#v: %v", from, all)
		}
		b.wantWords("On its way to " + city.Name)
	}
}

func TestStopsAreAddedAndDroppedBeforeAnythingChanges(t *testing.T) {
	b := lineBench(t)
	stops := b.game.LineStops()
	b.play.Do(game.RunLine{Line: 1, Round: line.To(stops[0])})
	b.show(lines.Card{Line: 1})
	b.press("line.change")
	b.press(kit.IDOf("line.add", stops[1].String()))
	b.press(kit.IDOf("line.drop", stops[0].String()))
	if round := b.game.Lines()[0].Round; !round.Equal(line.To(stops[0])) {
		t.Errorf("the draft has already changed the line to %v", round)
	}
	if b.press("line.start"); !b.game.Lines()[0].Round.Equal(line.To(stops[1])) {
		t.Errorf("the line runs %v", b.game.Lines()[0].Round)
	}
}

func TestAPieceThatLacksAGoodLeadsToItsLine(t *testing.T) {
	b := lineBench(t)
	b.game.RevealAll()
	b.root = ui.NewRoot(b.play.Theme, ui.Stack(b.Building.Tray().Place(ui.Bottom), b.Node()))
	b.Tools.Take(build.Tool{Mode: build.Place, Kind: "dust_bath"})
	quarry := b.game.Makers(park.Good("stone"))[0]
	b.wantWords("1 more crate of stone", quarry.Name+" makes it")
	b.press("goods.send")
	b.press("line.start")
	if all := b.game.Lines(); len(all) != 1 || all[0].Round.Index(quarry.Gate) < 0 {
		t.Fatalf("the lines are %v", all)
	}
	b.Close()
	b.Tools.Take(build.Tool{Mode: build.Place, Kind: "dust_bath"})
	b.wantWords("Line 1 is fetching")
}
