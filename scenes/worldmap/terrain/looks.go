package terrain

import (
	"zooroute/assets/skin"
	"zooroute/world"
)

// Looks is a skin's look for each biome, as a table that is quick to read cell by cell.
type Looks [world.BiomeCount]skin.BiomeLook

// LooksOf matches the skin's biomes to the world's by name.
func LooksOf(s *skin.Skin) (looks Looks) {
	for biome := range world.Biome(world.BiomeCount) {
		looks[biome] = s.Manifest().Scenery.Biomes[skin.Biome(biome.String())]
	}
	return looks
}
