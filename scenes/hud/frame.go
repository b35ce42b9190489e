package hud

import (
	"zooroute/scenes/panels"
	"zooroute/ui"
)

// Frame lays out everything that the map and the zoo have in common. Corner builds the
// scene's own controls, and tooltip floats over all.
func Frame(d *panels.Desk, corner func() *ui.Node, tooltip *ui.Node) *ui.Node {
	return ui.Stack(
		ui.Watch(func() bool { return d.Narrow }, func(narrow bool) *ui.Node {
			if narrow {
				return phoneFrame(d, corner())
			}
			return wideFrame(d, corner())
		}),
		d.Node(),
		Fanfare(d),
		tooltip,
	)
}

func wideFrame(d *panels.Desk, corner *ui.Node) *ui.Node {
	cards := ui.Column(ui.Row(Level(d), Wallet(d)).Gap(8), Goal(d), Collection(d), Trucks(d))
	return ui.Stack(
		corner.Place(ui.BottomLeft),
		cards.Gap(6).Align(ui.Start).Place(ui.TopLeft),
		Clock(d).Place(ui.TopRight),
		ui.Column(Toasts(d), Toolbar(d)).Gap(8).Align(ui.Middle).Place(ui.Bottom),
	).Pad(12)
}

func phoneFrame(d *panels.Desk, corner *ui.Node) *ui.Node {
	return ui.Stack(ui.Column(
		ui.Row(Level(d), ui.Spacer(), Wallet(d)).Gap(0),
		ui.Row(corner, ui.Spacer(), Clock(d)).Gap(0),
		Toasts(d),
		ui.Spacer(),
		ui.Column(Goal(d), Toolbar(d)).Gap(5).Align(ui.Middle),
	).Gap(5).Align(ui.Stretch)).Pad(6)
}
