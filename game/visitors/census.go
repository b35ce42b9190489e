package visitors

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/world"
)

// Census is the round of surveys in which cities choose where to go.
type Census struct {
	Due      []world.SiteIndex `json:"due,omitempty"`      // the cities still to be surveyed, in order
	Shown    fauna.Appeal      `json:"shown"`              // the player's appeal, when last looked at
	Opinions []Opinion         `json:"opinions,omitempty"` // formed since midnight
}

// Opinion is a rival's appeal, as a city sees it for the day.
type Opinion struct {
	City   world.SiteIndex `json:"city"`
	Zoo    world.SiteIndex `json:"zoo"`
	Appeal fauna.Appeal    `json:"appeal"`
}

// Opinion is what a city first thought of a rival today. The takings of the player, who cannot
// see each move of a rival's, then hold still until midnight.
func (c *Census) Opinion(city, zoo world.SiteIndex, present fauna.Appeal) fauna.Appeal {
	for _, formed := range c.Opinions {
		if formed.City == city && formed.Zoo == zoo {
			return formed.Appeal
		}
	}
	c.Opinions = append(c.Opinions, Opinion{city, zoo, present})
	return present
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
