package world

// raiseLand makes plain of all that is clear of the sunk provinces, the straits and the edge.
func (s *shaper) raiseLand() {
	const widestStrait = 42 // on each side of its seam
	toWater := s.unmeasured()
	for _, seam := range s.seams {
		if a, b := s.provinces[seam.here].plate, s.provinces[seam.beyond].plate; s.land == Archipelago && a != b {
			toWater[seam.cell] = int16(4 + s.luck(a, b)*(widestStrait-20)/100)
		}
	}
	for i := range toWater {
		if s.sunkAt(i) {
			toWater[i] = widestStrait - 4
		}
	}
	s.measure(toWater)
	for p := range s.sweep(s.Bounds().Grow(-1)) {
		i := s.index(p)
		if s.sunkAt(i) {
			if s.islet(p) && s.fromEdge(p) > 0 {
				s.ground[i].biome = Plain
			}
			continue
		}
		inland := min(int(toWater[i])-widestStrait, s.fromEdge(p))
		if inland < 70 {
			inland += s.bays.at(p)/22 + s.coves.at(p)/40
		}
		// The first ring needs land, and a strait must not silt up.
		inland += 2 * (170 - s.fromHome(p, 170))
		if channel := toWater[i] <= widestStrait-12 && s.toSeam[i] <= 10; inland >= 0 && !channel {
			s.ground[i].biome = Plain
		}
	}
}

func (s *shaper) sunkAt(i int) bool { return s.provinces[s.province[i]].sunk }

// fromEdge is how far p is inside a rounded frame that leaves the coast room to wander.
func (s *shaper) fromEdge(p Point) int {
	x, y := min(p.X, s.size-1-p.X), min(p.Y, s.size-1-p.Y)
	corner := s.corners[2*p.Y/s.size][2*p.X/s.size]
	inside := 10 * min(x, y)
	if x < corner && y < corner {
		inside = 10*corner - length(Point{corner - x, corner - y})
	}
	// A small map needs all its room for sites.
	if margin := min(s.size-MinSize, 30+s.size/2); inside < 4*margin {
		inside -= margin * max(330+s.lobes.at(p), 0) / 1000
	}
	shallows := max(3-min(x, y), 0)
	return inside - 12 - shallows*shallows*8
}

// islet dots the sunk provinces.
func (s *shaper) islet(p Point) bool {
	sparse := 640
	if s.land == Archipelago {
		sparse = 430
	}
	return s.toSeam[s.index(p)] > 25 && int(s.patches[s.index(p)]) > sparse
}

// cliffy reports whether the coast at p, if there is one, stands high.
func (s *shaper) cliffy(p Point) bool {
	lift := [CharacterCount]int{Moors: 350, Snows: 250, Woods: 80, Fens: -600, Jungle: -100, Dunes: -150}
	height := s.bluffs.at(p) + lift[s.provinces[s.province[s.index(p)]].character]
	const homeBeach = 150
	return height > (50-s.style.CliffPercent)*12 && s.fromHome(p, homeBeach) == homeBeach
}

// sandShores lays beaches, one or two cells deep, where the coast is low and neither marsh nor ice.
func (s *shaper) sandShores() {
	toSea := s.toOcean()
	for p := range s.sweep(s.Bounds()) {
		i := s.index(p)
		if toSea[i] > 20 || toSea[i] > 14 && s.coves.at(p) < 100 {
			continue
		}
		switch s.ground[i].biome {
		case Plain, Savanna, Desert, Forest:
			if !s.cliffy(p) {
				s.ground[i].biome = Beach
			}
		}
	}
}

// raiseCliffs marks the high coasts, but for a cove wherever a ferry lands.
func (s *shaper) raiseCliffs() {
	var landings []Point
	for _, span := range s.spans {
		if span.Kind.Ferry() {
			landings = append(landings, span.From, span.To)
		}
	}
	sea := func(i int) bool { return s.ground[i].biome == Ocean }
	for i, g := range s.ground {
		if sea(i) || g.biome == Beach || g.biome == Marsh || s.features[i]&featureRiver != 0 ||
			!sea(i-1) && !sea(i+1) && !sea(i-s.size) && !sea(i+s.size) {
			continue
		}
		if p := s.pointAt(i); (g.biome == Mountain || s.cliffy(p)) && !within(p, landings, 1) {
			s.features[i] |= featureCliff
		}
	}
}
