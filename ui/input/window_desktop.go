//go:build !js

package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// window supplies what the engine's input functions leave out on this platform.
type window struct{}

func (window) complete(s *sample) {
	// The engine goes on reporting a cursor that has left the window.
	w, h := ebiten.ScreenSize()
	s.outside = w > 0 && !s.cursor.In(image.Rect(0, 0, w, h))
}
