package skin

import (
	"fmt"
	"slices"
	"strings"
)

// Scenery says what a skin puts on the map.
type Scenery struct {
	Seasons  map[Season]SeasonLook `json:"seasons" help:"How each season recolours the land."`
	Biomes   map[Biome]BiomeLook   `json:"biomes" help:"What grows and is built on each biome."`
	Habitats map[Habitat][]Name    `json:"habitats" help:"The sprites that furnish an enclosure of each habitat."`
}

// The keys of [Scenery] are the words of the skin format. The scenes match them to the
// game's own values by name, so that a skin needs none of the rules.
type (
	// Season is one of [Seasons].
	Season string
	// Biome is one of [Biomes].
	Biome string
	// Habitat is a kind of enclosure.
	Habitat string
)

// Seasons lists the seasons that a manifest may name.
func Seasons() []Season { return []Season{"spring", "summer", "autumn", "winter"} }

// Biomes lists the biomes that a manifest may name.
func Biomes() []Biome {
	return []Biome{"ocean", "beach", "plain", "forest", "savanna", "desert", "marsh", "tundra", "mountain"}
}

// UnmarshalText reads a season's name.
func (s *Season) UnmarshalText(text []byte) error { return readWord(s, text, "season", Seasons()) }

// UnmarshalText reads a biome's name.
func (b *Biome) UnmarshalText(text []byte) error { return readWord(b, text, "biome", Biomes()) }

func readWord[W ~string](into *W, text []byte, kind string, known []W) error {
	if !slices.Contains(known, W(text)) {
		return fmt.Errorf("unknown %s %q: use one of %s", kind, text, strings.Join(stringsOf(known), ", "))
	}
	*into = W(text)
	return nil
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
	Scatter     []Scatter `json:"scatter" help:"What lies about. Earlier entries get the first pick of the ground."`
}

// Scatter spreads sprites over a biome. Each frame of a sheet is a variant.
type Scatter struct {
	Sprites []Name  `json:"sprites" help:"One is picked at random, so repeat a name to see more of it."`
	PerCell float64 `json:"per_cell" range:"0 9" help:"A cell fits one large thing, four medium or nine small."`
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
