// Package iso draws an isometric scene: projection, camera, sprite batches and picking.
//
// There are three spaces. Ground is measured in cells. The plane is the ground seen by
// the camera at zoom 1, in pixels, where a cell is a 128×64 diamond. The screen is
// physical pixels.
package iso

import (
	"image"
	"math"
)

// The size of a cell's diamond on the plane.
const (
	CellWidth  = 128
	CellHeight = 64
)

// Ground is a position in cells. Cell (x, y) covers x to x+1 and y to y+1.
type Ground struct{ X, Y float64 }

// Vec is a position or a distance in pixels, on the plane or the screen.
type Vec struct{ X, Y float64 }

// Centre is the middle of a cell.
func Centre(cell image.Point) Ground { return Ground{float64(cell.X) + .5, float64(cell.Y) + .5} }

// Cell is the cell that holds g.
func (g Ground) Cell() image.Point { return image.Pt(int(math.Floor(g.X)), int(math.Floor(g.Y))) }

// Moved is g shifted by some cells.
func (g Ground) Moved(dx, dy float64) Ground { return Ground{g.X + dx, g.Y + dy} }

// Towards is the point a fraction t of the way to another.
func (g Ground) Towards(to Ground, t float64) Ground {
	return Ground{g.X + (to.X-g.X)*t, g.Y + (to.Y-g.Y)*t}
}

// Distance is the straight distance to another point.
func (g Ground) Distance(to Ground) float64 { return math.Hypot(to.X-g.X, to.Y-g.Y) }

// Project is where g lies on the plane.
func (g Ground) Project() Vec { return Vec{(g.X - g.Y) * CellWidth / 2, (g.X + g.Y) * CellHeight / 2} }

// Unproject is the ground under a point of the plane.
func (v Vec) Unproject() Ground {
	across, down := v.X/CellWidth, v.Y/CellHeight
	return Ground{down + across, down - across}
}

// Add is v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub is v - o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Mul is v × k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Round is the nearest whole pixel.
func (v Vec) Round() image.Point { return image.Pt(int(math.Round(v.X)), int(math.Round(v.Y))) }

// VecOf converts a whole number of pixels.
func VecOf(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }

// PixelCentre is the middle of a pixel, which is where the GPU samples it.
func PixelCentre(p image.Point) Vec { return VecOf(p).Add(Vec{.5, .5}) }

// Direction is a way to face, and the frame that shows it in a sheet of four.
type Direction int

// The directions, as seen on the screen.
const (
	SouthEast Direction = iota // +X
	SouthWest                  // +Y
	NorthWest
	NorthEast
)

// Heading is the direction nearest to a movement on the ground.
func Heading(from, to Ground) Direction {
	dx, dy := to.X-from.X, to.Y-from.Y
	switch {
	case dx >= math.Abs(dy):
		return SouthEast
	case -dx >= math.Abs(dy):
		return NorthWest
	case dy > 0:
		return SouthWest
	}
	return NorthEast
}

// Step is one cell's movement in the direction.
func (d Direction) Step() (dx, dy float64) {
	step := [...]Ground{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[d]
	return step.X, step.Y
}
