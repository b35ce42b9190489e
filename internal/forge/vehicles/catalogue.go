// Package vehicles models what drives and sails.
package vehicles

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// Catalogue lists the vehicles.
func Catalogue() skin.Catalogue {
	style := sdf.Style{Ink: .7}
	return skin.Catalogue{Sprites: append([]skin.Sprite{
		{Name: "vehicles/truck", Style: style, Frames: Truck(paint.Red).Directions(1.25), Cover: true},
		{Name: "vehicles/rival_truck", Style: style, Frames: Truck(paint.Blue).Directions(1.25), Cover: true},
		{Name: "vehicles/coach", Style: style, Frames: sdf.Model(coach).Directions(1.15)},
		{Name: "vehicles/sailboat", Style: sdf.Style{Ink: .7, Foam: true}, Frames: sdf.Model(sailboat).Directions(1)},
	}, lineSprites(style)...)}
}

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
