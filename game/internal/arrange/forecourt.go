package arrange

import (
	"zooroute/game/internal/grid"
	"zooroute/game/park"
)

// fountain stands in the middle of the forecourt, if the data has one that fits.
const fountain park.KindID = "fountain"

// Forecourt lays out bare land: a square with a fountain inside the gate, the services to each side,
// and a street across, from which the pens' loops set off.
func (s *Site) Forecourt() {
	gate := park.Gate().Min
	// The plan is drawn from the gate's corner. Half of all parks have it mirrored.
	mirrored := s.shapes.Chance(50)
	box := func(x, y, width, height int) park.Rect {
		if mirrored {
			x = 2 - x - width
		}
		return grid.Box(gate.Add(park.Cell{X: x, Y: y}), width, height)
	}
	square := box(-2, -4, 6, 4)
	s.pave(park.Brick, grid.Fill(square.Grown(-1)).Without(grid.Fill(square.Grown(-2))))
	s.pave(park.Paving, grid.Fill(square).Or(grid.Fill(box(-7, -4, 16, 1))))
	s.pave(park.Paving, grid.Fill(box(-6, -1, 4, 1)).Or(grid.Fill(box(4, -1, 4, 1))))
	s.pave(park.Paving, grid.Fill(box(-6, -3, 1, 2)).Or(grid.Fill(box(7, -3, 1, 2))))
	if kind, ok := s.rules.Kind(fountain); ok && kind.Size == (park.Size{2, 2}) {
		s.place(kind, box(0, -3, 2, 2).Min, 0)
	}

	s.service(park.Reception, box(-4, -3, 2, 2))
	s.service(park.Nursery, box(4, -3, 3, 2))
	s.service(park.Barn, box(7, 0, 2, 2))

	for _, x := range [...]int{-1, 2} {
		s.dress(park.TagLight, box(x, 0, 1, 1).Min)
	}
	for _, x := range [...]int{-3, 4} {
		s.dress(park.TagRest, box(x, 0, 1, 1).Min)
	}
	for _, at := range [...]park.Rect{box(-5, -3, 1, 1), box(-7, -3, 1, 1), box(-7, 1, 1, 1), box(8, -3, 1, 1)} {
		if kind, ok := s.plant(true); ok && s.lawn.Has(at.Min) {
			s.place(kind, at.Min, 0)
		}
	}
	s.sow(grid.Fill(box(-3, 0, 8, 2)).Or(grid.Fill(box(-5, -2, 1, 1))))
}

// service puts a building in its lot, or wherever it fits if a designer has made it larger.
func (s *Site) service(id park.KindID, lot park.Rect) {
	kind, _ := s.rules.Kind(id)
	if area := footprint(kind, lot.Min, 0); s.lawn.Covers(area) && s.owned.Covers(area) {
		s.place(kind, lot.Min, 0)
	} else {
		s.Piece(kind, nil, true)
	}
}

func (s *Site) dress(tag park.Tag, at park.Cell) {
	if kind, ok := s.forVisitors(tag); ok && s.lawn.Has(at) {
		turn, _ := s.facing(at)
		s.place(kind, at, turn)
	}
}
