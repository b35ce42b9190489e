package ground

import (
	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/zoo/layout"
	"zooroute/world"
)

type texel [4]byte

// The shader's codes for a cell's surface.
const (
	lawn = iota
	paving
	gravel
	brick
	planksAlongX
	planksAlongY
	flowers
)

// The shader's codes for whose land a cell is. Water adds wet.
const (
	woods = iota
	forSale
	owned
	wet = 4
)

// coverOf is a cell's surface, pen, wear and land. In a pen, its depth takes the place of its wear.
func coverOf(v park.View, c park.Cell) texel {
	if layout.Apron().Contains(c) {
		return texel{paving, 0, 0, woods}
	}
	if !c.Inside() {
		return texel{}
	}
	tile := v.Tile(c)
	var pen, wear, land byte
	switch {
	case tile.Owned:
		land = owned
	case v.ForSale(park.PlotAt(c)):
		land = forSale
	}
	if tile.Wet() {
		land += wet
	}
	if tile.Pen != 0 {
		pen = byte(1 + tile.Pen%255) // only to tell it from its neighbours
		wear = depthOf(v, c)
	} else if tile.Surface == park.Lawn && tile.Piece == 0 {
		const step = 10 // so that an hour's wear seldom repaints anything
		wear = byte(v.Wear(c) / step * step)
	}
	return texel{surfaceOf(v, c), pen, wear, land}
}

func surfaceOf(v park.View, c park.Cell) byte {
	switch v.Tile(c).Surface {
	case park.Paving:
		return paving
	case park.Gravel:
		return gravel
	case park.Brick:
		return brick
	case park.Flowers:
		return flowers
	case park.Boardwalk:
		if layout.RunsAlongY(v, c) {
			return planksAlongY
		}
		return planksAlongX
	}
	return lawn
}

// depthOf is 1 for a cell along its pen's fence, 2 for the next ring, and 3 for any within.
func depthOf(v park.View, c park.Cell) byte {
	const deepest = 3
	pen := v.Tile(c).Pen
	for ring := 1; ring < deepest; ring++ {
		for _, dy := range [...]int{-ring, 0, ring} {
			for _, dx := range [...]int{-ring, 0, ring} {
				if v.Tile(c.Add(park.Cell{X: dx, Y: dy})).Pen != pen {
					return byte(ring)
				}
			}
		}
	}
	return deepest
}

// floor is the three tones of a pen's ground: its dye with the biome whose texture that dyes, then the
// colours of its lush and its worn patches.
type floor [planes - 1]texel

func floorsOf(v park.View, s *skin.Skin) map[park.PenID]floor {
	type look struct {
		biome           world.Biome
		dye, lush, worn skin.ColorName
	}
	habitats := [...]look{
		{world.Savanna, "pen_savanna", "biome_plain", "path_trail"},
		{world.Forest, "pen_forest", "biome_forest", "path_trail"},
		{world.Forest, "pen_jungle", "biome_plain", "pen_savanna"},
		{world.Desert, "pen_desert", "path_brick", "biome_beach"},
		{world.Beach, "pen_polar", "sea_foam", "pen_ice"},
		{world.Marsh, "pen_wetland", "biome_plain", "biome_beach"},
	}
	opaque := func(name skin.ColorName) texel { return texel{s.Color(name).R, s.Color(name).G, s.Color(name).B, 255} }
	floors := map[park.PenID]floor{}
	for _, pen := range v.Pens() {
		l := look{world.Plain, "pen_plain", "biome_plain", "path_trail"}
		if pen.Habitat != "" {
			l = habitats[actors.FloorFrame(pen.Habitat)]
		}
		f := floor{opaque(l.dye), opaque(l.lush), opaque(l.worn)}
		f[0][3] = byte(l.biome)
		floors[pen.ID] = f
	}
	return floors
}
