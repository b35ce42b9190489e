package autoplay

import (
	"slices"

	"zooroute/game"
	"zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/game/park"
)

// goals are those on the card, looked at once for each thought.
func (p *player) goals() []game.Goal {
	if p.offered == nil {
		p.offered = p.Goals()
	}
	return p.offered
}

func (p *player) askedFor(m goal.Measure) bool {
	return slices.ContainsFunc(p.goals(), func(g game.Goal) bool { return g.Measure == m })
}

func (p *player) asked(verb career.Verb) bool { return p.askedFor(goal.Measure(verb)) }

func (p *player) sentTo(place goal.Place) bool {
	return slices.ContainsFunc(p.goals(), func(g game.Goal) bool { return g.Place == place })
}

// learns does what the goal card asks for in the park.
func (p *player) learns() bool {
	if p.style == Trader {
		return false
	}
	return (p.asked(career.HeartWon) || p.askedFor(goal.Hearts)) && slices.ContainsFunc(p.park().Pens(), p.furnishes) ||
		p.asked(career.PenDrawn) && p.drawsPen(smallPen) ||
		p.asked(career.PathLaid) && slices.ContainsFunc(p.park().Pens(), p.rings) ||
		p.askedFor(goal.Plots) && p.buysPlot()
}

// furnishes lets the game add what a pen's animals like, if that wins a heart.
func (p *player) furnishes(pen park.Pen) bool {
	furnish := game.FurnishPen{Pen: pen.ID}
	return len(p.Preview(furnish).Hearts) > 0 && p.try(furnish)
}

func (p *player) goalAsksFor(c game.Command) bool {
	var verb career.Verb
	switch c.(type) {
	case game.BuyTruck:
		verb = career.TruckBought
	case game.BuildShop:
		verb = career.ShopBuilt
	case game.ExpandMap:
		return p.asked(career.MapExpanded) || p.askedFor(goal.Species)
	case game.ExtendNursery:
		verb = career.NurseryExtended
	case game.Research:
		verb = career.ResearchFinished
	case game.RunLine:
		verb = career.LineOpened
	case game.Pave:
		verb = career.RoadPaved
	}
	return p.asked(verb)
}
