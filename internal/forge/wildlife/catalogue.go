// Package wildlife models the creatures that only decorate the map.
package wildlife

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Catalogue lists the wildlife. What flies is anchored at its centre.
func Catalogue() skin.Catalogue {
	flying := sdf.Style{Ink: .6, Line: 1, Floating: true}
	return skin.Catalogue{Sprites: []skin.Sprite{
		{Name: "wildlife/whale", Style: sdf.Style{Ink: .7, Foam: true}, Frames: sdf.Model(whale).Directions(1)},
		{Name: "wildlife/bird", Style: flying, Frames: []sdf.Model{gull(62), gull(22), gull(-28), gull(8)}},
		{Name: "wildlife/butterfly", Style: flying, Frames: []sdf.Model{butterfly(8), butterfly(60)}},
	}}
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
