// Package grid is the geometry of a park: cells, rectangles, and sets of cells as rows of bits.
package grid

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// Side is the width of the grid, in cells.
const Side = 48

// Cell is a square of the grid.
type Cell struct{ X, Y int }

// Add returns c moved by d.
func (c Cell) Add(d Cell) Cell { return Cell{c.X + d.X, c.Y + d.Y} }

// Sub returns the move that leads from d to c.
func (c Cell) Sub(d Cell) Cell { return Cell{c.X - d.X, c.Y - d.Y} }

// Inside reports whether the cell is on the grid.
func (c Cell) Inside() bool { return c.X >= 0 && c.X < Side && c.Y >= 0 && c.Y < Side }

// Distance is the fewest steps between two cells.
func (c Cell) Distance(d Cell) int { return max(c.X-d.X, d.X-c.X) + max(c.Y-d.Y, d.Y-c.Y) }

// Neighbours are the cells towards +Y, +X, -Y and -X, whether or not they are on the grid.
func (c Cell) Neighbours() [4]Cell {
	return [4]Cell{{c.X, c.Y + 1}, {c.X + 1, c.Y}, {c.X, c.Y - 1}, {c.X - 1, c.Y}}
}

// MarshalText writes "x,y".
func (c Cell) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d,%d", c.X, c.Y), nil }

// UnmarshalText reads "x,y".
func (c *Cell) UnmarshalText(text []byte) error {
	left, right, _ := strings.Cut(string(text), ",")
	x, badX := strconv.ParseInt(left, 10, 32)
	y, badY := strconv.ParseInt(right, 10, 32)
	if badX != nil || badY != nil {
		return fmt.Errorf(`%.20q is not a cell of the park; write it as "x,y"`, text)
	}
	*c = Cell{int(x), int(y)}
	return nil
}

// Index is a cell's place in a Map.
func Index(c Cell) int { return c.Y*Side + c.X }

// At is the cell of an Index.
func At(index int) Cell { return Cell{index % Side, index / Side} }

// Map holds a value for each cell.
type Map[T any] [Side * Side]T

// Get is a cell's value, or zero off the grid.
func (m *Map[T]) Get(c Cell) (value T) {
	if c.Inside() {
		value = m[Index(c)]
	}
	return value
}

// Of points to the value of a cell on the grid.
func (m *Map[T]) Of(c Cell) *T { return &m[Index(c)] }

// Rect is the cells from Min up to, and without, Max.
type Rect struct{ Min, Max Cell }

// Box is the rectangle of a size at a corner.
func Box(at Cell, width, height int) Rect { return Rect{at, Cell{at.X + width, at.Y + height}} }

// Between is the rectangle with two opposite corner cells, cut to the grid.
func Between(a, b Cell) Rect {
	low := Cell{max(min(a.X, b.X), 0), max(min(a.Y, b.Y), 0)}
	return Rect{low, Cell{min(max(a.X, b.X), Side-1) + 1, min(max(a.Y, b.Y), Side-1) + 1}}
}

// Contains reports whether a cell is in the rectangle.
func (r Rect) Contains(c Cell) bool {
	return c.X >= r.Min.X && c.X < r.Max.X && c.Y >= r.Min.Y && c.Y < r.Max.Y
}

// Inside reports whether all of the rectangle is on the grid.
func (r Rect) Inside() bool { return r.Min.Inside() && r.Max.Sub(Cell{1, 1}).Inside() }

// Grown is the rectangle with a border added.
func (r Rect) Grown(by int) Rect { return Rect{r.Min.Sub(Cell{by, by}), r.Max.Add(Cell{by, by})} }

// Middle is the cell nearest the centre.
func (r Rect) Middle() Cell { return Cell{(r.Min.X + r.Max.X) / 2, (r.Min.Y + r.Max.Y) / 2} }

// Cells visits those that are on the grid, row by row.
func (r Rect) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := max(r.Min.Y, 0); y < min(r.Max.Y, Side); y++ {
			for x := max(r.Min.X, 0); x < min(r.Max.X, Side); x++ {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}
