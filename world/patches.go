package world

import "slices"

// smooth gives each cell the biome that holds most of the nine cells round it,
// if one does, which removes spurs and threads.
func (g *generator) smooth() {
	before := slices.Clone(g.ground)
	for p := range g.sweep(g.Bounds().Grow(-1)) {
		var votes [BiomeCount]uint8
		i := g.index(p)
		for row := i - g.size; row <= i+g.size; row += g.size {
			for _, neighbour := range before[row-1 : row+2] {
				if votes[neighbour.biome]++; votes[neighbour.biome] == 5 {
					g.ground[i].biome = neighbour.biome
				}
			}
		}
	}
}

// mergeSpecks hands each patch that is too small to the land it borders most,
// or to the ocean if it borders none.
func (g *generator) mergeSpecks() {
	seen := make([]bool, len(g.ground))
	var patch runs
	for start := range g.sweep(g.Bounds()) {
		if seen[g.index(start)] {
			continue
		}
		biome := g.Biome(start)
		patch = g.fill(start, g.Bounds(), seen, patch[:0], func(c ground) bool { return c.biome == biome })
		if patch.area() >= g.cfg.Terrain.MinPatch {
			continue
		}
		border := g.border(patch)
		if border[biome] > 0 {
			continue // a former speck, now part of a patch already measured
		}
		heir := commonestLand(border)
		for p := range patch.cells {
			g.setBiome(p, heir)
			// Should the heir be a speck too, the two are measured together.
			seen[g.index(p)] = false
		}
	}
}

// border counts the biomes that touch a small patch.
func (g *generator) border(patch runs) (sides [BiomeCount]int) {
	for p := range patch.cells {
		for _, d := range directions() {
			if q := p.Add(d); !patch.contains(q) {
				sides[g.Biome(q)]++
			}
		}
	}
	return sides
}

// commonestLand returns the land biome with the highest count, or Ocean if all
// are zero.
func commonestLand(counts [BiomeCount]int) Biome {
	counts[Ocean] = 0
	return Biome(slices.Index(counts[:], slices.Max(counts[:])))
}

// flood marks as seen, and appends to cells, start and every unseen cell of area
// joined to it by cells that belong.
func (w *World) flood(
	start Point, area Rect, seen []bool, cells []packedPoint, belongs func(ground) bool,
) []packedPoint {
	seen[w.index(start)] = true
	cells = append(cells, pack(start))
	for next := len(cells) - 1; next < len(cells); next++ {
		from := cells[next].unpack()
		i := w.index(from)
		join := func(inside bool, i, x, y int) {
			if inside && !seen[i] && belongs(w.ground[i]) {
				seen[i] = true
				cells = append(cells, pack(Point{x, y}))
			}
		}
		join(from.X+1 < area.Max.X, i+1, from.X+1, from.Y)
		join(from.Y+1 < area.Max.Y, i+w.size, from.X, from.Y+1)
		join(from.X > area.Min.X, i-1, from.X-1, from.Y)
		join(from.Y > area.Min.Y, i-w.size, from.X, from.Y-1)
	}
	return cells
}
