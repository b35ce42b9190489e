package ui

import (
	"cmp"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"zooroute/assets/skin"
	"zooroute/ui/sysfont"
)

// typeface sets text in the skin's fonts at one size. The engine's text package could, but
// merely importing it adds the tables of its shaper to the browser's download.
type typeface struct {
	faces    []*sized // the best first
	baseline int      // from the top of a line
	grain    fixed.Int26_6
	glyphs   cache[glyphKey, sysfont.Glyph]
}

// glyphKey is a character that starts some way into a pixel.
type glyphKey struct {
	char  rune
	shift fixed.Int26_6
}

func newTypeface(f font, sources []*opentype.Font) *typeface {
	t := &typeface{glyphs: cache[glyphKey, sysfont.Glyph]{limit: 1024}}
	for _, source := range sources {
		t.faces = append(t.faces, sizedFace(source, f.size))
	}
	// Centring the capitals looks right in any font, whatever its ascent.
	capitals := toFloat(t.faces[0].Metrics().CapHeight)
	t.baseline = round((float64(f.lineHeight()) + cmp.Or(max(capitals, -capitals), 0.7*float64(f.size))) / 2)
	// Small text is spaced to an eighth of a pixel. Large text does with less, and so with fewer pictures.
	const sizePerHalving = 16
	t.grain = fixed.I(1) / 8 << min(f.size/sizePerHalving, 3)
	return t
}

// faceFor leaves the box of a character that no font has to the first.
func (t *typeface) faceFor(c rune) *sized {
	for _, face := range t.faces {
		if hasGlyph(face.source, c) {
			return face
		}
	}
	return t.faces[0]
}

// walk visits the characters of a line with their places, and returns its width.
func (t *typeface) walk(line string, visit func(c rune, x fixed.Int26_6)) float64 {
	var x fixed.Int26_6
	var previous rune
	var previousFace *sized
	for _, c := range line {
		face := t.faceFor(c)
		if face == previousFace {
			x += face.kern(previous, c)
		}
		visit(c, x)
		advance, _ := face.GlyphAdvance(c)
		x, previous, previousFace = x+advance, c, face
	}
	return toFloat(x)
}

func (t *typeface) advance(line string) float64 { return t.walk(line, func(rune, fixed.Int26_6) {}) }

func (t *typeface) set(line string) (run sysfont.Run) {
	run.Advance = t.walk(line, func(c rune, x fixed.Int26_6) {
		shift := (x - fixed.I(x.Floor())) / t.grain * t.grain
		if g := t.glyphs.get(glyphKey{c, shift}, t.paint); g.Image != nil {
			g.At.X += x.Floor()
			run.Glyphs = append(run.Glyphs, g)
		}
	})
	return run
}

func (t *typeface) paint(key glyphKey) sysfont.Glyph {
	area, mask, corner, _, _ := t.faceFor(key.char).Glyph(fixed.Point26_6{X: key.shift}, key.char)
	if area.Empty() {
		return sysfont.Glyph{}
	}
	area, corner = area.Inset(-1), corner.Sub(image.Pt(1, 1)) // a clear rim, for when it is scaled
	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.DrawMask(picture, picture.Rect, image.White, image.Point{}, mask, corner, draw.Src)
	return sysfont.Glyph{Image: ebiten.NewImageFromImage(picture), At: area.Min}
}

// sized is a font at a size in pixels.
type sized struct {
	xfont.Face
	source *opentype.Font
	size   int
}

func sizedFace(source *opentype.Font, size int) *sized {
	return &sized{skin.Face(source, size), source, size}
}

// kern scales the kerning, which package opentype leaves in the font's own units.
func (s *sized) kern(left, right rune) fixed.Int26_6 {
	return s.Kern(left, right) * fixed.I(s.size) / fixed.Int26_6(s.source.UnitsPerEm())
}

func hasGlyph(f *opentype.Font, c rune) bool {
	index, _ := f.GlyphIndex(nil, c)
	return index != 0
}

func toFloat(v fixed.Int26_6) float64 { return float64(v) / float64(fixed.I(1)) }
