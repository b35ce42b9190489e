package save

import (
	"encoding/json"

	"zooroute/game"
)

// fromFormat1 has nothing to rewrite, since format 2 only adds fields. Where the zero value
// will not do, as for a litter's odds, game.Restore fills them in: programs that keep their own
// snapshots never pass through here.
func fromFormat1(snapshot json.RawMessage, _ *game.Rules) (json.RawMessage, error) {
	return snapshot, nil
}
