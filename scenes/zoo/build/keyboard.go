package build

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/park"
	"zooroute/scenes/keys"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

// arrow is the step that an arrow key asks for.
func arrow(in *input.State) (by park.Cell) {
	for _, key := range [...]ebiten.Key{
		ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowLeft,
	} {
		if in.Key(key) {
			return park.Cell(input.GridStep(key))
		}
	}
	return by
}

func steers(in *input.State) bool { return arrow(in) != park.Cell{} }

func entered(in *input.State) bool { return in.Key(ebiten.KeyEnter) || in.Key(ebiten.KeyNumpadEnter) }

func (t *Tools) useKeys(in *input.State, camera *iso.Camera) {
	switch {
	case t.play.Pressed(in, keys.Redo), t.play.Pressed(in, keys.Undo) && in.Shift:
		t.Redo()
	case t.play.Pressed(in, keys.Undo):
		t.Undo()
	case in.Key(ebiten.KeyEscape) && (t.open || t.gesture.begun):
		t.back()
	case !t.open:
	case t.Turns() && t.play.Pressed(in, keys.Turn):
		t.Turn()
		t.rest.Strokes = nil
	case (steers(in) || entered(in)) && !t.gesture.aimed:
		t.showCursor(camera)
		t.steered = true
	case steers(in):
		t.Nudge(arrow(in))
		t.steered = true
	case entered(in):
		t.enter()
	}
	if t.open && in.Arrows != (image.Point{}) {
		t.rest.Pan = image.Point{} // the letters still move the camera
	}
}

// enter begins a gesture, or finishes it.
func (t *Tools) enter() {
	_, onPiece := t.pieceAtCursor()
	switch mode := t.tool.Mode; {
	case mode == Look:
		t.Inspect(t.gesture.cell())
	case mode.spans() && !t.gesture.begun && !(mode == Remove && onPiece):
		t.begin()
	default:
		t.Confirm()
	}
}
