package worldmap

import (
	"zooroute/game/rumour"
	"zooroute/scenes/hud"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/world"
)

func (m *Map) layout() *ui.Node {
	return ui.Stack(
		ui.Watch(func() bool { return m.Desk.Narrow }, func(narrow bool) *ui.Node {
			if narrow {
				return m.narrowLayout()
			}
			return m.wideLayout()
		}),
		m.Desk.Node(),
		hud.Fanfare(m.Desk).Margin(64, 0, 0, 0).Place(ui.Top),
		ui.Beside(m.tooltipTarget, m.tooltip()),
	)
}

func (m *Map) wideLayout() *ui.Node {
	d := m.Desk
	return ui.Stack(
		ui.Column(ui.Row(hud.Level(d), hud.Wallet(d)).Gap(8), hud.Goal(d), hud.Collection(d), hud.Trucks(d)).Gap(8).Align(ui.Start).Place(ui.TopLeft),
		hud.Clock(d).Place(ui.TopRight),
		m.minimapPanel().Place(ui.BottomLeft),
		ui.Column(hud.Toasts(d), hud.Toolbar(d)).Gap(8).Align(ui.Middle).Place(ui.Bottom),
	).Pad(12)
}

func (m *Map) narrowLayout() *ui.Node {
	d := m.Desk
	return ui.Stack(
		ui.Column(
			ui.Row(hud.Level(d), ui.Spacer(), hud.Wallet(d)),
			ui.Row(m.overlayButtons(), ui.Spacer(), hud.Clock(d)),
			hud.Toasts(d),
			ui.Spacer(),
			ui.Column(hud.Trucks(d), hud.Goal(d), hud.Toolbar(d)).Gap(5).Align(ui.Middle),
		).Gap(5).Align(ui.Stretch),
	).Pad(6)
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
		if !p.hovering || p.thing != (scenery.Thing{}) && p.thing == m.selected() {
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
