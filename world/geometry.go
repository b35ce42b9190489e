package world

import (
	"encoding/json"
	"fmt"
	"iter"
)

// Point is a cell's position. Its JSON form is [x,y].
type Point struct{ X, Y int }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the move that leads from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Distance is the Manhattan distance: the fewest steps a truck could take.
func (p Point) Distance(q Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

// String returns "x,y".
func (p Point) String() string { return fmt.Sprintf("%d,%d", p.X, p.Y) }

// MarshalJSON writes [x,y].
func (p Point) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, "[%d,%d]", p.X, p.Y), nil
}

// UnmarshalJSON reads [x,y].
func (p *Point) UnmarshalJSON(data []byte) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil || len(pair) != 2 {
		return fmt.Errorf("a point is two whole numbers, [x,y], not %.40s", data)
	}
	*p = Point{pair[0], pair[1]}
	return nil
}

// Rect is a half-open rectangle of cells: Min is inside it and Max is not.
type Rect struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// Contains reports whether p is one of r's cells.
func (r Rect) Contains(p Point) bool {
	return r.Min.X <= p.X && p.X < r.Max.X && r.Min.Y <= p.Y && p.Y < r.Max.Y
}

// Empty reports whether r has no cell.
func (r Rect) Empty() bool { return r.Min.X >= r.Max.X || r.Min.Y >= r.Max.Y }

// Cells yields r's cells row by row.
func (r Rect) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(Point{x, y}) {
					return
				}
			}
		}
	}
}

// Around returns the square that reaches radius cells from centre.
func Around(centre Point, radius int) Rect {
	return Rect{centre, centre.Add(Point{1, 1})}.Grow(radius)
}

// Grow returns r with a margin of cells on every side.
func (r Rect) Grow(cells int) Rect {
	return Rect{r.Min.Sub(Point{cells, cells}), r.Max.Add(Point{cells, cells})}
}

func (r Rect) intersect(s Rect) Rect {
	return Rect{
		Point{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)},
		Point{min(r.Max.X, s.Max.X), min(r.Max.Y, s.Max.Y)},
	}
}

func (r Rect) union(s Rect) Rect {
	return Rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

func (r Rect) overlaps(s Rect) bool { return !r.intersect(s).Empty() }
func (r Rect) covers(s Rect) bool   { return r.intersect(s) == s }
func (r Rect) width() int           { return r.Max.X - r.Min.X }
func (r Rect) height() int          { return r.Max.Y - r.Min.Y }
func (r Rect) area() int            { return r.width() * r.height() }

// directions lists the four steps a truck can take.
func directions() [4]Point { return [4]Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} }

func abs(n int) int { return max(n, -n) }

// length is the straight-line length of d in tenths of a cell, rounded down.
func length(d Point) int {
	square := 100 * (d.X*d.X + d.Y*d.Y)
	if square == 0 {
		return 0
	}
	// Newton's method descends to the root from any overestimate.
	root := 10 * (abs(d.X) + abs(d.Y))
	for {
		next := (root + square/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}
