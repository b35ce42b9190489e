package game

import (
	"zooroute/game/work"
	"zooroute/world"
)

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
