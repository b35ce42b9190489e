package rumour

import (
	"zooroute/game/internal/route"
	"zooroute/world"
)

// Waypoint is where a truck should drive next to reach a cell in or beyond the fog: the
// last explored cell of a way that takes all fog for open land. Driving there lifts more
// fog, so asking again and again leads to any cell that can be reached at all.
//
// It reads nothing of an unexplored cell, and fails after examining budget cells.
func Waypoint(w *world.World, from, to world.Point, budget int) (world.Point, bool) {
	scout := route.NewScout(w)
	scout.Begin(from, to)
	scout.Advance(budget)
	way, err := scout.Result()
	if err != nil {
		return from, false
	}
	return route.End(way), true
}
