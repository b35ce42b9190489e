package scenery

import (
	"image"
	"math"

	"zooroute/scenes/noise"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui/iso"
	"zooroute/world"
)

// placeSymbols illustrates the far map like an atlas, with a few large peaks and trees.
// They sit on a lattice that widens as the camera leaves, so their number is bounded by
// the screen and not by the map.
func (s *Scenery) placeSymbols() {
	const leastGap = 9 // logical pixels between two columns
	camera := s.frame.Camera
	step := 1 << int(math.Ceil(math.Log2(leastGap/(camera.Zoom()*iso.CellWidth/2))))
	camera.VisitLattice(step, iso.CellWidth*float64(step), iso.CellHeight*float64(step), func(cell image.Point) {
		random := func(n int) float64 { return noise.Hash(cell.X, cell.Y, 80+n) }
		at := iso.Centre(cell).Moved(float64(step)*.6*random(0), float64(step)*.6*random(1))
		p := world.Point(at.Cell())
		look := s.flora.looks[s.world.Biome(p)]
		if s.world.Barrier(p) == world.River {
			return
		}
		drawn := len(look.Symbols) > 0 && random(4) < look.SymbolShare
		if !drawn || !s.world.Explored(p) || s.world.Road(p) != world.NoRoad || s.flora.occupied(p) {
			return
		}
		sprite := s.atlas.Sprite(look.Symbols[int(random(2)*float64(len(look.Symbols)))])
		if terrain.Towers(s.world, p) {
			sprite = s.atlas.Sprite("nature/peak")
		}
		symbol := iso.Prop{Sprite: sprite, Frame: int(random(3) * 12), At: at, Airborne: true}
		// The square root evens out the sizes of mountains and trees.
		symbol.Size = float64(step) * 7 / math.Sqrt(max(sprite.Height(), 1))
		symbol.Fade = 1 - s.fade
		s.frame.Stage.Add(symbol)
	})
}
