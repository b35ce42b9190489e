// Package rumourboard puts up the pins that draw the player into the fog, and takes them down.
package rumourboard

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/album"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/env"
	"zooroute/game/internal/route"
	"zooroute/game/rumour"
	"zooroute/world"
)

// Board keeps the player's rumours.
type Board struct {
	*env.Env
	Rules  *rumour.Rules
	Pins   *Pins
	Map    *discovery.Map
	Prizes *album.Prizes

	Following  func(rumour.ID) bool
	Trucks     func() []world.Point // where the player's are
	LostAnimal func(near world.Site) fauna.Animal
	Hidden     func(reserve bool) (world.Landmark, bool) // the nearest; may be nil
}

// PinIfCutOff offers a way to a site that was seen from across the water.
func (b *Board) PinIfCutOff(site world.Site) {
	if b.Map.Knows(site.Index) && !b.Pins.Marks(site.Index) && b.cutOff(site) {
		b.pin(site)
	}
}

// ReviewSites drops the pins of sites that were reached in passing, and keeps one on the nearest
// site that the fog still hides.
func (b *Board) ReviewSites() {
	b.Pins.drop(func(r rumour.Rumour) bool {
		return r.Kind == rumour.Site && b.Map.Knows(r.Site) && !b.Following(r.ID) && !b.cutOff(b.Site(r.Site))
	})
	hidden := b.Map.InOpenRings(false)
	if len(hidden) > 0 && !slices.ContainsFunc(hidden, func(site world.Site) bool { return b.Pins.Marks(site.Index) }) {
		b.pin(slices.MinFunc(hidden, b.Map.NearerHome))
	}
}

// cutOff reports whether no explored way leads to a site. A way to any truck will do, and there
// is one beside a site just found; if there is no way, little is explored around the site.
func (b *Board) cutOff(site world.Site) bool {
	linked := b.World.ZoneCell(world.TruckDepot)
	for _, truck := range b.Trucks() {
		if truck.Distance(site.Gate) < linked.Distance(site.Gate) {
			linked = truck
		}
	}
	_, err := b.Finder.Find(world.Query{From: site.Gate, To: linked, Access: world.ExploredOnly}, route.Whole())
	return err != nil
}

// Reach takes down the pin that a truck has come to, and awards its decoration if it has one.
func (b *Board) Reach(id rumour.ID) rumour.Rumour {
	r, _ := b.Pins.Find(id) // it stays while it is followed
	b.Pins.remove(id)
	b.Announce(event.RumourReached{Rumour: r})
	if r.Kind == rumour.Decoration {
		b.Prizes.Award(album.Item, r.Item)
	}
	return r
}

// Tidy drops the rescues of species that the data no longer has.
func (b *Board) Tidy() {
	b.Pins.drop(func(r rumour.Rumour) bool {
		_, known := b.Bestiary.Find(r.Animal.Species)
		return r.Kind == rumour.Rescue && !known && !b.Following(r.ID)
	})
}

// BreakSilence starts a rumour when nothing new has happened for a while, or when one is wanted
// and there is none. It tells of a lesser landmark while the fog hides one that has no pin.
func (b *Board) BreakSilence(wanted bool) {
	quiet := b.Now()-*b.LastNews >= calendar.Tick(b.Rules.QuietSeconds)*calendar.Second
	if needed := wanted && len(*b.Pins) == 0; !quiet && !needed {
		return
	}
	if b.leadTo(rumour.Landmark) {
		b.NoteNews()
	} else {
		b.Spread()
	}
}

// Spread starts a rumour of a rescue or a decoration, if it finds a place for one. The oldest that
// the player has ignored makes way for it.
func (b *Board) Spread() bool {
	near, cell, ok := b.hidingPlace()
	if !ok {
		return false
	}
	ignored := b.Pins.Clone()
	ignored.drop(func(r rumour.Rumour) bool { return r.Kind == rumour.Site || r.OfLandmark() || b.Following(r.ID) })
	if len(ignored) >= b.Rules.Max {
		b.Pins.remove(ignored[0].ID)
	}
	b.NoteNews()
	if items := b.unclaimedItems(); len(items) > 0 && b.Rand.Chance(b.Rules.DecorationPercent) {
		b.spread(rumour.Rumour{Kind: rumour.Decoration, Cell: cell, Item: items[b.Rand.Intn(len(items))]})
	} else {
		b.spread(rumour.Rumour{Kind: rumour.Rescue, Cell: cell, Animal: b.LostAnimal(near)})
	}
	return true
}

func (b *Board) unclaimedItems() []string {
	claimed := b.Prizes.Of(album.Item)
	for _, r := range *b.Pins {
		claimed = append(claimed, r.Item)
	}
	isClaimed := func(item string) bool { return slices.Contains(claimed, item) }
	return slices.DeleteFunc(slices.Clone(b.Rules.Items), isClaimed)
}

// hidingPlace draws a cell that trucks can reach, near a known site, and in the fog while there is some.
func (b *Board) hidingPlace() (near world.Site, cell world.Point, ok bool) {
	const tries, foggyTries, searches = 48, 32, 3
	w, sites, reach := b.World, b.Map.InOpenRings(true), b.Rules.Reach
	offset := func() int { return b.Rand.Intn(2*reach+1) - reach }
	tooNear := func(site world.Site) bool { return site.Gate.Distance(cell) < reach/2 }
	for try, searched := 0, 0; try < tries && searched < searches && len(sites) > 0; try++ {
		near = sites[b.Rand.Intn(len(sites))]
		cell = near.Gate.Add(world.Point{X: offset(), Y: offset()})
		open := w.Drivable(cell) && w.Crossing(cell) == world.NoCrossing && w.OpenArea().Contains(cell)
		if !open || slices.ContainsFunc(w.Sites(), tooNear) || try < foggyTries && w.Explored(cell) {
			continue
		}
		searched++
		query := world.Query{From: cell, To: near.Gate, Access: world.OpenRingsOnly, Radius: route.DetourFactor * reach}
		if _, err := b.Finder.Find(query, route.Whole()); err == nil {
			return near, cell, true
		}
	}
	return near, cell, false
}

func (b *Board) pin(site world.Site) {
	b.spread(rumour.Rumour{Kind: rumour.Site, Cell: site.Gate, Site: site.Index})
}

func (b *Board) spread(r rumour.Rumour) {
	r.ID = rumour.ID(b.NextID())
	*b.Pins = append(*b.Pins, r)
	b.Emit(event.RumourHeard{Rumour: r})
}
