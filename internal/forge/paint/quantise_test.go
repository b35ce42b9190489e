package paint

import (
	"image"
	"image/color"
	"testing"
)

func TestFewColoursSurviveExactly(t *testing.T) {
	colours := []color.NRGBA{{}, {R: 31, G: 127, B: 207, A: 255}, {R: 255, G: 212, B: 112, A: 40}}
	src := image.NewNRGBA(image.Rect(0, 0, len(colours), 1))
	for x, c := range colours {
		src.SetNRGBA(x, 0, c)
	}
	out := Quantise(src, 1)
	for x, want := range colours {
		if got := out.At(x, 0); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestGradientsStayCloseAndSolid(t *testing.T) {
	src := image.NewNRGBA(image.Rect(0, 0, 128, 128))
	for y := range 128 {
		for x := range 128 {
			src.SetNRGBA(x, y, color.NRGBA{R: uint8(100 + x), G: uint8(60 + y), B: 90, A: uint8(min(255, 225+8*y))})
		}
	}
	out := Quantise(src, .6)
	if len(out.Palette) > 256 {
		t.Fatalf("%d colours", len(out.Palette))
	}
	for y := 4; y < 128; y++ {
		for x := range 128 {
			got, want := toneOf(out.At(x, y).(color.NRGBA)), toneOf(src.NRGBAAt(x, y))
			if r, g := got[0]-want[0], got[1]-want[1]; r*r+g*g > 14*14 || got[3] != 255 {
				t.Fatalf("at %d,%d got %v, want about %v", x, y, got, want)
			}
		}
	}
}
