package input

import "image"

// RepeatTicks is how soon after a click a press is part of the same gesture. Half a second is
// what desktops allow a double click by default.
const RepeatTicks = 30

// How far the second press may land from the first, in logical pixels.
const mouseRepeatSlop, fingerRepeatSlop = 12, 30

// repeats tells the later presses of a double or triple click from the first.
type repeats struct {
	clickedAt image.Point
	left      int // ticks in which a press would repeat the last click
	repeating bool
}

func (r *repeats) read(s *sample, st *State) {
	if st.Pressed {
		slop := float64(mouseRepeatSlop)
		if st.Touch {
			slop = fingerRepeatSlop
		}
		r.repeating = r.left > 0 && !s.strayed(r.clickedAt, st.PressAt, slop)
		r.left = 0
	}
	st.Repeat = r.repeating && (st.Pressed || st.Down || st.Released)
	r.left = max(r.left-1, 0)
	if st.Clicked {
		r.clickedAt, r.left = st.PressAt, RepeatTicks
	}
}
