package skin

import (
	"fmt"

	"zooroute/game/fauna"
	"zooroute/world"
)

// Scenery says how a skin dresses the map.
type Scenery struct {
	Seasons  map[world.Season]SeasonLook `json:"seasons" help:"How each season recolours the land."`
	Biomes   map[world.Biome]BiomeLook   `json:"biomes" help:"What grows and is built on each biome."`
	Habitats map[fauna.Habitat][]Name    `json:"habitats" help:"The sprites that furnish an enclosure of each habitat."`
}

// SeasonLook recolours the land. Sprites change through their seasonal files.
type SeasonLook struct {
	Grass Color   `json:"grass" help:"Dyes the grass, as strongly as it is opaque."`
	Snow  float64 `json:"snow" range:"0 1" help:"The share of the ground that is covered."`
}

// BiomeLook is what grows and is built on a biome.
type BiomeLook struct {
	Seasons     float64   `json:"seasons" range:"0 1" help:"How much the seasons show."`
	Houses      Name      `json:"houses" help:"The sheet that cities pick their houses from."`
	Symbols     []Name    `json:"symbols" help:"What stands for the biome when the map is far out."`
	SymbolShare float64   `json:"symbol_share" range:"0 1" help:"How much of the biome the symbols cover."`
	Scatter     []Scatter `json:"scatter" help:"What is strewn over it. Earlier entries get the first pick of the ground."`
}

// Scatter strews sprites over a biome. Each frame of a sheet is a variant.
type Scatter struct {
	Sprites []Name  `json:"sprites" help:"One is picked at random, so repeat a name to see more of it."`
	PerCell float64 `json:"per_cell" range:"0 9" help:"At most one large thing, four medium or nine small fit in a cell."`
	Cover   float64 `json:"cover" range:"0 1" help:"The share of the biome where they grow, in clumps; 0 means all."`
	Size    Bulk    `json:"size" help:"How much ground each takes."`
	Sway    float64 `json:"sway" range:"0 10" help:"1 is a tree in a breeze."`
	Flat    bool    `json:"flat" help:"Lies on the ground, under everything else."`
	Tender  bool    `json:"tender" help:"Is gone in winter."`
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

func bulkNames() []string { return []string{"small", "medium", "large", "huge"} }

// UnmarshalText reads a bulk's name.
func (b *Bulk) UnmarshalText(text []byte) error {
	for i, name := range bulkNames() {
		if name == string(text) {
			*b = Bulk(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not a size; write small, medium, large or huge", text)
}
