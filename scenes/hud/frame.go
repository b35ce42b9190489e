package hud

import (
	"zooroute/scenes/panels"
	"zooroute/ui"
	"zooroute/ui/iso"
)

// Frame lays out everything that the map and the zoo have in common. Corner builds the
// scene's own controls, and tooltip floats over all.
func Frame(d *panels.Desk, corner func() *ui.Node, tooltip *ui.Node) *ui.Node {
	type shape struct{ narrow, covered bool }
	return ui.Stack(
		ui.Watch(func() shape { return shape{d.Narrow, d.Narrow && d.Showing() != nil} }, func(s shape) *ui.Node {
			if d.Low {
				return sidewaysFrame(d, corner(), s.covered)
			}
			if s.narrow {
				return phoneFrame(d, corner(), s.covered)
			}
			return wideFrame(d, corner())
		}),
		d.Node(),
		Fanfare(d),
		tooltip,
	)
}

func wideFrame(d *panels.Desk, corner *ui.Node) *ui.Node {
	cards := ui.Column(ui.Row(Level(d), Wallet(d)).Gap(8), Goal(d, true), Collection(d), Trucks(d))
	return ui.Stack(
		corner.Place(ui.BottomLeft),
		cards.Gap(6).Align(ui.Start).Place(ui.TopLeft),
		Clock(d).Place(ui.TopRight),
		ui.Column(besidePanel(d, Toasts), Toolbar(d)).Gap(8).Align(ui.Middle).Place(ui.Bottom),
	).Pad(12)
}

// besidePanel shifts something centred to the left while a panel could cover it.
func besidePanel(d *panels.Desk, build func(*panels.Desk) *ui.Node) *ui.Node {
	return ui.Watch(func() bool { return d.Showing() != nil }, func(open bool) *ui.Node {
		if open {
			return ui.Column(build(d)).Margin(0, panels.SideWidth+12, 0, SideWidth-24)
		}
		return build(d)
	})
}

// phoneFrame moves the goal up, in place of the controls, while a panel covers the bottom.
func phoneFrame(d *panels.Desk, corner *ui.Node, covered bool) *ui.Node {
	second, bottom := ui.Column(Goal(d, false)).Align(ui.Middle), (*ui.Node)(nil)
	if !covered {
		second = ui.Row(corner, ui.Spacer(), Clock(d)).Gap(0).Align(ui.Start)
		bottom = ui.Column(Goal(d, true), Toolbar(d)).Gap(5).Align(ui.Middle)
	}
	top := ui.Row(Level(d), ui.Spacer(), Wallet(d)).Gap(0)
	return ui.Stack(ui.Column(top, second, Toasts(d), ui.Spacer(), bottom).Gap(5).Align(ui.Stretch)).Pad(6)
}

// sidewaysFrame keeps to the corners, and to the left while a panel covers the right.
func sidewaysFrame(d *panels.Desk, corner *ui.Node, covered bool) *ui.Node {
	figures := ui.Row(Level(d), Wallet(d)).Gap(6)
	if covered {
		return ui.Stack(ui.Column(figures, Toasts(d), ui.Spacer(), Goal(d, false)).Gap(5).Align(ui.Start).Margin(0, panels.SideWidth+4, 0, 0)).Pad(6)
	}
	return ui.Stack(ui.Column(
		ui.Row(figures, ui.Spacer(), Clock(d)).Gap(0),
		ui.Row(corner, ui.Spacer(), Toasts(d)).Align(ui.Start),
		ui.Spacer(),
		ui.Row(Goal(d, true), ui.Spacer(), Toolbar(d)).Gap(0).Align(ui.End),
	).Gap(5).Align(ui.Stretch)).Pad(6)
}

// Clearing is the part of a camera's view that the frame and the open panel leave free.
func Clearing(d *panels.Desk, c *iso.Camera) (low, high iso.Vec) {
	before, after := iso.Vec{X: SideWidth + 12, Y: 64}, iso.Vec{Y: 88}
	switch open := d.Showing() != nil; {
	case d.Low && open:
		before, after = iso.Vec{Y: 56}, iso.Vec{X: panels.SideWidth + 8, Y: 50}
	case d.Low:
		before, after = iso.Vec{Y: 56}, iso.Vec{Y: 72}
	case d.Narrow && open:
		before, after = iso.Vec{Y: 100}, iso.Vec{Y: panels.SheetHeight}
	case d.Narrow:
		before, after = iso.Vec{Y: 112}, iso.Vec{Y: 140}
	case open:
		after.X = panels.SideWidth + 12
	}
	unit := c.Density() * d.Settings().Scale
	return before.Mul(unit), iso.VecOf(c.Viewport()).Sub(after.Mul(unit))
}
