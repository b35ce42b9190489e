// Package ground paints what lies flat: seamless textures, floors and ponds.
package ground

import "zooroute/internal/forge/skin"

// Catalogue lists the textures and the sprites that lie flat.
func Catalogue() skin.Catalogue {
	return skin.Catalogue{
		Sprites: []skin.Sprite{
			{Name: "zoo/floor", Flat: floors()},
			{Name: "zoo/pond", Flat: []skin.Painter{pond}},
		},
		Images: []skin.Image{
			{Name: "biome_texture", Paint: biomes, Colours: 72},
			{Name: "road_texture", Paint: roads},
			{Name: "water_texture", Paint: caustics},
			{Name: "fog_texture", Paint: fog, Colours: 20},
		},
	}
}
