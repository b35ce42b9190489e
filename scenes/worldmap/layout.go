package worldmap

import (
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
		ui.Beside(m.tooltipTarget, m.tooltip()),
	)
}

func (m *Map) wideLayout() *ui.Node {
	d := m.Desk
	return ui.Stack(
		ui.Column(ui.Row(hud.Level(d), hud.Wallet(d)).Gap(8), hud.Collection(d), hud.Trucks(d)).Gap(8).Align(ui.Start).Place(ui.TopLeft),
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
			ui.Column(hud.Trucks(d), hud.Collection(d), hud.Toolbar(d)).Gap(5).Align(ui.Middle),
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
		if k.thing.Kind == scenery.Truck {
			tip = m.Desk.TruckTip(m.Game.Player().Trucks[k.thing.Index-1], tip)
		}
		return tip.Node()
	})
}
