// Package layout measures a park for those that draw it: where its cells and pieces lie on the
// ground, what stands before what, and the road and the brook that pass its gate.
package layout

import (
	"image"

	"zooroute/game/park"
	"zooroute/ui/iso"
)

// Centre is the middle of a cell.
func Centre(c park.Cell) iso.Ground { return iso.Centre(image.Point(c)) }

// CellAt is the cell that holds a point.
func CellAt(g iso.Ground) park.Cell { return park.Cell(g.Cell()) }

// Outward is one step towards where a turn faces.
func Outward(facing park.Turn) (dx, dy float64) {
	step := park.Cell{}.Neighbours()[facing]
	return float64(step.X), float64(step.Y)
}

// Area is a rectangle of ground.
type Area struct{ Min, Max iso.Ground }

// AreaOf is the ground that some cells cover.
func AreaOf(r park.Rect) Area {
	return Area{Centre(r.Min).Moved(-.5, -.5), Centre(r.Max).Moved(-.5, -.5)}
}

// CellArea is the ground of one cell.
func CellArea(c park.Cell) Area { return Area{Centre(c), Centre(c)}.Grown(.5) }

// Centre is the area's middle.
func (a Area) Centre() iso.Ground { return a.At(.5, .5) }

// At is the point some fractions of the way across the area.
func (a Area) At(u, v float64) iso.Ground {
	return a.Min.Moved(u*(a.Max.X-a.Min.X), v*(a.Max.Y-a.Min.Y))
}

// Clamp is the nearest point within the area.
func (a Area) Clamp(g iso.Ground) iso.Ground {
	return iso.Ground{X: min(max(g.X, a.Min.X), a.Max.X), Y: min(max(g.Y, a.Min.Y), a.Max.Y)}
}

// Contains reports whether a point is within the area.
func (a Area) Contains(g iso.Ground) bool {
	return g.X >= a.Min.X && g.X <= a.Max.X && g.Y >= a.Min.Y && g.Y <= a.Max.Y
}

// Grown is the area with a border added.
func (a Area) Grown(by float64) Area { return Area{a.Min.Moved(-by, -by), a.Max.Moved(by, by)} }

// Box is the part of the plane that the area covers.
func (a Area) Box() Box {
	return Box{
		Low:  iso.Vec{X: a.At(0, 1).Project().X, Y: a.Min.Project().Y},
		High: iso.Vec{X: a.At(1, 0).Project().X, Y: a.Max.Project().Y},
	}
}

// HiddenBy reports whether something of a height, on the plane, stands before the area and covers part of it.
func (a Area) HiddenBy(foot iso.Ground, height, halfWidth float64) bool {
	if foot.X <= a.Max.X && foot.Y <= a.Max.Y {
		return false
	}
	const stride = .25
	near := a.Grown(halfWidth/iso.CellWidth - stride)
	for back := 0.; back*iso.CellHeight < height; back += stride {
		if near.Contains(foot.Moved(-back, -back)) {
			return true
		}
	}
	return false
}

// Box is a rectangle of the plane.
type Box struct{ Low, High iso.Vec }

// InView is what a camera sees.
func InView(c *iso.Camera) Box {
	low := c.Origin().Mul(-1 / c.Scale())
	return Box{low, low.Add(iso.VecOf(c.Viewport()).Mul(1 / c.Scale()))}
}

// Size is the box's width and height.
func (b Box) Size() iso.Vec { return b.High.Sub(b.Low) }

// Centre is the ground in the middle of the box.
func (b Box) Centre() iso.Ground { return b.Low.Add(b.High).Mul(.5).Unproject() }

// Grown is the box with a border added.
func (b Box) Grown(x, y float64) Box {
	return Box{b.Low.Sub(iso.Vec{X: x, Y: y}), b.High.Add(iso.Vec{X: x, Y: y})}
}

// Union is the least box around both.
func (b Box) Union(o Box) Box {
	return Box{
		Low:  iso.Vec{X: min(b.Low.X, o.Low.X), Y: min(b.Low.Y, o.Low.Y)},
		High: iso.Vec{X: max(b.High.X, o.High.X), Y: max(b.High.Y, o.High.Y)},
	}
}

// Overlaps reports whether two boxes share any of the plane.
func (b Box) Overlaps(o Box) bool {
	return b.Low.X < o.High.X && o.Low.X < b.High.X && b.Low.Y < o.High.Y && o.Low.Y < b.High.Y
}

// Shows reports whether a point of the ground lies in the box.
func (b Box) Shows(g iso.Ground) bool {
	at := g.Project()
	return at.X > b.Low.X && at.X < b.High.X && at.Y > b.Low.Y && at.Y < b.High.Y
}
