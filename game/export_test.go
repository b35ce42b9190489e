package game

import (
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/game/work"
	"zooroute/sets"
	"zooroute/world"
)

// State lets tests set a scene that would take hours of play.
func (g *Game) State() *State { return &g.state }

// Audit is the check that Restore makes.
func (g *Game) Audit() error { return g.audit() }

// Adopt puts an adult in the player's zoo.
func (g *Game) Adopt(species fauna.SpeciesID, sex fauna.Sex, coat fauna.Coat) fauna.Animal {
	a := fauna.Animal{Species: species, Sex: sex, Age: fauna.Adult, Coat: coat}
	a = keeper.NewAnimal(&g.env, g.namer(g.Player()), a)
	g.Player().Animals = append(g.Player().Animals, a)
	g.settle()
	return a
}

// Earn gives the player experience, as a set's reward would.
func (g *Game) Earn(points int64) {
	g.album.Grant(sets.Reward{Kind: RewardPoints, Reference: career.PlayerTrack, Quantity: points})
}

// EarnPermit raises the permits' track by a level.
func (g *Game) EarnPermit() {
	for want := g.Permits().InHand + 1; g.Permits().InHand < want && g.Permits().Span > 0; {
		g.career.Report(career.Deed{Verb: career.ResidentSighted, Quantity: 5})
	}
}

// Commands is the table of the codec.
var Commands = commands

// Examined counts the cells that all the game's searches have looked at, reviews of routes aside.
func (g *Game) Examined() int { return g.env.Finder.Examined() + g.previews.finder.Examined() }

// Rearrange replaces the player's park by one with some enclosures, as for a save that has none.
func (g *Game) Rearrange(enclosures int) {
	g.Player().Enclosures = enclosures
	zoo := g.countedZoo()
	zoo.New = true
	g.foundPark(zoo)
}

// DoFor carries out a command of any zoo's.
func (g *Game) DoFor(z *Zoo, c Command) error { return g.doFor(z, c) }

// Chart lifts the fog from the open rings.
func (g *Game) Chart() {
	g.env.World.Reveal(world.Point{}, 2*g.env.World.Size(), nil)
	g.known.NoteExplored()
}

// FinishWorks builds every work at once, and has the towns hear of it.
func (g *Game) FinishWorks() {
	hurried := g.works
	hurried.Supplied = func(work.Work) bool { return true }
	for len(g.works.Yards(world.Home)) > 0 {
		hurried.WorkAnHour()
	}
	g.census.Finish()
}

// Glimpse lifts the fog around a cell, as a truck does from across the water.
func (g *Game) Glimpse(p world.Point) { g.known.LookAround(p, 1) }
