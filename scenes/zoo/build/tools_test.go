package build

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"zooroute/game"
	"zooroute/game/park"
	"zooroute/scenes/keys"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

func TestAPenIsDrawnExtendedCutMovedAndRemoved(t *testing.T) {
	d := newDesk(t)
	coins := d.coins()
	d.Use(Fence)
	if left := d.mouse(d.on(0, 0), d.on(2, 1)); left.Dragging {
		t.Error("the drag that drew the pen also moved the camera")
	}
	d.penAt(d.on(0, 0), 6)
	d.mouse(d.on(0, 1), d.on(1, 2))
	d.penAt(d.on(1, 2), 8)
	d.Use(Remove)
	d.mouse(d.on(0, 2), d.on(1, 2))
	d.penAt(d.on(0, 0), 6)
	d.Use(Move)
	d.mouse(d.on(0, 0), d.on(1, 2))
	d.penAt(d.on(0, 0), 0)
	d.Use(Remove)
	d.hover(d.on(3, 3))
	refund, before := -d.Proposal().Price, d.coins()
	d.mouse(d.on(3, 3))
	if d.penAt(d.on(3, 3), 0); d.coins() != coins || before+refund != coins {
		t.Errorf("%d coins became %d, with a refund of %d shown", coins, d.coins(), refund)
	}
}

func TestADragClearsAllThatItCoversInOneStep(t *testing.T) {
	d := newDesk(t)
	coins := d.coins()
	d.Use(Fence)
	d.mouse(d.on(0, 0), d.on(1, 1))
	d.paint(park.Brick)
	d.mouse(d.on(0, 2), d.on(3, 2))
	d.Hold("bench")
	d.mouse(d.on(2, 1))
	built, bench := d.park().Revision(), d.pieceAt(d.on(2, 1)).ID
	d.Use(Remove)
	d.finger(d.on(0, 0), d.on(3, 3))
	if s := d.Sketch(); !s.Refused || !slices.Contains(s.Pieces, bench) || d.Proposal().Price != d.coins()-coins {
		t.Errorf("the sketch is %+v, for %d coins", s, d.Proposal().Price)
	}
	if d.Confirm(); d.coins() != coins {
		t.Errorf("%d coins became %d", coins, d.coins())
	}
	if d.Undo(); d.park().Revision() != built {
		t.Error("one undo does not bring it all back")
	}
}

func TestTwoClicksOrTwoEntersAreADrag(t *testing.T) {
	d := newDesk(t)
	d.Use(Fence)
	d.mouse(d.on(0, 0))
	d.hover(d.on(1, 2))
	if s := d.Sketch(); s.Park == nil || s.Park.Tile(d.on(1, 2)).Pen != s.Pen || s.Pen == 0 {
		t.Errorf("the sketch %+v does not show the pen", s)
	}
	d.mouse(d.on(1, 2))
	d.penAt(d.on(0, 0), 6)

	d.keys(ebiten.KeyArrowRight, ebiten.KeyEnter, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyEnter)
	d.penAt(d.on(3, 1), 4)
	d.keys(ebiten.KeyArrowLeft, ebiten.KeyEscape, ebiten.KeyEscape)
	if s := d.Sketch(); d.Building() || s.Grid || s.Focus != (park.Rect{}) {
		t.Errorf("with the tools put away, the sketch is %+v", s)
	}
}

func TestADoubleClickActsOnce(t *testing.T) {
	for _, tool := range []Tool{{Mode: Place, Kind: "acacia"}, {Mode: Remove}, {Mode: Fence}} {
		d := newDesk(t)
		if tool.Mode == Remove { // the second click would find a pen where the piece stood
			d.Use(Fence)
			d.mouse(d.on(0, 0), d.on(3, 3))
			d.Hold("acacia")
			d.mouse(d.on(1, 1))
		}
		d.Take(tool)
		d.mouse(d.on(1, 1))
		once := d.park().Revision()
		if d.press(input.State{Repeat: true}, d.on(2, 2)); d.park().Revision() != once {
			t.Errorf("%+v acted on the second click", tool)
		}
	}
}

func TestAFingerBuildsOnlyOnceItConfirms(t *testing.T) {
	d := newDesk(t)
	bare := d.park().Revision()
	d.Hold("acacia")
	d.finger(d.on(0, 0))
	d.finger(d.on(0, 0), d.on(1, 0))
	d.Nudge(step(0, 1))
	if d.feed(input.State{Touch: true, Pointer: d.pixel(d.on(1, 0))}); !d.Awaits() || d.park().Revision() != bare {
		t.Fatal("the ghost does not wait")
	}
	d.Confirm()
	coins := d.coins()
	if d.Confirm(); d.pieceAt(d.on(1, 1)).Kind != "acacia" || d.coins() != coins {
		t.Errorf("after two confirmations there stands %+v", d.pieceAt(d.on(1, 1)))
	}
}

func TestTwoFingersPanAndLeaveTheGhostAlone(t *testing.T) {
	d := newDesk(t)
	d.Use(Fence)
	d.finger(d.on(0, 0), d.on(2, 2))
	ghost := d.Proposal().Command
	left := d.press(input.State{Touch: true, Fingers: 2}, d.on(3, 0), d.on(0, 3))
	if !left.Dragging || left.Drag == (image.Point{}) || d.Proposal().Command != ghost {
		t.Errorf("the camera got %+v, and the ghost %v became %v", left, ghost, d.Proposal().Command)
	}
}

func TestAPieceShiftsToFitAndFacesItsPath(t *testing.T) {
	d := newDesk(t)
	d.paint(park.Gravel)
	d.mouse(d.on(3, 0), d.on(3, 3))
	d.Hold("bench")
	if d.mouse(d.on(2, 0)); d.pieceAt(d.on(2, 0)).Turn != 1 {
		t.Errorf("the bench is %+v", d.pieceAt(d.on(2, 0)))
	}
	d.hover(d.on(2, 2))
	r := input.Stroke{Key: ebiten.KeyR, Char: 'r'}
	d.feed(input.State{Pointer: d.pixel(d.on(2, 2)), Hovering: true, Strokes: []input.Stroke{r}})
	if d.Proposal().Piece.Turn != 2 || len(d.left.Strokes) > 0 {
		t.Errorf("R gives the turn %d, and leaves %v for the shortcuts", d.Proposal().Piece.Turn, d.left.Strokes)
	}

	nursery, _ := d.park().PieceOf(park.Nursery)
	d.Lift(nursery.ID, 0)
	d.hover(d.on(1, 1)) // centred there, it would cover the bench
	d.aim(layout.Centre(d.on(1, 1)).Moved(0, -.2), Pointed{})
	if d.propose(); d.Proposal().Err != nil || d.Proposal().Piece.At != d.on(0, 1) {
		t.Errorf("the nursery would go to %v: %v", d.Proposal().Piece.At, d.Proposal().Err)
	}
}

func TestThePipetteUndoAndRedo(t *testing.T) {
	d := newDesk(t)
	d.paint(park.Brick)
	d.mouse(d.on(0, 0))
	d.Use(Fence)
	d.Take(Tool{Mode: Pipette})
	d.hover(d.on(1, 0))
	if d.mouse(d.on(0, 0)); d.Tool().Mode != Paint || d.Tool().Surface != park.Brick {
		t.Errorf("the pipette gave %+v", d.Tool())
	}
	after := func(chord rune) park.Surface {
		d.feed(input.State{Chord: chord})
		return d.park().Tile(d.on(0, 0)).Surface
	}
	if undone, redone := after('z'), after('y'); undone != park.Lawn || redone != park.Brick {
		t.Errorf("undoing leaves %v, and redoing %v", undone, redone)
	}
	settings := d.play.Settings()
	settings.Keys.Bind(keys.Undo, input.Stroke{Key: ebiten.KeyU, Char: 'u'})
	if err := d.play.Apply(settings); err != nil || after('z') != park.Brick || after('u') != park.Lawn {
		t.Errorf("undo has not moved to its new key: %v", err)
	}
}

func TestAnAnimalIsDraggedToAnotherPenOrTheBarn(t *testing.T) {
	d := newDesk(t)
	id := d.game.Player().Animals[0].ID
	pens := d.park().Pens()
	barn, _ := d.park().PieceOf(park.Barn)
	d.play.Do(game.Build{Edit: park.BuyStall{}})
	d.under = Pointed{Animal: id}
	for _, to := range []park.Cell{pens[1].Middle, barn.At} {
		d.mouse(pens[0].Middle, to)
		if r, _ := d.park().Resident(id); r.Pen != d.park().Tile(to).Pen {
			t.Errorf("dropped on %v, it lives in pen %d", to, r.Pen)
		}
	}
}

func TestOneClickPavesATrailOrBuysAPlot(t *testing.T) {
	d := newDesk(t, func(s *park.Snapshot, lawn park.Cell) {
		for x := range 3 {
			s.Trails = append(s.Trails, park.Trail{At: lawn.Add(step(x, 0)), Wear: park.MaxWear})
		}
	})
	d.paint(park.Gravel)
	if d.mouse(d.on(0, 0)); d.park().Tile(d.on(2, 0)).Surface != park.Gravel {
		t.Error("the far end of the trail is bare")
	}
	plot := park.PlotAt(d.lawn.Sub(step(park.PlotSide, 0)))
	price, coins := d.park().PlotPrice(), d.coins()
	d.Use(BuyLand)
	if d.mouse(plot.Area().Middle()); !d.park().Owns(plot) || d.coins() != coins-price {
		t.Errorf("owned: %t, for %d coins of %d", d.park().Owns(plot), coins-d.coins(), price)
	}
}

func TestAShakyHandDrawsAStraightLine(t *testing.T) {
	s := stroke{}.resumed(step(0, 5))
	for i, wobble := range []float64{0, .4, -.8, .8, -.6, .7, 0} {
		s.follow(layout.Centre(step(i, 5)).Moved(0, wobble))
	}
	s.follow(layout.Centre(step(4, 5)))
	if !slices.Equal(s.line, slices.Collect(park.Between(step(0, 5), step(4, 5)).Cells())) {
		t.Errorf("there and a little back, it drew %v", s.line)
	}
}

func TestAStrokeHasNoGaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		along := rapid.Float64Range(0, park.Side-1e-6)
		s := stroke{}.resumed(step(20, 20))
		for range 6 {
			to := iso.Ground{X: along.Draw(t, "x"), Y: along.Draw(t, "y")}
			if s.follow(to); layout.Centre(s.head()).Distance(to) > 1.1 {
				t.Fatalf("it stops at %v, short of %v", s.head(), to)
			}
		}
		for i, c := range s.line[1:] {
			if c.Distance(s.line[i]) != 1 {
				t.Fatalf("it leaps from %v to %v", s.line[i], c)
			}
		}
	})
}
