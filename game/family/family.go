// Package family remembers the parents and grandparents of the animals born in the player's zoo.
package family

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
)

// Relative is an animal as its descendants remember it. The zero value is one that is unknown.
type Relative struct {
	ID   fauna.AnimalID `json:"id"`
	Name string         `json:"name"`
	fauna.Look
}

func remember(a fauna.Animal) Relative { return Relative{a.ID, a.Name, a.Look()} }

// Known reports whether there is such a relative.
func (r Relative) Known() bool { return r.ID != 0 }

// Parents are those of one animal.
type Parents struct {
	Mother Relative `json:"mother"`
	Father Relative `json:"father"`
}

// Tree is two generations above an animal. It is a copy, and so outlasts those whom it names.
type Tree struct {
	Animal fauna.AnimalID `json:"animal"`
	Parents
	Maternal Parents `json:"maternal,omitzero"` // the mother's own
	Paternal Parents `json:"paternal,omitzero"`
}

func (t *Tree) relatives() [6]*Relative {
	return [...]*Relative{
		&t.Mother, &t.Father, &t.Maternal.Mother, &t.Maternal.Father, &t.Paternal.Mother, &t.Paternal.Father,
	}
}

// Book has a tree for each animal born in the zoo, for as long as it lives there.
type Book []Tree

// Tree is an animal's. One that came from elsewhere has no known relative.
func (b Book) Tree(id fauna.AnimalID) Tree {
	if i := slices.IndexFunc(b, func(t Tree) bool { return t.Animal == id }); i >= 0 {
		return b[i]
	}
	return Tree{Animal: id}
}

// Related reports whether one of two animals descends from the other, or they share a parent.
func (b Book) Related(one, other fauna.AnimalID) bool {
	first, second := b.Tree(one), b.Tree(other)
	names := func(t *Tree, id fauna.AnimalID) bool {
		relatives := t.relatives()
		return slices.ContainsFunc(relatives[:], func(r *Relative) bool { return r.Known() && r.ID == id })
	}
	shared := func(a, b Relative) bool { return a.Known() && a.ID == b.ID }
	return names(&first, other) || names(&second, one) ||
		shared(first.Mother, second.Mother) || shared(first.Father, second.Father)
}

// Add notes a birth.
func (b *Book) Add(baby fauna.AnimalID, parents fauna.Pair) {
	mother, father := parents.Female, parents.Male
	*b = append(*b, Tree{
		Animal:   baby,
		Parents:  Parents{remember(mother), remember(father)},
		Maternal: b.Tree(mother.ID).Parents, Paternal: b.Tree(father.ID).Parents,
	})
}

// Rename follows an animal's new name in the trees of its descendants.
func (b Book) Rename(id fauna.AnimalID, name string) {
	for i := range b {
		for _, r := range b[i].relatives() {
			if r.ID == id {
				r.Name = name
			}
		}
	}
}

// Forget drops the trees of animals that have gone.
func (b *Book) Forget(gone func(fauna.AnimalID) bool) {
	*b = slices.DeleteFunc(*b, func(t Tree) bool { return gone(t.Animal) })
}

// Clone returns a copy that shares no memory.
func (b Book) Clone() Book { return slices.Clone(b) }

// Validate is its part in the audit of a snapshot.
func (b Book) Validate(f audit.Field) {
	keys := [...]string{"mother", "father", "maternal.mother", "maternal.father", "paternal.mother", "paternal.father"}
	for i, tree := range b {
		for j, r := range tree.relatives() {
			if f := f.Index(i).Key(keys[j]); r.Known() {
				f.Name(r.Name)
				f.Look(r.Look)
			}
		}
	}
}
