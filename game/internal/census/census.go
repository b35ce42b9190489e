// Package census asks the cities where they will go, and so sets every zoo's visitors.
//
// The player's takings move only for reasons that the player can see: at once with the zoo and
// its paving, and at midnight with crazes and rivals. The weather has no part in them.
package census

import (
	"iter"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/env"
	"zooroute/game/internal/route"
	"zooroute/game/visitors"
	"zooroute/world"
)

// Census surveys one city a tick, since each survey costs a search.
type Census struct {
	*env.Env
	Rules     *visitors.Rules
	Round     *Round
	Scale     *Scale
	Flows     *Flows
	Stretches *Stretches
	Found     *discovery.Found

	Exhibits func(zoo world.SiteIndex) []fauna.Exhibit
	Pull     func(zoo world.SiteIndex) int         // percent of its appeal
	Fame     func(zoo world.SiteIndex) int         // percent more visitors
	Growth   func(city world.SiteIndex) int        // percent more people, if set
	Riders   func(city, zoo world.SiteIndex) int64 // brought by lines each day; nil for none

	towns townList
}

// Step surveys the next city that is due.
func (c *Census) Step() {
	if c.Now()%calendar.Second == 0 {
		if shown := c.appeal(world.Home, visitors.Craze{}); shown != c.Round.Shown {
			c.Round.Shown = shown
			c.resurveyHome()
		}
	}
	if len(c.Round.Due) > 0 {
		c.surveyNext()
	}
}

// Finish surveys every city that is due, for a new game.
func (c *Census) Finish() {
	for len(c.Round.Due) > 0 {
		c.surveyNext()
	}
}

// LookNow has the player's cities look again at once.
func (c *Census) LookNow() {
	c.Round.Shown = c.appeal(world.Home, visitors.Craze{})
	c.resurveyHome()
	c.Finish()
}

// BeginRound has every city look afresh, at the rivals too. The player's go first.
func (c *Census) BeginRound() {
	c.Round.Opinions = nil
	for _, site := range c.World.Sites() {
		if site.Type == world.City && !slices.Contains(c.Round.Due, site.Index) {
			c.Round.Due = append(c.Round.Due, site.Index)
		}
	}
	c.resurveyHome()
}

// AddStretch notes a purchase of paving.
func (c *Census) AddStretch(stretch []world.Point) {
	*c.Stretches = append(*c.Stretches, stretch)
	c.resurveyHome()
}

// PavingSpot suggests the road to pave next: one that would add a coach from the known city that
// sends the most visitors.
func (c *Census) PavingSpot() (spot world.Point, ok bool) {
	var most int64
	worn := func(p world.Point) bool { return c.World.Road(p) == world.WornRoad }
	for _, flow := range *c.Flows {
		if flow.Zoo != world.Home || flow.Visitors <= most || flow.Coaches >= c.Rules.MaxCoaches {
			continue
		}
		c.beginSearch(c.Site(flow.City), world.ExploredOnly)
		way, _ := c.Finder.To(c.Site(world.Home).Gate, route.Whole())
		if i := slices.IndexFunc(way.Path, worn); i >= 0 {
			spot, most = way.Path[i], flow.Visitors
		}
	}
	return spot, most > 0
}

func (c *Census) resurveyHome() {
	for _, site := range c.World.Sites() {
		if site.Type == world.City && (c.inReach(site, c.Site(world.Home)) || c.riders(site.Index, world.Home) > 0) {
			c.Round.putFirst(site.Index)
		}
	}
}

func (c *Census) inReach(city, zoo world.Site) bool {
	return city.Gate.Distance(zoo.Gate) <= c.Rules.Reach
}

func (c *Census) beginSearch(city world.Site, access world.Access) {
	radius := route.DetourFactor * c.Rules.Reach
	c.Finder.Begin(world.Query{From: city.Gate, To: city.Gate, Access: access, Radius: radius, FairWeather: true})
}

// waysToZoos yields a city's way to each zoo that its people can visit.
func (c *Census) waysToZoos(city world.Site) iter.Seq2[world.SiteIndex, world.Route] {
	return func(yield func(world.SiteIndex, world.Route) bool) {
		c.beginSearch(city, world.Anywhere)
		for _, zoo := range c.World.Sites() {
			if zoo.Type != world.Zoo || !c.inReach(city, zoo) {
				continue
			}
			if way, err := c.Finder.To(zoo.Gate, route.Whole()); err == nil && !yield(zoo.Index, way) {
				return
			}
		}
	}
}

func (c *Census) surveyNext() {
	city := c.Site(c.Round.Due[0])
	c.Round.Due = c.Round.Due[1:]
	var zoos []visitors.Destination
	for zoo, way := range c.waysToZoos(city) {
		zoos = append(zoos, c.destination(city.Index, zoo, way))
	}
	others := slices.DeleteFunc(*c.Flows, func(f visitors.Flow) bool { return f.City == city.Index })
	*c.Flows = append(others, c.withRiders(city.Index, c.share(city, zoos))...)
	if (*c.Found)[city.Index] {
		c.Revise()
	}
}

// share divides a city's people, as it has grown, among some zoos.
func (c *Census) share(city world.Site, zoos []visitors.Destination) []visitors.Flow {
	rules := *c.Rules
	rules.Population[city.Size-1] = c.Population(city.Index)
	return rules.Share(city, zoos)
}

// Population is how many people live in a city, with those that its growth has drawn.
func (c *Census) Population(city world.SiteIndex) int64 {
	people := c.Rules.Population[c.Site(city).Size-1]
	if *c.Scale != 0 && c.outlying(c.Site(city)) {
		people = people * int64(*c.Scale) / 100
	}
	if c.Growth != nil {
		people += people * int64(c.Growth(city)) / 100
	}
	return people
}

func (c *Census) destination(city, zoo world.SiteIndex, way world.Route) visitors.Destination {
	return visitors.Destination{
		Zoo:       zoo,
		Appeal:    c.appealIn(city, zoo),
		Cost:      way.Cost,
		Stretches: c.Stretches.countOn(c.World, way.Path),
		Crossings: publicCrossings(c.World, way.Path),
		Fame:      c.Fame(zoo),
	}
}

// publicCrossings counts the fords, passes and public ferries on a path.
func publicCrossings(w *world.World, path []world.Point) (count int) {
	last := world.NoCrossing
	for _, cell := range path {
		crossing := w.Crossing(cell)
		if crossing != last && crossing != world.NoCrossing && !crossing.Built() {
			count++
		}
		last = crossing
	}
	return count
}

func (c *Census) appealIn(city, zoo world.SiteIndex) fauna.Appeal {
	appeal := c.appeal(zoo, c.Craze(city))
	if zoo == world.Home {
		return appeal
	}
	return c.Round.opinion(city, zoo, appeal)
}

func (c *Census) appeal(zoo world.SiteIndex, craze visitors.Craze) fauna.Appeal {
	return c.Rules.Appeal(c.Exhibits(zoo), craze).Percent(c.Pull(zoo))
}
