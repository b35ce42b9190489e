package worldmap

import (
	"zooroute/game/rumour"
	"zooroute/scenes/hud"
	"zooroute/scenes/panels"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/world"
)

func (m *Map) layout() *ui.Node {
	return hud.Frame(m.Desk, func() *ui.Node {
		if m.Desk.Narrow {
			return m.overlayPill()
		}
		return m.minimapPanel()
	}, ui.Beside(m.tooltipTarget, m.tooltip()))
}

func (m *Map) tooltip() *ui.Node {
	type key struct {
		cell     world.Point
		thing    scenery.Thing
		shown    bool
		detailed bool
		revision int
		weather  world.Weather
	}
	return ui.Watch(func() key {
		p := &m.pointer
		selected := p.thing.Kind != scenery.Nothing && p.thing == m.selected()
		open := selected || m.Desk.Showing() == panels.Land{Cell: p.cell}
		if !p.hovering || !m.aimed.Held() || open {
			return key{}
		}
		return key{p.cell, p.thing, true, p.rested >= restUpdates, m.Game.Revision(), m.world.Weather(p.cell)}
	}, func(k key) *ui.Node {
		if !k.shown {
			return nil
		}
		tip := m.Desk.TipFor(k.cell, k.detailed)
		switch k.thing.Kind {
		case scenery.Truck:
			tip = m.Desk.TruckTip(m.truck(k.thing), tip)
		case scenery.Rumour:
			tip = m.Desk.RumourTip(rumour.ID(k.thing.Index), tip)
		}
		return tip.Node()
	})
}
