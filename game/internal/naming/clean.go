package naming

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Clean keeps the printable part of a typed name, within MaxLength.
func Clean(typed string) string {
	name := []rune(Printable(typed))
	return strings.TrimSpace(string(name[:min(len(name), MaxLength)]))
}

// Printable drops what could upset the text around a name, and the spaces at its ends.
func Printable(typed string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == utf8.RuneError || unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, typed))
}
