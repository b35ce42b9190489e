package system

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/scenes/keys"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/input"
)

// Help lists the controls, and lets the player change the shortcuts.
type Help struct {
	step      rebinding
	action    keys.Action // whose key is being changed, or just was
	displaced keys.Action // which took its old key
}

// rebinding is how far the change of a shortcut has come.
type rebinding int

const (
	browsing rebinding = iota
	listening
	refused // and still listening
	swapped
)

// ID implements kit.Panel.
func (Help) ID() ui.ID { return "help" }

// Build lays the panel out.
func (p Help) Build(g *Group) *ui.Node {
	var gestures, shortcuts []*ui.Node
	panKeys := lang.Str("keys", strings.ToUpper(g.Preferences.PanLetters()))
	topics := []lang.Key{"pan", "zoom", "inspect", "select", "close", "cursor", "edit", "window"}
	if g.FingersOnly() {
		topics = topics[:len(topics)-1]
	}
	for _, topic := range topics {
		gestures = append(gestures, ui.Row(
			ui.Label(g.Text("keys."+topic)).Bold().Width(110),
			ui.Label(g.Text("keys."+topic+".how", panKeys)).Tone(ui.Muted).Grow(),
		).Gap(10).Align(ui.Start))
	}
	if g.FingersOnly() {
		return g.Sheet(p, "icons/help", g.Text("keys.title"), 460, gestures...)
	}
	for action := range keys.Count {
		shortcuts = append(shortcuts, p.shortcut(g, action).Width(230).Grow())
	}
	reset := ui.Button("keys.reset", g.Text("keys.reset"), func() {
		g.keepKeys(keys.Bindings{})
		g.Open(Help{})
	})
	const width = 820
	return ui.Modal(ui.Window(p.ID(), "icons/move", g.Text("keys.title"), g.Close,
		ui.Column(gestures...).Gap(3),
		ui.Divider(),
		ui.Row(
			ui.Column(ui.Heading(g.Text("keys.shortcuts")), ui.Caption(g.Text("keys.shortcuts.how"))).Gap(0).Grow(),
			reset.Kind(ui.Secondary),
		),
		ui.Wrap(shortcuts...).Gap(6),
	).Width(width).MaxWidth(width))
}

// shortcut is an action with its key, and what came of changing it.
func (p Help) shortcut(g *Group, action keys.Action) *ui.Node {
	id := ui.ID("key." + action.String())
	button := ui.Button(id, g.Preferences.KeyLabel(action), g.Opener(Help{step: listening, action: action}))
	var note *ui.Node
	switch {
	case p.action == action && (p.step == listening || p.step == refused):
		button = ui.Button(id, "…", g.Opener(Help{})).Selected(true)
		button.OnStroke(func(s input.Stroke) { g.Open(p.after(g, s)) })
		prompt := lang.Key("keys.listening")
		if action.Chorded() {
			prompt += ".letter"
		}
		if note = ui.Caption(g.Text(prompt)).Tone(ui.Accent); p.step == refused {
			note = ui.Caption(g.Text("keys.refused")).Tone(ui.Bad)
		}
	case p.step == swapped && p.action == action:
		note = swapNote(g, p.displaced)
	case p.step == swapped && p.displaced == action:
		note = swapNote(g, p.action)
	}
	name := ui.Column(ui.Label(g.Text(action.Title())), note).Gap(0).Grow()
	return ui.Card(ui.Row(name, button.Kind(ui.Secondary).PadXY(8, 4).MinWidth(48)).Gap(6)).PadXY(10, 4)
}

func swapNote(g *Group, other keys.Action) *ui.Node {
	return ui.Caption(g.Text("keys.swapped", lang.Str("name", g.Text(other.Title())))).Tone(ui.Accent)
}

// after binds the key that the player pressed, and returns the panel to show next.
func (p Help) after(g *Group, s input.Stroke) Help {
	if s.Key == ebiten.KeyEscape {
		return Help{}
	}
	bindings := g.Preferences.Settings().Keys
	displaced, ok := bindings.Bind(p.action, s)
	if !ok {
		return Help{step: refused, action: p.action}
	}
	if g.keepKeys(bindings); displaced == p.action {
		return Help{}
	}
	return Help{step: swapped, action: p.action, displaced: displaced}
}

func (g *Group) keepKeys(b keys.Bindings) {
	g.change(func(s *play.Settings) { s.Keys = b })
}
