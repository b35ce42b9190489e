package grid_test

import (
	"testing"

	"pgregory.net/rapid"

	"zooroute/game/internal/grid"
)

func cell(t *rapid.T) grid.Cell {
	near := rapid.IntRange(-2, grid.Side+1)
	return grid.Cell{X: near.Draw(t, "x"), Y: near.Draw(t, "y")}
}

func TestSetsAgreeWithTheirCells(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := grid.Between(cell(t), cell(t)), grid.Between(cell(t), cell(t))
		s := grid.Fill(a)
		around, beside := s.Around(2), s.Beside()
		var shared, all int
		for c := range b.Cells() {
			if all++; a.Contains(c) {
				shared++
			}
		}
		if s.CountIn(b) != shared || all > 0 && s.Covers(b) != (shared == all) {
			t.Fatalf("%v and %v share %d cells", a, b, shared)
		}
		if s.Empty() {
			return
		}
		corners := s.Around(1).Without(beside).Count()
		if s.Bounds() != a || around != grid.Fill(a.Grown(2)) || corners > 4 || s.Largest() != s {
			t.Fatalf("%v has the wrong bounds or surroundings", a)
		}
	})
}

func TestAFloodDoesNotPassCornersOrWrapRound(t *testing.T) {
	start := grid.Cell{X: grid.Side - 1}
	s := grid.Of(start, grid.Cell{X: grid.Side - 2, Y: 1}, grid.Cell{Y: 1}, grid.Cell{})
	if got := s.Flood(grid.Of(start)); got != grid.Of(start) || s.Largest().Count() != 2 {
		t.Errorf("it reaches %v", got.List())
	}
}
