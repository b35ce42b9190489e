package worldmap

import (
	"image"

	"zooroute/scenes/outdoors"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui"
	"zooroute/world"
)

// Dress makes everything that depends on the skin, at first and again when the skin changes.
func (m *Map) Dress() error { return m.dress(nil) }

func (m *Map) dress(baked *terrain.Baked) error {
	if baked == nil {
		baked = terrain.Bake(m.world, m.Skin.Manifest().Scenery.Biomes, func() {})
	}
	light, err := sky.New(m.Skin, m.Atlas, m.world.Size())
	if err != nil {
		return err
	}
	ground, err := baked.Finish(m.Skin, light.Grain())
	if err != nil {
		return err
	}
	m.sky, m.ground, m.scenery = light, ground, scenery.New(m.Game, m.Skin, m.Atlas, ground, light)
	m.weather = outdoors.NewWeather(m.Play, light, m.Camera, m.world.Weather)
	m.seen, _ = m.world.Changes(m.seen, func(world.Point) {})
	m.minimap.reset()
	if m.overlay != NoOverlay {
		m.SetOverlay(m.overlay)
	}
	return nil
}

// GroundAt names the texture under a screen pixel.
func (m *Map) GroundAt(pixel image.Point) ui.Source {
	switch cell := world.Point(m.Camera.CellAt(pixel)); {
	case m.world.Contains(cell) && !m.world.Explored(cell):
		return ui.Source{File: "fog_texture"}
	case !m.world.Contains(cell), m.world.Biome(cell) == world.Ocean:
		return ui.Source{File: "water_texture"}
	case m.world.Road(cell) != world.NoRoad:
		return ui.Source{File: "road_texture"}
	}
	return ui.Source{File: "biome_texture"}
}
