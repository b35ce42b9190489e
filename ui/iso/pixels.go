package iso

import (
	"image"
	"image/draw"
)

// Halve averages each square of four pixels. An odd edge counts as padded with clear pixels.
func Halve(src *image.RGBA) *image.RGBA {
	size := src.Rect.Size()
	dst := image.NewRGBA(image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2))
	sums := make([]uint16, dst.Stride)
	for y := range dst.Rect.Dy() {
		clear(sums)
		for row := 2 * y; row < min(2*y+2, size.Y); row++ {
			for i, v := range src.Pix[row*src.Stride:][:4*size.X] {
				sums[i/8*4+i%4] += uint16(v)
			}
		}
		for i, sum := range sums {
			dst.Pix[y*dst.Stride+i] = uint8((sum + 2) / 4)
		}
	}
	return dst
}

func visibleBounds(img *image.RGBA) image.Rectangle {
	low, high := img.Rect.Size(), image.Point{}
	for y := range img.Rect.Dy() {
		row := img.Pix[y*img.Stride:]
		for x := range img.Rect.Dx() {
			if row[4*x+3] > 1 {
				low, high = image.Pt(min(low.X, x), min(low.Y, y)), image.Pt(max(high.X, x+1), y+1)
			}
		}
	}
	return image.Rectangle{Min: low, Max: high}.Add(img.Rect.Min)
}

func crop(src *image.RGBA, area image.Rectangle) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(dst, dst.Rect, src, area.Min, draw.Src)
	return dst
}
