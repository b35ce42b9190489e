package input

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// NoKey is the position of a character that came with no key, as from a keyboard on the screen.
const NoKey ebiten.Key = -1

// Stroke is one press of a key, with what it typed.
type Stroke struct {
	Key    ebiten.Key // the position, named as on a US keyboard
	Char   rune       // 0 for a key that types nothing
	Shift  bool
	Repeat bool // the system sent it again because the key is held
}

// Pans reports whether the stroke moves the map. Shift frees the letter of a WASD position.
func (s Stroke) Pans() bool { return !s.Shift && slices.Contains(panKeys(), s.Key) }

// StandIn is the character that the stroke's position stands for where the layout hides it:
// the Latin one under a letter of another script, or a digit that would need Shift. It is 0 otherwise.
func (s Stroke) StandIn() rune {
	us := usChar(s.Key)
	if foreign(s.Char) || unicode.IsDigit(us) && !s.Shift {
		return us
	}
	return 0
}

func foreign(r rune) bool {
	return (unicode.IsLetter(r) || unicode.IsMark(r)) && !unicode.Is(unicode.Latin, r)
}

// typist works out which key typed each character, since the engine reports the two apart.
type typist struct {
	waiting []ebiten.Key // pressed, and yet to type; an input method may take a tick or two
	last    Stroke
	wasHeld bool // the last stroke's key, a tick ago
	layout  Layout
}

func (t *typist) read(s *sample, st *State) {
	t.waiting = slices.DeleteFunc(t.waiting, func(k ebiten.Key) bool { return !s.holds(k) })
	if s.systemShortcut() {
		t.waiting, t.wasHeld = t.waiting[:0], false
		return
	}
	for _, k := range s.keys {
		switch {
		case k.ticks > 1 || modifies(k.key):
		case types(k.key):
			t.waiting = append(t.waiting, k.key)
		default:
			st.Strokes = append(st.Strokes, Stroke{Key: k.key, Shift: s.shift})
		}
	}
	for _, c := range s.chars {
		t.last = t.strokeOf(c, s)
		t.layout.learn(t.last)
		st.Strokes = append(st.Strokes, t.last)
	}
	t.wasHeld = t.last.Char != 0 && s.holds(t.last.Key)
}

func (t *typist) strokeOf(c rune, s *sample) Stroke {
	stroke := Stroke{Key: NoKey, Char: c, Shift: s.shift}
	again := t.wasHeld && c == t.last.Char && !slices.Contains(t.waiting, t.last.Key)
	switch {
	case len(t.waiting) > 0 && !again:
		// Keys of one tick come in no order, so one that is known to type c goes first.
		i := max(slices.IndexFunc(t.waiting, func(k ebiten.Key) bool { return usChar(k) == unicode.ToLower(c) }), 0)
		stroke.Key = t.waiting[i]
		t.waiting = slices.Delete(t.waiting, i, i+1)
	case t.wasHeld || slices.ContainsFunc(s.keys, func(k heldKey) bool { return types(k.key) }):
		stroke.Key, stroke.Repeat = t.last.Key, true
	}
	return stroke
}
