package world

import "slices"

// maxTraffic is where the count stops, so that it fits an int everywhere.
const maxTraffic = 1<<31 - 1

// Road returns the road at p.
func (w *World) Road(p Point) Road { return w.groundAt(p).road }

// Traffic returns how many trucks have passed through p.
func (w *World) Traffic(p Point) int {
	if !w.Contains(p) {
		return 0
	}
	return int(w.traffic[w.index(p)])
}

// Wear tells how near p is to being a road: 0 untouched, 100 only for a road.
func (w *World) Wear(p Point) int {
	if w.Road(p) != NoRoad {
		return 100
	}
	if w.Crossing(p).Ferry() {
		return 0
	}
	threshold := w.roadThreshold(p)
	return 100 * min(w.Traffic(p), threshold) / (threshold + 1)
}

// roadThreshold is the traffic p must exceed to become a road.
func (w *World) roadThreshold(p Point) int {
	roads := &w.cfg.Roads
	return roads.Threshold - ((roads.Threshold-roads.BusyThreshold)*w.Passage(p)+50)/100
}

// Pass counts one truck through p and reports whether that made it a road,
// which happens once in a cell's life. Where trucks cannot go it does nothing,
// and a ferry's water stays as it is.
func (w *World) Pass(p Point) (becameRoad bool) {
	if !w.Drivable(p) {
		return false
	}
	i := w.index(p)
	if w.traffic[i] < maxTraffic {
		w.traffic[i]++
	}
	w.log.record(p)
	if g := w.ground[i]; g.road != NoRoad || g.crossing.Ferry() || w.Traffic(p) <= w.roadThreshold(p) {
		return false
	}
	w.ground[i].road = WornRoad
	return true
}

// Stretch returns what one purchase at p paves, in order along the road: the
// explored worn cells on both sides, up to and including the next junction or
// gate. From a junction or gate it follows the longest branch. It is empty
// unless p is an explored worn road.
func (w *World) Stretch(p Point) []Point {
	if !w.pavable(p) {
		return nil
	}
	room := w.cfg.Roads.MaxStretch - 1
	var ahead, behind []Point
	for _, d := range directions() {
		switch branch := w.followRoad(p, p.Add(d), room); {
		case len(branch) > len(ahead):
			ahead, behind = branch, ahead
		case len(branch) > len(behind):
			behind = branch
		}
	}
	if w.endsStretch(p) {
		behind = nil
	}
	// Each side gets half the room, and whatever the other leaves.
	ahead = ahead[:min(len(ahead), room-min(len(behind), room/2))]
	behind = behind[:min(len(behind), room-len(ahead))]
	// On a loop the two sides meet.
	behind = slices.DeleteFunc(behind, func(q Point) bool { return slices.Contains(ahead, q) })
	slices.Reverse(behind)
	return slices.Concat(behind, []Point{p}, ahead)
}

// followRoad lists up to limit pavable cells, from next and away from start.
func (w *World) followRoad(start, next Point, limit int) []Point {
	var cells []Point
	for previous, p := start, next; len(cells) < limit && p != start && w.pavable(p); {
		cells = append(cells, p)
		if w.endsStretch(p) {
			break
		}
		onward, ok := w.roadOnward(p, previous)
		if !ok {
			break
		}
		previous, p = p, onward
	}
	return cells
}

func (w *World) roadOnward(p, previous Point) (Point, bool) {
	for _, d := range directions() {
		if q := p.Add(d); q != previous && w.visibleRoad(q) {
			return q, true
		}
	}
	return Point{}, false
}

// endsStretch reports whether p is a gate or a junction. Roads in the fog do
// not count, or a preview would give them away.
func (w *World) endsStretch(p Point) bool {
	branches := 0
	for _, d := range directions() {
		if w.visibleRoad(p.Add(d)) {
			branches++
		}
	}
	return branches > 2 || w.groundAt(p).has(markGate)
}

func (w *World) visibleRoad(p Point) bool { return w.Explored(p) && w.Road(p) != NoRoad }
func (w *World) pavable(p Point) bool     { return w.Explored(p) && w.Road(p) == WornRoad }

// Pave paves those of cells that are worn roads, and ignores the others.
func (w *World) Pave(cells []Point) {
	for _, p := range cells {
		if w.Road(p) == WornRoad {
			w.ground[w.index(p)].road = PavedRoad
			w.log.record(p)
		}
	}
}
