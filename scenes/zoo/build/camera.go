package build

import (
	"image"
	"math"

	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// lookout is what the tools have yet to ask of the camera, which they only meet in Update.
type lookout struct {
	goal        park.Cell
	hasGoal     bool
	wantsOffer  bool // to be shown
	wantsCursor bool // a new tool has none yet
	follows     bool // the cursor was nudged
}

// LookAt brings a cell to the middle of the view, and the cursor of a finger or the keyboard with it.
func (t *Tools) LookAt(c park.Cell) { t.lookout.goal, t.lookout.hasGoal = c, true }

func (t *Tools) moveCamera(camera *iso.Camera) {
	l := t.lookout
	t.lookout = lookout{}
	if l.wantsOffer {
		t.propose()
		l.goal, l.hasGoal = t.ghostArea().Middle(), t.proposal.Fits()
	}
	cursor := l.wantsCursor && t.open && (t.device == Keyboard || t.device == Finger && t.tool.Mode == Place)
	switch {
	case l.hasGoal:
		t.shift(camera, camera.ToScreen(layout.Centre(l.goal)).Sub(t.clearMiddle(camera)))
		if cursor {
			t.aim(layout.Centre(l.goal), Pointed{})
		} else if !t.gesture.aimed {
			t.gesture.at = layout.Centre(l.goal) // for the piece that is about to be chosen
		}
	case cursor && !t.gesture.aimed:
		t.showCursor(camera)
	case l.follows:
		t.keepInView(camera)
	}
}

func (t *Tools) clearMiddle(camera *iso.Camera) iso.Vec {
	low, high := t.Clearing(camera)
	return low.Add(high).Mul(.5)
}

// showCursor puts it back where it was if that is in view, and otherwise in the middle. A glide counts as
// over: on a phone, one begins as the palette closes.
func (t *Tools) showCursor(camera *iso.Camera) {
	camera, at := camera.AfterGlide(), t.gesture.at
	if t.hidden(camera) != (iso.Vec{}) {
		at = camera.ToGround(t.clearMiddle(camera))
	}
	t.aim(layout.Centre(layout.CellAt(at)), Pointed{})
}

func (t *Tools) keepInView(camera *iso.Camera) {
	if hidden := t.hidden(camera); hidden != (iso.Vec{}) {
		t.shift(camera, hidden)
	}
}

// hidden is how far the cursor is beyond the clear part of the screen, less a cell's margin.
func (t *Tools) hidden(camera *iso.Camera) iso.Vec {
	low, high := t.Clearing(camera)
	at, margin := camera.ToScreen(t.gesture.at), iso.CellHeight*camera.Scale()
	beyond := func(v, low, high float64) float64 {
		room := min(margin, (high-low)/2)
		return v - min(max(v, low+room), high-room)
	}
	return iso.Vec{X: beyond(at.X, low.X, high.X), Y: beyond(at.Y, low.Y, high.Y)}
}

// shift moves the view by some pixels, at once for a player who prefers less motion.
func (t *Tools) shift(camera *iso.Camera, by iso.Vec) {
	to := camera.ToGround(iso.VecOf(camera.Viewport()).Mul(.5).Add(by))
	if t.play.Settings().ReducedMotion {
		camera.JumpTo(to, camera.Zoom())
	} else {
		camera.GlideTo(to)
	}
}

// scrollAtEdges lets a drag go on beyond the screen.
func scrollAtEdges(camera *iso.Camera, pointer image.Point) {
	const border, speed = 28, 9 // logical pixels, and those an update
	push := func(at, size int) float64 {
		width := border * camera.Density()
		depth := max(width-float64(at), 0) - max(width-float64(size-at), 0)
		return min(max(depth/width, -1), 1) * speed * camera.Density()
	}
	screen := camera.Viewport()
	if by := (iso.Vec{X: push(pointer.X, screen.X), Y: push(pointer.Y, screen.Y)}); length(by) > 0 {
		camera.Pan(by)
	}
}

func length(v iso.Vec) float64 { return math.Hypot(v.X, v.Y) }
