// Package ground paints what lies flat: seamless textures, floors and ponds.
package ground

import "zooroute/assets/forge/skin"

// Catalogue lists the textures.
func Catalogue() skin.Catalogue {
	return skin.Catalogue{
		Images: []skin.Image{
			{Name: "biome_texture", Paint: biomes},
			{Name: "road_texture", Paint: roads},
			{Name: "water_texture", Paint: caustics},
			{Name: "fog_texture", Paint: fog},
		},
	}
}
