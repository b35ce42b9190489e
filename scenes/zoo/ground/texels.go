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

// coverOf is a cell's surface, pen, wear and land.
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

// floorsOf is each pen's dye, and the biome whose texture it dyes.
func floorsOf(v park.View, s *skin.Skin) map[park.PenID]texel {
	type floor struct {
		dye   skin.ColorName
		biome world.Biome
	}
	habitats := [...]floor{
		{"pen_savanna", world.Savanna}, {"pen_forest", world.Forest}, {"pen_jungle", world.Forest},
		{"pen_desert", world.Desert}, {"pen_polar", world.Beach}, {"pen_wetland", world.Marsh},
	}
	floors := map[park.PenID]texel{}
	for _, pen := range v.Pens() {
		f := floor{"pen_plain", world.Plain}
		if pen.Habitat != "" {
			f = habitats[actors.FloorFrame(pen.Habitat)]
		}
		dye := s.Color(f.dye)
		floors[pen.ID] = texel{dye.R, dye.G, dye.B, byte(f.biome)}
	}
	return floors
}
