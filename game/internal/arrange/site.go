// Package arrange is "arrange for me": it works out the edits that a person with taste and little time
// would make. Each pen is a block with a path round it and a garden in its corners, so a park grows
// by loops. The same park always gives the same edits.
package arrange

import (
	"cmp"
	"slices"

	"zooroute/game/internal/grid"
	"zooroute/game/park"
	"zooroute/world"
)

// streams keeps the arranger's random numbers apart from every other use of a seed.
const streams = 1 << 40

// Site is a park as the edits so far would leave it.
type Site struct {
	Edits []park.Edit

	view  park.View
	rules *park.Rules
	level int // pieces above it are left out
	pens  int
	// Shapes and furniture draw from a stream each, so that a pen's habitat does not move the next pen.
	shapes, taste world.Rand

	owned, lawn, water, beds grid.Set // the last three hold no piece, pen or path, and may be unowned
	paths                    grid.Set // joined to the gate
	strays                   grid.Set // the other paths
	wild                     []park.Rect
}

// Survey reads a park, for an owner of some level.
func Survey(v park.View, level int) *Site {
	s := &Site{view: v, rules: v.Rules(), level: level, pens: len(v.Pens())}
	for c := range grid.Box(park.Cell{}, park.Side, park.Side).Cells() {
		t := v.Tile(c)
		if t.Owned {
			s.owned.Add(c)
		}
		switch {
		case t.Pen != 0 || t.Piece != 0:
		case t.Surface == park.Lawn:
			s.lawn.Add(c)
		case t.Surface == park.Water:
			s.water.Add(c)
		case t.Surface == park.Flowers:
			s.beds.Add(c)
		default:
			s.strays.Add(c)
		}
	}
	for p := range v.Pieces() {
		if p.Wild && v.Tile(p.At).Pen == 0 {
			s.wild = append(s.wild, p.Area())
		}
	}
	s.joinPaths()
	s.reseed()
	return s
}

func (s *Site) reseed() {
	stream := streams + 2*uint64(s.pens)
	s.shapes, s.taste = world.NewRand(s.view.Seed(), stream), world.NewRand(s.view.Seed(), stream+1)
}

func (s *Site) joinPaths() {
	all := s.paths.Or(s.strays)
	s.paths = all.Flood(grid.Fill(park.Gate()))
	s.strays = all.Without(s.paths)
}

// use marks cells as taken.
func (s *Site) use(cells grid.Set) {
	s.lawn, s.water, s.beds = s.lawn.Without(cells), s.water.Without(cells), s.beds.Without(cells)
	s.paths, s.strays = s.paths.Without(cells), s.strays.Without(cells)
}

func (s *Site) pave(surface park.Surface, cells grid.Set) {
	cells = cells.Without(s.paths).Without(s.strays)
	if cells.Empty() {
		return
	}
	if wet := cells.And(s.water); !wet.Empty() {
		s.Edits = append(s.Edits, park.Paint{Surface: park.Boardwalk, Cells: wet.List()})
	}
	if dry := cells.Without(s.water); !dry.Empty() {
		s.Edits = append(s.Edits, park.Paint{Surface: surface, Cells: dry.List()})
	}
	s.use(cells)
	s.strays = s.strays.Or(cells)
	s.joinPaths()
}

func (s *Site) sow(cells grid.Set) {
	cells = cells.And(s.lawn)
	if !cells.Empty() {
		s.Edits = append(s.Edits, park.Paint{Surface: park.Flowers, Cells: cells.List()})
		s.lawn, s.beds = s.lawn.Without(cells), s.beds.Or(cells)
	}
}

func (s *Site) place(kind park.Kind, at park.Cell, turn park.Turn) {
	s.Edits = append(s.Edits, park.PlacePiece{Kind: kind.ID, At: at, Turn: turn})
	s.use(grid.Fill(footprint(kind, at, turn)))
}

func footprint(kind park.Kind, at park.Cell, turn park.Turn) park.Rect {
	size := kind.Size.Turned(turn)
	return grid.Box(at, size[0], size[1])
}

// forSale lists the plots next to the land, those nearest the gate first.
func (s *Site) forSale() (plots []park.Plot) {
	next := s.owned.Beside().Without(s.owned)
	for p := range park.Plots {
		if next.CountIn(p.Area()) > 0 {
			plots = append(plots, p)
		}
	}
	slices.SortStableFunc(plots, func(a, b park.Plot) int {
		return cmp.Compare(remoteness(a.Area().Middle()), remoteness(b.Area().Middle()))
	})
	return plots
}

func (s *Site) buy(p park.Plot) {
	s.Edits = append(s.Edits, park.BuyPlot{Plot: p})
	s.owned = s.owned.Or(grid.Fill(p.Area()))
}

// remoteness is the distance from the forecourt, with diagonals shortened, so that a park grows round.
func remoteness(c park.Cell) int {
	centre := park.Cell{X: park.Side / 2, Y: park.Side - park.PlotSide}
	across, along := max(c.X-centre.X, centre.X-c.X), max(c.Y-centre.Y, centre.Y-c.Y)
	return max(across, along) + min(across, along)/2
}

// link is the shortest way over open land from the paths to some cells, without its last cell.
func (s *Site) link(to, open grid.Set) (way grid.Set, ok bool) {
	open = open.Or(s.strays).Or(to)
	waves := []grid.Set{s.paths}
	for waves[len(waves)-1].And(to).Empty() {
		last := waves[len(waves)-1]
		next := last.Beside().And(open).Or(last)
		if next == last {
			return way, false
		}
		waves = append(waves, next)
	}
	at := waves[len(waves)-1].And(to).First()
	for i := len(waves) - 2; i > 0; i-- {
		around := at.Neighbours()
		at = around[slices.IndexFunc(around[:], waves[i].Has)]
		way.Add(at)
	}
	return way, true
}

// facing is the turn that looks from a cell at a path, the viewer's sides first.
func (s *Site) facing(c park.Cell) (park.Turn, bool) {
	around := c.Neighbours()
	side := slices.IndexFunc(around[:], s.paths.Has)
	return park.Turn(max(side, 0)), side >= 0
}
