package world

// drainage is the way that water would take to the sea from every cell.
type drainage struct {
	flow   []uint8  // an index in directions
	length []uint16 // cells to the sea; 0 if there is no way, and at sea
}

// drain finds the way of least toil to the open sea. Water never enters a cell whose toil is 0.
func (g *generator) drain(toil []uint8) drainage {
	d := drainage{make([]uint8, len(toil)), make([]uint16, len(toil))}
	seen := make([]bool, len(toil))
	// A cell costs the same from every side, so the first way to reach it is the best.
	var buckets [256][]packedPoint
	buckets[0] = g.flood(Point{}, g.Bounds(), seen, nil, func(c ground) bool { return c.biome == Ocean })
	steps := directions()
	for now, queued := uint8(0), len(buckets[0]); queued > 0; now++ {
		for _, packed := range buckets[now] {
			from := packed.unpack()
			for way, step := range &steps {
				p := from.Sub(step)
				if i := g.index(p); g.Contains(p) && !seen[i] && toil[i] != 0 {
					seen[i], d.flow[i], d.length[i] = true, uint8(way), d.length[g.index(from)]+1
					buckets[now+toil[i]] = append(buckets[now+toil[i]], pack(p))
					queued++
				}
			}
		}
		queued -= len(buckets[now])
		buckets[now] = buckets[now][:0]
	}
	return d
}

// plainRivers lays peaks and rivers over the classic terrain.
func (g *generator) plainRivers() {
	toil := make([]uint8, len(g.ground))
	bends := newNoise(&g.rand, 7)
	home := g.plan.home.footprint().union(g.plan.city.footprint()).union(g.plan.rival.footprint()).grow(2)
	for p := range g.Bounds().Cells() {
		if c := g.census(around(p, 1)); c[Mountain] >= 8 && g.Biome(p) == Mountain {
			g.setFeature(g.index(p), featurePeak)
		} else if g.Biome(p) != Ocean && !home.Contains(p) {
			toil[g.index(p)] = uint8(1 + min(abs(bends.at(p))/20, 40))
		}
		if b := g.Biome(p); b != Ocean && b != Beach && b != Marsh && g.census(around(p, 1))[Ocean] > 0 {
			g.features[g.index(p)] |= featureCliff
		}
	}
	d := g.drain(toil)
	var sources []Point
	for p := range g.Bounds().Cells() {
		crowded := false
		for _, s := range sources {
			crowded = crowded || s.Distance(p) < 16
		}
		if crowded || g.Biome(p) != Mountain || d.length[g.index(p)] < 12 {
			continue
		}
		sources = append(sources, p)
		for n := 0; g.Biome(p) != Ocean && g.Barrier(p) != River; n++ {
			f := featureRiver | feature(d.flow[g.index(p)])
			if n == 2 {
				f |= featureFalls
			}
			g.setFeature(g.index(p), f)
			p = p.Add(g.Flow(p))
		}
	}
	for p := range g.Bounds().Cells() {
		for _, kind := range []Crossing{Ford, Pass, PublicFerry} {
			crowded := !g.Crosses(kind, p)
			for _, s := range g.spans {
				crowded = crowded || s.From.Distance(p) < 20
			}
			if !crowded {
				if s, err := g.SpanAt(kind, p, Anywhere); err == nil && s.Length() < 6 {
					_ = g.Open(s)
				}
			}
		}
	}
}
