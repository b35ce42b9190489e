package world_test

import (
	"math"
	"slices"
	"testing"

	"zooroute/world"
)

func foggy(size int) world.Snapshot {
	s := plains(size)
	s.Explored = nil
	return s
}

func TestRevealAppendsTheNewCellsOfADisc(t *testing.T) {
	w := restore(t, foggy(16))
	if got := w.Reveal(at(8, 8), 0, nil); !slices.Equal(got, []world.Point{at(8, 8)}) {
		t.Fatalf("radius 0 revealed %v", got)
	}
	got := w.Reveal(at(8, 8), 2, []world.Point{at(-1, -1)})
	if len(got) != 1+20 || got[0] != at(-1, -1) || !w.Explored(at(10, 9)) || w.Explored(at(10, 10)) {
		t.Errorf("radius 2 revealed %v", got)
	}
	if got := slices.Concat(w.Reveal(at(0, 0), -1, nil), w.Reveal(at(math.MaxInt, math.MinInt), 4, nil)); len(got) > 0 {
		t.Errorf("nonsense revealed %v", got)
	}
}

func TestRingsBoundWhatIsRevealed(t *testing.T) {
	s := foggy(8)
	s.Rings = []world.Rect{rect(2, 2, 6, 6), rect(0, 0, 8, 8)}
	w := restore(t, s)
	if got := w.Reveal(at(4, 4), math.MaxInt, nil); len(got) != 16 || w.OpenArea() != s.Rings[0] {
		t.Fatalf("revealed %v in %v", got, w.OpenArea())
	}
	if !w.OpenNextRing() || w.OpenNextRing() || w.OpenRings() != 2 || w.Explored(at(0, 0)) {
		t.Fatalf("%d rings are open", w.OpenRings())
	}
	if got := w.Reveal(at(4, 4), 9, nil); len(got) != 48 {
		t.Errorf("revealed %d cells of the second ring", len(got))
	}
}

func TestAnyCellRevealsItsWholeSite(t *testing.T) {
	s := generate(t, 3, 32).Snapshot()
	s.Explored = nil
	for _, site := range s.Sites {
		for _, p := range cellsOf(site) {
			got, want := restore(t, s).Reveal(p, 0, nil), slices.Collect(grown(site.Bounds, 1).Cells())
			slices.SortFunc(got, func(a, b world.Point) int { return (a.Y-b.Y)*32 + a.X - b.X })
			if !slices.Equal(got, want) {
				t.Fatalf("seeing %v revealed %v, want %v", p, got, want)
			}
		}
	}
}

func TestChangesFollowFogTrafficAndPaving(t *testing.T) {
	s := foggy(4)
	s.Roads[3] = byte(world.WornRoad)
	w := restore(t, s)
	var visited []world.Point
	visit := func(p world.Point) { visited = append(visited, p) }
	start, complete := w.Changes(0, visit)
	if complete {
		t.Error("a first look claims to be complete")
	}
	w.Reveal(at(1, 0), 0, nil)
	w.Pass(at(2, 0))
	w.Pave([]world.Point{at(3, 0)})
	now, complete := w.Changes(start, visit)
	w.Changes(now, visit)
	if !complete || !slices.Equal(visited, []world.Point{at(1, 0), at(2, 0), at(3, 0)}) {
		t.Errorf("complete %v, visited %v", complete, visited)
	}
	if _, complete := w.Changes(now+1, visit); complete {
		t.Error("a future revision claims to be complete")
	}
}

func TestChangesAreWholeOrAdmitTheyAreNot(t *testing.T) {
	w := restore(t, plains(4))
	start, _ := w.Changes(0, nil)
	w.Pass(at(3, 3))
	for passes := 1; passes < 10_000; passes++ {
		var visits, oldest int
		_, complete := w.Changes(start, func(p world.Point) { visits, oldest = visits+1, oldest+p.X/3 })
		if !complete {
			if visits > 0 || passes < 1000 {
				t.Errorf("gave up after %d changes, with %d visits", passes, visits)
			}
			return
		}
		if visits != passes || oldest != 1 {
			t.Fatalf("%d changes: %d visits, %d to the oldest", passes, visits, oldest)
		}
		w.Pass(at(0, 0))
	}
	t.Error("the log is unbounded")
}
