package game

import (
	"zooroute/game/career"
	"zooroute/game/internal/grounds"
)

// predatesParks reports whether a snapshot is of format 1, when a zoo was counts of enclosures and shops.
func (s Snapshot) predatesParks() bool { return s.Park == nil && s.State.Grounds == grounds.Record{} }

// inheritPark arranges the park of such a zoo. Its enclosures took animals by the head, so each place
// that was free gets room for the largest.
func (g *Game) inheritPark() {
	const forPieces = 2 // cells, so that the first gift to an animal moves nobody out
	zoo := g.countedZoo()
	zoo.Inherited = true
	for i, pen := range zoo.Pens {
		var largest int
		for _, s := range g.rules.Bestiary.Species {
			if len(pen.Animals) == 0 || g.rules.Bestiary.Of(pen.Animals[0]).Habitat == s.Habitat {
				largest = max(largest, g.rules.Likes.Of(s).Size)
			}
		}
		zoo.Pens[i].Spare = forPieces + largest*(g.rules.Zoo.EnclosurePlaces-len(pen.Animals))
	}
	g.foundPark(zoo)
	g.state.Grounds.Inherited = g.Tally(career.EnclosureBuilt)
}

// CatchUp does at once what the first minutes would bring to a zoo of format 1, one piece of news after
// another: the landmarks on its explored land, the feats and bushes that it has earned, and the visitors
// that its park draws.
type CatchUp struct{}

func (CatchUp) plan(g *Game, _ *Zoo) (func(), error) {
	return func() {
		for range g.env.World.Landmarks() { // one may lift the fog from another
			g.wilds.LookAround()
		}
		g.tendWilds(false)
		g.tendPark()
		g.unlockBushes()
		g.album.Review()
		g.census.LookNow()
		g.judgeFeats()
		g.goals.Advance()
	}, nil
}
