package launch

import (
	"encoding/json"
	"slices"

	"zooroute/assets/lang"
	"zooroute/game/save"
	"zooroute/scenes/play"
)

const settingsName = "settings.json"

// loadSettings keeps the default of whatever is missing or makes no sense: a preference
// is never worth refusing to start.
func loadSettings(store save.Store) play.Settings {
	defaults := play.DefaultSettings()
	s := defaults
	if data, err := store.Read(settingsName); err != nil || json.Unmarshal(data, &s) != nil {
		return defaults
	}
	if !slices.Contains(lang.Available(), s.Language) {
		s.Language = ""
	}
	s.Music, s.Effects = min(max(s.Music, 0), 1), min(max(s.Effects, 0), 1)
	s.Scale = min(max(s.Scale, .5), 2)
	return s
}

func saveSettings(store save.Store, s play.Settings) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return store.Write(settingsName, data)
}
