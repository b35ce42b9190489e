package worldmap

import (
	"image"

	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/world"
)

// ApplySkin takes on the media's skin. The camera, the overlay and the selection stay.
func (m *Map) ApplySkin() {
	m.sky.ApplySkin(m.Skin, m.Atlas)
	m.ground.ApplySkin(m.Skin)
	m.scenery = scenery.New(m.Game, m.Skin, m.Atlas, m.ground, m.sky)
	m.minimap.reset()
	m.root.Refresh()
}

// GroundAt names the texture under a screen pixel.
func (m *Map) GroundAt(pixel image.Point) ui.Source {
	switch cell := world.Point(m.Camera.CellAt(pixel)); {
	case m.atlasShare() == 1:
		return m.far.atlas.SourceAt(cell)
	case m.world.Contains(cell) && !m.world.Explored(cell):
		return ui.Source{File: "fog_texture"}
	case !m.world.Contains(cell), m.world.Biome(cell) == world.Ocean:
		return ui.Source{File: "water_texture"}
	case m.world.Road(cell) != world.NoRoad:
		return ui.Source{File: "road_texture"}
	}
	return ui.Source{File: "biome_texture"}
}
