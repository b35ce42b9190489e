package world

// clothe gives the land its ranges, and between them the biomes of each province's character.
func (s *shaper) clothe() {
	toCrest := s.unmeasured()
	for _, seam := range s.seams {
		if s.rises(seam) {
			toCrest[seam.cell] = 0
		}
	}
	s.measure(toCrest)
	rough := s.newField(5)
	for p := range s.sweep(s.Bounds()) {
		i := s.index(p)
		if s.ground[i].biome == Ocean {
			continue
		}
		ragged := int(rough[i])
		// Ranges taper off before the first ring, which needs its room.
		crest := int(toCrest[i]) + (200-s.fromHome(p, 200))/2
		if crest < 80 && crest < max(s.style.rangeWidth+ragged/50-s.bays.at(p)/55, 15) {
			s.ground[i].biome = Mountain
		} else {
			s.ground[i].biome = s.provinces[s.province[i]].character.biome(int(s.patches[i]) + ragged/6)
		}
	}
}

func (s *shaper) rises(seam seam) bool {
	switch a, b := s.provinces[seam.here], s.provinces[seam.beyond]; {
	case a.sunk || b.sunk:
		return false
	case a.plate != b.plate:
		return s.luck(a.plate, b.plate) < s.style.ranges
	}
	return s.luck(seam.here, seam.beyond) < s.style.ridges
}

// biome is what grows in a region of this character, where a noise has some value.
func (c Character) biome(patch int) Biome {
	mix := [CharacterCount]struct {
		usual, low, high Biome
		below, above     int
	}{
		Meadows:    {Plain, Savanna, Forest, -600, 330},
		Grasslands: {Savanna, Desert, Plain, -560, 480},
		Woods:      {Forest, Plain, Marsh, -350, 700},
		Jungle:     {Forest, Savanna, Marsh, -650, 300},
		Fens:       {Marsh, Plain, Forest, -280, 450},
		Dunes:      {Desert, Mountain, Savanna, -620, 500},
		Snows:      {Tundra, Mountain, Forest, -680, 420},
		Moors:      {Plain, Mountain, Tundra, -450, 250},
	}[c]
	switch {
	case patch < mix.below:
		return mix.low
	case patch > mix.above:
		return mix.high
	}
	return mix.usual
}

// paintFirstScreen puts peaks and woods behind the zoo, savanna to one side, and in front
// the water that the land is known for. A river comes later.
func (s *shaper) paintFirstScreen() {
	r := &s.rand
	s.disc(s.ragged, Plain, s.plan.centre, 95)
	s.disc(s.ragged, Forest, s.nearGate(-11, -5), r.between(38, 50))
	s.disc(s.ragged, Forest, s.nearGate(4, -11), r.between(35, 48))
	s.disc(s.ragged, Savanna, s.nearGate(8, 3), r.between(42, 55))
	for _, at := range [...]Point{{-7, -10}, {-5, -11}, {-3, -13}} {
		s.disc(s.ragged, Mountain, s.plan.home.Gate.Add(at), r.between(28, 36))
	}
	switch s.land {
	case Archipelago:
		s.disc(s.ragged, Ocean, s.nearGate(0, 10), r.between(52, 60))
	case Highlands:
		s.disc(s.ragged, Ocean, s.nearGate(-1, 7), r.between(34, 42))
		s.disc(s.ragged, Ocean, s.nearGate(1, 10), r.between(28, 38))
	}
}

// raisePeaks closes the mountains, all but a rim of foothills.
func (s *shaper) raisePeaks() {
	high := func(i int) bool { return s.ground[i].biome == Mountain || s.ground[i].biome == Ocean }
	for i, g := range s.ground {
		if g.biome == Mountain && s.features[i] == 0 && high(i-1) && high(i+1) && high(i-s.size) && high(i+s.size) {
			s.setFeature(i, featurePeak)
		}
	}
}
