// Package zoo models the gates, walls and fittings of zoos.
package zoo

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
	"zooroute/internal/forge/town"
)

// Catalogue lists the parts of a zoo.
func Catalogue() skin.Catalogue {
	own := livery{
		block: 0xf3dcae, mortar: 0xd2ae7c, roof: paint.Red, coping: 0xe8735a, board: 0x23864f, flag: paint.Gold,
	}
	rival := livery{
		block: 0xdfe6f2, mortar: 0xa9b6d2, roof: paint.Blue, coping: paint.Teal, board: 0x2c4f9e, flag: paint.Teal,
	}
	return skin.Catalogue{Sprites: []skin.Sprite{
		town.Building("zoo/gate", sdf.Model(own.gate).Posed(1.1, 0)),
		town.Building("zoo/wall", bothAxes(own.wall)...),
		town.Building("zoo/rival_gate", sdf.Model(rival.gate).Posed(1.1, 0)),
		town.Building("zoo/rival_wall", bothAxes(rival.wall)...),
		town.Building("zoo/garage", sdf.Model(garage).Posed(1, 1)),
		town.Prop("zoo/signboard", signboard),
		town.Prop("zoo/survey_post", surveyPost),
		town.Prop("zoo/fence", bothAxes(fence(paint.Wood))...),
	}}
}

func bothAxes(m sdf.Model) []sdf.Model { return m.Directions(1)[:2] }

// v keeps coordinates short.
func v(x, y, z float64) geom.Vec { return geom.V(x, y, z) }
