package miniature

import (
	"zooroute/game/park"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui/iso"
	"zooroute/world"
)

// fit shrinks what is built just enough for it to fill the walls, and lists the cells that then lie within them.
func fit(v park.View, walls world.Rect) (terrain.Fit, park.Rect) {
	const (
		wall        = .06 // half its thickness
		mostStretch = 2.2 // beyond it, the shape of a pen would not be recognised
	)
	f := terrain.Fit{
		Low:  iso.Ground{X: float64(walls.Min.X), Y: float64(walls.Min.Y)},
		High: iso.Ground{X: float64(walls.Max.X), Y: float64(walls.Max.Y)},
	}
	built, gate := builtOn(v), terrain.ParkGate()
	half, depth := (f.High.X-f.Low.X)/2-wall, f.High.Y-f.Low.Y-wall
	f.Left, f.Right = half/(gate.X-float64(built.Min.X)), half/(float64(built.Max.X)-gate.X)
	f.Back = depth / (gate.Y - float64(built.Min.Y))
	most := mostStretch * min(f.Left, f.Right, f.Back)
	f.Left, f.Right, f.Back = min(f.Left, most), min(f.Right, most), min(f.Back, most)

	const slack = 1e-6 // so that rounding loses no row
	x, y := int(gate.X), int(gate.Y)
	far := park.Cell{X: x - int(half/f.Left+slack), Y: y - int(depth/f.Back+slack)}
	return f, park.Between(far, park.Cell{X: x + int(half/f.Right+slack) - 1, Y: y - 1})
}

// builtOn is the rectangle round the pens, paths and buildings, and some land by the gate. A few trees
// in a far corner are not worth shrinking all the rest for.
func builtOn(v park.View) park.Rect {
	gate := park.Gate()
	built := park.Rect{Min: gate.Min.Sub(park.Cell{X: 5, Y: 10}), Max: gate.Max.Add(park.Cell{X: 5})}
	include := func(r park.Rect) {
		built.Min = park.Cell{X: min(built.Min.X, r.Min.X), Y: min(built.Min.Y, r.Min.Y)}
		built.Max = park.Cell{X: max(built.Max.X, r.Max.X), Y: max(built.Max.Y, r.Max.Y)}
	}
	for c := range (park.Rect{Max: park.Cell{X: park.Side, Y: park.Side}}).Cells() {
		if tile := v.Tile(c); tile.Pen != 0 || tile.Surface.IsPath() {
			include(park.Between(c, c))
		}
	}
	for piece := range v.Pieces() {
		if kind, _ := v.Rules().Kind(piece.Kind); kind.Class != park.ForGardens && !piece.Wild {
			include(piece.Area())
		}
	}
	return built
}
