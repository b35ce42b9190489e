package input

import (
	"slices"
	"testing"
)

func TestOnlyAQuickPressNearbyRepeatsAClick(t *testing.T) {
	click := func(x int) []sample { return []sample{mouseAt(x, leftButton, button{pressed: true, released: true})} }
	tap := func(x int) []sample { return []sample{fingersAt(x), {}} }
	pause := func(ticks int) []sample { return make([]sample, ticks) }
	soon, later := pause(RepeatTicks-1), pause(RepeatTicks)
	for name, c := range map[string]struct {
		samples []sample
		want    []bool // for each click
	}{
		"double click":      {slices.Concat(click(0), soon, click(5)), []bool{false, true}},
		"triple click":      {slices.Concat(click(0), soon, click(0), soon, click(0)), []bool{false, true, true}},
		"two slow clicks":   {slices.Concat(click(0), later, click(0)), []bool{false, false}},
		"two clicks apart":  {slices.Concat(click(0), soon, click(25)), []bool{false, false}},
		"sloppy double tap": {slices.Concat(tap(50), soon, tap(75)), []bool{false, true}},
		"two taps apart":    {slices.Concat(tap(50), soon, tap(95)), []bool{false, false}},
	} {
		var r Reader
		var got []bool
		for _, s := range c.samples {
			if st := r.interpret(&s); st.Clicked {
				got = append(got, st.Repeat)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: repeats are %v, want %v", name, got, c.want)
		}
	}
}
