package typeface

import (
	"image"
	"math"
	"slices"

	"zooroute/internal/forge/geom"
)

// The sheet is a grid that covers the largest glyph with room to spare.
const (
	cellSize    = 4 // font units
	sheetCells  = 380
	sheetMargin = 100 // cells left of and below the origin
	// inkReach is how far from the ink distances are measured.
	inkReach = 3 * cellSize
)

// sheet holds the distance from each point of a grid to the edge of the ink, negative inside.
type sheet []float64

func (w weight) ink(strokes []stroke) sheet {
	s := sheet(slices.Repeat([]float64{inkReach}, sheetCells*sheetCells))
	for _, each := range strokes {
		path := w.path(each)
		for i, k := range path[1:] {
			s.line(w, path[i], k)
		}
	}
	return s
}

// line drags the weight's oval pen from a to b.
func (s sheet) line(w weight, a, b knot) {
	sin, cos := math.Sincos(w.nib)
	round := func(v geom.Vec) geom.Vec { // into the space in which the pen is a circle
		return geom.V(v.X*cos+v.Y*sin, (v.Y*cos-v.X*sin)*(w.stem/w.bar), 0)
	}
	along := round(b.at.Sub(a.at))
	reach := w.stem/2*max(a.pressure, b.pressure) + inkReach
	area := image.Rectangle{cellAt(a.at), cellAt(b.at)}.Canon().Inset(-int(reach/cellSize) - 1)
	for y := area.Min.Y; y <= area.Max.Y; y++ {
		for x := area.Min.X; x <= area.Max.X; x++ {
			p := round(position(image.Pt(x, y)).Sub(a.at))
			t := geom.Clamp(p.Dot(along) / along.Dot(along))
			radius := w.stem / 2 * (a.pressure + (b.pressure-a.pressure)*t)
			s[y*sheetCells+x] = min(s[y*sheetCells+x], p.Sub(along.Mul(t)).Len()-radius)
		}
	}
}

func cellAt(p geom.Vec) image.Point {
	return image.Pt(int(math.Floor(p.X/cellSize))+sheetMargin, int(math.Floor(p.Y/cellSize))+sheetMargin)
}

func position(cell image.Point) geom.Vec {
	return geom.V(float64(cell.X-sheetMargin), float64(cell.Y-sheetMargin), 0).Mul(cellSize)
}

func (s sheet) at(cell image.Point) float64 { return s[cell.Y*sheetCells+cell.X] }

func (s sheet) inked(cell image.Point) bool { return s.at(cell) < 0 }

// distance interpolates between the points of the grid.
func (s sheet) distance(p geom.Vec) float64 {
	cell := cellAt(p)
	t := p.Sub(position(cell)).Mul(1.0 / cellSize)
	row := func(dy int) float64 {
		return s.at(cell.Add(image.Pt(0, dy)))*(1-t.X) + s.at(cell.Add(image.Pt(1, dy)))*t.X
	}
	return row(0)*(1-t.Y) + row(1)*t.Y
}
