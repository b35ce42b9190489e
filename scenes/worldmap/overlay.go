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

// The least traffic and the least flow of visitors that fill the scales of their overlays. Beyond these the scales
// follow the busiest, or every main road of a late game would look the same.
const busyTraffic, busyFlow = 100, 600

// phoneLegendWidth leaves room for the clock on the narrowest screen.
const phoneLegendWidth = 150

// SetOverlay shows an overlay.
func (m *Map) SetOverlay(o Overlay) {
	m.overlay = o
	switch o {
	case TrafficOverlay:
		m.ground.SetHeat(m.trafficScale())
	case PassageOverlay:
		m.ground.SetHeat(func(p world.Point) float64 { return float64(m.world.Passage(p)) / 100 })
	default:
		m.ground.SetHeat(nil)
	}
}

func (m *Map) trafficScale() func(world.Point) float64 {
	busiest := busyTraffic
	for p := range m.world.OpenArea().Cells() {
		if m.world.Explored(p) {
			busiest = max(busiest, m.world.Traffic(p))
		}
	}
	return func(p world.Point) float64 { return min(1, math.Cbrt(float64(m.world.Traffic(p))/float64(busiest))) }
}

func (o Overlay) id() ui.ID {
	return "overlay." + [...]ui.ID{TrafficOverlay: "traffic", PassageOverlay: "passage", FlowOverlay: "flows"}[o]
}

// Overlay is the one on show.
func (m *Map) Overlay() Overlay { return m.overlay }

func (m *Map) overlayButtons() *ui.Node {
	return ui.Watch(m.Overlay, func(shown Overlay) *ui.Node {
		button := func(o Overlay, icon skin.Name) *ui.Node {
			next, tip := o, m.Text(lang.Key(o.id()))
			if shown == o {
				next, tip = NoOverlay, "" // its legend says more
			}
			toggle := func() { m.SetOverlay(next) }
			return ui.IconButton(o.id(), icon, toggle).Kind(ui.Quiet).Selected(shown == o).Tip(tip)
		}
		return ui.Row(
			button(TrafficOverlay, "icons/traffic"),
			button(PassageOverlay, "icons/visitors"),
			button(FlowOverlay, "icons/flow"),
		).Gap(0)
	})
}

// legend explains the overlay on show. It goes where the tips of the buttons do not.
func (m *Map) legend() *ui.Node {
	return ui.Watch(m.Overlay, func(shown Overlay) *ui.Node {
		if shown == NoOverlay {
			return nil
		}
		text := ui.Caption(m.Text(lang.Key(shown.id() + ".legend"))).Tone(ui.Normal).ID("legend")
		if m.HUD.Narrow {
			return ui.Panel(text).PadXY(10, 6).Width(phoneLegendWidth)
		}
		return text
	})
}

// overlayBar goes under the minimap.
func (m *Map) overlayBar() *ui.Node {
	home := ui.IconButton("fly.home", "icons/home", func() { m.FlyTo(m.Game.Site(world.Home).Gate) })
	tip := m.KeyTip(m.Text(keys.Home.Title()), keys.Home)
	return ui.Row(m.overlayButtons(), ui.Spacer(), home.Kind(ui.Quiet).Tip(tip)).Gap(2)
}

// overlayPill is for a phone, which has no minimap.
func (m *Map) overlayPill() *ui.Node {
	return ui.Column(ui.Pill(m.overlayButtons()), m.legend()).Gap(5).Align(ui.Start)
}
