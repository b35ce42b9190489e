package outdoors

import (
	"image"

	"zooroute/scenes/panels/kit"
	"zooroute/ui/input"
)

// Aim tells a thing that the player pointed at from one that slid under a still pointer, or
// was under it when a panel opened. Only the first deserves a tooltip.
type Aim[Thing comparable] struct {
	started bool
	pointer image.Point
	thing   Thing
	panel   kit.Panel
	held    bool
}

// Update notes what is under the pointer, and which panel is open.
func (a *Aim[Thing]) Update(in *input.State, thing Thing, panel kit.Panel) {
	if a.started && in.Pointer != a.pointer || in.Pressed {
		a.thing, a.panel, a.held = thing, panel, true
	}
	a.started, a.pointer = true, in.Pointer
	a.held = a.held && thing == a.thing && panel == a.panel
}

// Held reports whether the pointer is still on what the player pointed at.
func (a *Aim[Thing]) Held() bool { return a.held }
