package build

import (
	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

// A tap with the Fence tool sketches a pen this many cells a side.
const tappedPenSide = 4

// fingerReach is how near the cursor a drag must start to take it along, in logical pixels.
const fingerReach = 70

// Awaits reports whether a finger has left a ghost, which waits to be confirmed.
func (t *Tools) Awaits() bool {
	p := &t.proposal
	return t.device == Finger && t.tool.Mode != Look && (p.Command != nil || t.gesture.begun)
}

// useFingers only shapes the ghost, which a button confirms. Two fingers always move the camera.
func (t *Tools) useFingers(in *input.State, capture ui.Capture, camera *iso.Camera, pointed Pointed) {
	t.notePress(in, capture, camera, pointed)
	if in.Fingers > 1 && t.press.role != ignored {
		t.gesture, t.press.role = t.press.before, ignored
		t.changes++
	}
	if t.press.role == undecided && in.Dragging {
		t.startSwipe(camera)
	}
	at := groundAt(camera, in.Pointer)
	switch {
	case t.press.role == drawing:
		t.aim(at.Moved(t.press.grip.X, t.press.grip.Y), pointed)
		t.keepDrag(in, camera)
		if in.Released && t.gesture.load.animal != 0 { // moving house costs nothing, and needs no second thought
			t.drop()
		}
	case t.press.role == undecided && in.Clicked && !capture.Pointer && t.tool.Mode != Look:
		t.tap(at, pointed)
	}
	if in.Released {
		t.press.role = ignored
	}
}

// startSwipe nudges the ghost if it starts near the cursor, and otherwise draws anew.
func (t *Tools) startSwipe(camera *iso.Camera) {
	g, from := &t.gesture, t.press.at
	gap := camera.ToScreen(from).Sub(camera.ToScreen(g.at))
	onGhost := t.Turns() && t.ghostArea().Contains(layout.CellAt(from)) || t.holdsPenAt(layout.CellAt(from))
	near := onGhost || length(gap) < fingerReach*camera.Density()
	lines := t.tool.Mode == Paint && !t.tool.Fills
	t.press.role = drawing
	switch {
	case t.Awaits() && !lines && t.tool.Mode != BuyLand && near:
		t.press.grip = iso.Ground{X: g.at.X - from.X, Y: g.at.Y - from.Y}
	case g.load != load{} || !t.draws():
		t.press.role = ignored
	default:
		g.begun = false
		t.aim(from, t.press.pointed)
		if t.begin(); !g.begun {
			t.press.role = ignored
		}
	}
}

func (t *Tools) holdsPenAt(c park.Cell) bool {
	g := &t.gesture
	return g.load.pen != 0 && t.park().Tile(c.Sub(g.cell()).Add(g.from)).Pen == g.load.pen
}

func (t *Tools) tap(at iso.Ground, pointed Pointed) {
	g, mode := &t.gesture, t.tool.Mode
	if g.load != (load{}) {
		g.load.grip = iso.Ground{}
		t.aim(at, pointed)
		return
	}
	if mode != Paint {
		t.Cancel()
	}
	g.begun, g.spent = false, false
	t.aim(at, pointed)
	switch {
	case mode == Pipette:
		t.sample()
		t.Cancel()
	case mode == Fence && t.park().Tile(g.cell()).Pen == 0:
		const before, after = tappedPenSide / 2, tappedPenSide - 1
		t.aim(at.Moved(-before, -before), Pointed{})
		t.begin()
		t.aim(g.at.Moved(after, after), Pointed{})
	case mode.spans():
		t.begin()
	}
}
