package play

import (
	"zooroute/assets/lang"
	"zooroute/scenes/keys"
	"zooroute/ui/input"
)

// Pressed reports whether the player pressed an action's shortcut during this update.
func (s *Studio) Pressed(in *input.State, a keys.Action) bool { return s.settings.Keys.Pressed(in, a) }

// KeyLabel names an action's key as it is on the player's keyboard.
func (s *Studio) KeyLabel(a keys.Action) string {
	return s.settings.Keys.Key(a).Label(s.Catalog, s.Layout)
}

// KeyTip is the tip of a control that has a shortcut: its name, then its key.
func (s *Studio) KeyTip(name string, a keys.Action) string {
	return s.Text("keys.tip", lang.Str("name", name), lang.Str("key", s.KeyLabel(a)))
}
