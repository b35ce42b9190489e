package input

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// Layout is what is printed on the keys at the WASD positions, in lower case: "zqsd" on an
// AZERTY keyboard. Its zero value is a US keyboard.
type Layout [4]rune

func panKeys() []ebiten.Key { return []ebiten.Key{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD} }

// PanLetters are the characters of the keys that move the map.
func (l Layout) PanLetters() string {
	for i, key := range panKeys() {
		if l[i] == 0 {
			l[i] = usChar(key)
		}
	}
	return string(l[:])
}

// systemLayout is the zero value where the system does not tell, as in Firefox.
func systemLayout() (l Layout) {
	for _, key := range panKeys() {
		l.learn(Stroke{Key: key, Char: latinLetter(key)})
	}
	return l
}

// learn follows a player who switches layouts. Keyboards of other scripts also bear the Latin letters.
func (l *Layout) learn(s Stroke) {
	if !s.Pans() || s.Repeat {
		return
	}
	c := unicode.ToLower(s.Char)
	if foreign(c) || c == usChar(s.Key) {
		c = 0
	}
	l[slices.Index(panKeys(), s.Key)] = c
}

// latinLetter is what a key bears on the player's layout, for when it types nothing.
func latinLetter(k ebiten.Key) rune {
	if c, size := utf8.DecodeRuneInString(ebiten.KeyName(k)); size > 0 && !foreign(c) {
		return unicode.ToLower(c)
	}
	return usChar(k)
}

// usChar is what a position of the main block types on a US keyboard, or 0.
func usChar(k ebiten.Key) rune {
	const signs = " `-=[]\\;',./"
	signKeys := [len(signs)]ebiten.Key{
		ebiten.KeySpace, ebiten.KeyBackquote, ebiten.KeyMinus, ebiten.KeyEqual, ebiten.KeyBracketLeft,
		ebiten.KeyBracketRight, ebiten.KeyBackslash, ebiten.KeySemicolon, ebiten.KeyQuote, ebiten.KeyComma,
		ebiten.KeyPeriod, ebiten.KeySlash,
	}
	switch i := slices.Index(signKeys[:], k); {
	case i >= 0:
		return rune(signs[i])
	case k >= ebiten.KeyA && k <= ebiten.KeyZ:
		return 'a' + rune(k-ebiten.KeyA)
	case k >= ebiten.KeyDigit0 && k <= ebiten.KeyDigit9:
		return '0' + rune(k-ebiten.KeyDigit0)
	}
	return 0
}

// types reports whether a position gives a character.
func types(k ebiten.Key) bool {
	switch k {
	case ebiten.KeyIntlBackslash, ebiten.KeyNumpadAdd, ebiten.KeyNumpadSubtract, ebiten.KeyNumpadMultiply,
		ebiten.KeyNumpadDivide, ebiten.KeyNumpadDecimal, ebiten.KeyNumpadEqual:
		return true
	}
	return usChar(k) != 0 || k >= ebiten.KeyNumpad0 && k <= ebiten.KeyNumpad9
}

// modifies reports whether a key only changes what the others do.
func modifies(k ebiten.Key) bool {
	switch k {
	case ebiten.KeyShift, ebiten.KeyShiftLeft, ebiten.KeyShiftRight, ebiten.KeyCapsLock, ebiten.KeyNumLock,
		ebiten.KeyAlt, ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyMeta, ebiten.KeyMetaLeft, ebiten.KeyMetaRight,
		ebiten.KeyControl, ebiten.KeyControlLeft, ebiten.KeyControlRight:
		return true
	}
	return false
}
