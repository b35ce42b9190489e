package play

import (
	"image"
	"math"

	"zooroute/scenes/panels/kit"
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

// Layout is the room that the interface has on the screen.
func (s Screen) Layout(settings Settings) kit.Layout {
	return kit.LayoutFor(float64(s.Size.X)/s.Density, float64(s.Size.Y)/s.Density, settings.Scale)
}
