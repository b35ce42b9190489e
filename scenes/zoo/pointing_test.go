package zoo

import (
	"image"
	"testing"

	"zooroute/game/event"
	"zooroute/game/park"
	"zooroute/internal/gametest"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

func TestAClickOpensAnAnimalsCardAndAnotherPetsIt(t *testing.T) {
	r := newRig(t, gametest.New(t, 1))
	r.SetSpeed(play.Paused)
	strokes, a := playtest.Collect[event.AnimalPetted](r.Play), r.herd.All()[1]
	for want := range 2 {
		r.clickAt(r.lookAt(a.At(), 35))
		if r.HUD.Showing() != (zoo.Animal{Animal: a.ID}) || len(*strokes) != want {
			t.Fatalf("after click %d the panel is %v, with %d strokes", want+1, r.HUD.Showing(), len(*strokes))
		}
	}
}

func TestEachThingOpensItsPanel(t *testing.T) {
	g := gametest.OddPark(t)
	trail := park.Cell{X: 33, Y: 37}
	for ticks := 0; g.Park(g.Player()).Wear(trail) < park.TrailWear; ticks++ {
		if ticks == 5000 {
			t.Fatalf("no trail wore at %v", trail)
		}
		g.Step()
	}
	r := newRig(t, g)
	r.SetSpeed(play.Paused)
	r.census.visitors = 0
	r.crowd.Fill(0)
	v, plot := r.census.park, park.PlotAt(park.Cell{X: 8, Y: 32})
	swings, _ := v.PieceOf("swings")
	pen := v.Pens()[3]
	for at, want := range map[iso.Ground]kit.Panel{
		layout.AreaOf(swings.Area()).Centre():    zoo.Piece{Piece: swings.ID},
		layout.CellArea(pen.Gate.Cell).At(.5, 1): zoo.Pen{Pen: pen.ID},
		layout.Centre(trail):                     zoo.Trail{At: trail},
		layout.SaleSign(v, plot):                 zoo.Plot{Plot: plot},
	} {
		r.HUD.Close()
		r.send(input.State{}, 1)
		if r.clickAt(r.lookAt(at, 5)); r.HUD.Showing() != want {
			t.Errorf("a click at %v opened %#v, want %#v", at, r.HUD.Showing(), want)
		}
	}
}

func TestAClickedVisitorSpeaksForAWhile(t *testing.T) {
	r := newRig(t, gametest.OddPark(t))
	group := r.crowd.Near(layout.Gate(), park.Side)
	at, _ := r.crowd.At(group)
	r.clickAt(r.lookAt(at, 15))
	if _, shown := r.root.Find("zoo.speech"); !shown || r.speech.by.Kind != thing.Visitors {
		t.Fatalf("the bubble is %v, with %+v", shown, r.speech)
	}
	r.send(input.State{}, 6*play.UpdatesPerSecond)
	if _, shown := r.root.Find("zoo.speech"); shown {
		t.Error("the bubble never goes")
	}
}

func TestABannerSelectsItsAnimal(t *testing.T) {
	r := newRig(t, gametest.New(t, 1))
	a := r.herd.All()[0]
	r.banner = banner{over: a, text: "A long piece of good news", left: bannerUpdates}
	r.clickAt(image.Pt(r.lookAt(a.At(), 0).X+90, r.AnimalBounds(a.ID).Min.Y-16))
	if r.selected() != a.Thing() {
		t.Errorf("a click on the banner of %s opened %#v", a.Name, r.HUD.Showing())
	}
}

func TestOnlyAnAnimalPointedAtHasATooltip(t *testing.T) {
	r := newRig(t, gametest.New(t, 1))
	a := r.herd.All()[0]
	still := input.State{Pointer: image.Pt(640, 325), Hovering: true}
	r.send(still, 2)
	r.lookAt(a.At(), 0)
	r.send(still, 2)
	if _, shown := r.root.Find("tooltip"); shown || r.hovered != a.Thing() {
		t.Errorf("%v slid under the pointer, and the tooltip is %v", r.hovered, shown)
	}
	still.Pointer.X++
	r.send(still, 2)
	if _, shown := r.root.Find("tooltip"); !shown {
		t.Error("no tooltip once the pointer moves")
	}
}
