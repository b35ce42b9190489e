package fauna

import (
	"slices"
	"strings"
)

// How many colours the game has, and how many more its data may add.
const (
	OwnColours = int(Lilac) + 1
	MaxAdded   = 6
)

// An added colour is its own id, read as a number with a digit for each letter. So it needs no table to be
// written or read, it is the same under any packs in any order, and such colours sort by their ids.
const (
	idLetters = " 0123456789_abcdefghijklmnopqrstuvwxyz" // the space pads a short id
	idBase    = Colour(len(idLetters))
	idLength  = 12 // the most that 64 bits hold
)

// addedColour is the colour of an id, if that is well formed and no pattern's.
func addedColour(id string) (c Colour, ok bool) {
	if id == "" || len(id) > idLength || id[0] < 'a' || slices.Contains(patternNames(), id) {
		return Natural, false
	}
	for i := range idLength {
		digit := 0
		if i < len(id) {
			digit = strings.IndexByte(idLetters, id[i])
			if digit < 1 {
				return Natural, false
			}
		}
		c = c*idBase + Colour(digit)
	}
	return c, true
}

func (c Colour) addedID() string {
	var id [idLength]byte
	for i := idLength - 1; i >= 0; i-- {
		id[i], c = idLetters[c%idBase], c/idBase
	}
	return strings.TrimRight(string(id[:]), " ")
}

// Added reports whether the colour is none of the game's own. Only a Palette knows whether the data has it.
func (c Colour) Added() bool { return c > Lilac }

// Valid reports whether a colour has a name.
func (c Colour) Valid() bool {
	if !c.Added() {
		return true
	}
	same, _ := addedColour(c.addedID())
	return same == c
}

// Hue is the entry of a colour that the data adds.
type Hue struct {
	ID Colour `json:"id"`
}

// Palette is the game's own colours, which it does not list, and after them those that the data adds.
type Palette []Hue

// Len counts all its colours.
func (p Palette) Len() int { return OwnColours + len(p) }

// At is the colour in a place.
func (p Palette) At(i int) Colour {
	if i < OwnColours {
		return Colour(i)
	}
	return p[i-OwnColours].ID
}

// Index is the place of a colour, or -1.
func (p Palette) Index(c Colour) int {
	if !c.Added() {
		return int(c)
	}
	if i := slices.Index(p, Hue{c}); i >= 0 {
		return OwnColours + i
	}
	return -1
}

// Has reports whether a colour is in the palette. An animal may wear one that has left with its pack.
func (p Palette) Has(c Colour) bool { return p.Index(c) >= 0 }

// Colours lists them in display order.
func (p Palette) Colours() []Colour {
	all := make([]Colour, p.Len())
	for i := range all {
		all[i] = p.At(i)
	}
	return all
}

// Looks lists every look, colour by colour.
func (p Palette) Looks() (looks []Look) {
	for _, colour := range p.Colours() {
		for _, pattern := range Patterns() {
			looks = append(looks, Look{colour, pattern})
		}
	}
	return looks
}
