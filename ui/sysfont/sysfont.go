// Package sysfont sets the text that the game's own fonts cannot, such as a name in Chinese or
// with an emoji, in the fonts of the player's system.
package sysfont

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Coverage says whether the system can draw a character.
type Coverage uint8

// The coverages.
const (
	Searching Coverage = iota // ask again once Arrived reports true
	Found
	Missing
)

// Run is a piece of a line, ready to draw.
type Run struct {
	Glyphs  []Glyph
	Advance float64
}

// Glyph is the picture of one or more characters.
type Glyph struct {
	Image    *ebiten.Image
	At       image.Point // from the start of the baseline
	Coloured bool        // and not white, to be tinted
}
