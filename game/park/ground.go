package park

import (
	"fmt"
	"slices"

	"zooroute/game/internal/grid"
)

// The measures of a park, in cells.
const (
	Side     = grid.Side
	PlotSide = 8
	Reach    = 2 // of a piece, through fences
)

const plotsPerSide = Side / PlotSide

// Cell is a square of the park: struct{ X, Y int }. X runs to the viewer's lower right, Y to the lower left.
type Cell = grid.Cell

// Rect is the cells from Min up to, and without, Max.
type Rect = grid.Rect

// Between is the rectangle with two opposite corner cells, cut to the park.
func Between(a, b Cell) Rect { return grid.Between(a, b) }

// Gate is the stretch of path by which visitors come in. It lies on the edge at the lower left, and is never built on.
func Gate() Rect { return grid.Box(Cell{X: Side/2 - 1, Y: Side - 2}, 2, 2) }

// Turn is a number of quarter turns, from 0 to 3. Something so turned faces +Y, +X, -Y or -X.
type Turn int

// Plot numbers a square of land, row by row.
type Plot int

// Plots is how many there are.
const Plots Plot = plotsPerSide * plotsPerSide

// PlotAt is the plot of a cell of the park.
func PlotAt(c Cell) Plot { return Plot(c.Y/PlotSide*plotsPerSide + c.X/PlotSide) }

// Area is the plot's cells.
func (p Plot) Area() Rect {
	return grid.Box(Cell{X: int(p) % plotsPerSide * PlotSide, Y: int(p) / plotsPerSide * PlotSide}, PlotSide, PlotSide)
}

// firstPlots are the four by the gate.
func firstPlots() grid.Set {
	return grid.Fill(grid.Box(Cell{X: Side/2 - PlotSide, Y: Side - 2*PlotSide}, 2*PlotSide, 2*PlotSide))
}

// Surface is what covers a cell.
type Surface uint8

// The surfaces. Four of them are paths.
const (
	Lawn Surface = iota
	Paving
	Gravel
	Brick
	Boardwalk
	Water
	Flowers
)

// Surfaces lists every surface.
func Surfaces() []Surface { return []Surface{Lawn, Paving, Gravel, Brick, Boardwalk, Water, Flowers} }

func surfaceNames() []string {
	return []string{"lawn", "paving", "gravel", "brick", "boardwalk", "water", "flowers"}
}

// IsPath reports whether the surface is one of the four paths.
func (s Surface) IsPath() bool { return s >= Paving && s <= Boardwalk }

// String is the surface's name in data, saves and catalogues.
func (s Surface) String() string {
	if s > Flowers {
		return fmt.Sprintf("surface %d", uint8(s))
	}
	return surfaceNames()[s]
}

// MarshalText writes the name.
func (s Surface) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a name.
func (s *Surface) UnmarshalText(text []byte) error {
	i := slices.Index(surfaceNames(), string(text))
	if i < 0 {
		return fmt.Errorf("unknown surface %.40q; use one of %v", text, surfaceNames())
	}
	*s = Surface(i)
	return nil
}

// Tile is what a cell holds.
type Tile struct {
	Owned   bool
	Surface Surface // in a pen, Lawn stands for the habitat's ground
	Bridge  bool    // the path runs over water
	Pen     PenID   // or 0
	Piece   PieceID // or 0
}

// Wet reports whether there is water, bridged or not.
func (t Tile) Wet() bool { return t.Surface == Water || t.Bridge }
