package arrange

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/park"
)

// priceByLevel is the most that is spent on one piece, for each of the owner's levels.
const priceByLevel = 40

// pick draws one of the best small pieces that the owner can simply buy. Merit below 1 rules a kind out.
func (s *Site) pick(merit func(park.Kind) int) (best park.Kind, ok bool) {
	var most int
	for _, k := range s.rules.Kinds {
		plain := k.Class == park.ForPens || k.Class == park.ForGardens || k.Class == park.ForVisitors
		if !plain || k.Size != (park.Size{1, 1}) || len(k.Goods) > 0 || k.From != (park.Origin{}) {
			continue
		}
		if k.Level > s.level || int64(k.Price) > int64(s.level)*priceByLevel {
			continue
		}
		if m := merit(k); m > 0 {
			m = 10*m + s.taste.Intn(15)
			if m > most {
				best, most = k, m
			}
		}
	}
	return best, most > 0
}

// Furnish adds up to some pieces to a pen that stands: first what is asked for, then what it lacks.
func (s *Site) Furnish(id park.PenID, pieces int, o Order) {
	var cells, free grid.Set
	for _, c := range s.view.PenCells(id) {
		cells.Add(c)
		if s.view.Tile(c) == (park.Tile{Owned: true, Pen: id}) {
			free.Add(c)
		}
	}
	s.furnish(cells, free, pieces, o)
}

func (s *Site) furnish(cells, free grid.Set, pieces int, o Order) {
	var chosen []park.Kind
	for p := range s.view.Pieces() {
		if cells.Has(p.At) {
			kind, _ := s.rules.Kind(p.Kind)
			chosen = append(chosen, kind)
		}
	}
	wants := slices.Concat(o.Please, []park.Like{{Tag: park.TagDen}, {Tag: park.TagShade}})
	if cells == free && (o.Habitat == fauna.Wetland || o.Habitat == fauna.Polar) {
		free = free.Without(s.digPool(cells))
		chosen = append(chosen, park.Kind{Tags: []park.Tag{park.TagWater}})
	}
	anything := park.Like{}
	wants = append(wants, park.Like{Tag: park.TagWater}, park.Like{Tag: park.TagFeeder}, anything, anything, anything)
	for i, want := range wants {
		if pieces <= 0 || free.Empty() {
			return
		}
		asked := i < len(o.Please)
		if slices.ContainsFunc(chosen, want.MetBy) && want.Tag != park.TagShade && want != anything {
			continue
		}
		kind, ok := s.pick(func(k park.Kind) int { return meritInPen(k, want, asked, chosen, o) })
		if ok {
			at := spotInPen(cells, free, kind)
			s.place(kind, at, park.Turn(s.taste.Intn(2)))
			chosen, free, pieces = append(chosen, kind), free.Without(grid.Of(at)), pieces-1
		}
	}
}

func meritInPen(k park.Kind, want park.Like, asked bool, chosen []park.Kind, o Order) int {
	again := slices.ContainsFunc(chosen, func(c park.Kind) bool { return c.ID == k.ID })
	plant := (k.Has(park.TagShade) || k.Has("browse")) && !k.Has(park.TagDen)
	switch {
	case k.Class != park.ForPens, want != park.Like{} && !want.MetBy(k), again && !plant,
		slices.ContainsFunc(o.Spare, func(l park.Like) bool { return l.MetBy(k) }):
		return 0
	case again:
		return 4
	case slices.Contains(k.Habitats, o.Habitat):
		return 4 + len(k.Tags) + 2/len(k.Habitats)
	case k.Suits(o.Habitat):
		return 3
	case asked:
		return 1
	}
	return 0
}

// spotInPen keeps pieces along the fence and apart, and the tall ones at the back, where they hide nobody.
func spotInPen(cells, free grid.Set, kind park.Kind) (best park.Cell) {
	tall := kind.Has(park.TagShade) || kind.Has(park.TagDen) || kind.Has("climb") || kind.Has("perch")
	taken, most := cells.Without(free), -1<<20
	for c := range free.All() {
		apart := 4
		for other := range taken.All() {
			apart = min(apart, c.Distance(other))
		}
		score := 6*apart - 2*cells.CountIn(grid.Box(c, 1, 1).Grown(1)) - (c.X + c.Y)
		if tall {
			score -= 4 * (c.X + c.Y)
		}
		if score > most {
			best, most = c, score
		}
	}
	return best
}

// digPool puts water in the corner of a pen that is to the viewer's right.
func (s *Site) digPool(cells grid.Set) (pool grid.Set) {
	most := -park.Side
	for c := range cells.All() {
		if square := grid.Box(c, 2, 2); cells.Covers(square) && c.X-c.Y > most {
			pool, most = grid.Fill(square), c.X-c.Y
		}
	}
	if !pool.Empty() {
		s.Edits = append(s.Edits, park.Paint{Surface: park.Water, Cells: pool.List()})
	}
	return pool
}

// forVisitors picks a piece with a tag, for outside the pens.
func (s *Site) forVisitors(tag park.Tag) (park.Kind, bool) {
	return s.pick(func(k park.Kind) int {
		if k.Class != park.ForVisitors || !k.Has(tag) {
			return 0
		}
		return 3 - min(len(k.Tags), 2)
	})
}

// plant picks a tree, or something low.
func (s *Site) plant(tree bool) (park.Kind, bool) {
	return s.pick(func(k park.Kind) int {
		if k.Class != park.ForGardens || k.Has(park.TagShade) != tree || k.Price > priceByLevel && !tree {
			return 0
		}
		return 1
	})
}

// garden dresses the cells beside a pen: a bench and a lamp by the path, trees behind the pen, and flowers.
func (s *Site) garden(cells grid.Set, pen park.Cell) {
	for _, tag := range [...]park.Tag{park.TagRest, park.TagLight} {
		var best park.Cell
		most := -1
		for c := range cells.And(s.lawn).All() {
			turn, byPath := s.facing(c)
			score := c.Distance(pen) + s.paths.CountIn(grid.Box(c, 1, 1).Grown(1)) // a lamp takes a corner
			if tag == park.TagRest {
				score = park.Side - c.Distance(pen) - 2*int(turn)
			}
			if byPath && score > most {
				best, most = c, score
			}
		}
		if kind, ok := s.forVisitors(tag); ok && most >= 0 {
			turn, _ := s.facing(best)
			s.place(kind, best, turn)
		}
	}
	for c := range cells.And(s.lawn).All() {
		if behind := c.X <= pen.X && c.Y <= pen.Y; behind && (c.X+c.Y)%2 == 0 {
			if kind, ok := s.plant(true); ok {
				s.place(kind, c, 0)
			}
		}
	}
	s.sow(cells)
}

// Green plants trees and shrubs on some of the lawn that is left, away from the paths.
func (s *Site) Green(percent int) {
	for c := range s.lawn.And(s.owned).Without(s.paths.Beside()).All() {
		if !s.taste.Chance(percent) {
			continue
		}
		if kind, ok := s.plant(s.taste.Chance(70)); ok {
			s.place(kind, c, 0)
		}
	}
}
