package ui

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// shape is a white rounded square, rasterised once at the size it is drawn and
// then stretched as a nine-slice. Lengths are physical pixels.
type shape struct {
	radius int
	blur   int // how far the edge fades, inwards and outwards
	stroke int // if not zero, only an outline this thick
}

// corner is the side of the part that does not stretch.
func (s shape) corner() int { return max(s.radius, s.stroke) + 2*s.blur + 1 }

func (s shape) rasterize() *image.Alpha {
	corner := s.corner()
	img := image.NewAlpha(image.Rect(0, 0, 2*corner+2, 2*corner+2))
	centre := float64(corner + 1)
	straight := centre - float64(s.blur+s.radius)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			dx, dy := math.Abs(float64(x)+0.5-centre)-straight, math.Abs(float64(y)+0.5-centre)-straight
			outside := math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - float64(s.radius)
			img.Pix[img.PixOffset(x, y)] = uint8(round(255 * s.coverage(outside)))
		}
	}
	return img
}

// coverage is the opacity at a signed distance outside the edge.
func (s shape) coverage(outside float64) float64 {
	if s.blur > 0 {
		t := clamp(0.5-outside/float64(2*s.blur), 0, 1)
		return t * t * (3 - 2*t)
	}
	covered := clamp(0.5-outside, 0, 1)
	if s.stroke > 0 {
		covered -= clamp(0.5-outside-float64(s.stroke), 0, 1)
	}
	return covered
}

func (t *Theme) shape(s shape) *ebiten.Image {
	return t.shapes.get(s, func(s shape) *ebiten.Image { return ebiten.NewImageFromImage(s.rasterize()) })
}
