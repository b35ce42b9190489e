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
		switch {
		case h.Low:
			return h.sidewaysPark(corner)
		case h.Narrow:
			return h.phonePark(corner)
		}
		return h.widePark(corner)
	}, tooltip, ui.Beside(h.Tools.Bounds, h.Building.GhostLabel()))
}

func (h *HUD) widePark(corner func() *ui.Node) furniture {
	b := h.Building
	f := furniture{shelf: b.Switch(), bare: h.Tools.Building()}
	if f.bare {
		f.bar = ui.Column(h.besidePanel(b.Tray), b.Dock()).Gap(6).Align(ui.Middle)
	} else {
		f.corner, f.bar = corner(), h.toolbar()
	}
	gauges := ui.Panel(h.rating(), b.OverlayButtons()).Gap(0).PadXY(8, 5)
	f.corner = ui.Column(b.Legend(), f.corner, gauges).Gap(6).Align(ui.Start)
	return f
}

func (h *HUD) phonePark(corner func() *ui.Node) furniture {
	f := h.narrowPark(corner)
	controls := ui.Row(h.gaugePill(), ui.Spacer(), h.Building.Switch()).Align(ui.End)
	f.shelf = ui.Column(ui.Row(h.Building.Legend()), controls).Gap(5)
	return f
}

func (h *HUD) sidewaysPark(corner func() *ui.Node) furniture {
	f := h.narrowPark(corner)
	f.shelf = ui.Column(h.Building.Legend(), h.gaugePill()).Gap(5).Align(ui.Start)
	if f.bare {
		f.corner = ui.Row(f.corner, h.Building.Switch()).Gap(6)
	} else {
		f.bar = ui.Column(h.Building.Switch(), f.bar).Gap(5).Align(ui.End)
	}
	return f
}

func (h *HUD) narrowPark(corner func() *ui.Node) furniture {
	if b := h.Building; h.Tools.Building() {
		history := ui.Pill(b.History()).PadXY(8, 2)
		return furniture{corner: history, bar: ui.Column(b.Tray(), b.Dock()).Gap(5), bare: true}
	}
	return furniture{corner: corner(), bar: h.toolbar()}
}

func (h *HUD) gaugePill() *ui.Node {
	return ui.Pill(h.rating(), h.Building.OverlayButtons()).Gap(2).PadXY(6, 2)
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
