// Package surplus is the standing order for the young that a zoo has no use for.
package surplus

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
)

// Fate is what becomes of them.
type Fate string

// The fates.
const (
	Keep    Fate = ""
	Sell    Fate = "sell"
	Release Fate = "release" // and keep those that no reserve takes
	Either  Fate = "either"  // release, or else sell
)

// Fates lists every fate.
func Fates() []Fate { return []Fate{Keep, Release, Either, Sell} }

// Sells reports whether animals may be sold.
func (f Fate) Sells() bool { return f == Sell || f == Either }

// Releases reports whether animals may be released.
func (f Fate) Releases() bool { return f == Release || f == Either }

// Clone returns a copy.
func (f Fate) Clone() Fate { return f }

// Validate is its part in the audit of a snapshot.
func (f Fate) Validate(field audit.Field) { audit.Among(field, "", f, Fates()...) }

// twins lists the free animals that have an elder of their species, sex and look, the youngest first.
func twins(animals []fauna.Animal, herd int) (spare []fauna.Animal) {
	type kind struct {
		species fauna.SpeciesID
		sex     fauna.Sex
		look    fauna.Look
	}
	kin, alike := map[fauna.SpeciesID]int{}, map[kind]int{}
	for _, a := range animals {
		kin[a.Species]++
		alike[kind{a.Species, a.Sex, a.Look()}]++
	}
	youngest := func(a, b fauna.Animal) int { return cmp.Or(cmp.Compare(b.Since, a.Since), cmp.Compare(b.ID, a.ID)) }
	for _, a := range slices.SortedFunc(slices.Values(animals), youngest) {
		k := kind{a.Species, a.Sex, a.Look()}
		alike[k]-- // which leaves its elders
		if isFree(a) && alike[k] > 0 && kin[a.Species] > herd {
			kin[a.Species]--
			spare = append(spare, a)
		}
	}
	return spare
}

func isFree(a fauna.Animal) bool {
	return a.Bred && !a.Gift && a.Age == fauna.Adult && a.Place == fauna.OnShow
}
