package view

import (
	"slices"

	"zooroute/world"
)

// Land is a map, read-only.
type Land struct {
	ground
	world *world.World
	sites []world.Site
}

// LandOf is the view of a map.
func LandOf(w *world.World) *Land {
	sites := slices.Clone(w.Sites()) // they never change
	for i := range sites {
		sites[i].Buildings = slices.Clone(sites[i].Buildings)
	}
	return &Land{ground: w, world: w, sites: sites}
}

// ground is the half of world.World that only reads.
type ground interface {
	Land() world.Land
	Seed() int64
	Size() int
	Bounds() world.Rect
	Contains(world.Point) bool

	Rings() int
	OpenRings() int
	Ring(i int) world.Rect
	OpenArea() world.Rect
	Explored(world.Point) bool

	Biome(world.Point) world.Biome
	Weather(world.Point) world.Weather
	Drivable(world.Point) bool
	TravelCost(world.Point) (world.Cost, bool)
	FairCost(world.Point) (world.Cost, bool)
	TollPercent(world.Point) int
	LandPrice(world.Point) int

	Barrier(world.Point) world.Barrier
	Flow(world.Point) world.Point
	Falls(world.Point) bool
	Cliff(world.Point) bool
	Crossing(world.Point) world.Crossing
	Crosses(world.Crossing, world.Point) bool
	Hindered(world.Point) bool
	Spans() []world.Span
	SpanOver(world.Point) (world.Span, bool)
	Regions() []world.Region
	RegionAt(world.Point) (world.Region, bool)

	Road(world.Point) world.Road
	Stretch(world.Point) []world.Point
	Traffic(world.Point) int
	Wear(world.Point) int
	Passage(world.Point) int

	SiteAt(world.Point) (world.SiteIndex, bool)
	Landmarks() []world.Landmark
	Landmark(world.LandmarkID) (world.Landmark, bool)
	LandmarkAt(world.Point) (world.Landmark, bool)
	CounterAt(world.Point) world.Counter
	CounterCell(world.Counter) world.Point
	ZoneAt(world.Point) world.Zone
	ZoneCell(world.Zone) world.Point
}

// Changes visits the cells that have changed since a revision, as world.World.Changes does. It
// is spelt out because a call through an interface would put each frame's visitor on the heap.
func (l *Land) Changes(since world.Revision, visit func(world.Point)) (now world.Revision, complete bool) {
	return l.world.Changes(since, visit)
}

// Sites lists every site, found or not.
func (l *Land) Sites() []world.Site { return l.sites }

// NewRouter finds ways for decoration. Give its searches a budget.
func (l *Land) NewRouter() *world.Router { return world.NewRouter(l.world) }

// Slow reports whether a cell is shown as a slow stretch.
func (l *Land) Slow(p world.Point) bool {
	const slowCost = 1500
	cost, _ := l.TravelCost(p)
	return cost >= slowCost
}
