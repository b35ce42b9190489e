package world

// Explored reports whether the fog has been lifted from p.
func (w *World) Explored(p Point) bool { return w.groundAt(p).has(markExplored) }

// Reveal lifts the fog from a disc, within the open rings, and appends the
// newly explored cells to revealed. A site is never half seen: any of its cells
// reveals its Bounds and one cell round them. Nor is a crossing, whose banks
// come with it.
func (w *World) Reveal(centre Point, radius int, revealed []Point) []Point {
	// The limits keep the squares below within a 32-bit int.
	const farthest = 8 * MaxSize
	if radius < 0 || !w.Bounds().Grow(farthest).Contains(centre) {
		return revealed
	}
	radius = min(radius, 2*farthest)
	first := len(revealed)
	for p := range Around(centre, radius).intersect(w.OpenArea()).Cells() {
		// Half a cell more rounds off the single cells at the ends of the axes.
		if d := p.Sub(centre); d.X*d.X+d.Y*d.Y <= radius*radius+radius {
			revealed = w.explore(p, revealed)
		}
	}
	for i := first; i < len(revealed); i++ {
		if owner := w.owner[w.index(revealed[i])]; owner != 0 {
			revealed = w.exploreAround(w.sites[owner-1].Bounds, revealed)
		}
		if span, ok := w.SpanOver(revealed[i]); ok {
			revealed = w.exploreAround(span.Area(), revealed)
		}
	}
	return revealed
}

func (w *World) exploreAround(area Rect, revealed []Point) []Point {
	for p := range area.Grow(1).intersect(w.OpenArea()).Cells() {
		revealed = w.explore(p, revealed)
	}
	return revealed
}

func (w *World) explore(p Point, revealed []Point) []Point {
	g := &w.ground[w.index(p)]
	if g.has(markExplored) {
		return revealed
	}
	g.marks |= markExplored
	w.log.record(p)
	return append(revealed, p)
}
