package grid

import (
	"iter"
	"math/bits"
	"slices"
)

// Set is some cells of the grid. A row is one word, so that whole shapes grow and meet at once.
type Set [Side]uint64

const wholeRow = 1<<Side - 1

// Of is the set of those cells that are on the grid.
func Of(cells ...Cell) (s Set) {
	for _, c := range cells {
		s.Add(c)
	}
	return s
}

// Fill is the set of a rectangle's cells.
func Fill(r Rect) (s Set) {
	row := span(r)
	for y := max(r.Min.Y, 0); y < min(r.Max.Y, Side); y++ {
		s[y] = row
	}
	return s
}

func span(r Rect) uint64 {
	from, to := min(max(r.Min.X, 0), Side), min(max(r.Max.X, 0), Side)
	return (1<<to - 1) &^ (1<<from - 1)
}

// Has reports whether a cell is in the set.
func (s *Set) Has(c Cell) bool { return c.Inside() && s[c.Y]>>c.X&1 != 0 }

// Add puts a cell in, if it is on the grid.
func (s *Set) Add(c Cell) {
	if c.Inside() {
		s[c.Y] |= 1 << c.X
	}
}

// CountIn is how many cells of a rectangle are in the set.
func (s *Set) CountIn(r Rect) (cells int) {
	row := span(r)
	for y := max(r.Min.Y, 0); y < min(r.Max.Y, Side); y++ {
		cells += bits.OnesCount64(s[y] & row)
	}
	return cells
}

// Covers reports whether every cell of a rectangle is in the set.
func (s *Set) Covers(r Rect) bool {
	if !r.Inside() {
		return false
	}
	row := span(r)
	return !slices.ContainsFunc(s[r.Min.Y:r.Max.Y], func(held uint64) bool { return held&row != row })
}

// Count is the number of cells.
func (s Set) Count() int { return s.CountIn(Box(Cell{}, Side, Side)) }

// Empty reports whether there is no cell.
func (s Set) Empty() bool { return s == Set{} }

// Or is the cells of either set.
func (s Set) Or(t Set) Set {
	for y := range s {
		s[y] |= t[y]
	}
	return s
}

// And is the cells of both sets.
func (s Set) And(t Set) Set {
	for y := range s {
		s[y] &= t[y]
	}
	return s
}

// Without is the cells that t lacks.
func (s Set) Without(t Set) Set {
	for y := range s {
		s[y] &^= t[y]
	}
	return s
}

// Beside is the set and every cell that shares an edge with it.
func (s Set) Beside() (grown Set) {
	for y, row := range s {
		grown[y] = (row|row<<1|row>>1)&wholeRow | s[max(y-1, 0)] | s[min(y+1, Side-1)]
	}
	return grown
}

// Around is the set and every cell within some steps of it, diagonal ones included.
func (s Set) Around(steps int) Set {
	for range steps {
		before := s
		for y := range s {
			row := before[y] | before[max(y-1, 0)] | before[min(y+1, Side-1)]
			s[y] = (row | row<<1 | row>>1) & wholeRow
		}
	}
	return s
}

// Flood is the part of the set that can be reached from some cells, edge to edge.
func (s Set) Flood(from Set) Set {
	reached := from.And(s)
	for {
		next := reached.Beside().And(s)
		if next == reached {
			return reached
		}
		reached = next
	}
}

// Largest is the largest part that is all of a piece.
func (s Set) Largest() (largest Set) {
	for !s.Empty() {
		part := s.Flood(Of(s.First()))
		if part.Count() > largest.Count() {
			largest = part
		}
		s = s.Without(part)
	}
	return largest
}

// First is the first cell that All visits.
func (s Set) First() Cell {
	for c := range s.All() {
		return c
	}
	return Cell{}
}

// Bounds is the smallest rectangle around the set.
func (s Set) Bounds() Rect {
	var columns, rows uint64
	for y, row := range s {
		columns, rows = columns|row, rows|min(row, 1)<<y
	}
	if rows == 0 {
		return Rect{}
	}
	low := Cell{bits.TrailingZeros64(columns), bits.TrailingZeros64(rows)}
	return Rect{low, Cell{bits.Len64(columns), bits.Len64(rows)}}
}

// All visits the cells row by row.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y, row := range &s {
			for ; row != 0; row &= row - 1 {
				if !yield(Cell{bits.TrailingZeros64(row), y}) {
					return
				}
			}
		}
	}
}

// List is the cells, row by row.
func (s Set) List() []Cell { return slices.Collect(s.All()) }
