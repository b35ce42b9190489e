package pace_test

import (
	"slices"
	"testing"

	"zooroute/scenes/panels/internal/pace"
)

func TestASearchTakesOneBudgetAnUpdateAndThenRests(t *testing.T) {
	var p pace.Pacer[int]
	var ended []int
	for update := 1; update <= 10; update++ {
		if p.Tick(); p.Ready() {
			cells := 0
			p.Begin(func(budget int) (int, bool) { cells += budget; return cells, cells >= 3*pace.Budget })
		}
		for range 2 {
			if _, done := p.Advance(4); done {
				ended = append(ended, update)
			}
		}
	}
	if !slices.Equal(ended, []int{3, 9}) {
		t.Errorf("searches ended in updates %v", ended)
	}
	if p.Drop(); !p.Ready() {
		t.Error("a new question must wait for the rest of the old one")
	}
}
