package play

import (
	"image"
	"math"
)

// Screen is the surface that a scene is drawn on.
type Screen struct {
	Size    image.Point // in physical pixels
	Density float64     // physical pixels for a logical one
}

// ScreenOf enlarges everything on a large display that the system does not scale, such as a television.
func ScreenOf(size image.Point, systemDensity float64) Screen {
	const width, height, steps = 1700, 940, 4 // the most logical pixels worth having
	roomy := math.Floor(steps*min(float64(size.X)/width, float64(size.Y)/height)) / steps
	return Screen{Size: size, Density: max(systemDensity, roomy)}
}

// Narrow reports whether the interface needs its phone layout.
func (s Screen) Narrow(settings Settings) bool {
	const roomForSidePanels = 860
	return s.Width(settings) < roomForSidePanels || s.Low(settings)
}

// Low reports whether it is that of a phone held sideways.
func (s Screen) Low(settings Settings) bool {
	const roomForSheets = 480
	return s.Size.X > s.Size.Y && float64(s.Size.Y)/(s.Density*settings.Scale) < roomForSheets
}

// Width is in the interface's logical pixels.
func (s Screen) Width(settings Settings) float64 {
	return float64(s.Size.X) / (s.Density * settings.Scale)
}
