package postcard

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"zooroute/assets/skin"
	"zooroute/scenes/play"
	"zooroute/ui/iso"
)

// A card is measured in units, so that it looks the same at any size.
const (
	halfPerimeter = 1600
	border        = 26
	captionHeight = 92
)

func unitOf(size image.Point) float64 { return float64(size.X+size.Y) / halfPerimeter }

// windowOf is where the picture lies on a card.
func windowOf(size image.Point) image.Rectangle {
	unit := unitOf(size)
	side := int(border * unit)
	return image.Rect(side, side, size.X-side, size.Y-int(captionHeight*unit))
}

// cardOn is the largest card of a usual shape that fits a table. A whole park is always wider than tall.
func cardOn(table image.Rectangle, wholePark bool) image.Rectangle {
	const smallest, tallest, widest = 64, 2. / 3, 16. / 9
	width, height := float64(max(table.Dx(), smallest)), float64(max(table.Dy(), smallest))
	shape := min(max(width/height, tallest), widest)
	if wholePark {
		shape = widest
	}
	size := image.Pt(int(min(width, height*shape)), int(min(height, width/shape)))
	return image.Rectangle{Max: size}.Add(table.Min).Add(table.Size().Sub(size).Div(2))
}

// card is a picture under a frame. The frame is painted again only when it would differ.
type card struct {
	picture, frame *ebiten.Image
	painted        printing
}

type printing struct {
	caption
	skin         *skin.Skin
	files, fonts int // the revisions of the skin and of the theme
}

func (c *card) prepare(m *play.Media, pass *iso.Pass, size image.Point, text caption) {
	if c.frame == nil || c.frame.Bounds().Size() != size {
		c.free()
		c.picture, c.frame = unmanaged(windowOf(size).Size()), unmanaged(size)
	}
	if now := (printing{text, m.Skin, m.Skin.Revision(), m.Theme.Revision()}); now != c.painted {
		c.painted = now
		printer{Media: m, pass: pass, paper: c.frame, unit: unitOf(size)}.frame(text)
	}
}

func (c *card) draw(dst *ebiten.Image, at image.Point) {
	put := func(img *ebiten.Image, at image.Point) {
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(float64(at.X), float64(at.Y))
		dst.DrawImage(img, &options)
	}
	put(c.picture, at.Add(windowOf(c.frame.Bounds().Size()).Min))
	put(c.frame, at)
}

func (c *card) free() {
	if c.frame != nil {
		c.picture.Deallocate()
		c.frame.Deallocate()
	}
	*c = card{}
}

// drawTable paints what the card lies on, with its shadow.
func drawTable(screen *ebiten.Image, card image.Rectangle, s *skin.Skin) {
	const layers = 3
	screen.Fill(s.Color("ui_edge"))
	shade, step := s.Color("ui_shadow"), float32(2*unitOf(card.Size()))
	shade = color.NRGBA{R: shade.R, G: shade.G, B: shade.B, A: shade.A / layers}
	x, y, width, height := float32(card.Min.X), float32(card.Min.Y), float32(card.Dx()), float32(card.Dy())
	for i := range layers { // only the strips that show: filling is slow without a GPU
		reach := step * float32(i+1)
		vector.FillRect(screen, x+reach, y+height, width, reach, shade, false)
		vector.FillRect(screen, x+width, y+reach, reach, height-reach, shade, false)
	}
}

func unmanaged(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}
