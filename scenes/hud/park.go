package hud

import (
	"zooroute/game/park"
	"zooroute/scenes/keys"
	"zooroute/scenes/panels/zoo"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/world"
)

// trayHeight is about what the settings of a tool add to the bar.
const trayHeight = 90

// ParkFrame is Frame for the player's own park. While it is built on, the tools take the toolbar's place.
func (h *HUD) ParkFrame(corner func() *ui.Node, tooltip *ui.Node) *ui.Node {
	return h.frame(func() furniture {
		b := h.Building
		f := furniture{shelf: b.Switch(), bare: h.Tools.Building()}
		switch {
		case !f.bare:
			f.corner, f.bar = corner(), h.toolbar()
		case h.Narrow:
			f.corner, f.bar = ui.Pill(b.History()).PadXY(8, 2), ui.Column(b.Tray(), b.Dock()).Gap(5)
		default:
			f.bar = ui.Column(h.besidePanel(b.Tray), b.Dock()).Gap(6).Align(ui.Middle)
		}
		if h.Narrow {
			gauges := ui.Pill(h.rating(), b.OverlayButtons()).Gap(2).PadXY(6, 2)
			f.shelf = ui.Column(ui.Row(b.Legend()), ui.Row(gauges, ui.Spacer(), f.shelf).Align(ui.End)).Gap(5)
		} else {
			gauges := ui.Panel(h.rating(), b.OverlayButtons()).Gap(0).PadXY(8, 5)
			f.corner = ui.Column(b.Legend(), f.corner, gauges).Gap(6).Align(ui.Start)
		}
		return f
	}, tooltip, ui.Beside(h.Tools.Bounds, h.Building.GhostLabel()))
}

// rating shows the park's stars, and opens what visitors think.
func (h *HUD) rating() *ui.Node {
	rating := func() park.Rating { return h.game.Rating(world.Home) }
	return onChange(h.game, rating, func(r park.Rating) *ui.Node {
		button := ui.Button("park.rating", h.Rating(r), func() { h.Toggle(zoo.Rating{}) }).WithIcon("icons/star")
		return button.Kind(ui.Quiet).PadXY(10, 4).Tip(h.Text("rating.tip"))
	})
}

// parkShortcuts take a tool from anywhere, and so lead to the park.
func (h *HUD) parkShortcuts(in *input.State) {
	if h.Building.Shortcuts(in) {
		wanted := h.Showing()
		h.Stage.ShowZoo()
		h.Open(wanted)
	}
	if h.Stage.InZoo() && h.play.Pressed(in, keys.Overlay) {
		h.Tools.Overlay = h.Tools.Overlay.Next()
	}
}
