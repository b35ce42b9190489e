package game

import (
	"zooroute/game/career"
	"zooroute/game/fleet"
	"zooroute/game/internal/album"
	"zooroute/game/internal/env"
	"zooroute/game/internal/route"
	"zooroute/game/town"
	"zooroute/world"
)

// assemble gives each rule its figures, its part of the state and the others that it calls on. The rules
// hold only pointers into the game, so they are joined in any order, and the state is filled in afterwards.
func assemble(rules *Rules, w *world.World) (*Game, error) {
	towns := town.Survey(w)
	catalogue, err := album.NewCatalogue(rules.Sets, attainable(rules, w, towns))
	if err != nil {
		return nil, err
	}
	track, err := rules.Tracks.Track(career.PlayerTrack)
	if err != nil {
		return nil, err
	}
	g := &Game{
		rules:    rules,
		given:    rules,
		reviewer: fleet.NewReviewer(w, rules.Trucks.ReviewBudget),
		previews: quoteMemory{finder: route.NewFinder(w)},
	}
	s := &g.state
	g.env = env.Env{
		World: w, Finder: route.NewFinder(w), Bestiary: &rules.Bestiary, Calendar: &rules.Calendar,
		Rand: &s.Rand, Tick: &s.Tick, LastNews: &s.LastNews, LastID: &s.LastID,
		Witness: g.noteFirsts,
	}
	g.assembleAlbum(catalogue)
	g.assembleCareer(track.Curve)
	g.assembleCensus()
	g.assembleDiscovery()
	g.assembleGoals()
	g.assembleGrounds()
	g.assembleHappenings()
	g.assembleLabs()
	g.assembleLines(towns)
	g.assembleOrchard()
	g.assembleRequests()
	g.assembleRivals()
	g.assembleRumours()
	g.assembleShelves()
	g.assembleStories(towns)
	g.assembleWilds()
	g.assembleWorks()
	return g, nil
}
