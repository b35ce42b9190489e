package layout

import "zooroute/game/park"

// RunsAlongY reports whether the path through a cell is longer along Y than along X. Planks lie across it.
func RunsAlongY(v park.View, c park.Cell) bool {
	const farthest = 4
	var lengths [2]int // along Y, along X
	for facing, step := range (park.Cell{}).Neighbours() {
		for n, at := 0, c.Add(step); n < farthest && v.Tile(at).Surface.IsPath(); n, at = n+1, at.Add(step) {
			lengths[facing%2]++
		}
	}
	return lengths[0] > lengths[1]
}
