package rig

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// ShotsVariable names a folder in which to keep the tests' pictures.
const ShotsVariable = "ZOOROUTE_SHOTS"

// Picture is a screenshot, or a part of one.
type Picture struct{ *image.RGBA }

// Decode reads a PNG file's bytes.
func Decode(t testing.TB, data []byte) Picture {
	t.Helper()
	source, err := png.Decode(bytes.NewReader(data))
	Must(t, err)
	p := Picture{image.NewRGBA(source.Bounds())}
	draw.Draw(p.RGBA, p.Rect, source, p.Rect.Min, draw.Src)
	return p
}

// Keep saves the picture for a person to look at, if ShotsVariable is set.
func (p Picture) Keep(t testing.TB, name string) Picture {
	t.Helper()
	if dir := os.Getenv(ShotsVariable); dir != "" {
		var file bytes.Buffer
		Must(t, png.Encode(&file, p.RGBA))
		Must(t, os.MkdirAll(dir, 0o755))
		test := strings.ReplaceAll(t.Name(), "/", "-")
		Must(t, os.WriteFile(filepath.Join(dir, test+"-"+name+".png"), file.Bytes(), 0o644))
	}
	return p
}

// Part is an area of the picture. It keeps the whole picture's coordinates.
func (p Picture) Part(area image.Rectangle) Picture { return Picture{p.SubImage(area).(*image.RGBA)} }

// Around is the square that reaches some pixels from a point.
func (p Picture) Around(at image.Point, reach int) Picture {
	return p.Part(image.Rectangle{Min: at, Max: at}.Inset(-reach))
}

// Brightness is the mean luma, from 0 to 1.
func (p Picture) Brightness() float64 {
	return p.mean(func(x, y int) float64 {
		return float64(color.GrayModel.Convert(p.RGBAAt(x, y)).(color.Gray).Y) / 255
	})
}

// Changed is the share of pixels that plainly differ from the same place in another
// picture. A slight change of light does not count.
func (p Picture) Changed(from Picture) float64 {
	const plainly = 40 // of 255, in any channel
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return p.mean(func(x, y int) float64 {
		if a, b := p.RGBAAt(x, y), from.RGBAAt(x, y); max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B)) > plainly {
			return 1
		}
		return 0
	})
}

// Colours counts the distinct colours, at 16 levels a channel.
func (p Picture) Colours() int {
	seen := map[color.RGBA]bool{}
	p.each(func(x, y int) {
		c := p.RGBAAt(x, y)
		seen[color.RGBA{R: c.R >> 4, G: c.G >> 4, B: c.B >> 4}] = true
	})
	return len(seen)
}

// mean panics on an empty picture, since its NaN would slip through a test's comparison.
func (p Picture) mean(value func(x, y int) float64) (sum float64) {
	if p.Rect.Empty() {
		panic("rig: the area to measure is outside the picture")
	}
	p.each(func(x, y int) { sum += value(x, y) })
	return sum / float64(p.Rect.Dx()*p.Rect.Dy())
}

func (p Picture) each(visit func(x, y int)) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			visit(x, y)
		}
	}
}
