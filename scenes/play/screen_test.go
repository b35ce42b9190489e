package play

import (
	"image"
	"testing"
)

func TestOnlyALargeUnscaledDisplayIsEnlarged(t *testing.T) {
	for _, c := range []struct {
		size         image.Point
		system, want float64
	}{
		{image.Pt(1280, 720), 1, 1}, {image.Pt(1920, 1080), 1, 1},
		{image.Pt(3440, 1080), 1, 1}, {image.Pt(1170, 2100), 3, 3},
		{image.Pt(2560, 1440), 1, 1.5}, {image.Pt(3840, 2160), 1, 2.25}, {image.Pt(3840, 2160), 2.5, 2.5},
	} {
		if got := ScreenOf(c.size, c.system).Density; got != c.want {
			t.Errorf("%v at %g: density %g, want %g", c.size, c.system, got, c.want)
		}
	}
}
