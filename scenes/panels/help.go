package panels

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/scenes/keys"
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

// Build implements Panel.
func (p Help) Build(d *Desk) *ui.Node {
	var gestures, shortcuts []*ui.Node
	panKeys := lang.Str("keys", strings.ToUpper(d.Layout.PanLetters()))
	for _, topic := range [...]lang.Key{"pan", "zoom", "inspect", "select", "close", "window"} {
		gestures = append(gestures, ui.Row(
			ui.Label(d.Text("keys."+topic)).Bold().Width(110),
			ui.Label(d.Text("keys."+topic+".how", panKeys)).Tone(ui.Muted).Grow(),
		).Gap(10).Align(ui.Start))
	}
	for action := range keys.Count {
		shortcuts = append(shortcuts, p.shortcut(d, action).Width(230).Grow())
	}
	reset := ui.Button("keys.reset", d.Text("keys.reset"), func() {
		d.keepKeys(keys.Bindings{})
		d.Open(Help{})
	})
	const width = 820
	return ui.Modal(ui.Window("help", "icons/help", d.Text("keys.title"), d.Close,
		ui.Column(gestures...).Gap(3),
		ui.Divider(),
		ui.Row(
			ui.Column(ui.Heading(d.Text("keys.shortcuts")), ui.Caption(d.Text("keys.shortcuts.how"))).Gap(0).Grow(),
			reset.Kind(ui.Secondary),
		),
		ui.Wrap(shortcuts...).Gap(6),
	).Width(width).MaxWidth(width))
}

// shortcut is an action with its key, and what came of changing it.
func (p Help) shortcut(d *Desk, action keys.Action) *ui.Node {
	id := ui.ID("key." + action.String())
	button := ui.Button(id, d.KeyLabel(action), func() { d.Open(Help{step: listening, action: action}) })
	var note *ui.Node
	switch {
	case p.action == action && (p.step == listening || p.step == refused):
		button = ui.Button(id, "…", func() { d.Open(Help{}) }).Selected(true)
		button.OnStroke(func(s input.Stroke) { d.Open(p.after(d, s)) })
		if note = ui.Caption(d.Text("keys.listening")).Tone(ui.Accent); p.step == refused {
			note = ui.Caption(d.Text("keys.refused")).Tone(ui.Bad)
		}
	case p.step == swapped && p.action == action:
		note = swapNote(d, p.displaced)
	case p.step == swapped && p.displaced == action:
		note = swapNote(d, p.action)
	}
	name := ui.Column(ui.Label(d.Text(action.Title())), note).Gap(0).Grow()
	return ui.Card(ui.Row(name, button.Kind(ui.Secondary).PadXY(8, 4).MinWidth(48)).Gap(6)).PadXY(10, 4)
}

func swapNote(d *Desk, other keys.Action) *ui.Node {
	return ui.Caption(d.Text("keys.swapped", lang.Str("name", d.Text(other.Title())))).Tone(ui.Accent)
}

// after binds the key that the player pressed, and returns the panel to show next.
func (p Help) after(d *Desk, s input.Stroke) Help {
	if s.Key == ebiten.KeyEscape {
		return Help{}
	}
	bindings := d.Settings().Keys
	displaced, ok := bindings.Bind(p.action, s)
	if !ok {
		return Help{step: refused, action: p.action}
	}
	if d.keepKeys(bindings); displaced == p.action {
		return Help{}
	}
	return Help{step: swapped, action: p.action, displaced: displaced}
}

func (d *Desk) keepKeys(b keys.Bindings) {
	settings := d.Settings()
	settings.Keys = b
	_ = d.Apply(settings) // only a change of language can fail
}
