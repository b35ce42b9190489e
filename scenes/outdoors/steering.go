// Package outdoors is what the map and the zoo have in common: steering the camera, the
// weather and the seasons.
package outdoors

import (
	"image"
	"math"

	"zooroute/scenes/panels"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

const (
	zoomPerNotch = 1.2
	keyPanSpeed  = 12 // logical pixels an update
)

// Steer moves a camera by the input that the interface has left, and advances it.
func Steer(c *iso.Camera, in *input.State, capture ui.Capture) {
	if !capture.Keyboard {
		steerByKeys(c, in)
	}
	if !capture.Pointer {
		steerByPointer(c, in)
	}
	c.Update()
}

func steerByKeys(c *iso.Camera, in *input.State) {
	if in.Pan != (image.Point{}) {
		c.Pan(iso.VecOf(in.Pan).Mul(-keyPanSpeed * c.Density()))
	}
	middle := iso.VecOf(c.Viewport()).Mul(.5)
	switch {
	case in.Typed('+') || in.Typed('='):
		c.ZoomBy(zoomPerNotch, middle)
	case in.Typed('-'):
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

// Glide takes a camera to a point, at once for a player who prefers less motion.
func Glide(d *panels.Desk, c *iso.Camera, to iso.Ground) {
	if d.Settings().ReducedMotion {
		c.JumpTo(to, c.Zoom())
	} else {
		c.GlideTo(to)
	}
}

// KeepInView glides just enough for a point to show beside the panel that has opened.
func KeepInView(d *panels.Desk, c *iso.Camera, g iso.Ground) {
	const room = 170 // logical pixels
	unit := c.Density() * d.Settings().Scale
	at, view := c.ToScreen(g), iso.VecOf(c.Viewport())
	hidden := iso.Vec{X: max(0, at.X-(view.X-(panels.SideWidth+room)*unit))}
	if d.Narrow {
		hidden = iso.Vec{Y: max(0, at.Y-(view.Y-(panels.SheetHeight+room/4)*unit))}
	}
	if hidden != (iso.Vec{}) {
		Glide(d, c, c.ToGround(view.Mul(.5).Add(hidden)))
	}
}
