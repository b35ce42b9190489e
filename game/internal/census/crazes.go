package census

import (
	"zooroute/game/event"
	"zooroute/game/visitors"
	"zooroute/world"
)

// Craze is what a city craves this season.
func (c *Census) Craze(city world.SiteIndex) visitors.Craze { return c.crazeOn(city, c.Date().Day) }

// NextCraze is what a city will crave tomorrow, if a season starts then.
func (c *Census) NextCraze(city world.SiteIndex) (visitors.Craze, bool) {
	if tomorrow := c.Date().Day + 1; tomorrow%c.Calendar.SeasonDays == 0 {
		return c.crazeOn(city, tomorrow), true
	}
	return visitors.Craze{}, false
}

// AnnounceCrazes tells, a day ahead, of those of the known cities that send the player visitors.
func (c *Census) AnnounceCrazes() {
	for _, flow := range *c.Flows {
		if flow.Zoo != world.Home || !(*c.Found)[flow.City] {
			continue
		}
		if craze, ok := c.NextCraze(flow.City); ok {
			c.Emit(event.CrazeAnnounced{City: flow.City, Craze: craze})
		}
	}
}

func (c *Census) crazeOn(city world.SiteIndex, day int) visitors.Craze {
	return visitors.CrazeOf(c.Bestiary, c.World.Seed(), city, day/c.Calendar.SeasonDays)
}
