package world_test

import (
	"container/heap"

	"zooroute/world"
)

type visit struct {
	at       world.Point
	heading  int
	priority world.Cost
}

type visitHeap []visit

func (h visitHeap) Len() int           { return len(h) }
func (h visitHeap) Less(i, j int) bool { return h[i].priority < h[j].priority }
func (h visitHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *visitHeap) Push(v any)        { *h = append(*h, v.(visit)) }
func (h *visitHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

// dijkstra finds the least cost and then the fewest turns, with a state for each
// cell and heading.
func dijkstra(
	w *world.World, from, to world.Point, allowed func(world.Point) bool,
) (cost world.Cost, turns int, found bool) {
	const turnsPerCost = 1 << 20
	done := make([][4]bool, w.Size()*w.Size())
	open := &visitHeap{{from, 0, 0}, {from, 1, 0}, {from, 2, 0}, {from, 3, 0}}
	for open.Len() > 0 {
		v := heap.Pop(open).(visit)
		if v.at == to {
			return v.priority / turnsPerCost, int(v.priority % turnsPerCost), true
		}
		state := &done[v.at.Y*w.Size()+v.at.X][v.heading]
		if *state {
			continue
		}
		*state = true
		for heading, p := range neighbours(v.at) {
			if step, ok := w.TravelCost(p); ok && allowed(p) && !done[p.Y*w.Size()+p.X][heading] {
				next := visit{p, heading, v.priority + step*turnsPerCost}
				if heading != v.heading {
					next.priority++
				}
				heap.Push(open, next)
			}
		}
	}
	return 0, 0, false
}
