// Package outdoors is what the map and the zoo have in common: steering the camera, the
// weather and the seasons.
package outdoors

import (
	"image"
	"math"

	"zooroute/scenes/keys"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

const (
	zoomPerNotch = 1.2
	keyPanSpeed  = 12 // logical pixels an update
)

// Steer moves a camera by the input that the interface has left, and advances it.
func Steer(c *iso.Camera, in *input.State, capture ui.Capture, bound keys.Bindings) {
	if !capture.Keyboard {
		steerByKeys(c, in, bound)
	}
	if !capture.Pointer {
		steerByPointer(c, in)
	}
	c.Update()
}

func steerByKeys(c *iso.Camera, in *input.State, bound keys.Bindings) {
	if in.Pan != (image.Point{}) {
		c.Pan(iso.VecOf(in.Pan).Mul(-keyPanSpeed * c.Density()))
	}
	middle := iso.VecOf(c.Viewport()).Mul(.5)
	switch {
	case bound.Pressed(in, keys.ZoomIn):
		c.ZoomBy(zoomPerNotch, middle)
	case bound.Pressed(in, keys.ZoomOut):
		c.ZoomBy(1/zoomPerNotch, middle)
	}
}

func steerByPointer(c *iso.Camera, in *input.State) {
	at := iso.PixelCentre(in.Pointer)
	if in.Pressed {
		c.Stop()
	}
	if in.Dragging {
		c.Pan(iso.VecOf(in.Drag))
	}
	if in.Wheel != 0 {
		c.ZoomBy(math.Pow(zoomPerNotch, in.Wheel), at)
	}
	if in.Pinch != 1 && in.Pinch != 0 {
		c.Pinch(in.Pinch, at)
	}
}
