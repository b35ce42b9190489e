package market

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/world"
)

// localOdds is how much likelier a site is to sell a species of its own land.
// A lab reverses it: it breeds what lives far away.
const localOdds = 6

// Capacity is how many animals a site keeps for sale.
func (rules *Rules) Capacity(site world.Site) int { return rules.Stock + site.Size - 1 }

// PickSpecies draws a species for a site, avoiding those it already has while it can.
// The ring of the farthest site has the best odds, so that a small map lacks nothing.
func (rules *Rules) PickSpecies(
	b *fauna.Bestiary, site world.Site, farthest int, stocked []fauna.SpeciesID, r *world.Rand,
) fauna.SpeciesID {
	row, last := site.Ring, len(rules.RarityWeights)-1
	if site.Type == world.Lab {
		row++
	}
	if row > last || row > 0 && site.Ring == farthest {
		row = last
	}
	odds := rules.RarityWeights[row]
	pick, total := b.Species[0].ID, 0
	for _, s := range b.Species {
		if !s.Sold() {
			continue
		}
		weight := odds[s.Rarity-1]
		if slices.Contains(s.Biomes, site.Biome) != (site.Type == world.Lab) {
			weight *= localOdds
		}
		if slices.Contains(stocked, s.ID) {
			weight = min(weight, 1)
		}
		total += weight
		if weight > 0 && r.Intn(total) < weight {
			pick = s.ID
		}
	}
	return pick
}

// PickAge draws the age of an animal for sale. Labs sell only babies.
func (rules *Rules) PickAge(site world.Site, r *world.Rand) fauna.Age {
	if site.Type == world.Lab || r.Chance(rules.BabyPercent) {
		return fauna.Baby
	}
	return fauna.Adult
}

// PickCoat draws the coat of an animal for sale. Golden coats are only ever bred.
func (rules *Rules) PickCoat(r *world.Rand) fauna.Coat {
	if r.Chance(rules.RareCoatPercent) {
		return fauna.RareCoat
	}
	return fauna.CommonCoat
}

// LooksIn lists the rare looks on sale in a ring. Where the rules name none, it is silver.
func (rules *Rules) LooksIn(ring int) []fauna.Look {
	if looks := slices.Concat(rules.Coats[:min(ring+1, len(rules.Coats))]...); len(looks) > 0 {
		return looks
	}
	return []fauna.Look{fauna.RareCoat.Look()}
}
