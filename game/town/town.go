// Package town tells what each city of a map is like and what it makes.
package town

import (
	"slices"

	"zooroute/game/park"
	"zooroute/world"
)

// Character is a town's way of life, which shows in its buildings and its tastes.
type Character string

// The characters.
const (
	Port       Character = "port"
	Mountain   Character = "mountain"
	Bazaar     Character = "bazaar"
	Farm       Character = "farm"
	Spa        Character = "spa"
	University Character = "university"
)

// Characters lists every character.
func Characters() []Character { return []Character{Port, Mountain, Bazaar, Farm, Spa, University} }

// Town is a city of the map.
type Town struct {
	Site      world.SiteIndex
	Character Character
	Goods     []park.Good // one, or several on a map with fewer towns than goods
}

// Makes reports whether the town makes a good.
func (t Town) Makes(good park.Good) bool { return slices.Contains(t.Goods, good) }

// Find looks up the town at a site, in what Survey returned.
func Find(towns []Town, site world.SiteIndex) (Town, bool) {
	i, found := slices.BinarySearchFunc(towns, site, func(t Town, site world.SiteIndex) int {
		return int(t.Site - site)
	})
	if !found {
		return Town{}, false
	}
	return towns[i], true
}
