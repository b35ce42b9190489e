package worldmap

import (
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/iso"
	"zooroute/world"
)

// drawBases marks the ground under what is selected.
func (m *Map) drawBases() {
	yellow := m.Colour("outline_outer")
	if land, ok := m.HUD.Showing().(trade.Land); ok {
		for _, p := range m.world.Stretch(land.Cell) {
			m.base(p, m.Colour("hover_white").Faded(.8))
		}
		m.base(land.Cell, yellow)
	}
	thing := m.selected()
	if thing.Kind == scenery.Nothing || thing.Kind == scenery.Rumour { // which lies in the fog
		return
	}
	m.base(m.seat(thing), yellow)
	if thing.Kind == scenery.Site {
		if site := m.Game.Site(world.SiteIndex(thing.Index)); site.Type != world.Zoo {
			for _, p := range site.Buildings {
				m.base(p, yellow)
			}
		}
	}
}

func (m *Map) base(p world.Point, colour iso.Colour) {
	centre, scale := m.onScreen(p), m.Camera.Scale()
	// A stroke as wide as the cell, sheared onto the ground, fills its diamond.
	east, south := iso.Ground{X: .5}.Project().Mul(scale), iso.Ground{Y: 1}.Project().Mul(scale)
	m.Batch.Band(m.Atlas.Sprite("effects/dot"), centre.Sub(east), east.Mul(2), south, unlit(colour.Faded(.38)))
	m.diamond(p, colour)
}

func (m *Map) diamond(p world.Point, colour iso.Colour) {
	m.Batch.Stamp(m.Atlas.Sprite("world_tile_highlight"), 0, m.onScreen(p), m.Camera.Scale(), iso.Pose{}, unlit(colour))
}

func (m *Map) drawHover() {
	if m.pointer.hovering {
		m.diamond(m.pointer.cell, m.Colour("hover_white"))
	}
}
