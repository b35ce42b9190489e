package input

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	fingerSlop     = 10 // logical pixels
	longPressTicks = 30
)

type finger struct {
	id ebiten.TouchID
	at image.Point
}

// pose is all that gestures need to know of the fingers: the first two.
type pose struct {
	ids    [2]ebiten.TouchID
	count  int
	centre image.Point
	spread float64
}

func poseOf(fingers []finger) pose {
	a := fingers[0]
	if len(fingers) == 1 {
		return pose{ids: [2]ebiten.TouchID{a.id}, count: 1, centre: a.at}
	}
	b := fingers[1]
	return pose{[2]ebiten.TouchID{a.id, b.id}, 2, a.at.Add(b.at).Div(2), distance(a.at, b.at)}
}

// hand follows a gesture from the first finger down to the last one up.
type hand struct {
	pose     pose
	ticks    int
	dragging bool
}

// read reports whether fingers drive the pointer during this tick.
func (h *hand) read(s *sample, st *State) bool {
	switch {
	case len(s.fingers) > 0:
		h.follow(s, st)
	case h.ticks > 0:
		st.Released, st.Dragging = true, h.dragging
		st.Clicked = !h.dragging && !s.cancelled && h.ticks < longPressTicks
		*h = hand{}
	default:
		return false
	}
	st.Touch, st.Fingers = true, len(s.fingers)
	return true
}

func (h *hand) follow(s *sample, st *State) {
	now := poseOf(s.fingers)
	if h.ticks == 0 {
		st.Pressed, st.PressAt, h.pose = true, now.centre, now
	}
	from := h.pose
	switch {
	case now.ids != from.ids || now.count != from.count:
		// The centre leaps when a finger lands or lifts, which is not a movement.
		h.dragging, from = true, now
	case now.count > 1:
		h.dragging = true
	case !h.dragging && s.strayed(st.PressAt, now.centre, fingerSlop):
		h.dragging, from.centre = true, st.PressAt
	}
	h.pose = now
	h.ticks++

	st.Pointer, st.Down, st.Dragging = now.centre, true, h.dragging
	st.Hovering = !h.dragging && h.ticks >= longPressTicks
	if h.dragging {
		st.Drag = now.centre.Sub(from.centre)
	}
	if now.spread > 0 && from.spread > 0 {
		st.Pinch = now.spread / from.spread
	}
}

func distance(a, b image.Point) float64 {
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
}
