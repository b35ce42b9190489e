package skin

import (
	"image"
	"slices"
)

// reviewBackground warns of the two ways in which a paint program spoils a cut-out: it fills the clear background
// with white, or exports a layer that is empty.
func (s *Skin) reviewBackground(name Name, f file, picture *image.RGBA) {
	if !f.own || name != name.Base() || !name.Figure() && !name.in("pieces/") {
		return
	}
	var problem error
	switch {
	case onPaper(picture):
		problem = warn(f.path, "the background is not clear, so it shows as a white box; "+
			"erase it, and export the picture as a PNG with transparency")
	case name.Animal() && !slices.ContainsFunc(picture.Pix, func(level byte) bool { return level > 0 }):
		problem = warn(f.path, "every pixel is clear, so nothing shows; export the layers that you painted")
	default:
		return
	}
	blame(f.fsys, problem)
	s.problems.add(problem)
}

func onPaper(picture *image.RGBA) bool {
	const pale = 200
	last := picture.Rect.Max.Sub(image.Pt(1, 1))
	for _, corner := range [...]image.Point{{}, {X: last.X}, {Y: last.Y}, last} {
		if c := picture.RGBAAt(corner.X, corner.Y); min(c.R, c.G, c.B) < pale {
			return false
		}
	}
	return picture.Opaque()
}
