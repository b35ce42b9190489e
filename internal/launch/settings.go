package launch

import (
	"encoding/json"
	"slices"

	"zooroute/assets/lang"
	"zooroute/scenes/play"
)

// textStore keeps one small text between runs.
type textStore interface {
	read() ([]byte, error)
	write([]byte) error
}

// loadSettings keeps the default of whatever is missing or makes no sense: a preference
// is never worth refusing to start.
func loadSettings(store textStore) play.Settings {
	defaults := play.DefaultSettings()
	s := defaults
	if data, err := store.read(); err != nil || json.Unmarshal(data, &s) != nil {
		return defaults
	}
	if !slices.Contains(lang.Available(), s.Language) {
		s.Language = ""
	}
	s.Music, s.Effects = min(max(s.Music, 0), 1), min(max(s.Effects, 0), 1)
	s.Scale = min(max(s.Scale, .5), 2)
	return s
}

func saveSettings(store textStore, s play.Settings) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return store.write(data)
}
