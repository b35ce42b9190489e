package build

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// desk is the tools over a new park, with no scene and no interface.
type desk struct {
	*Tools
	t      *testing.T
	game   *game.Game
	camera *iso.Camera
	lawn   park.Cell // the corner of 4 × 4 bare cells
	under  Pointed   // what the scene would report
	left   input.State
}

func newDesk(t *testing.T, edits ...func(s *park.Snapshot, lawn park.Cell)) *desk {
	_, fresh := playtest.New(t, 1, world.DefaultSize)
	snapshot, lawn := fresh.Snapshot(), findLawn(t, fresh.Park(fresh.Player()))
	snapshot.State.Zoos[0].Ledger.Earn(0, ledger.Tickets, 5000)
	for _, edit := range edits {
		edit(snapshot.Park, lawn)
	}
	g, err := game.Restore(fresh.Rules(), snapshot)
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{Tools: New(playtest.Of(t, g)), t: t, game: g, lawn: lawn}
	d.camera = iso.NewCamera(park.Side, layout.Centre(lawn), .5)
	d.camera.Resize(image.Pt(3000, 2000), 1)
	return d
}

func findLawn(t *testing.T, v park.View) park.Cell {
	taken := func(c park.Cell) bool { return v.Tile(c) != park.Tile{Owned: true} }
	for c := range around(park.Cell{}, park.Side-4).Cells() {
		if !slices.ContainsFunc(slices.Collect(park.Between(c, c.Add(step(3, 3))).Cells()), taken) {
			return c
		}
	}
	t.Fatal("a new park has no lawn to build on")
	return park.Cell{}
}

func step(x, y int) park.Cell { return park.Cell{X: x, Y: y} }

// on is a cell of the lawn.
func (d *desk) on(x, y int) park.Cell { return d.lawn.Add(step(x, y)) }

func (d *desk) coins() ledger.Coins { return d.play.Game.Coins() }

func (d *desk) pixel(c park.Cell) image.Point { return d.camera.ToScreen(layout.Centre(c)).Round() }

func (d *desk) feed(in input.State) {
	in.Pinch = 1
	capture := ui.Capture{Pointer: in.Clicked && in.Repeat} // as a Root would
	d.left = *d.Update(&in, capture, d.camera, d.under)
}

func (d *desk) hover(c park.Cell) { d.feed(input.State{Pointer: d.pixel(c), Hovering: true}) }

// press goes down on the first cell, through the others, and up. It returns the input left during the drag.
func (d *desk) press(how input.State, cells ...park.Cell) (during input.State) {
	how.PressAt, how.Pointer, how.Hovering = d.pixel(cells[0]), d.pixel(cells[0]), !how.Touch
	in := how
	in.Pressed, in.Down, in.Fingers = true, true, min(how.Fingers, 1)
	d.feed(in)
	for _, c := range cells[1:] {
		how.Drag, how.Pointer, how.Dragging = d.pixel(c).Sub(how.Pointer), d.pixel(c), true
		in = how
		in.Down = true
		d.feed(in)
		during = d.left
	}
	how.Released, how.Clicked, how.Drag, how.Fingers = true, !how.Dragging, image.Point{}, 0
	d.feed(how)
	return during
}

func (d *desk) mouse(cells ...park.Cell) input.State { return d.press(input.State{}, cells...) }

func (d *desk) finger(cells ...park.Cell) input.State {
	return d.press(input.State{Touch: true, Fingers: 1}, cells...)
}

func (d *desk) keys(keys ...ebiten.Key) {
	for _, k := range keys {
		d.feed(input.State{Pointer: d.Tools.press.pointer, Keys: []ebiten.Key{k}})
	}
}

func (d *desk) paint(s park.Surface) { d.Take(Tool{Mode: Paint, Surface: s}) }

// penAt is the pen of a cell, which must have some number of them.
func (d *desk) penAt(c park.Cell, cells int) park.Pen {
	d.t.Helper()
	pen, _ := d.park().Pen(d.park().Tile(c).Pen)
	if pen.Cells != cells {
		d.t.Fatalf("the pen at %v has %d cells, want %d", c, pen.Cells, cells)
	}
	return pen
}

func (d *desk) pieceAt(c park.Cell) park.Piece {
	piece, _ := d.park().Piece(d.park().Tile(c).Piece)
	return piece
}
