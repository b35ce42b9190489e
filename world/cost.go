package world

// Cost is a travel cost in thousandths: a bare plain in fair weather is 1000.
type Cost int64

// tariff is the cost formula worked out for each weather, road and biome.
type tariff struct {
	cost              [Storm + 1][PavedRoad + 1][BiomeCount]Cost
	cheapest, dearest Cost
}

func newTariff(cfg TravelConfig) tariff {
	t := tariff{cheapest: 1 << 62}
	// Speeds stay exact, in millionths and then billionths, so that the cost is
	// rounded only once.
	roadSpeeds := [...]Cost{
		NoRoad:    1000 * 1000,
		WornRoad:  Cost(cfg.RoadSpeed) * 1000,
		PavedRoad: Cost(cfg.RoadSpeed) * Cost(cfg.PavedSpeed),
	}
	skySpeeds := [...]Cost{Clear: 1000, Cloudy: 1000, Rain: 1000, Storm: Cost(cfg.StormSpeed)}
	for weather, skySpeed := range skySpeeds {
		for road, roadSpeed := range roadSpeeds {
			speed := skySpeed * roadSpeed
			for b := Plain; b < BiomeCount; b++ {
				cost := (2*Cost(cfg.Multipliers[b])*1_000_000_000 + speed) / (2 * speed)
				t.cost[weather][road][b] = cost
				t.cheapest, t.dearest = min(t.cheapest, cost), max(t.dearest, cost)
			}
		}
	}
	return t
}

// TravelCost returns what entering p costs with its present road and weather,
// or false where trucks cannot go.
func (w *World) TravelCost(p Point) (Cost, bool) {
	g := w.groundAt(p)
	if !g.drivable() {
		return 0, false
	}
	return w.costOf(g, p), true
}

func (w *World) costOf(g ground, p Point) Cost {
	return w.tariff.cost[w.climate.over(p)][g.road][g.biome]
}
