package world

const deltaRadius = 5

// siltDeltas pushes a fan of marsh into the sea at the mouth of each wide river that has room
// for one, and leads three arms through it.
func (w *waters) siltDeltas() {
	var mouths []Point
	for _, p := range w.cells {
		if w.Biome(p.Add(w.Flow(p))) == Ocean {
			mouths = append(mouths, p)
		}
	}
	for i, p := range mouths {
		seaward, open := w.seaward(p)
		alone := !within(p, mouths[:i], 2*deltaRadius) && !within(p, mouths[i+1:], 2*deltaRadius)
		if !open || !alone || w.upstream[w.index(p)] < wideRiver+deltaRadius {
			continue
		}
		centre := p.Add(scaled(seaward, 2))
		for q := range Around(centre, deltaRadius+1).Cells() {
			if w.Biome(q) != Mountain && length(q.Sub(centre)) <= 10*deltaRadius+w.ragged.at(q)/70 {
				w.setBiome(q, Marsh)
			}
		}
		w.deltas = append(w.deltas, centre)
		aside := Point{-seaward.Y, seaward.X}
		for _, heading := range [...]Point{seaward.Add(aside), seaward.Sub(aside), seaward} {
			w.arm(p, heading)
		}
	}
}

// seaward returns the heading in which most of the sea round a mouth lies, and whether it is
// open water, clear of the first ring and of the edge of the map.
func (w *waters) seaward(mouth Point) (heading Point, open bool) {
	const leastSea = 80
	view := Around(mouth, deltaRadius+2)
	if !w.Bounds().Grow(-2).covers(view) || view.overlaps(w.rings[0]) {
		return heading, false
	}
	sea := 0
	for p := range view.Cells() {
		if w.Biome(p) == Ocean {
			heading, sea = heading.Add(p.Sub(mouth)), sea+1
		}
	}
	tenths := max(length(heading), 1)
	return Point{heading.X * 1000 / tenths, heading.Y * 1000 / tenths}, sea >= leastSea && tenths > 1000
}

// arm digs straight from a river cell to the sea. The cell then flows into it.
func (w *waters) arm(from, heading Point) {
	step := Span{To: heading}.Step()
	for p := from; w.Biome(p) != Ocean; {
		next := Point{0, step.Y}
		if done := p.Sub(from); step.X != 0 && (2*abs(done.X)+1)*abs(heading.Y) <= (2*abs(done.Y)+1)*abs(heading.X) {
			next = Point{step.X, 0}
		}
		w.pour(p, next)
		p = p.Add(next)
	}
}
