package autoplay

import (
	"slices"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fair"
	"zooroute/game/goal"
	"zooroute/game/internal/grid"
	"zooroute/game/park"
	"zooroute/world"
)

// opensFair holds the Fair once, as soon as it can be.
func (p *player) opensFair() bool {
	_, held := p.Firsts()[game.FirstFinale]
	return !held && p.try(game.OpenFair{})
}

// seeksFloats does for each feat what no other habit would. Casual waits until the goal card asks.
func (p *player) seeksFloats() bool {
	const period = 32 * calendar.Second
	if p.Now()%period != 0 || p.style == Trader || p.style == Casual && !p.sentTo(goal.AtFair) {
		return false
	}
	return slices.ContainsFunc(p.Fair().Feats, func(f fair.Feat) bool {
		switch {
		case f.Earned:
		case f.Measure == fair.Hearts && !p.seeksLikes():
			pens := p.park().Pens()
			return p.style == Casual && len(pens) > 0 && p.furnishes(pens[int(p.Now()/period)%len(pens)])
		case f.Measure == fair.Landmarks:
			return len(p.zoo.Queue) == 0 && !p.scouting() && !p.onExpedition() && p.seeksSilhouette()
		case f.Measure == fair.Roadworks:
			return p.hasSpareCoins(p.Rules().Map.PavingPrice) && p.pavesAnyRoad()
		case f.Measure == fair.Stars:
			return p.laysOut() && p.buildsAttraction()
		}
		return false
	})
}

func (p *player) seeksSilhouette() bool {
	return slices.ContainsFunc(p.World().Landmarks(), func(l world.Landmark) bool {
		return !p.LandmarkFound(l.ID) && p.try(game.Expedition{To: l.ID})
	})
}

// pavesAnyRoad takes the nearest, which most trucks use.
func (p *player) pavesAnyRoad() bool {
	w, home := p.World(), p.Site(world.Home).Gate
	var nearest world.Point
	found := false
	for cell := range w.OpenArea().Cells() {
		worn := w.Road(cell) == world.WornRoad && w.Explored(cell)
		if worn && (!found || cell.Distance(home) < nearest.Distance(home)) {
			nearest, found = cell, true
		}
	}
	return found && p.try(game.Pave{Cell: nearest})
}

// buildsAttraction sets up the first that the park lacks, and buys land if no path has room for it.
func (p *player) buildsAttraction() bool {
	v := p.park()
	for _, k := range v.Rules().Kinds {
		_, built := v.PieceOf(k.ID)
		if !built && k.Appeal > 0 && k.Level <= p.Level().Number && p.hasSpareCoins(k.Price) {
			return p.setsByPath(k, grid.Box(park.Cell{}, park.Side, park.Side)) || p.opensSquare(k)
		}
	}
	return false
}
