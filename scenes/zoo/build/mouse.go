package build

import (
	"image"

	"zooroute/scenes/zoo/layout"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

// press is the left button or the fingers, from down to up.
type press struct {
	pointer image.Point // at the last update, down or not
	role    role
	at      iso.Ground
	pointed Pointed
	before  gesture    // to go back to if a second finger lands
	grip    iso.Ground // from the finger to the cursor that it drags
}

// role is what a press has turned out to be.
type role int

const (
	ignored   role = iota // it belongs to the interface or to the camera
	undecided             // it may yet be a click
	drawing
)

func groundAt(camera *iso.Camera, pixel image.Point) iso.Ground {
	return camera.ToGround(iso.PixelCentre(pixel))
}

// notePress starts following a press on the park.
func (t *Tools) notePress(in *input.State, capture ui.Capture, camera *iso.Camera, pointed Pointed) {
	if !in.Pressed {
		return
	}
	t.press = press{pointer: in.Pointer, at: groundAt(camera, in.PressAt), pointed: pointed, before: t.gesture}
	// The second press of a double click is kept from the scene only once it proves to be a click.
	if !capture.Pointer {
		t.press.role = undecided
	}
}

// draws reports whether a drag from the press uses the tool. Any other moves the camera.
func (t *Tools) draws() bool {
	tile := t.park().Tile(layout.CellAt(t.press.at))
	switch t.tool.Mode {
	case Look:
		return t.press.pointed.Animal != 0 && (t.device == Mouse || t.open)
	case Move:
		return t.press.pointed != Pointed{} || tile.Pen != 0 || tile.Piece != 0
	}
	return t.tool.Mode.spans() && t.nearOwned(t.press.at)
}

// nearOwned forgives a drag that starts just over the edge of the player's land.
func (t *Tools) nearOwned(at iso.Ground) bool {
	v, c := t.park(), layout.CellAt(at)
	for near := range around(c, 1).Cells() {
		if v.Tile(near).Owned {
			return true
		}
	}
	return false
}

// keepDrag takes a drag from the camera, which then moves only when the drag nears an edge.
func (t *Tools) keepDrag(in *input.State, camera *iso.Camera) {
	t.rest.Dragging, t.rest.Drag = false, image.Point{}
	scrollAtEdges(camera, in.Pointer)
}

// useMouse draws by a drag, or by a click at each end.
func (t *Tools) useMouse(in *input.State, capture ui.Capture, camera *iso.Camera, pointed Pointed) {
	g := &t.gesture
	t.notePress(in, capture, camera, pointed)
	if t.press.role == undecided && in.Dragging {
		t.startDrag()
	}
	over := in.Hovering && !capture.Pointer
	if t.press.role == drawing || over && (t.tool.Mode != Look || g.begun) {
		t.aim(groundAt(camera, in.Pointer), pointed)
	} else if !g.begun && !(in.Clicked && in.Repeat) {
		g.aimed = false
	}
	switch {
	case t.press.role == drawing:
		t.keepDrag(in, camera)
		if in.Released {
			t.drop()
		}
	case capture.Pointer:
	case in.RightClicked && (t.tool.Mode != Look || g.begun):
		t.back()
		t.rest.RightClicked = false
	case in.Clicked && t.press.role == undecided && t.tool.Mode != Look:
		t.click()
	}
	if in.Released {
		t.press.role = ignored
	}
}

func (t *Tools) startDrag() {
	t.press.role = ignored
	if t.gesture.load != (load{}) || !t.draws() {
		return
	}
	t.Cancel()
	t.aim(t.press.at, t.press.pointed)
	if t.begin(); t.gesture.begun {
		t.press.role = drawing
	}
}

// click sets the first corner of a pen or picks something up, and otherwise acts at once.
func (t *Tools) click() {
	if mode := t.tool.Mode; !t.gesture.begun && (mode == Fence || mode == Move) {
		t.begin()
	} else {
		t.Confirm()
	}
}
