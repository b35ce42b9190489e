package hud

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/request"
	"zooroute/scenes/keys"
	"zooroute/scenes/panels"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/input"
)

// tool is a button of the toolbar, with its shortcut.
type tool struct {
	id    ui.ID
	icon  skin.Name
	key   keys.Action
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

// tools lists the toolbar.
func tools(yield func(tool) bool) {
	slices.Values([]tool{
		{"tool.zoo", "icons/zoo", keys.Zoo, nil, false},
		{"tool.requests", "icons/request", keys.Requests, panels.Requests{}, false},
		{"tool.nursery", "icons/nursery", keys.Nursery, panels.Nursery{}, false},
		{"tool.trucks", "icons/truck", keys.Trucks, panels.Depot{}, false},
		{"tool.album", "icons/album", keys.Album, panels.Album{}, false},
		{"tool.office", "icons/medal", keys.Career, panels.Office{}, false},
		{"tool.log", "icons/log", keys.Log, panels.Journal{}, true},
		{"tool.settings", "icons/settings", keys.Settings, panels.Settings{}, true},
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
		button = ui.Column(icon).PadXY(0, 3)
	}
	return button.Gap(0).Align(ui.Middle).ID(t.id).Tip(d.KeyTip(name, t.key)).OnClick(func() { t.use(d) })
}

// Shortcuts handles the keys of the toolbar and of the speed.
func Shortcuts(d *panels.Desk, in *input.State) {
	for t := range tools {
		if d.Pressed(in, t.key) {
			t.use(d)
		}
	}
	switch {
	case d.Pressed(in, keys.Pause):
		d.TogglePause()
	case d.Pressed(in, keys.NormalSpeed):
		d.SetSpeed(play.Normal)
	case d.Pressed(in, keys.FastSpeed):
		d.SetSpeed(play.Fast)
	case d.Pressed(in, keys.FasterSpeed):
		d.SetSpeed(play.Faster)
	case d.Pressed(in, keys.Goal):
		d.PursueGoal()
	case d.Pressed(in, keys.Help):
		d.Toggle(panels.Help{})
	}
}
