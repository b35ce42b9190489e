// Package discovery is what the player knows of the map, and how trucks add to it.
package discovery

import (
	"cmp"
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/internal/env"
	"zooroute/world"
)

// Map is the player's knowledge of the world.
type Map struct {
	*env.Env
	Found   *Found
	Sectors *Sectors

	Report  func(career.Deed) int64
	OnFound func(world.Site)

	revealed []world.Point // scratch
}

// NoteExplored counts all that is out of the fog as known, with no reward.
func (m *Map) NoteExplored() {
	side := sectorsPerSide(m.World)
	*m.Found, *m.Sectors = make(Found, len(m.World.Sites())), make(Sectors, side*side)
	for _, site := range m.World.Sites() {
		(*m.Found)[site.Index] = m.World.Explored(site.Gate)
	}
	for p := range m.World.OpenArea().Cells() {
		if m.World.Explored(p) {
			m.seeSector(p)
		}
	}
}

// LookAround lifts the fog around one of the player's trucks.
func (m *Map) LookAround(p world.Point, sight int) {
	m.revealed = m.World.Reveal(p, sight, m.revealed[:0])
	if len(m.revealed) > 0 {
		m.Report(career.Deed{Verb: career.MapCharted, Quantity: int64(len(m.revealed))})
	}
	for _, cell := range m.revealed {
		newSector := m.seeSector(cell)
		if i, ok := m.World.SiteAt(cell); ok && !m.Knows(i) {
			m.discover(m.Site(i))
		} else if newSector {
			m.Emit(event.ZoneDiscovered{Cell: event.Cell(cell)})
		}
	}
}

func (m *Map) discover(site world.Site) {
	(*m.Found)[site.Index] = true
	m.Announce(event.ZoneDiscovered{Cell: event.Cell(site.Gate), SiteID: site.ID})
	m.Report(career.Deed{Verb: career.SiteFound, Facts: career.Facts{"type": site.Type.String()}})
	m.OnFound(site)
}

func (m *Map) seeSector(p world.Point) (first bool) {
	seen := &(*m.Sectors)[p.Y/sectorSize*sectorsPerSide(m.World)+p.X/sectorSize]
	first, *seen = !*seen, true
	return first
}

// Knows reports whether the player has discovered a site.
func (m *Map) Knows(site world.SiteIndex) bool { return (*m.Found)[site] }

// KnowsAll reports whether no site is left to discover.
func (m *Map) KnowsAll() bool { return !slices.Contains(*m.Found, false) }

// Sites lists the discovered sites of a type, without the player's own zoo.
func (m *Map) Sites(kind world.SiteType) (sites []world.Site) {
	for _, site := range m.World.Sites()[1:] {
		if site.Type == kind && m.Knows(site.Index) {
			sites = append(sites, site)
		}
	}
	return sites
}

// Count is the length of Sites, without the list.
func (m *Map) Count(kind world.SiteType) (count int) {
	for i, found := range *m.Found {
		if found && world.SiteIndex(i) != world.Home && m.World.Sites()[i].Type == kind {
			count++
		}
	}
	return count
}

// Customers are the discovered sites that buy animals and post requests.
func (m *Map) Customers() []world.Site { return slices.Concat(m.Sites(world.City), m.Sites(world.Zoo)) }

// InOpenRings lists the sites there that are known, or those that are not.
func (m *Map) InOpenRings(known bool) []world.Site {
	return slices.DeleteFunc(slices.Clone(m.World.Sites()), func(site world.Site) bool {
		return m.Knows(site.Index) != known || !m.World.OpenArea().Contains(site.Gate)
	})
}

// NearerHome orders two sites by their distance from the player's zoo.
func (m *Map) NearerHome(a, b world.Site) int {
	home := m.Site(world.Home).Gate
	return cmp.Compare(a.Gate.Distance(home), b.Gate.Distance(home))
}
