package autoplay

import (
	"slices"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/ledger"
	"zooroute/game/park"
)

// The cells of the pens that are drawn.
const (
	smallPen = 20
	largePen = 49
)

func (p *player) park() park.View { return p.Park(p.zoo) }

func (p *player) edits(e park.Edit) bool { return p.try(game.Build{Edit: e}) }

// isCheap reports whether something costs less than a day's takings, or is small change.
func (p *player) isCheap(price ledger.Coins) bool {
	return price <= p.coins() && price <= max(p.DailyTickets(p.zoo), p.coins()/3)
}

func (p *player) landIsCheap() bool {
	const daysOfSaving = 5
	v := p.park()
	_, forSale := nextPlot(v)
	return forSale && v.PlotPrice() <= max(daysOfSaving*p.DailyTickets(p.zoo), p.coins(), 4*v.Rules().PlotPrice)
}

// makesRoom takes one step towards a place for a species.
func (p *player) makesRoom(species fauna.SpeciesID) bool {
	if p.lookedForRoom { // once a moment is enough
		return false
	}
	p.lookedForRoom = true
	if !p.laysOut() {
		return p.try(game.BuildEnclosure{Species: species})
	}
	cells := largePen
	if p.likes(species, park.Alone) || p.park().PlotsBought() == 0 {
		cells = smallPen
	}
	if _, ok := findLot(p.park(), cells); !ok {
		return p.buysPlot()
	}
	return p.drawsPen(cells)
}

// housesWaiting makes room for an animal that had to go to the barn.
func (p *player) housesWaiting() bool {
	for r := range p.park().Residents() {
		if r.Pen == 0 {
			return p.makesRoom(r.Species)
		}
	}
	return false
}

func (p *player) buysPlot() bool {
	plot, ok := nextPlot(p.park())
	return ok && p.park().PlotPrice() <= p.coins() && p.edits(park.BuyPlot{Plot: plot})
}

// nextPlot is the one for sale that is nearest the middle of the first four.
func nextPlot(v park.View) (best park.Plot, ok bool) {
	home := park.Gate().Min.Sub(park.Cell{Y: park.PlotSide})
	for plot := range park.Plots {
		if v.ForSale(plot) && (!ok || plot.Area().Middle().Distance(home) < best.Area().Middle().Distance(home)) {
			best, ok = plot, true
		}
	}
	return best, ok
}

func (p *player) drawsPen(cells int) bool {
	lot, ok := findLot(p.park(), cells)
	return ok && p.edits(park.DrawPen{From: lot.Min, To: lot.Max.Sub(park.Cell{X: 1, Y: 1})})
}

// findLot is the largest free rectangle of up to some cells that leaves a lane to other pens, has a
// side that visitors can reach, and shares most of its border with paths.
func findLot(v park.View, cells int) (best park.Rect, ok bool) {
	const shortest, longest, fewestCells = 3, 8, 16
	var free, pens, paths, lanes grid.Set
	for c := range grid.Box(park.Cell{}, park.Side, park.Side).Cells() {
		t := v.Tile(c)
		piece, _ := v.Piece(t.Piece)
		switch {
		case t.Pen != 0:
			pens.Add(c)
		case t.Surface.IsPath():
			paths.Add(c)
		case t.Owned && (t.Piece == 0 || piece.Wild):
			free.Add(c)
		}
		if v.Reached(c) {
			lanes.Add(c)
		}
	}
	free = free.Without(pens.Around(1))
	var most int
	for corner := range free.All() {
		for width := shortest; width <= longest; width++ {
			for height := min(longest, cells/width); height*width >= fewestCells && height >= shortest; height-- {
				lot := grid.Box(corner, width, height)
				if !free.Covers(lot) || lanes.CountIn(lot.Grown(1))-lanes.CountIn(lot) < min(width, height) {
					continue
				}
				score := 100 + 2*width*height + 3*paths.CountIn(lot.Grown(1)) - lot.Middle().Distance(park.Gate().Min)
				if score > most {
					best, most = lot, score
				}
				break
			}
		}
	}
	return best, most > 0
}

// rings lays a path round a pen, where there is none yet.
func (p *player) rings(pen park.Pen) bool {
	v := p.park()
	var lane []park.Cell
	for c := range pen.Bounds.Grown(1).Cells() {
		t := v.Tile(c)
		bare := t.Owned && t.Pen == 0 && t.Piece == 0 && (t.Surface == park.Lawn || t.Surface == park.Water)
		if bare && !pen.Bounds.Contains(c) {
			lane = append(lane, c)
		}
	}
	if len(lane) == 0 {
		return false
	}
	least := 0
	if pen.Frontage == 0 { // being seen is worth any heart but the aim's
		least = -aimsHeart / 2
	}
	return p.editsFor(least, park.Paint{Surface: park.Gravel, Cells: lane})
}

// aimsHeart is what a heart of the species that is being spoilt counts for: more than any edit wins elsewhere, so
// that no habit undoes what was done for it.
const aimsHeart = 100

// gain is the hearts that an edit wins, less those that it loses. It is not ok if the edit would be refused.
func (p *player) gain(e park.Edit) (hearts int, ok bool) {
	plan, spoilt := p.Preview(game.Build{Edit: e}), p.spoilt()
	for _, change := range plan.Hearts {
		weight := 1
		if a, _ := p.zoo.Animal(change.Animal); spoilt != "" && a.Species == spoilt {
			weight = aimsHeart
		}
		hearts += weight * (change.To - change.From)
	}
	return hearts, plan.Err == nil
}

// editsFor makes an edit if it wins at least so many hearts.
func (p *player) editsFor(least int, e park.Edit) bool {
	hearts, ok := p.gain(e)
	return ok && hearts >= least && p.edits(e)
}

// opensSquare makes room by a path for a large piece: it takes a corner from a roomy pen, or else buys a plot.
func (p *player) opensSquare(kind park.Kind) bool {
	v, size := p.park(), park.Cell{X: kind.Size[0], Y: kind.Size[1]}
	return slices.ContainsFunc(v.Pens(), func(pen park.Pen) bool {
		corner, last := pen.Bounds.Max.Sub(size), pen.Bounds.Max.Sub(park.Cell{X: 1, Y: 1})
		spare := pen.Room-v.Taken(pen.ID) >= size.X*size.Y && isBare(v, kind, corner, pen.ID)
		watched := p.Survey(p.zoo).Traffic[min(last.Y+1, park.Side-1)][last.X] > 0
		return spare && watched && p.edits(park.CutPen{Pen: pen.ID, From: corner, To: last})
	}) || p.hasSpareCoins(v.PlotPrice()) && p.buysPlot()
}
