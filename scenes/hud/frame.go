package hud

import (
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// Frame lays out everything that the map and the zoo have in common. Corner builds the
// scene's own controls, and tooltip floats over all.
func (h *HUD) Frame(corner func() *ui.Node, tooltip *ui.Node) *ui.Node {
	covered := func() bool { return h.Narrow && h.Showing() != nil }
	edges := ui.Watch(covered, func(covered bool) *ui.Node {
		switch {
		case h.Low:
			return h.sidewaysFrame(corner(), covered)
		case h.Narrow:
			return h.phoneFrame(corner(), covered)
		}
		return h.wideFrame(corner())
	})
	return ui.Stack(edges, h.Node(), h.fanfare(), tooltip)
}

func (h *HUD) wideFrame(corner *ui.Node) *ui.Node {
	cards := ui.Column(ui.Row(h.level(), h.wallet()).Gap(8), h.goal(true), h.collection(), h.trips())
	return ui.Stack(
		corner.Place(ui.BottomLeft),
		cards.Gap(6).Align(ui.Start).Place(ui.TopLeft),
		h.clock().Place(ui.TopRight),
		ui.Column(h.besidePanel(h.toasts), h.toolbar()).Gap(8).Align(ui.Middle).Place(ui.Bottom),
	).Pad(12)
}

// besidePanel shifts something centred to the left while a panel could cover it.
func (h *HUD) besidePanel(build func() *ui.Node) *ui.Node {
	return ui.Watch(func() bool { return h.Showing() != nil }, func(open bool) *ui.Node {
		if open {
			return ui.Column(build()).Margin(0, kit.SideWidth+12, 0, cardWidth-24)
		}
		return build()
	})
}

// phoneFrame moves the goal up, in place of the controls, while a panel covers the bottom.
func (h *HUD) phoneFrame(corner *ui.Node, covered bool) *ui.Node {
	second, bottom := ui.Column(h.goal(false)).Align(ui.Middle), (*ui.Node)(nil)
	if !covered {
		second = ui.Row(corner, ui.Spacer(), h.clock()).Gap(0).Align(ui.Start)
		bottom = ui.Column(h.goal(true), h.toolbar()).Gap(5).Align(ui.Middle)
	}
	top := ui.Row(h.level(), ui.Spacer(), h.wallet()).Gap(0)
	return ui.Stack(ui.Column(top, second, h.toasts(), ui.Spacer(), bottom).Gap(5).Align(ui.Stretch)).Pad(6)
}

// sidewaysFrame keeps to the corners, and to the left while a panel covers the right.
func (h *HUD) sidewaysFrame(corner *ui.Node, covered bool) *ui.Node {
	if covered {
		left := ui.Column(ui.Wrap(h.level(), h.wallet()).Gap(5), h.toasts(), ui.Spacer(), h.goal(false))
		return ui.Stack(left.Gap(5).Align(ui.Start).Margin(0, kit.SideWidth+4, 0, 0)).Pad(6)
	}
	return ui.Stack(ui.Column(
		ui.Row(ui.Row(h.level(), h.wallet()).Gap(6), ui.Spacer(), h.clock()).Gap(0),
		ui.Row(corner, ui.Spacer(), h.toasts()).Align(ui.Start),
		ui.Spacer(),
		ui.Row(h.goal(true), ui.Spacer(), h.toolbar()).Gap(0).Align(ui.End),
	).Gap(5).Align(ui.Stretch)).Pad(6)
}

// Clearing is the part of a camera's view that the frame and the open panel leave free.
func (h *HUD) Clearing(c *iso.Camera) (low, high iso.Vec) {
	before, after := iso.Vec{X: cardWidth + 12, Y: 64}, iso.Vec{Y: 88}
	switch open := h.Showing() != nil; {
	case h.Low && open:
		before, after = iso.Vec{Y: 56}, iso.Vec{X: kit.SideWidth + 8, Y: 50}
	case h.Low:
		before, after = iso.Vec{Y: 56}, iso.Vec{Y: 72}
	case h.Narrow && open:
		before, after = iso.Vec{Y: 100}, iso.Vec{Y: kit.SheetHeight}
	case h.Narrow:
		before, after = iso.Vec{Y: 112}, iso.Vec{Y: 140}
	case open:
		after.X = kit.SideWidth + 12
	}
	unit := c.Density() * h.Scale
	return before.Mul(unit), iso.VecOf(c.Viewport()).Sub(after.Mul(unit))
}
