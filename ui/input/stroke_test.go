package input

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func typing(chars string, keys ...heldKey) sample { return sample{chars: []rune(chars), keys: keys} }

func TestEachCharacterFindsItsKey(t *testing.T) {
	const r, n = ebiten.KeyR, ebiten.KeyN
	press, repeat := Stroke{Key: r, Char: 'r'}, Stroke{Key: r, Char: 'r', Repeat: true}
	down, held := typing("r", heldKey{r, 1}), typing("r", heldKey{r, 30})
	control, altGr := down, down
	control.command, altGr.command, altGr.alt = true, true, true
	for name, c := range map[string]struct {
		ticks []sample
		want  []Stroke
	}{
		"held":              {[]sample{down, held, held}, []Stroke{press, repeat, repeat}},
		"let go mid-repeat": {[]sample{down, typing("r")}, []Stroke{press, repeat}},
		"pressed twice":     {[]sample{down, down}, []Stroke{press, press}},
		"typed late":        {[]sample{typing("", heldKey{r, 1}), held, held}, []Stroke{press, repeat}},
		"with no key":       {[]sample{typing("r"), typing("r")}, slices.Repeat([]Stroke{{Key: NoKey, Char: 'r'}}, 2)},
		"Control":           {[]sample{control}, nil},
		"AltGr":             {[]sample{altGr}, []Stroke{press}},
		"typing nothing":    {[]sample{typing("", heldKey{ebiten.KeyF1, 1})}, []Stroke{{Key: ebiten.KeyF1}}},
		"a modifier":        {[]sample{typing("", heldKey{ebiten.KeyShiftLeft, 1})}, nil},
		"two in one tick": {
			[]sample{typing("rn", heldKey{n, 1}, heldKey{r, 1})},
			[]Stroke{press, {Key: n, Char: 'n'}},
		},
		"another while held": {
			[]sample{down, typing("rт", heldKey{n, 1}, heldKey{r, 30})},
			[]Stroke{press, repeat, {Key: n, Char: 'т'}},
		},
	} {
		var reader Reader
		var got []Stroke
		for _, s := range c.ticks {
			got = append(got, reader.interpret(&s).Strokes...)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestTheLayoutFollowsWhatIsTyped(t *testing.T) {
	var reader Reader
	for _, step := range []struct{ typed, want string }{{"Z", "zasd"}, {"ц", "wasd"}, {",", ",asd"}} {
		s := typing(step.typed, heldKey{ebiten.KeyW, 1})
		if got := reader.interpret(&s).Layout.PanLetters(); got != step.want {
			t.Errorf("after %q the map moves by %q, want %q", step.typed, got, step.want)
		}
	}
}
