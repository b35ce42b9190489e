package album

import (
	"maps"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/nursery"
)

// Grid is a set of looks, which is saved in shorthand.
type Grid nursery.Wish

// Has reports whether a look is in the grid.
func (g Grid) Has(l fauna.Look) bool { return nursery.Wish(g).Has(l) }

// Count is how many looks it holds.
func (g Grid) Count() int { return nursery.Wish(g).Count() }

// Within leaves out the colours of packs that are away.
func (g Grid) Within(p fauna.Palette) Grid { return Grid(nursery.Wish(g).Within(p)) }

func (g Grid) or(other Grid) Grid { return Grid(nursery.Wish(g).Or(nursery.Wish(other))) }

// Looks lists them in display order.
func (g Grid) Looks() []fauna.Look { return slices.Collect(nursery.Wish(g).All()) }

// MarshalText writes hexadecimal, since most readers of JSON round a number of 60 bits.
func (g Grid) MarshalText() ([]byte, error) { return nursery.Wish(g).Shorthand(), nil }

// UnmarshalText reads what MarshalText wrote.
func (g *Grid) UnmarshalText(text []byte) error {
	w, err := nursery.ParseShorthand(string(text))
	*g = Grid(w)
	return err
}

// Looks has a grid for each species.
type Looks map[fauna.SpeciesID]Grid

// Clone returns a copy that shares no memory.
func (l Looks) Clone() Looks { return maps.Clone(l) }

// Validate is their part in the audit of a snapshot.
func (l Looks) Validate(f audit.Field) {
	for _, species := range slices.Sorted(maps.Keys(l)) {
		f.Member(string(species), string(species))
		f.Require(l[species] != Grid{}, string(species), "it has no coat")
	}
}

func (l *Looks) add(species fauna.SpeciesID, look fauna.Look) {
	if *l == nil {
		*l = Looks{}
	}
	(*l)[species] = (*l)[species].or(Grid(nursery.WishFor(look)))
}

// anySpecies holds the looks that at least one species has.
func (l Looks) anySpecies() (all Grid) {
	for _, grid := range l {
		all = all.or(grid)
	}
	return all
}

// have reports whether a species has a look that is wanted, or with no species whether any has.
func (l Looks) have(species fauna.SpeciesID, wanted fauna.Wanted) bool {
	grid := l[species]
	if species == "" {
		grid = l.anySpecies()
	}
	return !nursery.Wish(grid).Where(wanted.Matches).Empty()
}

// StickIn forgets that a species' stickers are loose, or with no species that any are.
func (a *Album) StickIn(species fauna.SpeciesID) {
	delete(*a.Loose, species)
	if species == "" {
		clear(*a.Loose)
	}
}

// HasLook reports whether the player has ever owned a species in a look.
func (a *Album) HasLook(species fauna.SpeciesID, look fauna.Look) bool {
	return (*a.Looks)[species].Has(look)
}

// LooksOwned counts the pairs of species and look.
func (a *Album) LooksOwned() (pairs int) {
	for _, species := range a.Bestiary.Species {
		pairs += (*a.Looks)[species.ID].Within(a.Bestiary.Palette).Count()
	}
	return pairs
}

// RecallLooks fills in what a save from before there were looks lacks: the plain coat of each
// grade that its album showed.
func (a *Album) RecallLooks() {
	for _, species := range a.Bestiary.Species {
		if (*a.Looks)[species.ID] == (Grid{}) {
			for grade := range fauna.Coat(a.Held(string(species.ID))) {
				a.Looks.add(species.ID, (grade + 1).Look())
			}
		}
	}
}

// novelty says what a look would be the album's first of, in any species.
func (a *Album) novelty(look fauna.Look) string {
	had := a.Looks.anySpecies().Looks()
	switch {
	case !slices.ContainsFunc(had, func(l fauna.Look) bool { return l.Colour == look.Colour }):
		return "colour"
	case !slices.ContainsFunc(had, func(l fauna.Look) bool { return l.Pattern == look.Pattern }):
		return "pattern"
	}
	return "none"
}
