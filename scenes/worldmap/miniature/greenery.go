package miniature

import (
	"cmp"
	"slices"
	"strings"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// addGreenery plants the flower beds, and grows something on what is still bare: woods on land that
// is not the zoo's, the skin's plants in pens, and on lawns a garden that thickens with the stars.
func (m *maker) addGreenery() {
	cells := slices.Collect(m.shown.Cells())
	order := func(c park.Cell) float64 { return noise.Hash(c.X, c.Y, int(m.park.Seed())) }
	slices.SortFunc(cells, func(a, b park.Cell) int { return cmp.Compare(order(a), order(b)) })
	// A share is of the map's ground, so that a large park is no denser than a small one.
	perCell := min(m.cell*m.cell/(.11*m.figure*m.figure), 1)
	for _, c := range cells {
		tile, luck := m.park.Tile(c), order(c)/perCell
		switch {
		case tile.Surface == park.Flowers:
			colour := noise.Pick(c.X/3, c.Y/3, 91, 4)
			m.Blooms = append(m.Blooms, m.prop("park/flowers", 2*colour+(c.X+c.Y)%2, m.centre(c), 2*m.cell))
		case tile.Surface != park.Lawn || tile.Piece != 0:
		case !tile.Owned && luck < .9:
			m.grow(c, []skin.Name{"nature/oak", "nature/pine", "nature/oak", "nature/poplar"})
		case tile.Pen != 0 && luck < 3*m.cell-.35: // small pens are left to their animals
			pen, _ := m.park.Pen(tile.Pen)
			m.grow(c, m.plantsOf(skin.Habitat(cmp.Or(pen.Habitat, fauna.Savanna))))
		case tile.Owned && tile.Pen == 0 && luck < .45+.06*float64(m.stars):
			gardens := [...]skin.Habitat{"garden", "orchard", "water_garden"}
			m.grow(c, m.plantsOf(gardens[noise.Pick(c.X/park.PlotSide, c.Y/park.PlotSide, 92, len(gardens))]))
		}
	}
}

// plantsOf leaves out a habitat's ponds and stalls, which would pass for something that the owner has built.
func (m *maker) plantsOf(h skin.Habitat) []skin.Name {
	return slices.DeleteFunc(slices.Clone(m.skin.Manifest().Scenery.Habitats[h]), func(name skin.Name) bool {
		return strings.HasPrefix(string(name), "town/") || strings.HasPrefix(string(name), "zoo/")
	})
}

// grow plants one of some plants. A tree needs open ground behind it, so that the plan stays in view.
func (m *maker) grow(c park.Cell, plants []skin.Name) {
	const tree = 40 // on the plane
	if len(plants) == 0 {
		return
	}
	random := func(n int) float64 { return noise.Hash(c.X, c.Y, 93+n) }
	at := m.centre(c).Moved(.5*m.cell*(random(0)-.5), .5*m.cell*(random(1)-.5))
	name := plants[int(random(2)*float64(len(plants)))]
	plant := m.prop(name, int(random(3)*12), m.within(at, .14), m.figure*(.72+.2*random(4)))
	switch {
	case name == "nature/flowers":
		if m.claim(claim{at: plant.At, radius: .1 * plant.Size}) {
			m.Blooms = append(m.Blooms, plant)
		}
	case plant.Sprite.Height() < tree:
		m.stand(plant, .12*plant.Size)
	case m.openBehind(c, plant):
		m.stand(plant, .26*plant.Size)
	}
}

func (m *maker) openBehind(c park.Cell, plant iso.Prop) bool {
	for step := range c.X - m.behind(c, plant).X + 1 {
		behind := m.park.Tile(c.Sub(park.Cell{X: step, Y: step}))
		if behind.Owned && (behind.Surface != park.Lawn || behind.Piece != 0 || behind.Pen != m.park.Tile(c).Pen) {
			return false
		}
	}
	return true
}
