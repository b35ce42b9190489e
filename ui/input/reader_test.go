package input

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func mouseAt(x, which int, b button) sample {
	s := sample{cursor: image.Pt(x, 0)}
	s.buttons[which] = b
	return s
}

func fingersAt(xs ...int) (s sample) {
	for i, x := range xs {
		s.fingers = append(s.fingers, finger{ebiten.TouchID(i), image.Pt(x, 0)})
	}
	return s
}

// play spells out each tick's events, and adds the movements up.
func play(samples []sample) (events string, drag int, pinch float64) {
	var r Reader
	var ticks []string
	pinch = 1
	for _, s := range samples {
		st, tick := r.interpret(&s), ""
		long := st.Touch && st.Hovering
		for i, on := range []bool{st.Pressed, st.Dragging, st.Released, st.Clicked, st.RightClicked, long} {
			if on {
				tick += []string{"Press", "Drag", "Release", "Click", "Right", "Long"}[i]
			}
		}
		ticks, drag, pinch = append(ticks, tick), drag+st.Drag.X, pinch*st.Pinch
	}
	return strings.Join(strings.Fields(strings.Join(ticks, " ")), " "), drag, pinch
}

func TestGestures(t *testing.T) {
	down, held, up := button{held: true, pressed: true}, button{held: true}, button{released: true}
	both := button{true, true, true}
	left := func(x int, b button) sample { return mouseAt(x, leftButton, b) }
	right := func(x int, b button) sample { return mouseAt(x, rightButton, b) }
	for name, c := range map[string]struct {
		samples []sample
		events  string
		drag    int
		pinch   float64
	}{
		"shaky click":        {[]sample{left(0, down), left(4, up)}, "Press ReleaseClick", 0, 1},
		"click in one frame": {[]sample{left(90, both), {}}, "PressReleaseClick", 0, 1},
		"slow double click": {
			[]sample{left(0, down), left(0, both), {}, {}},
			"Press ReleaseClick PressReleaseClick", 0, 1,
		},
		"drag": {
			[]sample{left(0, down), left(4, held), left(20, held), left(25, up)},
			"Press Drag DragRelease", 25, 1,
		},
		"drag there and back": {[]sample{left(0, down), left(20, held), left(0, up)}, "Press Drag DragRelease", 0, 1},
		"right click":         {[]sample{right(0, both)}, "Right", 0, 1},
		"right drag":          {[]sample{right(0, down), right(30, up)}, "Drag", 30, 1},
		"tap":                 {[]sample{fingersAt(50), fingersAt(55), {}}, "Press ReleaseClick", 0, 1},
		"cancelled touch":     {[]sample{fingersAt(50), {cancelled: true}}, "Press Release", 0, 1},
		"long press": {
			append(slices.Repeat([]sample{fingersAt(50)}, longPressTicks), sample{}),
			"Press Long Release", 0, 1,
		},
		"pinch": {
			[]sample{fingersAt(50), fingersAt(50, 150), fingersAt(0, 200), fingersAt(0), {}},
			"Press Drag Drag Drag DragRelease", 0, 2,
		},
	} {
		if events, drag, pinch := play(c.samples); events != c.events || drag != c.drag || pinch != c.pinch {
			t.Errorf("%s: got %q, drag %d, pinch %v; want %q, %d, %v",
				name, events, drag, pinch, c.events, c.drag, c.pinch)
		}
	}
}

func TestPointerStaysWhereTheFingerLeft(t *testing.T) {
	var r Reader
	touch := fingersAt(50)
	r.interpret(&touch)
	r.interpret(&sample{})
	if st := r.interpret(&sample{}); st.Pointer.X != 50 || st.Hovering || st.Active {
		t.Errorf("at rest: %+v", st)
	}
	if st := r.interpret(&sample{cursor: image.Pt(1, 1)}); st.Touch || !st.Hovering || !st.Active {
		t.Errorf("once the mouse moves: %+v", st)
	}
}

func TestKeysAndWheel(t *testing.T) {
	var r Reader
	s := sample{
		wheel: -40, chars: []rune("É"),
		keys: []heldKey{
			{ebiten.KeyBackspace, repeatDelay}, {ebiten.KeyEnter, repeatDelay},
			{ebiten.KeyA, 2}, {ebiten.KeyArrowLeft, 2}, {ebiten.KeyS, 1},
		},
	}
	st := r.interpret(&s)
	if want := []ebiten.Key{ebiten.KeyBackspace, ebiten.KeyS}; !slices.Equal(st.Keys, want) {
		t.Errorf("keys = %v, want %v", st.Keys, want)
	}
	if st.Pan != image.Pt(-1, 1) || st.Wheel != -maxNotches || string(st.Chars) != "É" {
		t.Errorf("state = %+v", st)
	}
	if allocs := testing.AllocsPerRun(10, func() { r.interpret(&s) }); allocs != 0 {
		t.Errorf("%v allocations a tick", allocs)
	}
}

func TestFullscreenKeysPressNoButton(t *testing.T) {
	f11 := sample{keys: []heldKey{{ebiten.KeyF11, 1}}}
	altEnter := sample{alt: true, keys: []heldKey{{ebiten.KeyEnter, 1}}}
	for _, s := range []sample{f11, altEnter} {
		var r Reader
		if st := r.interpret(&s); !st.Fullscreen || len(st.Keys) > 0 {
			t.Errorf("%v gave %+v", s.keys, st)
		}
		s.keys[0].ticks++
		if r.interpret(&s).Fullscreen {
			t.Errorf("holding %v toggles again", s.keys)
		}
	}
}
