package hud

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/request"
	"zooroute/scenes/panels"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/input"
)

// tool is a button of the toolbar, with its shortcut.
type tool struct {
	id    ui.ID
	icon  skin.Name
	key   rune
	panel panels.Panel // nil for the way between the map and the zoo
	minor bool         // shown with no caption
}

func (t tool) use(d *panels.Desk) {
	switch {
	case t.panel != nil:
		d.Toggle(t.panel)
	case d.Stage.InZoo():
		d.Stage.ShowMap()
	default:
		d.Stage.ShowZoo()
	}
}

// tools lists the toolbar. The shortcuts avoid the letters that pan the map on QWERTY and AZERTY keyboards.
func tools(yield func(tool) bool) {
	slices.Values([]tool{
		{"tool.zoo", "icons/zoo", 'e', nil, false},
		{"tool.requests", "icons/request", 'r', panels.Requests{}, false},
		{"tool.nursery", "icons/nursery", 'n', panels.Nursery{}, false},
		{"tool.trucks", "icons/truck", 't', panels.Depot{}, false},
		{"tool.album", "icons/album", 'c', panels.Album{}, false},
		{"tool.office", "icons/medal", 'b', panels.Office{}, false},
		{"tool.log", "icons/log", 'l', panels.Journal{}, true},
		{"tool.settings", "icons/settings", 'p', panels.Settings{}, true},
	})(yield)
}

// calls says which tools have something to do right now.
type calls struct{ requests, nursery, office bool }

func callsOf(d *panels.Desk) calls {
	g := d.Game
	return calls{
		requests: slices.ContainsFunc(g.Requests(), func(r request.Request) bool { _, ready := d.Filling(r); return ready }),
		nursery:  slices.ContainsFunc(g.Forecasts(), func(f game.Forecast) bool { return g.Check(f.Command()) == nil }),
		office:   g.ResetOffer().Ready(),
	}
}

// Toolbar opens the main panels, and flags those that call for attention.
func Toolbar(d *panels.Desk) *ui.Node {
	return onChange(d, func() calls { return callsOf(d) }, func(c calls) *ui.Node {
		calling := map[ui.ID]bool{"tool.requests": c.requests, "tool.nursery": c.nursery, "tool.office": c.office}
		return ui.Watch(d.Showing, func(open panels.Panel) *ui.Node {
			var buttons []*ui.Node
			for t := range tools {
				if t.panel == nil && d.Stage.InZoo() {
					t.id, t.icon = "tool.map", "icons/map"
				}
				buttons = append(buttons, t.button(d, calling[t.id]).Selected(open != nil && open == t.panel))
			}
			return ui.Panel(ui.Row(buttons...).Gap(0)).PadXY(6, 5)
		})
	})
}

func (t tool) button(d *panels.Desk, calling bool) *ui.Node {
	var flag *ui.Node
	if calling {
		flag = ui.Badge("!", "ui_danger").Place(ui.TopRight)
	}
	name := d.Text(lang.Key(t.id))
	icon := ui.Stack(ui.Icon(t.icon, 36).Place(ui.Center), flag).Width(44).Height(40)
	button := ui.Column(icon, ui.Caption(name).Bold().Tone(ui.Normal).OneLine()).MinWidth(60).PadXY(5, 2)
	if t.minor || d.Snug {
		button = ui.Column(icon).PadXY(0, 3).Tip(name)
	}
	return button.Gap(0).Align(ui.Middle).ID(t.id).OnClick(func() { t.use(d) })
}

// Shortcuts handles the keys of the toolbar and of the speed.
func Shortcuts(d *panels.Desk, in *input.State) {
	for t := range tools {
		if in.Typed(t.key) {
			t.use(d)
		}
	}
	switch {
	case in.Typed(' '):
		d.TogglePause()
	case in.Typed('1'):
		d.SetSpeed(play.Normal)
	case in.Typed('2'):
		d.SetSpeed(play.Fast)
	case in.Typed('3'):
		d.SetSpeed(play.Faster)
	case in.Typed('g'):
		d.PursueGoal()
	case in.Typed('?'):
		d.Toggle(panels.Help{})
	}
}
