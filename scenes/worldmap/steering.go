package worldmap

import (
	"image"
	"math"

	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

const (
	zoomPerNotch = 1.2
	keyPanSpeed  = 12 // logical pixels an update
)

func (m *Map) steerByKeys(in *input.State) {
	if in.Pan != (image.Point{}) {
		m.Camera.Pan(iso.VecOf(in.Pan).Mul(-keyPanSpeed * m.Camera.Density()))
	}
	middle := iso.VecOf(m.Camera.Viewport()).Mul(.5)
	switch {
	case in.Typed('+') || in.Typed('='):
		m.Camera.ZoomBy(zoomPerNotch, middle)
	case in.Typed('-'):
		m.Camera.ZoomBy(1/zoomPerNotch, middle)
	case in.Typed('h'):
		m.FlyTo(m.Game.Site(world.Home).Gate)
	case in.Typed('o'):
		m.SetOverlay((m.overlay + 1) % overlayCount)
	}
}

func (m *Map) steerByPointer(in *input.State) {
	at := iso.PixelCentre(in.Pointer)
	if in.Pressed {
		m.Camera.Stop()
	}
	if in.Dragging {
		m.Camera.Pan(iso.VecOf(in.Drag))
	}
	if in.Wheel != 0 {
		m.Camera.ZoomBy(math.Pow(zoomPerNotch, in.Wheel), at)
	}
	if in.Pinch != 1 && in.Pinch != 0 {
		m.Camera.Pinch(in.Pinch, at)
	}
}
