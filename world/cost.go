package world

import "cmp"

// Cost is a travel cost in thousandths: a bare plain in fair weather is 1000.
type Cost int64

// surface is what sets a cell's multiplier: a biome, a crossing or a hindered crossing.
type surface uint8

const surfaceCount = BiomeCount + 2*CrossingCount

func (g ground) surface() surface {
	switch {
	case g.crossing == NoCrossing:
		return surface(g.biome)
	case g.has(markHindered):
		return BiomeCount + CrossingCount + surface(g.crossing)
	}
	return BiomeCount + surface(g.crossing)
}

// multipliers is 0 for the surfaces that no drivable cell has.
func multipliers(cfg Config) (table [surfaceCount]Cost) {
	for b := Plain; b < BiomeCount; b++ {
		table[b] = Cost(cfg.Travel.Multipliers[b])
	}
	for c := Ford; c < CrossingCount; c++ {
		usual := Cost(cmp.Or(cfg.Crossings.Multipliers[c], cfg.Travel.Multipliers[Mountain]))
		table[BiomeCount+c] = usual
		table[BiomeCount+CrossingCount+c] = usual * Cost(max(cfg.Crossings.Hindered, 1000)) / 1000
	}
	return table
}

// tariff is the cost formula worked out for each weather, road and surface.
type tariff struct {
	multipliers       [surfaceCount]Cost
	cost              [Storm + 1][PavedRoad + 1][surfaceCount]Cost
	cheapest, dearest Cost
}

func newTariff(config Config) tariff {
	t, cfg := tariff{multipliers: multipliers(config), cheapest: 1 << 62}, config.Travel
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
			for on, multiplier := range t.multipliers {
				if multiplier == 0 {
					continue
				}
				cost := (2*multiplier*1_000_000_000 + speed) / (2 * speed)
				t.cost[weather][road][on] = cost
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
	return w.tariff.cost[w.climate.over(p)][g.road][g.surface()]
}

// FairCost is [World.TravelCost] as if no storm were over p.
func (w *World) FairCost(p Point) (Cost, bool) {
	g := w.groundAt(p)
	if !g.drivable() {
		return 0, false
	}
	return w.tariff.cost[Clear][g.road][g.surface()], true
}
