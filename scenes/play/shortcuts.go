package play

import (
	"zooroute/assets/lang"
	"zooroute/scenes/keys"
	"zooroute/ui/input"
)

// Pressed reports whether the player pressed an action's shortcut during this update.
func (m *Media) Pressed(in *input.State, a keys.Action) bool { return m.settings.Keys.Pressed(in, a) }

// KeyLabel names an action's key as it is on the player's keyboard.
func (m *Media) KeyLabel(a keys.Action) string {
	return m.settings.Keys.Label(a, m.Catalog, m.Keyboard)
}

// KeyTip is the tip of a control that has a shortcut: its name, then its key.
func (m *Media) KeyTip(name string, a keys.Action) string {
	return m.Text("keys.tip", lang.Str("name", name), lang.Str("key", m.KeyLabel(a)))
}

// PanLetters are those at the WASD positions of the player's keyboard.
func (m *Media) PanLetters() string { return m.Keyboard.PanLetters() }
