package experience

import (
	"maps"
	"slices"

	"zooroute/game/career"
	"zooroute/game/internal/audit"
)

// Days are the real days played, in order, numbered from 1 January 1970.
type Days []int64

// Clone returns a copy that shares no memory.
func (d Days) Clone() Days { return slices.Clone(d) }

// Validate is their part in the audit of a snapshot.
func (d Days) Validate(f audit.Field) { f.Require(slices.IsSorted(d), "", "they are out of order") }

// Tally is how much of each thing the player has ever done.
type Tally map[career.Verb]int64

// Clone returns a copy that shares no memory.
func (t Tally) Clone() Tally { return maps.Clone(t) }

// Validate is its part in the audit of a snapshot.
func (t Tally) Validate(f audit.Field) {
	f.Require(t != nil, "", "it is missing")
	for _, verb := range slices.Sorted(maps.Keys(t)) {
		audit.Between(f, string(verb), t[verb], 0, audit.MaxAmount)
	}
}

func (t Tally) add(verb career.Verb, quantity int64) {
	t[verb] = min(max(t[verb]+quantity, 0), audit.MaxAmount)
}
