package visitors

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/world"
)

// Census is the round of surveys in which cities choose where to go.
type Census struct {
	Due   []world.SiteIndex `json:"due,omitempty"` // the cities still to be surveyed, in order
	Shown fauna.Appeal      `json:"shown"`         // the player's appeal, when last looked at
}

// Next takes the first city that is due.
func (c *Census) Next() (city world.SiteIndex, ok bool) {
	if len(c.Due) == 0 {
		return 0, false
	}
	city, c.Due = c.Due[0], c.Due[1:]
	return city, true
}

// PutFirst makes a city the next to be surveyed.
func (c *Census) PutFirst(city world.SiteIndex) {
	others := slices.DeleteFunc(c.Due, func(due world.SiteIndex) bool { return due == city })
	c.Due = slices.Insert(others, 0, city)
}
