package worldmap

import (
	"cmp"
	"math"
	"slices"

	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/iso"
	"zooroute/world"
)

// DefaultZoom shows a zoo with its neighbours.
const DefaultZoom = .75

// A site with its pin reaches this far from its heart, on the plane.
const siteBeside, siteAbove, siteBelow = 190, 300, 110

// open frames the player's zoo with the nearest city, where the first order is.
func (m *Map) open() {
	const outskirts = 700 // what the two sites add to the width between their hearts, on the plane
	home := scenery.Heart(m.Game.Site(world.Home))
	city := home
	if cities := m.Game.FoundSites(world.City); len(cities) > 0 {
		city = scenery.Heart(slices.MinFunc(cities, func(a, b world.Site) int {
			return cmp.Compare(home.Distance(scenery.Heart(a)), home.Distance(scenery.Heart(b)))
		}))
	}
	low, high := m.HUD.Clearing(m.Camera)
	room, apart := high.Sub(low).Mul(1/m.Camera.Density()), home.Project().Sub(city.Project())
	fitting := min(room.X/(math.Abs(apart.X)+outskirts), room.Y/(math.Abs(apart.Y)+siteAbove+siteBelow))
	farthest := .5
	if m.HUD.Narrow {
		farthest = .36 // sprites still look solid
	}
	m.Camera.JumpTo(home, min(max(fitting, farthest), DefaultZoom))
	m.Camera.JumpTo(m.framing(city, home), m.Camera.Zoom())
}

// framing is where the camera must look for the interface to leave a point in view, and
// with it as much as fits of the way to another.
func (m *Map) framing(point, towards iso.Ground) iso.Ground {
	low, high := m.HUD.Clearing(m.Camera)
	scale := m.Camera.Scale()
	slack := high.Sub(low).Mul(1 / scale).Sub(iso.Vec{X: 2 * siteBeside, Y: siteAbove + siteBelow}).Mul(.5)
	within := func(v, reach float64) float64 { return math.Copysign(min(math.Abs(v), max(reach, 0)), v) }
	half := towards.Project().Sub(point.Project()).Mul(.5)
	shift := iso.Vec{X: within(half.X, slack.X), Y: within(half.Y, slack.Y) - (siteAbove-siteBelow)/2}
	middle := point.Project().Add(shift)
	offCentre := low.Add(high).Sub(iso.VecOf(m.Camera.Viewport())).Mul(.5 / scale)
	return middle.Sub(offCentre).Unproject()
}

// FlyTo glides the camera to a cell. It sets off on the next update, since the panel that
// opens meanwhile decides how much of the map shows.
func (m *Map) FlyTo(p world.Point) { m.flight = &p }

func (m *Map) takeOff(to world.Point) {
	if m.closeIn(to) {
		return
	}
	from := to
	if quote, ok := m.HUD.Trade.Preview.Quote(); ok && quote.Order.Target == to {
		from = quote.Out.Path[0]
	}
	m.HUD.Glide(m.Camera, m.framing(scenery.Centre(to), scenery.Centre(from)))
}
