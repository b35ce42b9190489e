package atlas

import (
	"image"

	"zooroute/scenes/view"
	"zooroute/world"
)

// note is what the atlas shows of a cell that can change. It is zero in the fog.
type note struct {
	explored bool
	road     world.Road
	crossing world.Crossing
}

// notes follow the explored cells, so that no sheet has to search the whole map.
type notes struct {
	world         *view.Land
	cells         []note
	extent        image.Rectangle // of the explored cells
	rivers, roads []world.Point
	revision      int
}

func takeNotes(w *view.Land) *notes {
	n := &notes{world: w, cells: make([]note, w.Size()*w.Size())}
	for p := range w.OpenArea().Cells() {
		n.read(p)
	}
	return n
}

// read ignores mere traffic, which is most of what changes.
func (n *notes) read(p world.Point) {
	w, kept := n.world, &n.cells[p.Y*n.world.Size()+p.X]
	if !w.Explored(p) {
		return
	}
	now := note{true, w.Road(p), w.Crossing(p)}
	if now == *kept {
		return
	}
	if !kept.explored {
		n.extent = n.extent.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		if w.Barrier(p) == world.River {
			n.rivers = append(n.rivers, p)
		}
	}
	if kept.road == world.NoRoad && now.road != world.NoRoad {
		n.roads = append(n.roads, p)
	}
	*kept = now
	n.revision++
}

// boundless reports whether the map is known to its corners, so that its sea may run on to the sheet's edge.
func (n *notes) boundless() bool {
	return n.cells[0].explored && n.cells[len(n.cells)-1].explored
}
