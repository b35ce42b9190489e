package town

import (
	"cmp"
	"slices"

	"zooroute/game/park"
	"zooroute/world"
)

const (
	outskirts   = 5  // cells round a town's bounds that count as its land
	harbourside = 3  // the same for the sea, which a port must be seen to touch
	sameAgain   = 30 // what a character loses for each earlier town that has it
	tradeBonus  = 40 // what a good gains in a town whose character it suits
)

// Survey lists a map's towns in the order of their sites. It reads only what never changes, so
// a seed's towns are always the same. The first six make every good between them, and the very
// first makes timber or stone.
func Survey(w *world.World) []Town {
	var towns []Town
	var lands []land
	taken := map[Character]int{}
	for _, site := range w.Sites() {
		if site.Type != world.City {
			continue
		}
		l := landAround(w, site)
		l.character = l.bestCharacter(taken)
		taken[l.character]++
		towns, lands = append(towns, Town{Site: site.Index, Character: l.character}), append(lands, l)
	}
	if len(towns) == 0 {
		return nil
	}
	goods := park.Goods()
	for i, maker := range shareOut(goods, lands[:min(len(lands), len(goods))]) {
		towns[maker].Goods = append(towns[maker].Goods, goods[i])
	}
	for i, l := range lands {
		if towns[i].Goods == nil {
			towns[i].Goods = []park.Good{best(goods, l.yield)}
		}
	}
	return towns
}

// land is what lies around a town.
type land struct {
	share     [world.BiomeCount]int // percent
	coastal   bool
	size      int
	character Character
}

func landAround(w *world.World, site world.Site) land {
	l := land{size: site.Size}
	near, cells := site.Bounds.Grow(harbourside), 0
	for p := range site.Bounds.Grow(outskirts).Cells() {
		l.share[w.Biome(p)]++
		l.coastal = l.coastal || w.Biome(p) == world.Ocean && near.Contains(p)
		cells++
	}
	for biome, n := range l.share {
		l.share[biome] = (100*n + cells - 1) / cells
	}
	return l
}

// bestCharacter is the one that the land suits most, with a taste for those not seen yet.
func (l land) bestCharacter(taken map[Character]int) Character {
	possible := slices.DeleteFunc(Characters(), func(c Character) bool { return l.suits(c) <= 0 })
	return best(possible, func(c Character) int { return min(l.suits(c), 2*sameAgain) - sameAgain*taken[c] })
}

// suits is zero for a character that would look out of place. A university can stand anywhere.
func (l land) suits(c Character) int {
	s := &l.share
	switch c {
	case Port:
		if !l.coastal {
			return 0
		}
		return 20 + 2*s[world.Ocean]
	case Mountain:
		return 4*s[world.Mountain] + s[world.Tundra]
	case Bazaar:
		return max(0, 2*s[world.Desert]+s[world.Savanna]/2-10)
	case Farm:
		return s[world.Plain] + s[world.Savanna]/3 + s[world.Forest]/3
	case Spa:
		return 2*s[world.Marsh] + s[world.Forest]/2 + s[world.Tundra]/3
	}
	return 12 * l.size
}

// yield is how well a town could make a good.
func (l land) yield(good park.Good) int {
	s := &l.share
	switch good {
	case park.Timber:
		return s[world.Forest] + s[world.Plain]/3 + l.trade(Farm)
	case park.Stone:
		return 3*s[world.Mountain] + s[world.Desert]/3 + l.trade(Mountain)
	case park.Bamboo:
		return 2*s[world.Marsh] + s[world.Forest]/2 + l.trade(Spa)
	case park.Ice:
		return 2*s[world.Tundra] + s[world.Mountain] - s[world.Desert] + l.trade(Port)
	case park.Cloth:
		return s[world.Savanna]/2 + s[world.Plain]/3 + l.trade(Bazaar)
	}
	return s[world.Beach] + s[world.Desert]/2 + l.trade(University)
}

func (l land) trade(c Character) int {
	if l.character == c {
		return tradeBonus
	}
	return 0
}

// shareOut gives each good a maker among six lands at most: evenly, and for the best yield in all.
func shareOut(goods []park.Good, lands []land) (makers []int) {
	most := (len(goods) + len(lands) - 1) / len(lands)
	trial, load := make([]int, len(goods)), make([]int, len(lands))
	bestYield := 0
	var deal func(next, yield int)
	deal = func(next, yield int) {
		if next == len(goods) {
			builds := trial[slices.Index(goods, park.Timber)] == 0 || trial[slices.Index(goods, park.Stone)] == 0
			if builds && !slices.Contains(load, 0) && (makers == nil || yield > bestYield) {
				makers, bestYield = slices.Clone(trial), yield
			}
			return
		}
		for i, l := range lands {
			if load[i] < most {
				trial[next] = i
				load[i]++
				deal(next+1, yield+l.yield(goods[next]))
				load[i]--
			}
		}
	}
	deal(0, 0)
	return makers
}

// best is the first of the choices with the highest score.
func best[T comparable](choices []T, score func(T) int) T {
	return slices.MaxFunc(choices, func(a, b T) int { return cmp.Compare(score(a), score(b)) })
}
