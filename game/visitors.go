package game

import (
	"cmp"
	"slices"

	"zooroute/game/boost"
	"zooroute/game/fauna"
	"zooroute/game/internal/census"
	"zooroute/game/internal/discovery"
	"zooroute/game/park"
	"zooroute/game/visitors"
	"zooroute/world"
)

func (g *Game) assembleCensus() {
	s := &g.state
	g.census = census.Census{
		Env: &g.env, Rules: &g.rules.Visitors, Round: &s.Census, Scale: &s.Towns, Found: (*discovery.Found)(&s.Found),
		Flows: (*census.Flows)(&s.Flows), Stretches: (*census.Stretches)(&s.Stretches), Growth: g.stories.Growth,
		Exhibits: func(zoo world.SiteIndex) []fauna.Exhibit { return g.Exhibits(g.ZooAt(zoo)) },
		Pull:     func(zoo world.SiteIndex) int { return g.grounds.Pull(g.Rating(g.ZooAt(zoo))) },
		Fame:     func(zoo world.SiteIndex) int { return g.labs.Boost(zoo, boost.Visitors) },
		Riders:   func(city, zoo world.SiteIndex) int64 { return g.lines(g.ZooAt(zoo)).Riders(city) },
	}
}

// Flows lists the visitors who travel each day from cities to zoos.
func (g *Game) Flows() []visitors.Flow { return g.state.Flows }

// Visitors is how many people a zoo receives each day.
func (g *Game) Visitors(z *Zoo) int64 { return g.census.Flows.To(z.Site) }

// Appeal is how strongly a zoo draws visitors.
func (g *Game) Appeal(z *Zoo) (total fauna.Appeal) {
	for _, exhibit := range g.Exhibits(z) {
		total += exhibit.Appeal
	}
	return total
}

// Exhibits explains a zoo's appeal, species by species. The player's animals count with their hearts,
// and only in a pen that a path touches.
func (g *Game) Exhibits(z *Zoo) []fauna.Exhibit {
	if z.IsPlayer() {
		return g.grounds.Exhibits()
	}
	return g.rules.Bestiary.Exhibits(z.Animals)
}

// Population is how many people live in a town, with those that its growth has drawn.
func (g *Game) Population(city world.SiteIndex) int64 { return g.census.Population(city) }

// Wish is what a city's people hope to see this season.
func (g *Game) Wish(city world.SiteIndex) park.Wish { return g.census.Wish(city) }

// Craze is what a city craves this season.
func (g *Game) Craze(city world.SiteIndex) visitors.Craze { return g.census.Craze(city) }

// NextCraze is what a city will crave tomorrow, if a season starts then.
func (g *Game) NextCraze(city world.SiteIndex) (visitors.Craze, bool) {
	return g.census.NextCraze(city)
}

// Rank is a zoo's line in the ranking.
type Rank struct {
	Zoo      *Zoo
	Found    bool // the player has discovered it
	Appeal   fauna.Appeal
	Visitors int64
}

// Ranking compares all the zoos, the most appealing first.
func (g *Game) Ranking() []Rank {
	ranks := make([]Rank, len(g.state.Zoos))
	for i, z := range g.state.Zoos {
		ranks[i] = Rank{Zoo: z, Found: g.Found(z.Site), Appeal: g.Appeal(z), Visitors: g.Visitors(z)}
	}
	slices.SortStableFunc(ranks, func(a, b Rank) int { return cmp.Compare(b.Appeal, a.Appeal) })
	return ranks
}
