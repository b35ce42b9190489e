package building

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/keys"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
)

func (g *Group) overlay() build.Overlay { return g.Tools.Overlay }

// OverlayButtons choose the figure that is drawn over the park.
func (g *Group) OverlayButtons() *ui.Node {
	return ui.Watch(g.overlay, func(shown build.Overlay) *ui.Node {
		button := func(o build.Overlay, icon skin.Name) *ui.Node {
			name := "park.overlay." + o.String()
			next, tip := o, g.Screen.KeyTip(g.Text(lang.Key(name)), keys.Overlay)
			if shown == o {
				next, tip = build.NoOverlay, "" // its legend says more
			}
			toggle := func() { g.Tools.Overlay = next }
			return ui.IconButton(ui.ID(name), icon, toggle).Kind(ui.Quiet).Selected(shown == o).Tip(tip)
		}
		return ui.Row(
			button(build.Traffic, "icons/footprints"),
			button(build.Views, "icons/eye"),
			button(build.Hearts, "icons/heart"),
		).Gap(0)
	})
}

// Legend explains the overlay on show.
func (g *Group) Legend() *ui.Node {
	return ui.Watch(g.overlay, func(shown build.Overlay) *ui.Node {
		if shown == build.NoOverlay {
			return nil
		}
		text := ui.Caption(g.Text(lang.Key("park.overlay." + shown.String() + ".legend"))).Tone(ui.Normal)
		legend := ui.Panel(text.ID("park.legend")).PadXY(10, 6).PassThrough()
		if g.Narrow && !g.Low {
			return legend
		}
		return legend.Width(190)
	})
}
