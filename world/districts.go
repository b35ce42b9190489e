package world

// regionSide is about how many cells a region is across. It grows with the map, whose
// regions must stay few enough to be told apart.
func regionSide(size int) int { return 22 + size/16 }

// deriveRegions gives regions to a land that was made without. They come from the seed and
// the biomes alone, so they are not saved.
func (w *World) deriveRegions() regionMap {
	r := NewRand(w.seed, regionStream)
	m := regionMap{cells: make([]uint8, len(w.ground))}
	var queue []packedPoint
	across := max((w.size+regionSide(w.size)/2)/regionSide(w.size), 1)
	for square := range (Rect{Max: Point{across, across}}).Cells() {
		corner := func(p Point) Point { return Point{p.X * w.size / across, p.Y * w.size / across} }
		area := Rect{corner(square), corner(square.Add(Point{1, 1}))}
		census := w.census(area)
		if 3*census[Ocean] > 2*area.area() {
			continue
		}
		character, biome := characterOf(census, area.Min.X+area.Min.Y > w.size)
		queue = append(queue, pack(w.thickOf(biome, area, &r)))
		m.list = append(m.list, Region{Character: character, Heart: queue[len(queue)-1].unpack()})
		m.cells[w.index(m.list[len(m.list)-1].Heart)] = uint8(len(m.list))
	}
	for p := range w.Bounds().Cells() {
		// A map of nothing but islets is one region.
		if len(m.list) == 0 && w.Biome(p) != Ocean {
			m.list, queue, m.cells[w.index(p)] = []Region{{Heart: p}}, []packedPoint{pack(p)}, 1
		}
	}
	w.completeRegions(&m, queue, r)
	return m
}

// characterOf returns what stands out in a census, and the biome that shows it.
func characterOf(census [BiomeCount]int, warm bool) (Character, Biome) {
	// Common biomes must cover more to give their name.
	weights := [BiomeCount]int{Plain: 4, Savanna: 6, Forest: 6, Tundra: 7, Beach: 1, Desert: 9, Marsh: 11, Mountain: 9}
	for b := range census {
		census[b] *= weights[b]
	}
	biome := commonestLand(census)
	if biome == Forest && warm {
		return Jungle, biome
	}
	characters := [BiomeCount]Character{
		Savanna: Grasslands, Forest: Woods, Tundra: Snows, Beach: Dunes, Desert: Dunes, Marsh: Fens, Mountain: Moors,
	}
	return characters[biome], biome
}

// thickOf returns a cell of a biome near the middle of an area that has some.
func (w *World) thickOf(biome Biome, area Rect, r *Rand) (best Point) {
	slack := area.width() / 5
	aim := area.Min.Add(Point{area.width()/2 + r.between(-slack, slack), area.height()/2 + r.between(-slack, slack)})
	nearest := 2 * MaxSize
	for p := range area.Cells() {
		if d := p.Distance(aim); d < nearest && w.Biome(p) == biome {
			best, nearest = p, d
		}
	}
	return best
}

// completeRegions spreads the regions from the queued cells, first as far as the next barrier
// or shore and then over everything, and names them.
func (w *World) completeRegions(m *regionMap, queue []packedPoint, r Rand) {
	steps := directions()
	for _, anywhere := range [...]bool{false, true} {
		for next := 0; next < len(queue); next++ {
			from := queue[next].unpack()
			for _, d := range &steps {
				p := from.Add(d)
				if i := w.index(p); w.Contains(p) && m.cells[i] == 0 && (anywhere || w.ground[i].open()) {
					m.cells[i] = m.cells[w.index(from)]
					queue = append(queue, pack(p))
				}
			}
		}
	}
	for i, g := range w.ground {
		if g.biome == Ocean {
			m.cells[i] = 0
		}
	}
	names := namer{cfg: w.cfg.Names, rand: r, used: make(map[string]bool)}
	for _, s := range w.sites {
		names.used[s.Name] = true
	}
	for i := range m.list {
		m.list[i].Index, m.list[i].Name = RegionIndex(i), names.next()
	}
}
