package hud

import (
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/system"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// Frame lays out everything that the map and the zoo have in common. Corner builds the
// scene's own controls, and tooltips float over all.
func (h *HUD) Frame(corner func() *ui.Node, tooltips ...*ui.Node) *ui.Node {
	return h.frame(func() furniture { return furniture{corner: corner(), bar: h.toolbar()} }, tooltips...)
}

// furniture is what differs between the frames of the scenes.
type furniture struct {
	corner *ui.Node
	bar    *ui.Node // along the bottom
	shelf  *ui.Node // over the bar on a phone, and otherwise at the bottom right; may be nil
	bare   bool     // leaves out the cards that are not about building
}

func (h *HUD) frame(furnish func() furniture, floating ...*ui.Node) *ui.Node {
	type state struct{ covered, building bool }
	now := func() state { return state{h.covered(), h.Tools.Building()} }
	edges := ui.Watch(now, func(now state) *ui.Node {
		switch {
		case h.Low:
			return h.sidewaysFrame(furnish(), now.covered)
		case h.Narrow:
			return h.phoneFrame(furnish(), now.covered)
		}
		return h.wideFrame(furnish())
	})
	return ui.Stack(append([]*ui.Node{edges, h.Node(), h.fanfare(), h.answer()}, floating...)...)
}

func (h *HUD) wideFrame(f furniture) *ui.Node {
	cards := h.column()
	if f.bare {
		cards = h.goal(true)
	}
	return ui.Stack(
		f.corner.Place(ui.BottomLeft),
		ui.Column(ui.Row(h.level(), h.wallet()).Gap(8), cards).Gap(6).Align(ui.Start).Place(ui.TopLeft),
		h.clock().Place(ui.TopRight),
		ui.Column(h.besidePanel(h.toasts), f.bar).Gap(8).Align(ui.Middle).Place(ui.Bottom),
		ui.Column(f.shelf).Place(ui.BottomRight),
	).Pad(12)
}

// goalUnlessBare leaves a phone's screen to the park while it is built on.
func (h *HUD) goalUnlessBare(f furniture) *ui.Node {
	if f.bare {
		return nil
	}
	return h.goal(true)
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
func (h *HUD) phoneFrame(f furniture, covered bool) *ui.Node {
	second, bottom := ui.Column(h.goal(false)).Align(ui.Middle), (*ui.Node)(nil)
	if !covered {
		second = ui.Row(f.corner, ui.Spacer(), h.clock()).Gap(0).Align(ui.Start)
		bottom = ui.Column(f.shelf, ui.Column(h.goalUnlessBare(f), f.bar).Gap(5).Align(ui.Middle)).Gap(5)
	}
	top := ui.Row(h.level(), ui.Spacer(), h.wallet()).Gap(0)
	return ui.Stack(ui.Column(top, second, h.toasts(), ui.Spacer(), bottom).Gap(5).Align(ui.Stretch)).Pad(6)
}

// sidewaysFrame keeps to the corners, and to the left while a panel covers the right.
func (h *HUD) sidewaysFrame(f furniture, covered bool) *ui.Node {
	if covered {
		left := ui.Column(ui.Wrap(h.level(), h.wallet()).Gap(5), h.toasts(), ui.Spacer(), h.goal(false))
		return ui.Stack(left.Gap(5).Align(ui.Start).Margin(0, kit.SideWidth+4, 0, 0)).Pad(6)
	}
	return ui.Stack(ui.Column(
		ui.Row(ui.Row(h.level(), h.wallet()).Gap(6), ui.Spacer(), h.clock()).Gap(0),
		ui.Row(f.corner, ui.Spacer(), h.toasts()).Align(ui.Start),
		ui.Spacer(),
		ui.Row(ui.Column(f.shelf, h.goalUnlessBare(f)).Gap(5), ui.Spacer(), f.bar).Gap(0).Align(ui.End),
	).Gap(5).Align(ui.Stretch)).Pad(6)
}

// Clearing is the part of a camera's view that the frame and the open panel leave free.
func (h *HUD) Clearing(c *iso.Camera) (low, high iso.Vec) {
	before, after := iso.Vec{X: cardWidth + 12, Y: 64}, iso.Vec{Y: 88}
	switch open := h.panelStays(); {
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
	if h.Tools.Building() && (h.Showing() == nil || !h.Narrow) {
		after.Y += trayHeight
	}
	unit := c.Density() * h.Scale
	return before.Mul(unit), iso.VecOf(c.Viewport()).Sub(after.Mul(unit))
}

// panelStays is false for the cards that greet a zoo, or its first view would make room for them.
func (h *HUD) panelStays() bool {
	switch h.Showing().(type) {
	case nil, *system.News, *kit.MissingPacks, *kit.Notice:
		return false
	}
	return true
}
