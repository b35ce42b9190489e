package view

import (
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/game/work"
	"zooroute/world"
)

type workQueries interface {
	Works() []work.Work
	WorksOpen() bool
	DrivingTime(world.Cost) calendar.Tick
	WorkAt(world.Point) game.BeginWork
	WorkBeside(world.Span) (game.BeginWork, bool)
	WorkGoods(world.Span) []park.Good
	WorkSupply(work.Work) (line.ID, bool)
	DraftWork(game.BeginWork) (work.Work, error)
	BeginWorkQuote(game.BeginWork) *game.WorkQuoting
	BeginProspecting() *game.Prospecting
}

// AllWorks lists the works of every zoo, finished or not, the oldest first.
func (v *Game) AllWorks() []work.Work {
	v.works = append(v.works[:0], v.game.AllWorks()...)
	return v.works
}

// WorkOn finds the player's work under way that has a cell, or has it for a bank.
func (v *Game) WorkOn(p world.Point) (work.Work, bool) {
	for _, w := range v.game.AllWorks() {
		if w.Zoo == world.Home && w.Stage() != work.Finished && work.Ground(w.Span).Contains(p) {
			return w, true
		}
	}
	return work.Work{}, false
}
