package game

import (
	"cmp"

	"zooroute/game/boost"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/internal/discovery"
	"zooroute/game/ledger"
	"zooroute/world"
)

func (g *Game) assembleDiscovery() {
	s := &g.state
	g.known = discovery.Map{
		Env: &g.env, Found: (*discovery.Found)(&s.Found), Sectors: (*discovery.Sectors)(&s.Sectors),
		Report: g.career.Report,
		OnFound: func(site world.Site) {
			g.rumours.PinIfCutOff(site)
			g.rumours.ReviewSites()
		},
	}
}

// Found reports whether the player has discovered a site.
func (g *Game) Found(site world.SiteIndex) bool { return g.known.Knows(site) }

// FoundSites lists the discovered sites of a type, without the player's own zoo.
func (g *Game) FoundSites(kind world.SiteType) []world.Site { return g.known.Sites(kind) }

// Sight is how far the player's trucks lift the fog, in cells.
func (g *Game) Sight() int {
	const farthest = 32
	return min(g.rules.Trucks.Sight+g.Boost(boost.Sight), farthest)
}

func (g *Game) lookAround(p world.Point) {
	g.album.DriveThrough(p)
	g.known.LookAround(p, g.Sight())
	g.wilds.LookAround()
}

// SendTruck drives a truck to an explored cell and back, lifting the fog on its way.
type SendTruck struct {
	To world.Point `json:"to"`
}

func (c SendTruck) draft(*Game, *Zoo) (Order, error) { return Order{Kind: Explore, Target: c.To}, nil }

func (c SendTruck) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

// ExpandMap opens the next ring of the map.
type ExpandMap struct{}

// RingPrice is the price of the next ring, if there is one.
func (g *Game) RingPrice() (ledger.Coins, bool) {
	prices, open := g.rules.Map.RingPrices, g.env.World.OpenRings()
	return prices[min(open, len(prices))-1], open < g.env.World.Rings()
}

func (ExpandMap) plan(g *Game, z *Zoo) (func(), error) {
	price, ok := g.RingPrice()
	if !ok {
		return nil, refuse(NothingMore)
	}
	return func() {
		g.env.World.OpenNextRing()
		paid := z.Ledger.Pay(g.Now(), ledger.Building, price)
		g.env.Announce(event.MapExpanded{Rings: g.env.World.OpenRings(), Coins: paid})
		g.credit(z, career.MapExpanded)
		g.rumours.ReviewSites()
	}, cmp.Or(g.checkFloats(g.RingFloats()), z.afford(price))
}

// RevealAll opens every ring and lifts all the fog, with no reward. It is for screenshots
// and benchmarks, and is not a command: no player can ask for it.
func (g *Game) RevealAll() {
	for g.env.World.OpenNextRing() {
	}
	g.env.World.Reveal(world.Point{}, 2*g.env.World.Size(), nil)
	g.known.NoteExplored()
	g.wilds.NoteExplored()
	g.rumours.ReviewSites()
	g.env.Revise()
}
