package surplus

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
)

// Keeping is which animals are not surplus.
type Keeping string

// The ways of keeping.
const (
	EveryCoat Keeping = ""       // the eldest of each species, sex and look
	Finest    Keeping = "finest" // only FinestKept of those, for each species and sex
)

// FinestKept leaves a choice of parents, and with both sexes a herd.
const FinestKept = 2

// Keepings lists every way.
func Keepings() []Keeping { return []Keeping{EveryCoat, Finest} }

// Clone returns a copy.
func (k Keeping) Clone() Keeping { return k }

// Validate is its part in the audit of a snapshot.
func (k Keeping) Validate(field audit.Field) { audit.Among(field, "", k, Keepings()...) }

// Of lists the animals that a zoo can spare, the youngest first: each that was born there, is grown and on show, and
// has an elder of its species, sex and look. Finest adds those that FinestKept of their sex outshine: by grade, then
// by having both a colour and a pattern, then by being newer, since breeding moves on. Every species keeps a herd.
func (k Keeping) Of(animals []fauna.Animal, herd int) []fauna.Animal {
	spare := twins(animals, herd)
	if k != Finest {
		return spare
	}
	type kind struct {
		species fauna.SpeciesID
		sex     fauna.Sex
	}
	finer := func(a, b fauna.Animal) int {
		traits := func(a fauna.Animal) int { return fauna.Wanted(a.Look()).Traits() }
		return cmp.Or(cmp.Compare(b.Coat, a.Coat), cmp.Compare(traits(b), traits(a)), cmp.Compare(b.ID, a.ID))
	}
	rest := slices.DeleteFunc(slices.Clone(animals), func(a fauna.Animal) bool { return slices.Contains(spare, a) })
	kin, above := map[fauna.SpeciesID]int{}, map[kind]int{}
	for _, a := range rest {
		kin[a.Species]++
	}
	slices.SortFunc(rest, finer)
	for _, a := range rest {
		own := kind{a.Species, a.Sex}
		above[own]++
		if above[own] > FinestKept && isFree(a) && kin[a.Species] > herd {
			kin[a.Species]--
			spare = append(spare, a)
		}
	}
	return spare
}
