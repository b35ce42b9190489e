package worldmap

import (
	"math"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/keys"
	"zooroute/ui"
	"zooroute/world"
)

// Overlay is a figure drawn over the map.
type Overlay int

// The overlays.
const (
	NoOverlay Overlay = iota
	TrafficOverlay
	PassageOverlay
	FlowOverlay
	overlayCount
)

// busiestTraffic is the traffic that fills its overlay's scale.
const busiestTraffic = 100

// SetOverlay shows an overlay.
func (m *Map) SetOverlay(o Overlay) {
	m.overlay = o
	switch o {
	case TrafficOverlay:
		m.ground.SetHeat(func(p world.Point) float64 {
			return math.Log1p(float64(m.world.Traffic(p))) / math.Log1p(busiestTraffic)
		})
	case PassageOverlay:
		m.ground.SetHeat(func(p world.Point) float64 { return float64(m.world.Passage(p)) / 100 })
	default:
		m.ground.SetHeat(nil)
	}
}

func (o Overlay) id() ui.ID {
	return [...]ui.ID{TrafficOverlay: "overlay.traffic", PassageOverlay: "overlay.passage", FlowOverlay: "overlay.flows"}[o]
}

func (m *Map) overlayButtons() *ui.Node {
	return ui.Watch(func() Overlay { return m.overlay }, func(shown Overlay) *ui.Node {
		button := func(o Overlay, icon skin.Name) *ui.Node {
			next := o
			if shown == o {
				next = NoOverlay
			}
			return ui.IconButton(o.id(), icon, func() { m.SetOverlay(next) }).Kind(ui.Quiet).Selected(shown == o).Tip(m.Text(lang.Key(o.id())))
		}
		buttons := []*ui.Node{button(TrafficOverlay, "icons/traffic"), button(PassageOverlay, "icons/visitors"), button(FlowOverlay, "icons/flow")}
		if m.Desk.Narrow {
			return ui.Pill(buttons...).Gap(0)
		}
		var legend *ui.Node
		if shown != NoOverlay {
			legend = ui.Caption(m.Text(lang.Key(shown.id() + ".legend"))).Tone(ui.Normal).ID("legend")
		}
		home := ui.IconButton("fly.home", "icons/home", func() { m.FlyTo(m.Game.Site(world.Home).Gate) }).Kind(ui.Quiet).Tip(m.KeyTip(m.Text(keys.Home.Title()), keys.Home))
		return ui.Column(legend, ui.Row(append(buttons, ui.Spacer(), home)...).Gap(2)).Gap(4)
	})
}
