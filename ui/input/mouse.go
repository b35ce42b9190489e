package input

import "image"

// mouseSlop is how far, in logical pixels, a click may wander before it is a drag.
const mouseSlop = 6

const (
	leftButton = iota
	middleButton
	rightButton
	buttonCount
)

// button may be both pressed and released when a whole click fits in one frame.
type button struct{ held, pressed, released bool }

// mouse follows one button at a time, from its press to its release.
type mouse struct {
	cursor   image.Point
	button   int
	down     bool
	dragging bool
	again    bool // the button was pressed anew during the tick that released it
}

func (m *mouse) read(s *sample, st *State) {
	from := m.cursor
	m.cursor = s.cursor
	began := !m.down && m.begin(s)
	if began || from != s.cursor || s.wheel != 0 {
		st.Touch = false
	}
	if st.Touch {
		return // a mouse at rest must not take the pointer from a finger
	}
	st.Pointer, st.Hovering = s.cursor, !s.outside
	if !m.down {
		return
	}
	if began {
		st.PressAt, from = s.cursor, s.cursor
	}
	if !m.dragging && s.strayed(st.PressAt, s.cursor, mouseSlop) {
		// Counting from the press keeps the grabbed point under the cursor.
		m.dragging, from = true, st.PressAt
	}
	if m.dragging {
		st.Dragging, st.Drag = true, s.cursor.Sub(from)
	}

	b := s.buttons[m.button]
	ended := b.released || !b.held
	clicked := ended && !m.dragging
	switch m.button {
	case leftButton:
		st.Pressed, st.Down, st.Released, st.Clicked = began, !ended, ended, clicked
	case rightButton:
		st.RightClicked = clicked
	}
	if ended {
		m.down, m.dragging, m.again = false, false, b.pressed && !began
	}
}

func (m *mouse) begin(s *sample) bool {
	if m.again {
		m.again, m.down = false, true
		return true
	}
	for i, b := range s.buttons {
		if b.pressed {
			m.button, m.down = i, true
			return true
		}
	}
	return false
}
