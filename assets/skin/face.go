package skin

import (
	"image"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Face is one of a skin's fonts at a size in pixels. It leaves out a letter far larger than that size, since a few
// bytes of a font can describe one whose picture would take gigabytes.
func Face(source *opentype.Font, size int) xfont.Face {
	const largest = 16                                                                       // times the size
	face, _ := opentype.NewFace(source, &opentype.FaceOptions{Size: float64(size), DPI: 72}) // never fails
	reach := fixed.I(largest * size / 2)
	return boundedFace{face, fixed.Rectangle26_6{
		Min: fixed.Point26_6{X: -reach, Y: -reach}, Max: fixed.Point26_6{X: reach, Y: reach},
	}}
}

type boundedFace struct {
	xfont.Face
	room fixed.Rectangle26_6
}

func (f boundedFace) Glyph(dot fixed.Point26_6, r rune) (
	area image.Rectangle, mask image.Image, corner image.Point, advance fixed.Int26_6, ok bool,
) {
	if bounds, advance, _ := f.GlyphBounds(r); bounds.Empty() || !bounds.In(f.room) {
		return area, image.Transparent, corner, advance, false
	}
	return f.Face.Glyph(dot, r)
}
