package panels_test

import (
	"fmt"
	"image"
	"testing"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/ledger"
	"zooroute/game/work"
	"zooroute/internal/gametest"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/works"
	"zooroute/ui/input"
	"zooroute/world"
)

// riverBench has the coins and the level for works and lines, and no fog.
func riverBench(t *testing.T) *bench {
	rules := gametest.Rules(t)
	rules.Works.Level, rules.Lines.Vehicles[0].Level = 1, 1
	g, err := game.New(rules, game.Setup{Land: world.Rivers, Seed: 1, Size: world.DefaultSize})
	if err != nil {
		t.Fatal(err)
	}
	g.RevealAll()
	g.Player().Ledger.Earn(0, ledger.Rewards, 50_000)
	return benchOn(t, g)
}

// The bench of the other panels is a classic land, which has no crossing.
func TestWorkPanelsAreWordedAndFitOnAPhone(t *testing.T) {
	b := riverBench(t)
	ideas := b.game.WorkIdeas(work.Kinds()...)
	b.play.Do(game.WorkFor(ideas[0]))
	panels := []kit.Panel{
		works.Tool{}, works.Tool{Work: game.WorkFor(ideas[1])}, works.Tool{Work: game.WorkFor(ideas[0])},
		works.Card{Span: ideas[0].Span}, works.Card{Span: b.game.World().Spans()[0]},
	}
	b.screen = image.Pt(390, 700)
	for _, code := range lang.Available() {
		b.speak(code)
		for _, panel := range panels {
			b.show(panel)
			b.checkLayout(fmt.Sprintf("%#v in %s", panel, code))
		}
	}
}

func TestTheSurveyorsWorkIsBuiltSuppliedAndCalledOffInOnePressEach(t *testing.T) {
	b := riverBench(t)
	b.show(works.Tool{})
	b.press("works.suggest")
	for sketch, _ := b.Works.Ghost.Sketch(); !sketch.Quoted; sketch, _ = b.Works.Ghost.Sketch() {
		b.settle()
	}
	sketch, _ := b.Works.Ghost.Sketch()
	b.wantWords(b.Works.Saving(sketch.Savings[0]), b.Coins(sketch.Work.Price))
	b.press("works.build")
	b.wantWords("Staked out", "No line brings")
	b.press("work.send")
	b.wantWords("Line 1 is on its way")
	b.press("work.call_off")
	if len(b.game.Works()) != 0 || b.Showing() != nil {
		t.Errorf("%v is left, and %v shows", b.game.Works(), b.Showing())
	}
}

func TestAFordTellsItsTimeAndOffersABridge(t *testing.T) {
	b := riverBench(t)
	for _, span := range b.game.World().Spans() {
		if _, room := b.game.WorkBeside(span); room && span.Kind == world.Ford {
			b.show(b.Works.PanelAt(work.Middle(span)))
			b.wantWords("Time to cross", "Toll")
			b.press("work.beside")
			b.wantWords("Build for")
			return
		}
	}
	t.Fatal("no ford has room beside it")
}

func TestTheGhostFollowsThePointerUntilAPlaceIsPicked(t *testing.T) {
	b := riverBench(t)
	ideas, ghost := b.game.WorkIdeas(world.Bridge), b.Works.Ghost
	first, second := game.WorkFor(ideas[0]).Cell, game.WorkFor(ideas[1]).Cell
	shows := func(want world.Span) {
		t.Helper()
		b.settle()
		if sketch, _ := ghost.Sketch(); sketch.Work.Span != want {
			t.Errorf("the ghost is at %v, not %v", sketch.Work.Span, want)
		}
	}
	b.show(works.Tool{})
	ghost.Point(first)
	shows(ideas[0].Span)
	ghost.Pick(second)
	if b.feed(input.State{}); ghost.Ready() {
		t.Error("a double click would build it")
	}
	ghost.Point(first)
	shows(ideas[1].Span)
	if ghost.Confirms(first) || !ghost.Confirms(ideas[1].Span.To) {
		t.Error("a second press counts on the picked work, and only there")
	}
	b.Close()
	shows(world.Span{})
}
