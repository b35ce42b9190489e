package world

// placeBooths puts toll booths at the street ends of the largest cities, on a bank of some
// crossings, in mountain passes and on isthmuses. The land explored at the start has none,
// so the first trips are free.
func (g *generator) placeBooths() {
	crowded := make([]bool, len(g.ground))
	place := func(p Point) {
		g.ground[g.index(p)].marks |= markBooth
		for q := range Around(p, g.cfg.Sites.BoothSpacing-1).intersect(g.Bounds()).Cells() {
			crowded[g.index(q)] = true
		}
	}
	for _, s := range g.sites {
		if s.Type != City || s.Size < 3 {
			continue
		}
		for _, p := range s.Streets {
			if !s.Bounds.Grow(-1).Contains(p) {
				place(p)
			}
		}
	}
	for _, span := range g.spans {
		if g.rand.Chance(g.cfg.Crossings.TollShare) && !crowded[g.index(span.From)] && !g.rings[0].Contains(span.From) {
			place(span.From)
		}
	}
	reachable := g.reachableWithin(g.Bounds(), 0)
	for p := range g.Bounds().Cells() {
		if i := g.index(p); !reachable[i] || crowded[i] || g.Biome(p) == Mountain || g.Explored(p) {
			continue
		}
		if (g.narrows(p, Point{1, 0}) || g.narrows(p, Point{0, 1})) && g.vacant(p) {
			place(p)
		}
	}
}

// narrows reports whether p is in a short gap between two mountains or two
// waters, with a way through at right angles to across.
func (g *generator) narrows(p, across Point) bool {
	const widest, approach = 4, 4
	left, leftWall := g.openRun(p, across, widest/2+1)
	if left > widest/2 {
		return false
	}
	right, rightWall := g.openRun(p, Point{}.Sub(across), widest-left)
	if leftWall != rightWall || left+1+right > widest {
		return false
	}
	for _, along := range [...]Point{{across.Y, across.X}, {-across.Y, -across.X}} {
		if run, _ := g.openRun(p, along, approach); run < approach {
			return false
		}
	}
	return true
}

// openRun counts, up to limit, the cells beyond p that are neither ocean nor
// mountain, and returns the biome of the last one it looked at.
func (g *generator) openRun(p, step Point, limit int) (run int, last Biome) {
	for ; run < limit; run++ {
		p = p.Add(step)
		if last = g.Biome(p); last == Ocean || last == Mountain {
			break
		}
	}
	return run, last
}
