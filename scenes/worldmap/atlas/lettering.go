package atlas

import (
	"image"
	"image/draw"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"zooroute/assets/skin"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// hand is a way of writing.
type hand struct {
	size     float64 // in pixels
	tracking float64 // added between letters, as a share of the size
	slant    float64
	ink      skin.ColorName
	bare     bool // has no halo
}

// inscription is a line of text along a gentle arc.
type inscription struct {
	hand
	text   string
	middle iso.Vec
	angle  float64 // in radians, clockwise
	bend   float64 // how much more its right end is turned than its left
}

// lettering writes in the atlas's own font, letter by letter, so that a name can spread and curve.
type lettering struct {
	source *opentype.Font // nil until it has arrived
	faces  map[int]font.Face
	glyphs map[glyphKey]glyph
}

type glyphKey struct {
	char rune
	size int
}

type glyph struct {
	ink, halo *ebiten.Image
	corner    image.Point
}

// measured is the size at which advances are read: the font's own, so that kerning needs no scaling.
func (l *lettering) measured() int { return int(l.source.UnitsPerEm()) }

func newLettering(s *skin.Skin) *lettering {
	l := &lettering{faces: map[int]font.Face{}, glyphs: map[glyphKey]glyph{}}
	if data, _, err := s.Bytes("atlas/lettering"); err == nil {
		l.source, _ = opentype.Parse(data) // the skin has reported a broken font; the interface's stands in
	}
	return l
}

func (l *lettering) face(size int) font.Face {
	if l.faces[size] == nil {
		l.faces[size] = skin.Face(l.source, size)
	}
	return l.faces[size]
}

// writes reports whether the font has every letter of a text.
func (l *lettering) writes(text string) bool {
	return l.source != nil && !strings.ContainsFunc(text, func(c rune) bool {
		index, _ := l.source.GlyphIndex(nil, c)
		return index == 0
	})
}

// letter is a character in its place on a line. Its measures are shares of the size.
type letter struct {
	char        rune
	left, width float64
}

func (l *lettering) set(text string, tracking float64) (letters []letter, width float64) {
	face, em := l.face(l.measured()), float64(fixed.I(l.measured()))
	var previous rune
	for _, c := range text {
		advance, _ := face.GlyphAdvance(c)
		width += float64(face.Kern(previous, c)) / em
		letters = append(letters, letter{c, width, float64(advance) / em})
		width, previous = width+float64(advance)/em+tracking, c
	}
	return letters, width - tracking
}

// glyph is painted larger than it is drawn, so that it stays sharp when turned.
func (l *lettering) glyph(c rune, size float64) (g glyph, scale float64) {
	key := glyphKey{c, int(math.Exp2(math.Ceil(2*math.Log2(1.4*size)) / 2))}
	g, ok := l.glyphs[key]
	if !ok {
		reach := max(key.size/6, 1)
		area, mask, from, _, _ := l.face(key.size).Glyph(fixed.Point26_6{}, c)
		ink := image.NewAlpha(area.Inset(-2*reach - 1))
		draw.Draw(ink, area, mask, from, draw.Src)
		g = glyph{ebiten.NewImageFromImage(ink), ebiten.NewImageFromImage(glow(ink, reach)), ink.Rect.Min}
		l.glyphs[key] = g
	}
	return g, size / float64(key.size)
}

// glow spreads a letter softly, by blurring it both ways and making the blur denser.
func glow(ink *image.Alpha, reach int) *image.Alpha {
	const gain = 2.6
	for _, stride := range [...]int{1, ink.Stride} {
		out := image.NewAlpha(ink.Rect)
		for i := range out.Pix {
			sum := 0
			for j := i - reach*stride; j <= i+reach*stride; j += stride {
				if j >= 0 && j < len(ink.Pix) {
					sum += int(ink.Pix[j])
				}
			}
			out.Pix[i] = uint8(min(gain*float64(sum)/float64(2*reach+1), 255))
		}
		ink = out
	}
	return ink
}

// along is the point of an inscription at a distance from its middle, and its direction there.
func (i inscription) along(distance, width float64) (at iso.Vec, angle float64) {
	turn := i.bend * distance / width
	sin, cos := math.Sincos(i.angle)
	sag := distance*turn/2 - i.bend*width/16
	return i.middle.Add(iso.Vec{X: distance*cos - sag*sin, Y: distance*sin + sag*cos}), i.angle + turn
}

func (h hand) plain() ui.LabelStyle { return ui.LabelStyle{Size: math.Round(h.size), Ink: h.ink} }

func (d *draft) width(text string, h hand) float64 {
	if !d.lettering.writes(text) {
		return float64(d.Theme.LabelSize(text, 1, h.plain()).X)
	}
	_, width := d.lettering.set(text, h.tracking)
	return width * h.size
}

// boxes cover an inscription that is so wide.
func (i inscription) boxes(width float64) []image.Rectangle {
	boxes := make([]image.Rectangle, int(width/i.size)+1)
	for n := range boxes {
		each := width / float64(len(boxes))
		at, _ := i.along((float64(n)+.5)*each-width/2, width)
		boxes[n] = boxAround(at, iso.Vec{X: each + .4*i.size, Y: 1.1 * i.size})
	}
	return boxes
}

// write leaves a name in another script to the interface's fonts.
func (d *draft) write(i inscription) {
	if !d.lettering.writes(i.text) {
		d.Theme.DrawLabel(d.sheet, i.text, i.middle.Round(), 1, i.plain())
		return
	}
	const halfCapital = .35
	letters, width := d.lettering.set(i.text, i.tracking)
	pass := func(colour skin.ColorName, opacity float32, layer func(glyph) *ebiten.Image) {
		for _, l := range letters {
			g, scale := d.lettering.glyph(l.char, i.size)
			at, angle := i.along((l.left+l.width/2-width/2)*i.size, width*i.size)
			options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
			options.GeoM.Translate(float64(g.corner.X), float64(g.corner.Y))
			options.GeoM.Scale(scale, scale)
			options.GeoM.Translate(-l.width/2*i.size, halfCapital*i.size)
			options.GeoM.Skew(-i.slant, 0)
			options.GeoM.Rotate(angle)
			options.GeoM.Translate(at.X, at.Y)
			options.ColorScale.ScaleWithColor(d.Skin.Color(colour))
			options.ColorScale.ScaleAlpha(opacity)
			d.sheet.DrawImage(layer(g), &options)
		}
	}
	if !i.bare {
		pass("atlas_paper", .9, func(g glyph) *ebiten.Image { return g.halo })
	}
	pass(i.ink, 1, func(g glyph) *ebiten.Image { return g.ink })
}
