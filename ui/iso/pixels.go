package iso

import (
	"encoding/binary"
	"image"
	"image/draw"
)

// Halve averages each square of four pixels. An odd edge counts as padded with clear pixels.
func Halve(src *image.RGBA) *image.RGBA {
	size := src.Rect.Size()
	dst := image.NewRGBA(image.Rect(0, 0, (size.X+1)/2, (size.Y+1)/2))
	// Each channel gets 16 bits of a word, so that one addition sums all four.
	const lanes, halves = 0x00ff00ff00ff00ff, 0x0002000200020002
	sums := make([]uint64, dst.Rect.Dx())
	for y := range dst.Rect.Dy() {
		clear(sums)
		for row := 2 * y; row < min(2*y+2, size.Y); row++ {
			pixels := src.Pix[row*src.Stride:]
			for x := range size.X {
				rgba := uint64(binary.LittleEndian.Uint32(pixels[4*x:]))
				sums[x/2] += (rgba | rgba<<24) & lanes
			}
		}
		for x, sum := range sums {
			mean := (sum + halves) >> 2 & lanes
			binary.LittleEndian.PutUint32(dst.Pix[y*dst.Stride+4*x:], uint32(mean|mean>>24))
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
