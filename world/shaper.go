package world

// style is what sets one of the newer lands apart.
type style struct {
	LandShape
	reach      int    // of the land from its centre, in percent of the map's side
	plate      [2]int // the fewest and most provinces that a plate may grow to
	disorder   int    // how little plates heed the grain
	ranges     int    // percent of the borders between plates that rise
	ridges     int    // and of the seams within one
	rangeWidth int    // in tenths of a cell, on each side of the crest
	outlets    int    // great rivers on the default map
	favourites []Character
}

func styleOf(land Land, cfg Config) style {
	s := style{LandShape: cfg.Lands[land]}
	switch land {
	case Rivers:
		s.reach, s.plate, s.disorder, s.outlets = 56, [2]int{4, 7}, 120, 3
		s.ranges, s.rangeWidth = 40, 24
		s.favourites = []Character{Meadows, Meadows, Woods, Grasslands, Fens, Jungle}
	case Archipelago:
		s.reach, s.plate, s.disorder = 62, [2]int{1, 3}, 90
		s.ridges, s.rangeWidth = 40, 22
		s.favourites = []Character{Meadows, Grasslands, Jungle, Jungle, Woods, Dunes}
	case Highlands:
		s.reach, s.plate, s.disorder, s.outlets = 58, [2]int{1, 3}, 25, 1
		s.ranges, s.rangeWidth = 88, 26
		s.favourites = []Character{Moors, Moors, Woods, Woods, Snows, Meadows}
	}
	return s
}

// shaper makes the terrain of every land but Classic.
type shaper struct {
	*generator
	style style
	salt  uint64

	provinces []province
	province  []uint8 // of each cell
	seams     []seam
	toSeam    distances
	sea       []bool  // the ocean that is not a lake
	sources   []Point // of the rivers
	kept      []Rect  // the ground of the first sites

	corners [2][2]int // the radius of each of the frame's

	lobes, bays, coves, ragged, bluffs noise
	patches                            field
}

func (g *generator) newShaper() *shaper {
	r := &g.rand
	s := &shaper{
		generator: g, style: styleOf(g.land, g.cfg), salt: r.Uint64(),
		lobes: newNoise(r, max(g.size/5, 16)),
		bays:  newNoise(r, 17), coves: newNoise(r, 7), patches: g.newField(g.cfg.Terrain.PatchSize * 3 / 4),
		ragged: newNoise(r, 5), bluffs: newNoise(r, 16),
	}
	for i := range 4 {
		s.corners[i/2][i%2] = (g.size - MinSize) * r.between(12, 42) / 100
	}
	for _, site := range []Site{g.plan.home, g.plan.city, g.plan.rival} {
		s.kept = append(s.kept, site.forecourt())
	}
	s.kept[Home] = s.kept[Home].Grow(1)
	return s
}

func (s *shaper) shape() error {
	s.scatterProvinces()
	s.sinkProvinces()
	s.joinPlates()
	s.fillProvinces()
	s.findSeams()
	s.raiseLand()
	s.dealCharacters()
	s.clothe()
	s.paintFirstScreen()
	s.smooth()
	s.clearHomeGround()
	s.mergeSpecks()
	s.runRivers()
	s.sandShores()
	s.clearHomeGround()
	s.mergeSpecks()
	s.raisePeaks()
	reachable := s.placeCrossings()
	s.raiseCliffs()
	if err := s.drawRegions(reachable); err != nil {
		return err
	}
	return s.checkRivers()
}

func (s *shaper) isKept(p Point) bool {
	return s.kept[0].Contains(p) || s.kept[1].Contains(p) || s.kept[2].Contains(p)
}

// fromHome is the distance from the middle of the first screen, in tenths of a cell, up to a limit.
func (s *shaper) fromHome(p Point, limit int) int {
	if d := p.Sub(s.plan.centre); 100*squared(d) < limit*limit {
		return length(d)
	}
	return limit
}
