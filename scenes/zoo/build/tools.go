// Package build turns gestures over the park into commands, and shows what they would do.
//
// The mouse, a finger and the keyboard all drive one gesture: they aim it, begin it and finish it.
// The gesture and the tool make a Proposal, which the game previews; finishing gives that very command.
package build

import (
	"image"

	"zooroute/game"
	"zooroute/game/park"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Tools is the tool in the player's hand, and the gesture under way.
type Tools struct {
	// Overlay is the figure drawn over the park.
	Overlay Overlay
	// Clearing is the part of a camera's view that the interface leaves free.
	Clearing func(*iso.Camera) (low, high iso.Vec)
	// Inspect opens the panel of what the keyboard's cursor is on.
	Inspect func(park.Cell)

	play     *play.Play
	open     bool
	tool     Tool
	device   Device
	gesture  gesture
	press    press
	lookout  lookout
	subject  Subject
	proposal Proposal
	asked    question // what the proposal answers
	changes  int      // to the tool or the gesture, other than by aiming
	revision int
	steered  bool
	sketch   Sketch
	bounds   image.Rectangle
	rest     input.State
}

// Subject is what the open panel is about.
type Subject struct {
	Offer game.Building // shown as a ghost; its type must be comparable
	Piece park.PieceID  // shown with its reach
}

// New makes the tools of a game.
func New(p *play.Play) *Tools {
	wholeView := func(c *iso.Camera) (low, high iso.Vec) { return low, iso.VecOf(c.Viewport()) }
	return &Tools{play: p, tool: Tool{Surface: park.Paving}, Clearing: wholeView, Inspect: func(park.Cell) {}}
}

func (t *Tools) park() park.View { return t.play.Game.Park(world.Home) }

// Building reports whether the tools are out, with or without one in hand.
func (t *Tools) Building() bool { return t.open }

// Tool is the one in hand.
func (t *Tools) Tool() Tool { return t.tool }

// Device is what the player last aimed with.
func (t *Tools) Device() Device { return t.device }

// Take puts a tool in the player's hand. A change of its settings alone keeps the gesture under way.
func (t *Tools) Take(tool Tool) {
	if tool.Mode != t.tool.Mode || tool.Kind != t.tool.Kind {
		t.Cancel()
		t.lookout.wantsCursor = true
	}
	t.open, t.tool = true, tool
	t.changes++
}

// Use is Take for a mode, with the settings as they were.
func (t *Tools) Use(mode Mode) {
	tool := t.tool
	tool.Mode = mode
	t.Take(tool)
}

// Hold takes a kind of piece in hand.
func (t *Tools) Hold(kind park.KindID) {
	tool := t.tool
	tool.Mode, tool.Kind, tool.Turn, tool.Turned = Place, kind, 0, false
	t.Take(tool)
	t.lookout.wantsCursor = true
}

// Close puts the tools away.
func (t *Tools) Close() {
	t.Use(Look)
	t.open = false
}

// About tells the tools what the open panel is about. A new offer is brought into view.
func (t *Tools) About(s Subject) {
	if s != t.subject {
		t.subject, t.lookout.wantsOffer = s, s.Offer != nil
		t.changes++
	}
}

// Undo takes back the last step.
func (t *Tools) Undo() { t.step(park.Undo{}) }

// Redo makes it again.
func (t *Tools) Redo() { t.step(park.Redo{}) }

func (t *Tools) step(e park.Edit) {
	t.Cancel()
	t.play.Do(game.Build{Edit: e})
}

// Steered reports whether the arrows moved the cursor in the last update, which takes Enter from the controls.
func (t *Tools) Steered() bool { return t.steered }

// Update comes after the interface's. It returns the input that is left for the camera and the scene.
func (t *Tools) Update(in *input.State, capture ui.Capture, camera *iso.Camera, at Pointed) *input.State {
	t.rest, t.steered = *in, false
	t.noteDevice(in)
	t.moveCamera(camera)
	if !capture.Keyboard {
		t.useKeys(in, camera)
	}
	switch t.device {
	case Mouse:
		t.useMouse(in, capture, camera, at)
	case Finger:
		t.useFingers(in, capture, camera, at)
	}
	if t.tool.Mode != Look || t.gesture.begun {
		t.rest.Hovering, t.rest.Clicked, t.rest.RightClicked = false, false, false
	}
	t.propose()
	t.sketch = t.sketched()
	if t.gesture.aimed {
		t.noteBounds(camera)
	}
	return &t.rest
}

func (t *Tools) noteDevice(in *input.State) {
	moved := in.Pointer != t.press.pointer || in.Pressed || in.RightClicked
	switch {
	case steers(in) || entered(in):
		t.device = Keyboard
	case moved && in.Touch && t.device != Finger:
		t.device, t.gesture.aimed = Finger, t.gesture.begun // another device's cursor is no ghost of the finger's
	case moved && in.Touch:
	case moved:
		t.device = Mouse
	}
	t.press.pointer = in.Pointer
}
