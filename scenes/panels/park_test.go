package panels_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/scenes/panels/building"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
)

func newRichBench(t *testing.T) *bench {
	return newBench(t).edited(func(s *game.State) { s.Zoos[0].Ledger.Earn(0, ledger.Tickets, 50_000) })
}

func (b *bench) layout() park.View { return b.game.Park(b.game.Player()) }

func TestAnAnimalsCardLeadsToWhatItLikes(t *testing.T) {
	b := newBench(t)
	a := b.game.Player().Animals[0]
	likes := b.layout().Needs(a.Species).Likes
	b.show(zoo.Animal{Animal: a.ID})
	b.wantWords(b.Like(likes[0]), b.Text("like.unknown.company"), b.Text("like.unknown.piece"))
	b.press("animal.find_liked")
	b.press("piece.acacia")
	if tool := b.Tools.Tool(); !b.inZoo || tool.Mode != build.Place || tool.Kind != "acacia" {
		t.Errorf("the tool is %+v", tool)
	}
	for _, kind := range b.layout().Rules().Kinds {
		if shown := slices.Contains(b.ids("piece."), kit.IDOf("piece", kind.ID)); shown != likes[0].MetBy(kind) {
			t.Errorf("%s is shown: %t", kind.ID, shown) // the favourite must stay a secret, too
		}
	}
}

func TestThePalettesHeartBeginsWithTheAnimalLastSelected(t *testing.T) {
	b := newBench(t).edited(func(s *game.State) { s.Zoos[0].Animals[1].Species = "giraffe" })
	b.inZoo = true
	b.show(zoo.Animal{Animal: b.game.Player().Animals[1].ID})
	b.show(building.Palette{})
	if b.press("palette.liked"); b.Showing() != (building.Palette{LikedBy: "giraffe"}) {
		t.Errorf("it shows %+v", b.Showing())
	}
}

func TestThePalettesSearchIgnoresAccentsAndShowsLevels(t *testing.T) {
	b := newBench(t)
	for typed, want := range map[string]ui.ID{"Lamp": "piece.lamp", "sun l": "piece.sun_lamp", "amp": "piece.lamp"} {
		if b.show(building.Palette{Search: typed}); b.ids("piece.")[0] != want {
			t.Errorf("%q finds %v", typed, b.ids("piece."))
		}
	}
	b.speak("fr")
	b.show(building.Palette{Search: " CHENE"})
	if found := b.ids("piece."); len(found) < 2 || found[0] != "piece.oak" {
		t.Errorf("found %v", found)
	}
	b.wantWords("Niv.")
}

func TestArrangingSaysFirstThatItBuysAPlot(t *testing.T) {
	b := newRichBench(t)
	for bought := false; !bought; {
		b.show(zoo.Arrange{})
		plan, coins := b.game.Preview(game.BuildEnclosure{}), b.play.Game.Coins()
		if bought = len(plan.Plots) > 0; bought {
			pen, _ := plan.After.Pen(plan.Pen)
			b.wantWords("of land, included in the price", "pay only "+b.play.Coins(pen.Paid))
		}
		if b.press("arrange.build"); plan.Err != nil || b.play.Game.Coins() != coins-plan.Price {
			t.Fatalf("%d coins became %d, for a price of %d: %v", coins, b.play.Game.Coins(), plan.Price, plan.Err)
		}
	}
}

func TestAnAnimalGoesToTheBarnAndBack(t *testing.T) {
	b := newRichBench(t)
	id, empty := b.game.Player().Animals[0].ID, b.layout().Pens()[1].ID
	pressFor := func(want park.PenID, ids ...ui.ID) {
		t.Helper()
		for _, id := range ids {
			b.press(id)
		}
		if r, _ := b.layout().Resident(id); r.Pen != want {
			t.Errorf("after %v it lives in pen %d, want %d", ids, r.Pen, want)
		}
	}
	b.show(zoo.Animal{Animal: id})
	pressFor(0, "animal.rehome", "barn.stall", "rehome.0")
	pressFor(empty, "animal.home", kit.IDOf("barn.move", id), kit.IDOf("rehome", int(empty)))
}

func TestAPenBringsInAWholeSpecies(t *testing.T) {
	b := newBench(t)
	empty, species := b.layout().Pens()[1].ID, b.game.Player().Animals[0].Species
	b.show(zoo.Pen{Pen: empty})
	b.wantWords("2 animals get a new home")
	b.press(kit.IDOf("pen.bring", species))
	for r := range b.layout().Residents() {
		if r.Pen != empty {
			t.Errorf("%+v stayed behind", r)
		}
	}
}

func TestAPenWithNoPathWarnsAndHandsOverTheBrush(t *testing.T) {
	b := newRichBench(t)
	plot := park.PlotAt(park.Gate().Min.Sub(park.Cell{Y: 2 * park.PlotSide}))
	corner := plot.Area().Min
	b.play.Do(game.Build{Edit: park.BuyPlot{Plot: plot}})
	b.play.Do(game.Build{Edit: park.DrawPen{From: corner, To: corner.Add(park.Cell{X: 4, Y: 4})}})
	pen := b.layout().Pens()[2]
	b.show(zoo.Pen{Pen: pen.ID})
	b.wantWords(b.Text("pen.off_show"))
	if b.press("pen.furnish"); b.layout().Pens()[2].Room >= pen.Room {
		t.Error("furnishing placed nothing")
	}
	if b.press("pen.path"); b.Tools.Tool().Mode != build.Paint || !b.Tools.Tool().Surface.IsPath() {
		t.Errorf("the tool is %+v", b.Tools.Tool())
	}
}
