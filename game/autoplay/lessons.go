package autoplay

import (
	"slices"

	"zooroute/game"
	"zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/game/park"
)

// learns does what the goal card asks for in the park.
func (p *player) learns() bool {
	if p.style == Trader {
		return false
	}
	pens := p.park().Pens()
	switch p.Goal().Measure {
	case goal.Measure(career.HeartWon), goal.Hearts:
		return slices.ContainsFunc(pens, func(pen park.Pen) bool {
			furnish := game.FurnishPen{Pen: pen.ID}
			return len(p.Preview(furnish).Hearts) > 0 && p.try(furnish)
		})
	case goal.Measure(career.PenDrawn):
		return p.drawsPen(smallPen)
	case goal.Measure(career.PathLaid):
		return slices.ContainsFunc(pens, p.rings)
	case goal.Plots:
		return p.buysPlot()
	}
	return false
}

func (p *player) goalAsksFor(c game.Command) bool {
	var verb career.Verb
	switch c.(type) {
	case game.BuyTruck:
		verb = career.TruckBought
	case game.BuildShop:
		verb = career.ShopBuilt
	case game.ExpandMap:
		return p.Goal().Measure == goal.Measure(career.MapExpanded) || p.Goal().Measure == goal.Species
	case game.ExtendNursery:
		verb = career.NurseryExtended
	case game.Research:
		verb = career.ResearchFinished
	case game.RunLine:
		verb = career.LineOpened
	case game.Pave:
		verb = career.RoadPaved
	}
	return p.Goal().Measure == goal.Measure(verb)
}
