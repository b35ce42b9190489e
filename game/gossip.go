package game

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/internal/route"
	"zooroute/game/rumour"
	"zooroute/world"
)

func (g *Game) spread(r rumour.Rumour) {
	r.ID = rumour.ID(g.nextID())
	g.state.Rumours = append(g.state.Rumours, r)
	g.emit(event.RumourHeard{Rumour: r})
}

func (g *Game) pinned(site world.SiteIndex) bool {
	return slices.ContainsFunc(g.state.Rumours, func(r rumour.Rumour) bool { return r.Kind == rumour.Site && r.Site == site })
}

func (g *Game) pin(site world.Site) {
	g.spread(rumour.Rumour{Kind: rumour.Site, Cell: site.Gate, Site: site.Index})
}

// cutOff reports whether no explored way leads to a site. A way to any truck will do, and
// there is one beside a site just found; if there is none, little is explored around it.
func (g *Game) cutOff(site world.Site) bool {
	linked := g.world.ZoneCell(world.TruckDepot)
	if len(g.state.Zoos) > 0 {
		for _, t := range g.Player().Trucks {
			if t.At.Distance(site.Gate) < linked.Distance(site.Gate) {
				linked = t.At
			}
		}
	}
	_, err := g.finder.Find(world.Query{From: site.Gate, To: linked, Access: world.ExploredOnly}, route.Whole())
	return err != nil
}

// pinIfCutOff offers a way to a site that was seen from across the water.
func (g *Game) pinIfCutOff(site world.Site) {
	if g.Found(site.Index) && !g.pinned(site.Index) && g.cutOff(site) {
		g.pin(site)
	}
}

// reviewSiteRumours drops the pins of sites that were reached in passing, and keeps one
// on the nearest site that the fog still hides.
func (g *Game) reviewSiteRumours() {
	g.state.Rumours = slices.DeleteFunc(g.state.Rumours, func(r rumour.Rumour) bool {
		return r.Kind == rumour.Site && g.Found(r.Site) && !g.Following(r.ID) && !g.cutOff(g.Site(r.Site))
	})
	hidden := slices.DeleteFunc(g.openSites(), func(site world.Site) bool { return g.Found(site.Index) })
	if len(hidden) > 0 && !slices.ContainsFunc(hidden, func(site world.Site) bool { return g.pinned(site.Index) }) {
		g.pin(slices.MinFunc(hidden, g.nearerHome))
	}
}

func (g *Game) openSites() []world.Site {
	return slices.DeleteFunc(slices.Clone(g.world.Sites()), func(site world.Site) bool { return !g.world.OpenArea().Contains(site.Gate) })
}

// breakSilence starts a rumour when nothing new has happened for a while, or when the goal
// asks for one and there is none. The oldest that the player has ignored makes way for it.
func (g *Game) breakSilence() {
	rules, s := &g.rules.Rumours, &g.state
	next, _ := g.nextGoal()
	needed := len(s.Rumours) == 0 && next.Measure == goal.Measure(career.RumourFollowed)
	if !needed && s.Tick-s.LastNews < calendar.Tick(rules.QuietSeconds)*calendar.Second {
		return
	}
	near, cell, ok := g.hidingPlace()
	if !ok {
		return
	}
	ignored := slices.DeleteFunc(slices.Clone(s.Rumours), func(r rumour.Rumour) bool { return r.Kind == rumour.Site || g.Following(r.ID) })
	if len(ignored) >= rules.Max {
		s.Rumours = slices.DeleteFunc(s.Rumours, func(r rumour.Rumour) bool { return r.ID == ignored[0].ID })
	}
	s.LastNews = s.Tick
	if items := g.unclaimedItems(); len(items) > 0 && s.Rand.Chance(rules.DecorationPercent) {
		g.spread(rumour.Rumour{Kind: rumour.Decoration, Cell: cell, Item: items[s.Rand.Intn(len(items))]})
		return
	}
	var held []fauna.SpeciesID
	for _, species := range g.rules.Bestiary.Species {
		if g.Held(string(species.ID)) > 0 {
			held = append(held, species.ID)
		}
	}
	lost := g.animalFor(g.namerFor(g.Player()), &g.rules.Bestiary, near, held)
	g.spread(rumour.Rumour{Kind: rumour.Rescue, Cell: cell, Animal: lost})
}

func (g *Game) unclaimedItems() []string {
	won := g.Decorations()
	return slices.DeleteFunc(slices.Clone(g.rules.Rumours.Items), func(item string) bool {
		return slices.Contains(won, item) || slices.ContainsFunc(g.state.Rumours, func(r rumour.Rumour) bool { return r.Item == item })
	})
}

// hidingPlace draws a cell that trucks can reach, near a known site, and in the fog while there is some.
func (g *Game) hidingPlace() (near world.Site, cell world.Point, ok bool) {
	const tries, foggyTries, searches = 48, 32, 3
	sites := slices.DeleteFunc(g.openSites(), func(site world.Site) bool { return !g.Found(site.Index) })
	r, reach := &g.state.Rand, g.rules.Rumours.Reach
	for try, searched := 0, 0; try < tries && searched < searches && len(sites) > 0; try++ {
		near = sites[r.Intn(len(sites))]
		cell = near.Gate.Add(world.Point{X: r.Intn(2*reach+1) - reach, Y: r.Intn(2*reach+1) - reach})
		crowded := slices.ContainsFunc(g.world.Sites(), func(site world.Site) bool { return site.Gate.Distance(cell) < reach/2 })
		if crowded || !g.world.Drivable(cell) || !g.world.OpenArea().Contains(cell) || try < foggyTries && g.world.Explored(cell) {
			continue
		}
		searched++
		query := world.Query{From: cell, To: near.Gate, Access: world.OpenRingsOnly, Radius: detourFactor * reach}
		if _, err := g.finder.Find(query, route.Whole()); err == nil {
			return near, cell, true
		}
	}
	return near, cell, false
}
