package album

import (
	"maps"
	"math/bits"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
)

// Coats has, for each species, a bit for each coat that the player has ever owned.
type Coats map[fauna.SpeciesID]uint8

// Clone returns a copy that shares no memory.
func (c Coats) Clone() Coats { return maps.Clone(c) }

// Validate is their part in the audit of a snapshot.
func (c Coats) Validate(f audit.Field) {
	for _, species := range slices.Sorted(maps.Keys(c)) {
		audit.Between(f, string(species), c[species], 1, 1<<fauna.GoldenCoat-1)
	}
}

// Note adds the coats of some animals.
func (c *Coats) Note(animals []fauna.Animal) {
	for _, a := range animals {
		if *c == nil {
			*c = Coats{}
		}
		(*c)[a.Species] |= 1 << (a.Coat - 1)
	}
}

// CoatsOwned counts the pairs of species and coat. An older save knows only the best coat of each.
func (a *Album) CoatsOwned(c Coats) (pairs int) {
	for _, species := range a.Bestiary.Species {
		best := uint8(1) << a.Held(string(species.ID)) >> 1
		pairs += bits.OnesCount8(c[species.ID] | best)
	}
	return pairs
}
