package skin

import (
	"fmt"

	"zooroute/game/fauna"
	"zooroute/world"
)

// Scenery says how a skin dresses the map.
type Scenery struct {
	Seasons map[world.Season]SeasonLook `json:"seasons"`
	Biomes  map[world.Biome]BiomeLook   `json:"biomes"`
	// Habitats lists what furnishes an enclosure of each habitat.
	Habitats map[fauna.Habitat][]Name `json:"habitats"`
}

// SeasonLook recolours the land. Sprites change through their seasonal files.
type SeasonLook struct {
	Grass Color   `json:"grass"` // its alpha is how strongly it dyes
	Snow  float64 `json:"snow"`  // the share of the ground covered, from 0 to 1
}

// BiomeLook is what grows and is built on a biome.
type BiomeLook struct {
	Seasons     float64   `json:"seasons"`      // how much the seasons show, from 0 to 1
	Houses      Name      `json:"houses"`       // the sheet that cities pick their houses from
	Symbols     []Name    `json:"symbols"`      // what stands for the biome when the map is far out
	SymbolShare float64   `json:"symbol_share"` // how much of the biome they cover, from 0 to 1
	Scatter     []Scatter `json:"scatter"`      // earlier entries get the first pick of the ground
}

// Scatter strews sprites over a biome. Each frame of a sheet is a variant.
type Scatter struct {
	Sprites []Name  `json:"sprites"`
	PerCell float64 `json:"per_cell"` // at most one large thing, four medium or nine small fit
	Cover   float64 `json:"cover"`    // the share of the biome where they grow, in clumps; 0 means all
	Size    Bulk    `json:"size"`
	Sway    float64 `json:"sway"`   // 1 is a tree in a breeze
	Flat    bool    `json:"flat"`   // lies on the ground, under everything else
	Tender  bool    `json:"tender"` // is gone in winter
}

// Bulk is how much ground a scattered sprite takes.
type Bulk int

// The bulks, written "small", "medium", "large" and "huge". Huge things span several cells.
const (
	Small Bulk = iota
	Medium
	Large
	Huge
)

// UnmarshalText reads a bulk's name.
func (b *Bulk) UnmarshalText(text []byte) error {
	for i, name := range [...]string{"small", "medium", "large", "huge"} {
		if name == string(text) {
			*b = Bulk(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not a size; write small, medium, large or huge", text)
}
