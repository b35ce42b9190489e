package herd

import (
	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// girth is how far an animal keeps from fences and pieces, in cells.
const girth = .4

// ways finds routes within pens.
type ways struct {
	cells [park.Side][park.Side]way // by Y, then X

	floods int32
	queue  []park.Cell
}

type way struct {
	pen          park.PenID
	blocked, wet bool

	flood int32     // the last that reached it
	from  park.Cell // in that flood
}

func (w *ways) read(v park.View) {
	for c := range (park.Rect{Max: park.Cell{X: park.Side, Y: park.Side}}).Cells() {
		tile := v.Tile(c)
		w.cells[c.Y][c.X] = way{pen: tile.Pen, blocked: tile.Piece != 0, wet: tile.Wet()}
	}
}

func (w *ways) at(c park.Cell) way {
	if !c.Inside() {
		return way{}
	}
	return w.cells[c.Y][c.X]
}

func (w *ways) open(c park.Cell, in park.PenID, swims bool) bool {
	cell := w.at(c)
	return cell.pen == in && !cell.blocked && (swims || !cell.wet)
}

// wades reports whether an animal may cross water: one that finds itself in it must be able to leave.
func (w *ways) wades(a *Animal) bool { return a.swims || w.at(layout.CellAt(a.at)).wet }

// fits reports whether an animal has room to stand at a point.
func (w *ways) fits(at iso.Ground, a *Animal) bool {
	for _, corner := range [...]iso.Ground{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		if !w.open(layout.CellAt(at.Moved(girth*corner.X, girth*corner.Y)), a.pen.ID, a.swims) {
			return false
		}
	}
	return true
}

// within reports whether all the cells between two points are in a pen, whatever stands there.
func (w *ways) within(pen park.PenID, from, to iso.Ground) bool {
	for c := range park.Between(layout.CellAt(from), layout.CellAt(to)).Cells() {
		if w.at(c).pen != pen {
			return false
		}
	}
	return layout.CellAt(to).Inside()
}

// deep reports whether a point is in painted water, and clear of its shore.
func (w *ways) deep(at iso.Ground) bool {
	const shallows = .3
	for _, side := range [...]iso.Ground{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		if !w.at(layout.CellAt(at.Moved(shallows*side.X, shallows*side.Y))).wet {
			return false
		}
	}
	return true
}

// cover is how much the pieces before a point would hide an animal there.
func (w *ways) cover(at iso.Ground) (hidden float64) {
	for _, ahead := range [...]float64{.7, 1.4} {
		if w.at(layout.CellAt(at.Moved(ahead, ahead))).blocked {
			hidden += .3
		}
	}
	return hidden
}

// flood lists the cells that an animal can walk to, nearest first. The list lasts until the next call.
func (w *ways) flood(a *Animal) []park.Cell {
	const farthest = 160 // cells; it bounds the cost of a choice in a huge pen
	start, wades := layout.CellAt(a.at), w.wades(a)
	w.floods++
	w.queue = append(w.queue[:0], start)
	w.cells[start.Y][start.X].flood = w.floods
	for i := 0; i < len(w.queue) && len(w.queue) < farthest; i++ {
		for _, next := range w.queue[i].Neighbours() {
			if w.open(next, a.pen.ID, wades) && w.at(next).flood != w.floods {
				cell := &w.cells[next.Y][next.X]
				cell.flood, cell.from = w.floods, w.queue[i]
				w.queue = append(w.queue, next)
			}
		}
	}
	return w.queue
}

// lead gives an animal its route to a point of the last flood, cutting the corners that it can.
func (w *ways) lead(a *Animal, to iso.Ground) {
	a.route = append(a.route[:0], to)
	start, turn, passed := layout.CellAt(a.at), to, to
	visit := func(point iso.Ground) {
		if passed != turn && !w.clear(turn, point, a) {
			turn, a.route = passed, append(a.route, passed)
		}
		passed = point
	}
	for c := layout.CellAt(to); c != start; c = w.at(c).from {
		visit(layout.Centre(c))
	}
	visit(layout.Centre(start))
	visit(a.at)
}

func (w *ways) clear(from, to iso.Ground, a *Animal) bool {
	const stride = .25
	steps := int(from.Distance(to)/stride) + 1
	for i := range steps + 1 {
		if !w.fits(from.Towards(to, float64(i)/float64(steps)), a) {
			return false
		}
	}
	return true
}
