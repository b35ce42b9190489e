package census

import (
	"slices"

	"zooroute/game/visitors"
	"zooroute/world"
)

// Keen is how many of a city's people would visit the player each day, if the way were nothing and
// there were no rivals.
func (c *Census) Keen(city world.SiteIndex) (people int64) {
	home := visitors.Destination{Zoo: world.Home, Appeal: c.appealIn(city, world.Home)}
	for _, flow := range c.Rules.Share(c.Site(city), []visitors.Destination{home}) {
		people += flow.Visitors
	}
	return people
}

// Resurvey has a city surveyed next.
func (c *Census) Resurvey(city world.SiteIndex) { c.Round.putFirst(city) }

func (c *Census) riders(city world.SiteIndex) int64 {
	if c.Riders == nil {
		return 0
	}
	return c.Riders(city)
}

// withRiders adds those who come by a line, even from beyond the reach of the others.
func (c *Census) withRiders(city world.SiteIndex, flows []visitors.Flow) []visitors.Flow {
	riders := c.riders(city)
	if riders == 0 {
		return flows
	}
	i := slices.IndexFunc(flows, func(f visitors.Flow) bool { return f.Zoo == world.Home })
	if i < 0 {
		i, flows = len(flows), append(flows, visitors.Flow{City: city, Zoo: world.Home})
	}
	flows[i].Visitors, flows[i].Riders = min(flows[i].Visitors+riders, maxVisitors), riders
	return flows
}
