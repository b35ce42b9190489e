package ui

import (
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// sizedFace sets a font at a size in pixels. The engine's GoTextFace would also shape
// complex scripts, but adds 0.9 MB to the browser's download.
func sizedFace(source *opentype.Font, size int) *text.GoXFace {
	face, _ := opentype.NewFace(source, &opentype.FaceOptions{Size: float64(size), DPI: 72}) // never fails
	return text.NewGoXFace(kerned{face, size, int(source.UnitsPerEm())})
}

// kerned scales the kerning, which package opentype leaves in the font's own units.
type kerned struct {
	xfont.Face
	size, unitsPerEm int
}

func (k kerned) Kern(left, right rune) fixed.Int26_6 {
	return k.Face.Kern(left, right) * fixed.Int26_6(64*k.size) / fixed.Int26_6(k.unitsPerEm)
}
