package album

import (
	"maps"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/sets"
)

// Holdings is the best level at which the player has ever had each member of a set.
type Holdings sets.Holdings

// Clone returns a copy that shares no memory.
func (h Holdings) Clone() Holdings { return maps.Clone(h) }

// Validate is their part in the audit of a snapshot.
func (h Holdings) Validate(f audit.Field) {
	f.Require(h != nil, "", "they are missing")
	for _, member := range slices.Sorted(maps.Keys(h)) {
		f.Coat(member, fauna.Coat(h[member]))
		f.Member(member, member)
	}
}

// The kinds of reward that a set may give.
const (
	Points = "points"
	Coins  = "coins"
	Badge  = "badge"
	Item   = "item"
)

// Prizes are the badges and items won, in order.
type Prizes []sets.Reward

// Clone returns a copy that shares no memory.
func (p Prizes) Clone() Prizes { return slices.Clone(p) }

// Validate is their part in the audit of a snapshot.
func (p Prizes) Validate(f audit.Field) {
	for i, prize := range p {
		audit.Among(f.Index(i), "kind", prize.Kind, Badge, Item)
	}
}

// Of lists the prizes of a kind.
func (p Prizes) Of(kind string) (references []string) {
	for _, prize := range p {
		if prize.Kind == kind {
			references = append(references, prize.Reference)
		}
	}
	return references
}

// Award adds a prize, once.
func (p *Prizes) Award(kind, reference string) {
	if !slices.Contains(p.Of(kind), reference) {
		*p = append(*p, sets.Reward{Kind: kind, Reference: reference, Quantity: 1})
	}
}
