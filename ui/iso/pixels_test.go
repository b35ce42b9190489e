package iso

import (
	"image"
	"slices"
	"testing"
)

func TestHalveAveragesEachChannelAlone(t *testing.T) {
	src := &image.RGBA{Rect: image.Rect(0, 0, 3, 2), Stride: 12, Pix: []byte{
		255, 0, 10, 255, 255, 0, 20, 255, 4, 8, 12, 16,
		255, 0, 30, 255, 255, 255, 41, 255, 4, 8, 12, 16,
	}}
	if got, want := Halve(src).Pix, []byte{255, 64, 25, 255, 2, 4, 6, 8}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
