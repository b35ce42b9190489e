package game

import (
	"zooroute/game/fauna"
	"zooroute/game/internal/arrange"
	"zooroute/game/internal/grounds"
	"zooroute/game/park"
	"zooroute/world"
)

func (g *Game) assembleGrounds() {
	rules := g.rules
	g.grounds = grounds.Grounds{
		Env: &g.env, Rules: &park.Rules{Figures: rules.Park, Kinds: rules.Pieces, Likes: rules.Likes},
		Places: &rules.Zoo.EnclosurePlaces, Record: &g.state.Grounds,
		Terms: g.parkTerms, Report: g.career.Report, Tally: g.Tally,
		Herd:  func() []fauna.Animal { return g.Player().Animals },
		Towns: func() []park.Town { return g.census.Towns(world.Home) },
	}
}

// Park is a zoo's layout. A rival's is arranged when it is first looked at, which takes some milliseconds.
func (g *Game) Park(z *Zoo) park.View {
	if z.IsPlayer() {
		return g.grounds.View()
	}
	return g.grounds.RivalView(g.asRival(z))
}

// FormerPark is the player's park as the last fresh start left it, with its animals.
func (g *Game) FormerPark() (park.View, []fauna.Animal, bool) { return g.grounds.Former() }

// Survey is a day in a zoo's park. It is shared, and only for reading.
func (g *Game) Survey(z *Zoo) *park.Survey {
	if z.IsPlayer() {
		return g.grounds.Survey()
	}
	return g.grounds.RivalSurvey(g.asRival(z), g.census.Towns(z.Site))
}

// Rating is what visitors think of a zoo's park. It multiplies its pull on towns.
func (g *Game) Rating(z *Zoo) park.Rating {
	if z.IsPlayer() {
		return g.grounds.Survey().Rating
	}
	return g.grounds.RivalRating(z.Animals)
}

func (g *Game) asRival(z *Zoo) grounds.Rival {
	r := grounds.Rival{Site: z.Site, Shops: z.Shops, Animals: z.Animals}
	for _, pen := range g.Enclosures(z) {
		r.Pens = append(r.Pens, pen.Habitat)
	}
	return r
}

// countedZoo is what the player's park must hold, by the zoo's counts of enclosures and shops.
func (g *Game) countedZoo() arrange.Zoo {
	z := g.Player()
	zoo := arrange.Zoo{Shops: z.Shops, Prizes: g.parkTerms().Prizes}
	for _, lodgers := range g.keeper(z).Lodgers(g.space(z, 0)) {
		zoo.Pens = append(zoo.Pens, arrange.Tenants{Animals: lodgers})
	}
	return zoo
}

// foundPark arranges the player's park for nothing.
func (g *Game) foundPark(zoo arrange.Zoo) {
	g.grounds.Found(zoo)
	g.countBuildings()
}

// restorePark goes on from a snapshot's park, or arranges one if it has none. What the zoo's counts
// have beyond the park, as a program may set them, is arranged too.
func (g *Game) restorePark(s Snapshot) error {
	if s.predatesParks() {
		g.inheritPark()
		return nil
	}
	if s.Park == nil {
		g.foundPark(g.countedZoo())
		return nil
	}
	if err := g.grounds.Restore(*s.Park); err != nil {
		return err
	}
	g.grounds.Grow(g.Player().Enclosures, g.Player().Shops)
	g.countBuildings()
	return nil
}

// countBuildings keeps the zoo's counts true to its park.
func (g *Game) countBuildings() {
	v := g.grounds.View()
	g.Player().Enclosures, g.Player().Shops = len(v.Pens()), v.Shops()
}

// settle gives the player's newcomers a pen. It follows anything that may have brought or taken an animal.
func (g *Game) settle() { g.grounds.Settle() }

// tendPark sets up new prizes, and lets hearts hurry the births.
func (g *Game) tendPark() {
	z := g.Player()
	g.settle()
	g.grounds.SetUpPrizes()
	for i := range z.Nursery.Litters {
		litter := &z.Nursery.Litters[i]
		if hearts := g.heartsOf(z, z.Parents(*litter)); hearts != litter.Hearts {
			litter.Hurry(g.Now(), hearts, g.rules.Park.HeartHaste)
			g.env.Revise()
		}
	}
}

// heartsOf adds up a pair's hearts. Rivals' animals have none.
func (g *Game) heartsOf(z *Zoo, pair fauna.Pair) int {
	if !z.IsPlayer() {
		return 0
	}
	return g.grounds.Hearts(pair.Female.ID) + g.grounds.Hearts(pair.Male.ID)
}
