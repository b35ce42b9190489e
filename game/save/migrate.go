package save

import (
	"encoding/json"
	"fmt"

	"zooroute/game"
)

// Version is the format that this game writes. An older game drops the keys that it does not
// know, so once a format is released even a new field raises it. docs/saves.md has the steps.
const Version = 2

// migration rewrites a snapshot's JSON from one version to the next.
type migration func(snapshot json.RawMessage, rules *game.Rules) (json.RawMessage, error)

// migrations has the step from version 1 first. Its length makes a missing step a compile error.
func migrations() [Version - 1]migration { return [...]migration{fromFormat1} }

func migrate(snapshot json.RawMessage, from int, steps []migration, rules *game.Rules) (_ json.RawMessage, err error) {
	for i, step := range steps[from-1:] {
		if snapshot, err = step(snapshot, rules); err != nil {
			return nil, fmt.Errorf("from format %d: %w", from+i, err)
		}
	}
	return snapshot, nil
}
