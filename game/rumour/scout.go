package rumour

import (
	"container/heap"

	"zooroute/game/fleet"
	"zooroute/world"
)

// Waypoint is where a truck should drive next to reach a cell in or beyond the fog: the
// last explored cell of a way that takes all fog for open land. Driving there lifts more
// fog, so asking again and again leads to any cell that can be reached at all.
//
// It reads nothing of an unexplored cell, and fails after examining budget cells.
func Waypoint(w *world.World, from, to world.Point, budget int) (world.Point, bool) {
	area := w.OpenArea()
	open := &frontier{{at: from, waypoint: from}}
	seen := map[world.Point]bool{from: true}
	for ; budget > 0 && open.Len() > 0; budget-- {
		here := heap.Pop(open).(lead)
		if here.at == to {
			return here.waypoint, true
		}
		for _, step := range fleet.Steps() {
			p := here.at.Add(step)
			if seen[p] || !area.Contains(p) || w.Explored(p) && !w.Drivable(p) {
				continue
			}
			seen[p] = true
			next := lead{at: p, waypoint: here.waypoint, steps: here.steps + 1}
			if here.at == here.waypoint && w.Explored(p) {
				next.waypoint = p
			}
			// Overrating what is left keeps the search narrow, and the longer axis keeps it on the straight line.
			left := to.Sub(p)
			next.rank = next.steps + p.Distance(to) + max(left.X, -left.X, left.Y, -left.Y)
			heap.Push(open, next)
		}
	}
	return from, false
}

// lead is the end of a way being tried.
type lead struct {
	at, waypoint world.Point
	steps, rank  int
}

type frontier []lead

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].rank < f[j].rank }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(item any)     { *f = append(*f, item.(lead)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
