package census

import (
	"cmp"
	"slices"

	"zooroute/game/park"
	"zooroute/world"
)

// wishStreams keeps the wishes apart from every other random stream of a seed.
const wishStreams = 1 << 61

// Wish is what a city's people hope to see this season. It depends on nothing that is saved.
func (c *Census) Wish(city world.SiteIndex) park.Wish {
	r := world.NewRand(c.World.Seed(), wishStreams|uint64(city)<<32|uint64(c.season()))
	return park.Wishes()[r.Intn(len(park.Wishes()))]
}

func (c *Census) season() int { return c.Date().Day / c.Calendar.SeasonDays }

// Towns lists the cities within reach of a zoo, the nearest first.
func (c *Census) Towns(zoo world.SiteIndex) []park.Town {
	if last := c.towns; last.list != nil && zoo == world.Home && last.season == c.season() {
		return last.list
	}
	home, towns := c.Site(zoo), []park.Town{}
	for _, site := range c.World.Sites() {
		if site.Type == world.City && c.inReach(site, home) {
			towns = append(towns, park.Town{Site: site.Index, Wish: c.Wish(site.Index), Craze: c.Craze(site.Index)})
		}
	}
	slices.SortStableFunc(towns, func(a, b park.Town) int {
		return cmp.Compare(c.Site(a.Site).Gate.Distance(home.Gate), c.Site(b.Site).Gate.Distance(home.Gate))
	})
	if zoo == world.Home {
		c.towns = townList{c.season(), towns}
	}
	return towns
}

// townList remembers the player's towns, which are asked for in every frame.
type townList struct {
	season int
	list   []park.Town
}
