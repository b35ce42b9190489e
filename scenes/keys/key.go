package keys

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/ui/input"
)

// Key is a character in lower case, wherever the layout has it, or a function key such as "f1".
type Key string

const (
	noKey Key = ""
	space Key = " "
)

func keyOf(c rune) Key {
	if !unicode.IsGraphic(c) {
		return noKey
	}
	return Key(unicode.ToLower(c))
}

// functionKey leaves out F3, which shows frame times, and F11 and F12, which belong to the window.
func functionKey(k ebiten.Key) Key {
	if k < ebiten.KeyF1 || k > ebiten.KeyF10 || k == ebiten.KeyF3 {
		return noKey
	}
	return Key(strings.ToLower(k.String()))
}

func (k Key) valid() bool {
	for f := ebiten.KeyF1; f <= ebiten.KeyF10; f++ {
		if k == functionKey(f) {
			return k != noKey
		}
	}
	c, _ := utf8.DecodeRuneInString(string(k))
	return k == keyOf(c)
}

// chords reports whether the key is a Latin letter that systems and browsers leave to the game with Ctrl or Cmd.
func (k Key) chords() bool {
	const hideMinimiseOpenOrQuit = "hmnqtw"
	return len(k) == 1 && k >= "a" && k <= "z" && !strings.Contains(hideMinimiseOpenOrQuit, string(k))
}

// meanings lists what a stroke may stand for, best first.
func (in scope) meanings(s input.Stroke) (typed, standIn Key) {
	switch letter := keyOf(cmp.Or(s.StandIn(), s.Char)); {
	case in == withCommand && letter.chords():
		return letter, noKey
	case in == withCommand:
		return noKey, noKey
	case s.Pans():
		return noKey, noKey
	case s.Char == 0:
		return functionKey(s.Key), noKey
	}
	return keyOf(s.Char), keyOf(s.StandIn())
}

// Label names a key for the player. A letter that moves the map on their layout takes Shift.
func (k Key) Label(words *lang.Catalog, layout input.Layout) string {
	name := strings.ToUpper(string(k))
	switch {
	case k == noKey:
		return words.Text("keys.none")
	case k == space:
		return words.Text("keys.space")
	case strings.Contains(layout.PanLetters(), string(k)):
		return words.Text("keys.shifted", lang.Str("key", name))
	}
	return name
}
