// Package fauna models the animals.
package fauna

import (
	"maps"
	"slices"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Catalogue lists the animals.
func Catalogue() (c skin.Catalogue) {
	style, all := sdf.Style{Ink: .85}, species()
	for _, id := range slices.Sorted(maps.Keys(all)) {
		s := all[id]
		c.Sprites = append(c.Sprites,
			skin.Sprite{Name: "animals/" + id, Style: style, Frames: s.adult().Directions(1)},
			skin.Sprite{Name: "animals/" + id + "_baby", Style: style, Frames: s.baby().Directions(1)},
		)
		c.Images = append(c.Images,
			skin.Image{Name: "portraits/" + id, Paint: portrait(s.adult(), 7), Dither: .6},
			skin.Image{Name: "portraits/" + id + "_baby", Paint: portrait(s.baby(), 20), Dither: .6},
		)
	}
	return c
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
