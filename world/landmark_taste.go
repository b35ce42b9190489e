package world

// setting is the land at and around a cell.
type setting struct {
	under               [BiomeCount]uint8 // the 3 by 3 cells
	near                [BiomeCount]uint8 // the 5 by 5
	river, falls, cliff int               // cells among the 5 by 5
	region              Character
	fromHome            int // in tenths of a cell, up to homeQuiet
}

func (w *World) settingOf(p Point) setting {
	s := setting{fromHome: min(length(p.Sub(w.sites[Home].Gate)), homeQuiet)}
	if w.land != Classic { // whose regions are worked out only when asked for, and follow the biomes
		region, _ := w.RegionAt(p)
		s.region = region.Character
	}
	for y := -2; y <= 2; y++ {
		for x := -2; x <= 2; x++ {
			q := Point{p.X + x, p.Y + y}
			b := w.Biome(q)
			switch f := w.featureAt(q); {
			case f&featureFalls != 0:
				s.falls++
			case f&featureRiver != 0:
				s.river++
			case f&featureCliff != 0:
				s.cliff++
			}
			if s.near[b]++; x*x <= 1 && y*y <= 1 {
				s.under[b]++
			}
		}
	}
	return s
}

// taste is the land that suits a landmark.
type taste struct {
	ground [BiomeCount]int // points for each cell under it
	beside [BiomeCount]int // points for each of a few cells near it
	fussy  int             // those whose land is scarce choose first
}

// likes is a taste without its zeros, which is quicker to try on thousands of spots.
type likes []like

type like struct {
	biome          Biome
	ground, beside int
}

func (t taste) likes() (all likes) {
	for b := range Biome(BiomeCount) {
		if t.ground[b] != 0 || t.beside[b] != 0 {
			all = append(all, like{b, t.ground[b], t.beside[b]})
		}
	}
	return all
}

func (all likes) of(s *setting) (points int) {
	const few = 5
	for _, l := range all {
		points += l.ground*int(s.under[l.biome]) + l.beside*min(int(s.near[l.biome]), few)
	}
	return points
}

// leaning is what a landmark makes of a land's rivers, cliffs and regions.
func leaning(id LandmarkID, s *setting) int {
	in := func(c Character) int {
		if s.region == c {
			return 50
		}
		return 0
	}
	switch id {
	case Waterfall:
		return 70*min(s.falls, 1) + 50*min(s.river+s.falls, 3)
	case Mangrove:
		return 10*min(s.river, 3) + in(Jungle)/2 + in(Fens)/2
	case BambooValley, LostTemple:
		return in(Jungle)
	case AncientWood, Treehouse:
		return in(Woods)
	case StandingStones:
		return in(Moors)
	case Lighthouse:
		return 15 * min(s.cliff, 3)
	case Shipwreck, Lagoon:
		return -15 * min(s.cliff, 3)
	case Oasis:
		return -20 * min(s.river, 3)
	}
	return 0
}

func tasteOf(id LandmarkID) taste {
	type land = [BiomeCount]int
	switch id {
	case BaobabPlain:
		return taste{land{Savanna: 14, Plain: 7}, land{}, 0}
	case Kopje:
		return taste{land{Savanna: 14, Plain: 6, Desert: 6}, land{Mountain: 2}, 1}
	case AncientWood:
		return taste{land{Forest: 14, Plain: 4}, land{}, 0}
	case Waterfall:
		return taste{land{Forest: 10, Plain: 6, Marsh: 4}, land{Mountain: 8}, 6}
	case Lagoon:
		return taste{land{Beach: 12, Marsh: 6, Plain: 4, Savanna: 4}, land{Ocean: 10}, 1}
	case Mangrove:
		return taste{land{Marsh: 14, Beach: 5, Forest: 5}, land{Ocean: 6}, 3}
	case Oasis:
		return taste{land{Desert: 16, Savanna: 6, Beach: 5}, land{Desert: 2}, 4}
	case Canyon:
		return taste{land{Desert: 15, Savanna: 7}, land{Mountain: 4}, 4}
	case BambooValley:
		return taste{land{Forest: 12, Marsh: 7, Plain: 5}, land{Mountain: 5}, 2}
	case LostTemple:
		return taste{land{Forest: 14, Marsh: 8}, land{Marsh: 3, Savanna: 2}, 1}
	case Glacier:
		return taste{land{Tundra: 18, Mountain: 8}, land{Mountain: 3, Ocean: 2}, 5}
	case HotSprings:
		return taste{land{Tundra: 16, Mountain: 5, Forest: 3}, land{Mountain: 2, Forest: 2}, 5}
	case Lighthouse:
		return taste{land{Ocean: 24, Plain: 2, Tundra: 2}, land{Ocean: 4}, 2}
	case Shipwreck:
		return taste{land{Ocean: 18, Beach: 10}, land{Ocean: 4}, 2}
	case Windmill, Balloon:
		return taste{land{Plain: 10, Savanna: 5}, land{}, 0}
	case StandingStones:
		return taste{land{Plain: 9, Tundra: 8}, land{}, 0}
	case Observatory, CrystalCave:
		return taste{land{Plain: 6, Tundra: 6, Desert: 6, Savanna: 6, Forest: 4}, land{Mountain: 12}, 1}
	case Geyser:
		return taste{land{Tundra: 10, Desert: 5, Marsh: 4}, land{Mountain: 2}, 3}
	case Fossil:
		return taste{land{Desert: 10, Savanna: 5}, land{}, 3}
	case Treehouse:
		return taste{land{Forest: 10}, land{Plain: 2}, 0}
	case GiantMushrooms:
		return taste{land{Marsh: 10, Forest: 8}, land{}, 1}
	case StoneHead:
		return taste{land{Savanna: 8, Plain: 7, Beach: 5}, land{Ocean: 4}, 0}
	}
	return taste{}
}
