package worldmap

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// flagKeys gives a route in hand the keys that it needs, ahead of the open panel, and returns the rest.
func (m *Map) flagKeys(in *input.State) *input.State {
	group := m.HUD.Lines
	if _, _, _, inHand := group.Dragging(); !inHand || m.root.Modal() {
		return in
	}
	rest := *in
	rest.Keys = slices.DeleteFunc(slices.Clone(in.Keys), m.flagKey)
	if in.Arrows != (image.Point{}) {
		rest.Pan = image.Point{} // the letters still move the camera
	}
	return &rest
}

// flagKey reports whether it has used a key.
func (m *Map) flagKey(key ebiten.Key) bool {
	group, step := m.HUD.Lines, input.GridStep(key)
	switch {
	case key == ebiten.KeyEscape:
		m.dragging.held = grip{}
		group.LetGo()
	case !group.Carrying():
		return false
	case key == ebiten.KeyEnter, key == ebiten.KeyNumpadEnter:
		m.setFlag()
	case step != image.Point{}:
		m.nudgeFlag(step)
	default:
		return false
	}
	return true
}

// nudgeFlag moves it by a cell, or by as many as can be seen to move it from far out.
func (m *Map) nudgeFlag(step image.Point) {
	cells := max(1, int(atlasZoom/m.Camera.Zoom()))
	_, cell, _, _ := m.HUD.Lines.Dragging()
	if cell = cell.Add(world.Point(step.Mul(cells))); m.world.Contains(cell) {
		m.HUD.Lines.DragTo(cell)
		m.HUD.KeepInView(m.Camera, scenery.Centre(cell))
	}
}

func (m *Map) setFlag() {
	if m.HUD.Lines.Drop() {
		m.Sound.Play("sounds/click")
	}
}

// carryFlag moves a flag that a button has picked up. It follows a mouse, and a click sets it. A finger sends it with
// one tap, and sets it with another or by dragging it. Any other drag still moves the map.
func (m *Map) carryFlag(in *input.State, capture *ui.Capture) {
	d, group := &m.dragging, m.HUD.Lines
	_, flag, _, _ := group.Dragging()
	if !d.carrying {
		m.HUD.KeepInView(m.Camera, scenery.Centre(flag))
	}
	pointer, cell := iso.PixelCentre(in.Pointer), world.Point(m.Camera.CellAt(in.Pointer))
	onMap, moved := !capture.Pointer && m.world.Contains(cell), in.Pointer != d.pointer
	if in.Pressed {
		d.held.found = in.Touch && onMap && (cell == flag || m.onFlag(pointer, flag))
	}
	switch {
	case in.Fingers > 1:
		d.held.found = false
	case d.held.found && in.Released:
		m.setFlag()
	case onMap && in.Clicked:
		if group.DragTo(cell); !in.Touch {
			m.setFlag()
		}
	case d.held.found && in.Dragging, onMap && !in.Touch && in.Hovering && moved && !in.Dragging:
		group.DragTo(cell)
	}
	capture.Hand = capture.Hand || onMap
	capture.Pointer = capture.Pointer || d.held.found || in.Clicked
	d.held.found = d.held.found && in.Down
}
