package building

import (
	"cmp"
	"slices"
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/keys"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/zoo/build"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui"
)

// Tray holds the settings of the tool in hand and a line on its use, or what confirms a finger's ghost.
func (g *Group) Tray() *ui.Node {
	type state struct {
		tool          build.Tool
		device        build.Device
		awaits, turns bool
	}
	t := g.Tools
	now := func() state { return state{t.Tool(), t.Device(), t.Awaits(), t.Turns()} }
	return ui.Watch(now, func(now state) *ui.Node {
		var rows []*ui.Node
		switch {
		case now.awaits && now.tool.Mode == build.Fence && !g.Low:
			rows = append(rows, g.settings(now.tool))
			fallthrough
		case now.awaits:
			rows = append(rows, g.confirmation()...)
		default:
			hint := ui.Caption(g.hint(now.tool, now.device)).Centered().ID("build.hint")
			rows = []*ui.Node{g.settings(now.tool), hint}
		}
		tray := ui.Panel(append([]*ui.Node{g.remedy(now.tool)}, rows...)...).Gap(4).PadXY(10, 6).ID("build.tray")
		if g.Narrow {
			return tray.Width(kit.SideWidth)
		}
		return tray.MaxWidth(640).PassThrough()
	})
}

func (g *Group) hint(tool build.Tool, device build.Device) string {
	topic := [...]string{
		build.Look: "look", build.Fence: "pen", build.Paint: "paint", build.Place: "place", build.Move: "move",
		build.Remove: "remove", build.Pipette: "pipette", build.BuyLand: "land",
	}[tool.Mode]
	if tool.Mode == build.Place && tool.Kind == "" {
		return g.Text("build.hint.choose")
	}
	hand := [...]string{build.Mouse: "mouse", build.Finger: "finger", build.Keyboard: "keyboard"}[device]
	return g.Text(lang.Key("build.hint."+topic+"."+hand), lang.Str("keys", strings.ToUpper(g.Screen.PanLetters())))
}

func (g *Group) settings(tool build.Tool) *ui.Node {
	var row []*ui.Node
	switch {
	case tool.Mode == build.Fence:
		row = g.HabitatChoices("build.habitat", tool.Habitat, func(h fauna.Habitat) {
			tool.Habitat = h
			g.Tools.Take(tool)
		})
		row = append(row, g.arrangeButton(false, tool.Habitat))
	case tool.Mode == build.Paint:
		row = g.brushes(tool)
	case tool.Mode == build.Place && tool.Kind != "":
		name := ui.Label(g.Piece(tool.Kind)).Bold()
		row = []*ui.Node{ui.Thumbnail(layout.SpriteOf(tool.Kind), 36), name.Margin(0, 6, 0, 4), g.turnButton()}
	case g.Tools.Turns():
		row = []*ui.Node{g.turnButton()}
	default:
		return nil
	}
	return ui.Row(row...).Gap(3).Justify(ui.Middle)
}

// HabitatChoices are swatches, each with an animal of its habitat. The first leaves it to the first arrival.
func (g *Group) HabitatChoices(id string, now fauna.Habitat, choose func(fauna.Habitat)) (swatches []*ui.Node) {
	for _, h := range append([]fauna.Habitat{""}, fauna.Habitats()...) {
		icon, name := skin.Name("icons/paw"), g.Text("build.habitat.any")
		if i := slices.IndexFunc(g.Bestiary.Species, func(s fauna.Species) bool { return s.Habitat == h }); i >= 0 {
			icon, name = actors.Portrait(g.Bestiary.Species[i].ID), g.Habitat(h)
		}
		var tick *ui.Node
		if h == now {
			tick = ui.Row(ui.Icon("icons/check", 11).Tint("ui_light")).Pad(3).Fill("ui_primary").Place(ui.BottomRight)
		}
		swatch := ui.Card(ui.Stack(ui.Icon(icon, 34), tick)).Pad(4).Selected(h == now).Tip(name)
		if h != "" {
			swatch.Fill(skin.ColorName("pen_" + h))
		}
		swatches = append(swatches, swatch.ID(kit.IDOf(id, cmp.Or(h, "any"))).OnClick(func() { choose(h) }))
	}
	return swatches
}

func (g *Group) arrangeButton(shop bool, habitat fauna.Habitat) *ui.Node {
	label, open := g.Text("arrange.title"), g.Opener(g.Arrange(shop, habitat))
	if g.Narrow && !shop {
		return ui.IconButton("build.arrange", "icons/wand", open).Tip(label)
	}
	return ui.Chip("build.arrange", label, false, open).WithIcon("icons/wand")
}

func (g *Group) brushes(tool build.Tool) (chips []*ui.Node) {
	for _, s := range park.Surfaces() {
		if s == tool.Surface || s.IsPath() && tool.Surface.IsPath() {
			id, paint := kit.IDOf("build.surface", s.String()), func() { g.Paint(s) }
			chips = append(chips, ui.Chip(id, g.Surface(s), s == tool.Surface, paint).PadXY(7, 4))
		}
	}
	fill := ui.Chip("build.fill", g.Text("build.fill"), tool.Fills, func() {
		tool.Fills = !tool.Fills
		g.Tools.Cancel()
		g.Tools.Take(tool)
	})
	return append(chips, ui.Divider().Height(28), fill.PadXY(7, 4).Tip(g.Text("build.fill.tip")))
}

func (g *Group) turnButton() *ui.Node {
	return ui.IconButton("build.turn", "icons/turn", g.Tools.Turn).Repeatable().
		Tip(g.Screen.KeyTip(g.Text("build.turn"), keys.Turn))
}

// confirmation says what a finger's ghost would do, and has the buttons that nudge it and settle it.
func (g *Group) confirmation() []*ui.Node {
	var buttons []*ui.Node
	if mode := g.Tools.Tool().Mode; mode != build.BuyLand && mode != build.Remove {
		buttons = g.nudgers()
	}
	if g.Tools.Turns() {
		buttons = append(buttons, g.turnButton())
	}
	cancel := ui.IconButton("build.cancel", "icons/close", g.Tools.Cancel).Tip(g.Text("build.cancel"))
	p := g.Tools.Proposal()
	confirm := ui.Watch(func() bool { return p.Command == nil || p.Err != nil }, func(refused bool) *ui.Node {
		button := ui.IconButton("build.confirm", "icons/check", g.Tools.Confirm)
		return button.Kind(ui.Primary).Disabled(refused).Width(72)
	})
	verdict := ui.Watch(g.Tools.Revision, func(int) *ui.Node { return g.verdict(p) })
	return []*ui.Node{verdict, ui.Row(append(buttons, ui.Spacer(), cancel, confirm)...).Gap(3)}
}

// nudgers move the ghost along the park's axes, which run aslant on the screen.
func (g *Group) nudgers() (buttons []*ui.Node) {
	for _, n := range [...]struct {
		id   string
		turn park.Turn
	}{{"left", 3}, {"down", 0}, {"up", 2}, {"right", 1}} {
		nudge := func() { g.Tools.Nudge(park.Cell{}.Neighbours()[n.turn]) }
		button := ui.IconButton(kit.IDOf("build.nudge", n.id), skin.Name("icons/nudge_"+n.id), nudge)
		buttons = append(buttons, button.Repeatable())
	}
	return buttons
}
