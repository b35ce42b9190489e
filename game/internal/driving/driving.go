// Package driving is what the land does to trucks: their legs, their speed, tolls and storms.
// It knows where a truck is going, but not why.
package driving

import (
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/env"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Rules are the figures of travel.
type Rules struct {
	Speed        world.Cost     `json:"speed"` // thousandths of a plain cell each second
	Capacity     int            `json:"capacity"`
	Sight        int            `json:"sight"`
	LoadSeconds  int            `json:"load_seconds"`
	Wear         ledger.Coins   `json:"wear"`
	Prices       []ledger.Coins `json:"prices"` // of the second truck, the third...
	MaxQueue     int            `json:"max_queue"`
	ReviewBudget int            `json:"review_budget"` // cells searched each tick for better routes
}

// Driver drives the trucks of one zoo.
type Driver struct {
	*env.Env
	Rules *Rules
	Zoo   world.SiteIndex
	Boost int // percent more speed

	via  fleet.Waypoint
	fair bool
}

// Access keeps the player's trucks, and only them, out of the fog.
func (d Driver) Access() world.Access {
	if d.Zoo == world.Home {
		return world.ExploredOnly
	}
	return world.Anywhere
}

// Gate is where the zoo's animals arrive.
func (d Driver) Gate() world.Point { return d.Site(d.Zoo).Gate }

// Depot is where its trucks park.
func (d Driver) Depot() world.Point { return Depot(d.World, d.Zoo) }

// Depot is where a zoo's trucks park.
func Depot(w *world.World, zoo world.SiteIndex) world.Point {
	if zoo == world.Home {
		return w.ZoneCell(world.TruckDepot)
	}
	return w.Sites()[zoo].Gate
}

// Speed is what a truck drives each tick.
func (d Driver) Speed() world.Cost {
	return d.Rules.Speed * world.Cost(100+d.Boost) / 100 / world.Cost(calendar.Second)
}

// Time is how long a truck takes to drive a cost.
func (d Driver) Time(cost world.Cost) calendar.Tick {
	return calendar.Tick((cost + d.Speed() - 1) / d.Speed())
}

// LoadTime is how long a truck stands at the end of its way.
func (d Driver) LoadTime() calendar.Tick { return calendar.Tick(d.Rules.LoadSeconds) * calendar.Second }

// Tolls is due for entering some cells with a load. It is charged on each animal, so that
// sharing a truck changes no quote.
func (d Driver) Tolls(load []fauna.Animal, cells ...world.Point) (due ledger.Coins) {
	for _, p := range cells {
		if percent := d.World.TollPercent(p); percent > 0 {
			for _, a := range load {
				due += max(1, d.Bestiary.Price(a).Percent(percent))
			}
		}
	}
	return due
}

// Validate is a drive's part in the audit of a snapshot.
func Validate(f audit.Field, d fleet.Drive) {
	f.Cell("at", d.At)
	f.Path("ahead", append([]world.Point{d.At}, d.Ahead...))
	audit.Between(f, "needed", d.Needed, 0, 1<<30)
	audit.Between(f, "progress", d.Progress, 0, d.Needed)
	audit.Between(f, "review", d.Review, fleet.UpToDate, fleet.ReviewNearby)
	audit.Between(f, "detours", d.Detours, 0, audit.MaxCount)
	f.Require(d.Needed == 0 || !d.Arrived(), "needed", "the truck is on its way to no cell")
	f.Require(!d.Via.Set || d.Via.Index(d.Ahead) >= 0, "via", "it is not on the route")
}
