package skin

import (
	"maps"
	"path"
	"strings"
)

const rideFolder = "rides/"

// Part names one of the pictures that a piece is taken apart into, to move.
func (n Name) Part(part string) Name { return Name(rideFolder + path.Base(string(n)) + "_" + part) }

// Whole is the piece that n is a part of, or "".
func (n Name) Whole() Name {
	part, ok := strings.CutPrefix(string(n.Base()), rideFolder)
	if end := strings.LastIndexByte(part, '_'); ok && end > 0 {
		return Name("pieces/" + part[:end])
	}
	return ""
}

// settleRides hides the parts of each piece that a layer repaints, resizes or moves, since they would show
// in its place. Below holds the entries as they were before the layer's manifest.
func (s *Skin) settleRides(l *layer, below map[Name]Sprite) {
	changed := func(name Name) bool {
		_, painted := l.files[key{name, picture}]
		is, was := s.manifest.Sprites[name], below[name]
		return painted || is.Size != was.Size || is.Anchor != was.Anchor || is.Borrows != was.Borrows
	}
	maps.DeleteFunc(s.files, func(k key, _ []file) bool {
		piece := k.name.Whole()
		return piece != "" && (changed(piece) || changed(below[piece].Borrows.Sprite))
	})
}
