package arrange

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/park"
)

// Order is the pen that is wanted.
type Order struct {
	Habitat fauna.Habitat // what it is furnished for; may be empty
	Keep    bool          // it keeps that habitat while it is empty
	Room    int           // cells left for animals
	Please  []park.Like   // met, where a piece can
	Spare   []park.Like   // left for the player to meet
}

// The cells that a block has beyond its animals' room.
const (
	furnitureCells = 4
	gardenCells    = 2
	largerBy       = 5 // some blocks, for variety
	shortestSide   = 4
)

// block is the ground within a ring of path: a pen, and perhaps a verge along one side.
type block struct {
	all, pen park.Rect
	plot     park.Plot // to be bought, or noPlot
	score    int
}

const noPlot park.Plot = -1

// Pen adds a furnished pen with its path, and buys land if it must.
func (s *Site) Pen(o Order) bool {
	defer s.reseed()
	if lot, ok := s.firstLot(o.Room); ok && s.buildBest([]block{lot}, o) {
		return true
	}
	cells := o.Room + furnitureCells + gardenCells
	shapes := append(s.shapesFor(cells), s.shapesFor(cells+largerBy)...)
	for !s.buildBest(s.blocks(shapes, o.Room, noPlot), o) {
		var blocks []block
		plots := s.forSale()
		for _, p := range plots {
			blocks = append(blocks, s.blocks(shapes, o.Room, p)...)
		}
		if s.buildBest(blocks, o) {
			break
		}
		if len(plots) == 0 {
			return false
		}
		s.buy(plots[0])
	}
	return true
}

// firstLot puts the first two pens side by side behind the forecourt, which leaves the player a wide
// strip to draw on.
func (s *Site) firstLot(room int) (block, bool) {
	const width, depth = 6, 4
	lot := grid.Box(park.Gate().Min.Add(park.Cell{X: (width+1)*s.pens - width, Y: -2 * depth}), width, depth)
	fits := s.pens < 2 && s.lawn.Covers(lot) && room+furnitureCells+gardenCells <= width*depth
	return block{all: lot, pen: lot, plot: noPlot}, fits
}

// shapesFor lists blocks at the origin that have about some cells of pen, each with a liking drawn by lot.
func (s *Site) shapesFor(cells int) (shapes []block) {
	for width := shortestSide; width*shortestSide < cells+shortestSide || width == shortestSide; width++ {
		height := max(shortestSide, (cells+width-1)/width)
		if max(width, height) > 2*min(width, height) {
			continue
		}
		pen := grid.Box(park.Cell{}, width, height)
		verged := block{all: pen, pen: pen, score: s.shapes.Intn(16)}
		switch s.shapes.Intn(4) {
		case 0:
			verged.all.Max.Y++
		case 1:
			verged.all.Max.X++
		case 2:
			verged.all.Min.Y--
		default:
			verged.all.Min.X--
		}
		shapes = append(shapes, verged, block{all: pen, pen: pen, score: s.shapes.Intn(12)})
	}
	return shapes
}

// blocks scores every place for the shapes, on the land and one more plot. The best shares its ring with
// the paths that exist, runs beside none, closes its loop, and is near the gate.
func (s *Site) blocks(shapes []block, room int, plot park.Plot) (found []block) {
	land, within := s.owned, s.owned.Bounds()
	if plot != noPlot {
		land, within = land.Or(grid.Fill(plot.Area())), plot.Area().Grown(park.PlotSide)
	}
	open := s.lawn.Or(s.water).And(land)
	usable, walkable := open, open.Or(s.paths).Or(s.strays)
	for _, area := range s.wild {
		usable = usable.Or(grid.Fill(area).And(land))
	}
	kerb, near := s.paths.Beside().And(open), s.paths.Around(3)
	for corner := range within.Cells() {
		if !usable.Has(corner) {
			continue
		}
		for _, shape := range shapes {
			b := block{moved(shape.all, corner), moved(shape.pen, corner), plot, shape.score}
			ring := b.all.Grown(1)
			if !usable.Covers(b.all) || plot != noPlot && !overlap(b.all, plot.Area()) || !s.holds(b, room) {
				continue
			}
			length := cellsIn(ring) - cellsIn(b.all)
			blocked := length - walkable.CountIn(ring) + walkable.CountIn(b.all)
			if 5*blocked > 3*length {
				continue
			}
			b.score += 3*s.paths.CountIn(ring) - 4*(kerb.CountIn(ring)-kerb.CountIn(b.all)) - 3*blocked
			b.score -= 2 * remoteness(b.all.Middle())
			if near.CountIn(ring) == 0 {
				b.score -= 40
			}
			found = append(found, b)
		}
	}
	return found
}

// holds reports whether a block takes in whole any wild piece that it touches, and still has the room.
func (s *Site) holds(b block, room int) bool {
	spare := cellsIn(b.pen) - room
	for _, area := range s.wild {
		if !overlap(area, b.all) {
			continue
		}
		if !b.pen.Contains(area.Min) || !b.pen.Contains(area.Max.Sub(park.Cell{X: 1, Y: 1})) {
			return false
		}
		spare -= cellsIn(area)
	}
	return spare >= gardenCells
}

func moved(r park.Rect, by park.Cell) park.Rect {
	return park.Rect{Min: r.Min.Add(by), Max: r.Max.Add(by)}
}

func cellsIn(r park.Rect) int { return (r.Max.X - r.Min.X) * (r.Max.Y - r.Min.Y) }

func overlap(a, b park.Rect) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

// buildBest builds on the best block that a path can reach.
func (s *Site) buildBest(blocks []block, o Order) bool {
	const tries = 60 // the others are the same places again, a cell to the side
	slices.SortStableFunc(blocks, func(a, b block) int { return cmp.Compare(b.score, a.score) })
	for _, b := range blocks[:min(len(blocks), tries)] {
		land, inside := s.owned, grid.Fill(b.all)
		if b.plot != noPlot {
			land = land.Or(grid.Fill(b.plot.Area()))
		}
		open := s.lawn.Or(s.water).And(land).Without(inside)
		ring := inside.Around(1).And(open.Or(s.paths).Or(s.strays))
		front := ring.And(grid.Fill(b.pen).Beside()).Without(corners(b.pen).Around(2))
		if front.Empty() {
			front = ring.And(grid.Fill(b.pen).Beside()).Without(corners(b.pen).Beside())
		}
		way, ok := s.link(front, open)
		if !ok {
			continue
		}
		if b.plot != noPlot {
			s.buy(b.plot)
		}
		s.pave(pathFor(b), ring.Or(way).Or(s.paths).Or(s.strays).Flood(s.paths))
		s.build(b, o)
		return true
	}
	return false
}

// pathFor paves the heart of the park, and gravels its far ends.
func pathFor(b block) park.Surface {
	if remoteness(b.all.Middle()) > 2*park.PlotSide {
		return park.Gravel
	}
	return park.Paving
}

func corners(r park.Rect) grid.Set {
	last := r.Max.Sub(park.Cell{X: 1, Y: 1})
	return grid.Of(r.Min, last, park.Cell{X: r.Min.X, Y: last.Y}, park.Cell{X: last.X, Y: r.Min.Y})
}

// build fences a block whose paths are laid, cuts gardens out of its corners, and furnishes it.
func (s *Site) build(b block, o Order) {
	s.pens++
	cells := grid.Fill(b.pen)
	spare := cells.And(s.lawn.Or(s.water)).Count() - o.Room
	draw := park.DrawPen{From: b.pen.Min, To: b.pen.Max.Sub(park.Cell{X: 1, Y: 1})}
	if o.Keep {
		draw.Habitat = o.Habitat
	}
	s.Edits = append(s.Edits, draw)
	var gardens grid.Set
	for _, notch := range s.notches(b.pen, spare-furnitureCells) {
		if s.lawn.Covers(notch) {
			s.Edits = append(s.Edits, park.CutPen{From: notch.Min, To: notch.Max.Sub(park.Cell{X: 1, Y: 1})})
			gardens = gardens.Or(grid.Fill(notch))
		}
	}
	cells = cells.Without(gardens)
	s.furnish(cells, cells.And(s.lawn), min(spare-gardens.Count(), furnitureCells+s.level/2), o)
	s.use(cells)
	s.garden(gardens.Or(grid.Fill(b.all).Without(grid.Fill(b.pen))), b.pen.Middle())
}

// notches are the corners to cut from a pen, of no more than some cells together.
func (s *Site) notches(pen park.Rect, cells int) (notches []park.Rect) {
	styles := [][]park.Size{
		{{2, 1}}, {{1, 2}}, {{1, 1}, {1, 1}},
		{{2, 1}, {1, 1}}, {{1, 2}, {1, 1}}, {{1, 1}, {1, 1}, {1, 1}},
		{{2, 2}}, {{2, 2}}, {{2, 1}, {1, 2}}, {{1, 1}, {1, 1}, {1, 1}, {1, 1}},
	}
	fitting := [...]int{0, 0, 3, 6, len(styles)}[min(max(cells, 0), 4)]
	style, first := styles[max(0, fitting-1-s.shapes.Intn(4))], s.shapes.Intn(4)
	if fitting == 0 {
		return nil
	}
	for i, size := range style {
		at, corner := pen.Min, first^[...]int{0, 3, 1, 2}[i] // the second is opposite the first
		if corner&1 != 0 {
			at.X = pen.Max.X - size[0]
		}
		if corner&2 != 0 {
			at.Y = pen.Max.Y - size[1]
		}
		notches = append(notches, grid.Box(at, size[0], size[1]))
	}
	return notches
}
