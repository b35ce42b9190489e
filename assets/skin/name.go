package skin

import (
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Name is a file's path without its extension, in lower case: "nature/oak".
type Name string

// Suffixes that name a sprite's siblings.
const (
	Shadow = "_shadow"
	Glow   = "_glow"
	Spring = "_spring"
	Autumn = "_autumn"
	Winter = "_winter"
)

// UnmarshalText lets skin.json spell names as freely as files do.
func (n *Name) UnmarshalText(text []byte) error {
	*n = Name(fold(string(text)))
	return nil
}

// NameOf returns the name of the file at a slash-separated path.
func NameOf(file string) Name {
	return Name(fold(strings.TrimSuffix(file, path.Ext(file))))
}

// Seasonal reports whether n replaces a sprite, or its shadow or glow, during
// one season.
func (n Name) Seasonal() bool {
	return n.base() != n.trim(Shadow, Glow)
}

// base returns the sprite that n is a sibling of, or n itself.
func (n Name) base() Name {
	return n.trim(Shadow, Glow).trim(Spring, Autumn, Winter)
}

func (n Name) trim(suffixes ...string) Name {
	for _, suffix := range suffixes {
		if stem, ok := strings.CutSuffix(string(n), suffix); ok {
			return Name(stem)
		}
	}
	return n
}

// fold erases the differences between systems: letter case, separators, and
// macOS storing an accent apart from its letter.
func fold(text string) string {
	return norm.NFC.String(strings.ToLower(strings.ReplaceAll(text, `\`, "/")))
}
