package atlas

import (
	"image"
	"math"

	"zooroute/ui/iso"
	"zooroute/world"
)

// lens says where the ground lies on a sheet.
type lens struct {
	origin iso.Vec // of the ground
	cell   iso.Vec // the size of a cell's diamond, in pixels
	unit   float64 // pixels in a logical one, which lines and letters are measured in
	bounds image.Rectangle
}

func (l lens) at(g iso.Ground) iso.Vec {
	return l.origin.Add(iso.Vec{X: (g.X - g.Y) * l.cell.X / 2, Y: (g.X + g.Y) * l.cell.Y / 2})
}

func (l lens) under(v iso.Vec) iso.Ground {
	across, down := (v.X-l.origin.X)/l.cell.X, (v.Y-l.origin.Y)/l.cell.Y
	return iso.Ground{X: down + across, Y: down - across}
}

// cells is the box of ground that holds the sheet.
func (l lens) cells() world.Rect {
	low, high := iso.VecOf(l.bounds.Min), iso.VecOf(l.bounds.Max)
	return world.Rect{
		Min: world.Point{X: l.under(low).Cell().X, Y: l.under(iso.Vec{X: high.X, Y: low.Y}).Cell().Y},
		Max: world.Point{X: l.under(high).Cell().X + 1, Y: l.under(iso.Vec{X: low.X, Y: high.Y}).Cell().Y + 1},
	}
}

// sees reports whether a point is within some logical pixels of the sheet.
func (l lens) sees(v iso.Vec, margin float64) bool {
	return v.Round().In(l.bounds.Inset(-int(margin * l.unit)))
}

// pitch is the width of some cells, in steps of √2, that is just over some logical pixels.
// What is set out by it stays on its ground through a zoom, and its number is bounded by the sheet, not the map.
func (l lens) pitch(cells, least float64) float64 {
	width := cells * l.cell.X
	return width * math.Exp2(math.Ceil(2*math.Log2(least*l.unit/width))/2)
}

// lattice visits staggered rows of points, from the top, that reach a margin beyond the sheet.
func (l lens) lattice(gap iso.Vec, margin int, visit func(column, row int, at iso.Vec)) {
	low, high := iso.VecOf(l.bounds.Min).Sub(l.origin), iso.VecOf(l.bounds.Max).Sub(l.origin)
	for row := int(math.Floor(low.Y/gap.Y)) - margin; row <= int(high.Y/gap.Y)+margin; row++ {
		for column := int(math.Floor(low.X/gap.X)) - margin; column <= int(high.X/gap.X)+margin; column++ {
			stagger := .5 * float64(row&1)
			visit(column, row, l.origin.Add(iso.Vec{X: (float64(column) + stagger) * gap.X, Y: float64(row) * gap.Y}))
		}
	}
}

func centre(p world.Point) iso.Ground { return iso.Centre(image.Point(p)) }

func boxAround(middle, size iso.Vec) image.Rectangle {
	return image.Rectangle{Min: middle.Sub(size.Mul(.5)).Round(), Max: middle.Add(size.Mul(.5)).Round()}
}

func rectangleOf(r world.Rect) image.Rectangle {
	return image.Rectangle{Min: image.Point(r.Min), Max: image.Point(r.Max)}
}
