package game

import (
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/world"
)

// sectorSize is the side of the squares that count as zones to discover.
const sectorSize = 16

// Found reports whether the player has discovered a site.
func (g *Game) Found(site world.SiteIndex) bool { return g.state.Found[site] }

// FoundSites lists the discovered sites of a type, without the player's own zoo.
func (g *Game) FoundSites(kind world.SiteType) (sites []world.Site) {
	for _, site := range g.world.Sites() {
		if site.Type == kind && g.trades(g.Player(), site.Index) {
			sites = append(sites, site)
		}
	}
	return sites
}

// customers are the discovered sites that buy animals and post requests.
func (g *Game) customers() []world.Site {
	return slices.Concat(g.FoundSites(world.City), g.FoundSites(world.Zoo))
}

// Offers lists the animals for sale at the discovered sites.
func (g *Game) Offers() (offers []market.Offer) {
	for _, offer := range g.state.Market.Offers {
		if g.Found(offer.Site) {
			offers = append(offers, offer)
		}
	}
	return offers
}

// Counted lists what a counter counts: offers for two of them, sites for the other three.
func (g *Game) Counted(c world.Counter) ([]market.Offer, []world.Site) {
	if c == world.BabiesForSale || c == world.AnimalsForSale {
		babies := c == world.BabiesForSale
		return slices.DeleteFunc(g.Offers(), func(o market.Offer) bool { return (o.Animal.Age == fauna.Baby) != babies }), nil
	}
	return nil, g.FoundSites(countedType(c))
}

func countedType(c world.Counter) world.SiteType {
	return [...]world.SiteType{world.Labs: world.Lab, world.Zoos: world.Zoo, world.Cities: world.City}[c]
}

// Count is the number on a counter's signboard: the length of Counted, without the list.
func (g *Game) Count(c world.Counter) (count int) {
	if c == world.BabiesForSale || c == world.AnimalsForSale {
		for i := range g.state.Market.Offers {
			if o := &g.state.Market.Offers[i]; g.Found(o.Site) && (o.Animal.Age == fauna.Baby) == (c == world.BabiesForSale) {
				count++
			}
		}
		return count
	}
	for i, found := range g.state.Found {
		if found && world.SiteIndex(i) != world.Home && g.world.Sites()[i].Type == countedType(c) {
			count++
		}
	}
	return count
}

// OffersAt lists what a site sells, if the player has discovered it.
func (g *Game) OffersAt(site world.SiteIndex) []market.Offer {
	if !g.Found(site) {
		return nil
	}
	return g.state.Market.At(site)
}

// lookAround lifts the fog around one of the player's trucks.
func (g *Game) lookAround(p world.Point) {
	g.driveThrough(p)
	g.revealed = g.world.Reveal(p, g.Sight(), g.revealed[:0])
	if len(g.revealed) > 0 {
		g.report(career.Deed{Verb: career.MapCharted, Quantity: int64(len(g.revealed))})
	}
	for _, cell := range g.revealed {
		newSector := g.seeSector(cell)
		if i, ok := g.world.SiteAt(cell); ok && !g.state.Found[i] {
			g.discover(g.Site(i))
		} else if newSector {
			g.emit(event.ZoneDiscovered{Cell: event.Cell(cell)})
		}
	}
}

func (g *Game) discover(site world.Site) {
	g.state.Found[site.Index] = true
	g.announce(event.ZoneDiscovered{Cell: event.Cell(site.Gate), SiteID: site.ID})
	g.report(career.Deed{Verb: career.SiteFound, Facts: career.Facts{"type": site.Type.String()}})
	g.pinIfCutOff(site)
	g.reviewSiteRumours()
}

// noteStartingSight counts what a new world shows as known, with no reward.
func (g *Game) noteStartingSight() {
	for _, site := range g.world.Sites() {
		g.state.Found[site.Index] = g.world.Explored(site.Gate)
	}
	for p := range g.world.OpenArea().Cells() {
		if g.world.Explored(p) {
			g.seeSector(p)
		}
	}
}

func (g *Game) seeSector(p world.Point) (first bool) {
	seen := &g.state.Sectors[p.Y/sectorSize*sectorsPerSide(g.world)+p.X/sectorSize]
	first, *seen = !*seen, true
	return first
}

func sectorsPerSide(w *world.World) int { return (w.Size() + sectorSize - 1) / sectorSize }

// RevealAll opens every ring and lifts all the fog, with no reward. It is for screenshots
// and benchmarks, and is not a command: no player can ask for it.
func (g *Game) RevealAll() {
	for g.world.OpenNextRing() {
	}
	g.world.Reveal(world.Point{}, 2*g.world.Size(), nil)
	g.noteStartingSight()
	g.reviewSiteRumours()
	g.revision++
}
