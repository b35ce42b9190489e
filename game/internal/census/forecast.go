package census

import (
	"slices"

	"zooroute/game/visitors"
	"zooroute/world"
)

// WaysChanged has every city look again at its way to each zoo.
func (c *Census) WaysChanged() {
	opinions := c.Round.Opinions // of the rivals, which hold until midnight
	c.BeginRound()
	c.Round.Opinions = opinions
}

// KnownZoos lists the gates of the found zoos within reach of the city at a gate. It is empty unless the
// player's is among them.
func (c *Census) KnownZoos(gate world.Point) (gates []world.Point) {
	city, ok := c.World.SiteAt(gate)
	if !ok || c.Site(city).Type != world.City || !c.inReach(c.Site(city), c.Site(world.Home)) {
		return nil
	}
	for _, zoo := range c.World.Sites() {
		if zoo.Type == world.Zoo && (*c.Found)[zoo.Index] && c.inReach(c.Site(city), zoo) {
			gates = append(gates, zoo.Gate)
		}
	}
	return gates
}

// Forecast is how many would come to the player each day from the city at a gate, if these were its ways to
// KnownZoos. It changes nothing.
func (c *Census) Forecast(gate world.Point, ways []world.Route) int64 {
	city, _ := c.World.SiteAt(gate)
	asked := *c
	asked.Round = &Round{Opinions: slices.Clone(c.Round.Opinions)}
	var zoos []visitors.Destination
	for _, way := range ways {
		if len(way.Path) > 0 {
			zoo, _ := c.World.SiteAt(way.Path[len(way.Path)-1])
			zoos = append(zoos, asked.destination(city, zoo, way))
		}
	}
	return Flows(c.share(c.Site(city), zoos)).To(world.Home)
}
