package world

import (
	"cmp"
	"errors"
	"slices"
)

// dealCharacters gives every character to some province if there are enough, then more of
// those that this land and this seed favour. The back of the map is cold and the front warm.
func (s *shaper) dealCharacters() {
	r := &s.rand
	dry := make([]int, len(s.provinces))
	for i, g := range s.ground {
		if g.biome != Ocean {
			dry[s.province[i]]++
		}
	}
	type ranked struct{ value, warmth int }
	byWarmth := func(a, b ranked) int { return cmp.Compare(a.warmth, b.warmth) }
	var places, cards []ranked
	tilt := r.between(-7, 7)
	for i, p := range s.provinces {
		s.provinces[i].character = pick(r, s.style.favourites)
		if i != homeProvince && !p.sunk && dry[i] >= leastRegion {
			places = append(places, ranked{i, p.centre.X*(10+tilt) + p.centre.Y*(10-tilt)})
		}
	}
	s.provinces[homeProvince].character = Meadows
	var deck []Character
	craze := Character(r.Intn(CharacterCount))
	for extras := append([]Character{craze, craze, craze}, s.style.favourites...); len(deck) < len(places); {
		deck = append(deck, Woods, Grasslands, Snows, Dunes, Fens, Jungle, Moors)
		for range CharacterCount {
			deck = append(deck, pick(r, extras))
		}
	}
	warmth := [CharacterCount]int{
		Snows: -20, Moors: 20, Woods: 30, Meadows: 45, Fens: 50, Grasslands: 70, Jungle: 80, Dunes: 95,
	}
	for _, c := range deck[:len(places)] {
		cards = append(cards, ranked{int(c), warmth[c] + r.Intn(50)})
	}
	slices.SortStableFunc(places, byWarmth)
	slices.SortStableFunc(cards, byWarmth)
	for i, place := range places {
		s.provinces[place.value].character = Character(cards[i].value)
	}
}

// leastRegion is the fewest cells that are worth a name.
const leastRegion = 200

// drawRegions turns the provinces that kept enough land within reach into regions, each as far as its
// rivers, ranges and shores.
func (s *shaper) drawRegions(reachable func(Point) bool) error {
	depth := slices.Clone(s.toSeam)
	for i, g := range s.ground {
		if !g.open() {
			depth[i] = 0
		}
	}
	s.measure(depth)
	dry, hearts := make([]int, len(s.provinces)), make([]int, len(s.provinces))
	cutOff := 0
	for p := range s.sweep(s.Bounds()) {
		switch i := s.index(p); {
		case !s.ground[i].open() || s.sunkAt(i):
		case !reachable(p):
			cutOff++
		default:
			province := s.province[i]
			if dry[province]++; depth[i] > depth[hearts[province]] {
				hearts[province] = i
			}
		}
	}
	if cutOff > len(s.ground)/50 {
		return errors.New("too much land is out of reach; raise the figures of crossings.longest")
	}
	spread := s.newRegionSpread()
	for i, p := range s.provinces {
		if dry[i] >= leastRegion*3/4 {
			spread.found(p.character, s.pointAt(hearts[i]))
		}
	}
	spread.over(func(from, to int) bool { return s.province[from] == s.province[to] && s.ground[to].open() })
	s.drawn = spread.finish(NewRand(s.seed, regionStream))
	return nil
}
