package world

import "slices"

// Character is what a region is known for.
type Character uint8

// The characters.
const (
	Meadows    Character = iota // plains with copses
	Grasslands                  // savanna
	Woods                       // temperate forest
	Jungle                      // hot forest and swamp
	Fens                        // marsh
	Dunes                       // desert
	Snows                       // tundra
	Moors                       // rocky upland
)

// CharacterCount is the length of a table indexed by Character.
const CharacterCount = 8

func characterNames() []string {
	return []string{"meadows", "grasslands", "woods", "jungle", "fens", "dunes", "snows", "moors"}
}

// String returns the name used in texts and JSON.
func (c Character) String() string { return nameOf(c, characterNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (c Character) MarshalText() ([]byte, error) {
	return marshalName(c, "character", characterNames())
}

// UnmarshalText reads a name.
func (c *Character) UnmarshalText(text []byte) error {
	return parseName(c, text, "character", characterNames())
}

// RegionIndex is a region's position in [World.Regions].
type RegionIndex int

// Region is a named part of the land. It has nothing to do with the squares that share their weather.
type Region struct {
	Index     RegionIndex `json:"index"`
	Name      string      `json:"name"` // a proper name, the same in every language
	Character Character   `json:"character"`
	Heart     Point       `json:"heart"` // a cell well inside it, where a map writes the name
}

// maxRegions is what a byte a cell can tell apart.
const maxRegions = 255

// regionMap shares out the land.
type regionMap struct {
	list  []Region
	cells []uint8 // 1 + the index of each cell's region, and 0 at sea
}

func (w *World) regions() regionMap {
	if w.drawn.list != nil {
		return w.drawn
	}
	return w.derived()
}

// Regions returns every region, found or not. The slice is the world's own: do not change it.
func (w *World) Regions() []Region { return slices.Clip(w.regions().list) }

// RegionAt returns the region that p lies in. Every cell has one but the ocean's.
func (w *World) RegionAt(p Point) (Region, bool) {
	if w.Biome(p) == Ocean {
		return Region{}, false
	}
	m := w.regions()
	return m.list[m.cells[w.index(p)]-1], true
}
