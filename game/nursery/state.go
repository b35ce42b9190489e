package nursery

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
)

// Clone returns a copy that shares no memory.
func (n Nursery) Clone() Nursery {
	n.Litters = slices.Clone(n.Litters)
	return n
}

// Validate is a nursery's part in the audit of a snapshot. Its zoo checks the parents.
func (n Nursery) Validate(f audit.Field) {
	audit.Between(f, "places", n.Places, 1, audit.MaxCount)
	audit.Between(f, "misses", n.Misses, 0, audit.MaxCount)
	audit.Between(f, "litters", len(n.Litters), 0, n.Places)
	for i, litter := range n.Litters {
		f := f.Key("litters").Index(i)
		f.Span(litter.Since, litter.Due)
		audit.Between(f, "hearts", litter.Hearts, 0, audit.MaxCount)
		if odds := litter.Odds; odds != (Odds{}) {
			f.Coat("odds.usual", odds.Usual)
			audit.Between(f, "odds.better", odds.Better, odds.Usual, fauna.GoldenCoat)
			audit.Between(f, "odds.percent", odds.Percent, 0, 100)
		}
	}
}
