package terrain

import (
	"slices"
	"testing"

	"zooroute/assets/skin"
	"zooroute/world"
)

func TestASkinCanNameEveryBiomeAndSeason(t *testing.T) {
	for biome := range world.Biome(world.BiomeCount) {
		if !slices.Contains(skin.Biomes(), skin.Biome(biome.String())) {
			t.Errorf("skin.Biomes lacks %v", biome)
		}
	}
	for season := range world.Winter + 1 {
		if !slices.Contains(skin.Seasons(), skin.Season(season.String())) {
			t.Errorf("skin.Seasons lacks %v", season)
		}
	}
}
