package building

import (
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/keys"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
	"zooroute/ui/input"
)

// slot is a button of the dock, with its shortcut.
type slot struct {
	key     keys.Action
	icon    skin.Name
	mode    build.Mode
	surface park.Surface // for Paint; Paving stands for every path
}

func slots(yield func(slot) bool) {
	slices.Values([]slot{
		{keys.DrawPen, "icons/enclosure", build.Fence, 0},
		{keys.DrawPath, "icons/path", build.Paint, park.Paving},
		{keys.DrawWater, "icons/water", build.Paint, park.Water},
		{keys.DrawFlowers, "icons/flowers", build.Paint, park.Flowers},
		{keys.Pieces, "icons/tag_shade", build.Place, 0},
		{keys.Move, "icons/move", build.Move, 0},
		{keys.Remove, "icons/erase", build.Remove, 0},
		{keys.Pipette, "icons/pipette", build.Pipette, 0},
		{keys.BuyLand, "icons/land", build.BuyLand, 0},
	})(yield)
}

func (s slot) holds(tool build.Tool) bool {
	samePaint := tool.Surface == s.surface || tool.Surface.IsPath() && s.surface.IsPath()
	return tool.Mode == s.mode && (s.mode != build.Paint || samePaint)
}

// take picks a slot's tool up, or puts it down if it is in hand.
func (g *Group) take(s slot) {
	_, browsing := g.Showing().(Palette)
	switch {
	case s.mode == build.Place && !browsing:
		g.Open(g.palette)
	case s.holds(g.Tools.Tool()):
		g.Use(build.Look)
	case s.surface.IsPath():
		g.PaintPath()
	case s.mode == build.Paint:
		g.Paint(s.surface)
	default:
		g.Use(s.mode)
	}
}

// Shortcuts handles the keys of the tools, and reports whether there was one.
func (g *Group) Shortcuts(in *input.State) bool {
	for s := range slots {
		if g.Screen.Pressed(in, s.key) {
			g.take(s)
			return true
		}
	}
	if g.Screen.Pressed(in, keys.FindPiece) {
		g.Open(Palette{Class: g.palette.Class})
		g.focus = searchField
		return true
	}
	return false
}

// Switch takes the tools out, and puts them away.
func (g *Group) Switch() *ui.Node {
	button := ui.Button("build.open", g.Text("build.open"), func() { g.Use(build.Look) }).WithIcon("icons/build")
	if g.Tools.Building() {
		button = ui.Button("build.done", g.Text("build.done"), func() {
			g.Close()
			g.Tools.Close()
		}).Kind(ui.Secondary)
	}
	if !g.Narrow {
		button.Height(56).MinWidth(110)
	}
	return button
}

// Dock is the bar of tools.
func (g *Group) Dock() *ui.Node {
	return ui.Watch(g.Tools.Tool, func(tool build.Tool) *ui.Node {
		var buttons []*ui.Node
		for s := range slots {
			buttons = append(buttons, g.slotButton(s, s.holds(tool)))
		}
		if !g.Narrow {
			buttons = append(buttons, ui.Divider().Margin(6, 5, 6, 5), g.History())
		}
		return ui.Panel(ui.Row(buttons...).Gap(0).Align(ui.Stretch)).PadXY(6, 5).ID("build.dock")
	})
}

func (g *Group) slotButton(s slot, held bool) *ui.Node {
	name := g.Named("build", s.key.String())
	button := ui.Column(ui.Icon(s.icon, 38), ui.Caption(name).Bold().Tone(ui.Normal).OneLine()).MinWidth(60).PadXY(5, 3)
	if g.Snug {
		button = ui.Column(ui.Icon(s.icon, 34)).Width(42).PadXY(0, 6)
	}
	button.Gap(0).Align(ui.Middle).Selected(held).Tip(g.Screen.KeyTip(g.Text(s.key.Title()), s.key))
	return button.ID(ui.ID("build." + s.key.String())).OnClick(func() { g.take(s) })
}

// History is the buttons that undo and redo.
func (g *Group) History() *ui.Node {
	return ui.Watch(func() [2]bool {
		undo, redo := g.park().History()
		return [2]bool{undo > 0, redo > 0}
	}, func(can [2]bool) *ui.Node {
		undo := ui.IconButton("build.undo", "icons/undo", g.Tools.Undo).
			Tip(g.Screen.KeyTip(g.Text("build.undo"), keys.Undo))
		redo := ui.IconButton("build.redo", "icons/redo", g.Tools.Redo).
			Tip(g.Screen.KeyTip(g.Text("build.redo"), keys.Redo))
		return ui.Row(
			undo.Kind(ui.Quiet).Disabled(!can[0]),
			redo.Kind(ui.Quiet).Disabled(!can[1]),
		).Gap(0)
	})
}
