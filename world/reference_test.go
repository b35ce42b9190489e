package world_test

import (
	"container/heap"
	"fmt"
	"slices"
	"testing"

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
func dijkstra(w *world.World, from, to world.Point, allowed func(world.Point) bool) (cost world.Cost, turns int, found bool) {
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

// textbookAStar is the yardstick for speed: container/heap and maps.
func textbookAStar(w *world.World, from, to world.Point) world.Route {
	const cheapestStep = 727
	costs := map[world.Point]world.Cost{from: 0}
	parents := map[world.Point]world.Point{}
	closed := map[world.Point]bool{}
	for open := (&visitHeap{{at: from}}); open.Len() > 0; {
		here := heap.Pop(open).(visit).at
		if here == to {
			path := []world.Point{to}
			for p := to; p != from; p = parents[p] {
				path = append(path, parents[p])
			}
			slices.Reverse(path)
			return world.Route{Cost: costs[to], Path: path}
		}
		if closed[here] {
			continue
		}
		closed[here] = true
		soFar := costs[here]
		for _, p := range neighbours(here) {
			step, ok := w.TravelCost(p)
			if !ok {
				continue
			}
			if known, seen := costs[p]; !seen || soFar+step < known {
				costs[p], parents[p] = soFar+step, here
				heap.Push(open, visit{at: p, priority: soFar + step + cheapestStep*world.Cost(p.Distance(to))})
			}
		}
	}
	return world.Route{}
}

// BenchmarkRoute drives the same 16 trips between sites with both searches, over
// roads, paving and storms.
func BenchmarkRoute(b *testing.B) {
	for _, size := range []int{world.DefaultSize, 512} {
		w, r := generate(b, 1, size), world.NewRand(1, 0)
		liveIn(w, &r)
		router, sites := world.NewRouter(w), w.Sites()
		find := func(from, to world.Point) world.Route {
			route, _ := router.Find(from, to, world.Anywhere)
			return route
		}
		var trips [16]world.Route
		for i := range trips {
			trips[i] = find(sites[r.Intn(len(sites))].Gate, sites[r.Intn(len(sites))].Gate)
		}
		run := func(name string, search func(from, to world.Point) world.Route) {
			b.Run(fmt.Sprintf("%d/%s", size, name), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					for _, trip := range trips {
						if got := search(trip.Path[0], trip.Path[len(trip.Path)-1]); got.Cost != trip.Cost {
							b.Fatalf("cost %d, want %d", got.Cost, trip.Cost)
						}
					}
				}
			})
		}
		run("router", find)
		run("textbook", func(from, to world.Point) world.Route { return textbookAStar(w, from, to) })
	}
}
