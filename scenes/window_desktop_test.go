//go:build !js

package scenes

import (
	"image"
	"testing"

	"zooroute/scenes/play"
)

func TestTheWindowOpensAsItWasLeftIfItFits(t *testing.T) {
	for kept, want := range map[play.Window]image.Point{
		{}:                          {1280, 720},
		{Width: 900, Height: 700}:   {900, 700},
		{Width: -5, Height: 700}:    {1280, 720},
		{Width: 3840, Height: 2160}: {1440, 900},
	} {
		if got := openingSize(kept, image.Pt(1440, 900)); got != want {
			t.Errorf("%+v opens at %v, want %v", kept, got, want)
		}
	}
}

func TestAFractionalScaleGivesTheWindowsOwnPixels(t *testing.T) {
	for _, density := range []float64{1, 1.25, 1.5, 1.75, 2} {
		for pixels := 360; pixels <= 3840; pixels++ {
			if got := wholePixels(float64(pixels) / density * density); got != pixels {
				t.Fatalf("%d pixels at scale %g are drawn as %d", pixels, density, got)
			}
		}
	}
}

func TestAFirstWindowLeavesRoomForTheDesktopsBars(t *testing.T) {
	if got := openingSize(play.Window{}, image.Pt(1366, 768)); got != image.Pt(1280, 678) {
		t.Errorf("on a small laptop it opens at %v", got)
	}
}
