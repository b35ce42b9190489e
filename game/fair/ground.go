package fair

import "zooroute/world"

// groundSide is the fairground's, in cells.
const groundSide = 3

// Ground is where the fairground stands: behind the depot, or as near as there is level land. It follows from
// the terrain alone and closes no cell, so it is in no save.
func Ground(w *world.World) world.Rect {
	const reach, obstacle = 4, 100
	wanted := w.Sites()[world.Home].Gate.Add(world.Point{X: -6, Y: -5})
	best, least := world.Rect{}, 0
	for shift := range (world.Rect{Min: world.Point{X: -1, Y: -reach}, Max: world.Point{X: 3 * reach, Y: 2}}).Cells() {
		area := world.Rect{Min: wanted.Add(shift)}
		area.Max = area.Min.Add(world.Point{X: groundSide, Y: groundSide})
		cost := shift.X*shift.X + shift.Y*shift.Y
		for p := range area.Cells() {
			if !level(w, p) {
				cost += obstacle
			}
		}
		if best == (world.Rect{}) || cost < least {
			best, least = area, cost
		}
	}
	return best
}

func level(w *world.World, p world.Point) bool {
	if !w.Contains(p) {
		return false
	}
	_, site := w.SiteAt(p)
	_, landmark := w.LandmarkAt(p)
	taken := site || landmark || w.CounterAt(p) != world.NoCounter || w.ZoneAt(p) != world.NoZone
	return !taken && w.Biome(p) != world.Ocean && w.Biome(p) != world.Mountain && w.Barrier(p) == world.NoBarrier
}
