package park

import (
	"cmp"
	"slices"

	"zooroute/game/internal/grid"
	"zooroute/game/ledger"
)

// HistorySteps is how far back Undo goes.
const HistorySteps = 50

// Undo takes back the last step, and its coins. Animals that have come since keep a home, in the barn if need be.
type Undo struct{}

// Redo makes the step again that was last undone, at the same price.
type Redo struct{}

func (Undo) apply(d *draft) error { return d.travel(&d.park.undo, NothingToUndo, undoing) }
func (Redo) apply(d *draft) error { return d.travel(&d.park.redo, NothingToRedo, redoing) }

// Step leads from one layout to another. A whole layout is saved as the step from nothing.
type Step struct {
	Price       ledger.Coins `json:"price,omitempty"`
	Plots       []Plot       `json:"plots,omitempty"` // that change hands
	Stalls      int          `json:"stalls,omitempty"`
	Ground      []Strip      `json:"ground,omitempty"`
	Pens        []Deed       `json:"pens,omitempty"`
	Pieces      []Piece      `json:"pieces,omitempty"`
	ClearPens   []PenID      `json:"clear_pens,omitempty"`
	ClearPieces []PieceID    `json:"clear_pieces,omitempty"`
	Homes       []Home       `json:"homes,omitempty"`
}

// Strip is like cells in a row.
type Strip struct {
	At      Cell         `json:"at"`
	Cells   int          `json:"cells"`
	Surface Surface      `json:"surface,omitempty"`
	Bridge  bool         `json:"bridge,omitempty"`
	Pen     PenID        `json:"pen,omitempty"`
	Paid    ledger.Coins `json:"paid,omitempty"` // for each
}

func (s Strip) ground() ground { return ground{s.Surface, s.Bridge, s.Pen, s.Paid} }

// heading says which way a draft has gone through the history.
type heading int

const (
	onwards heading = iota
	undoing
	redoing
)

func (d *draft) travel(steps *[]Step, none Reason, way heading) error {
	if len(*steps) == 0 || d.heading != onwards {
		return refuse(none)
	}
	last := len(*steps) - 1
	step := (*steps)[last]
	*steps, d.heading = (*steps)[:last:last], way
	d.plan.Price += step.Price
	d.cells = d.cells.Or(d.follow(step))
	for _, home := range step.Homes {
		if r := find(d.residents, home.Animal); r != nil {
			r.Home = home
		}
	}
	return nil
}

// record notes the way back from what the draft has made.
func (d *draft) record(after *Park) error {
	back := between(after.layout, d.park.layout)
	back.Price = -d.plan.Price
	for i, r := range d.park.residents {
		if r.Home != after.residents[i].Home {
			back.Homes = append(back.Homes, r.Home)
		}
	}
	switch {
	case d.heading == undoing:
		after.redo = pushed(after.redo, back)
	case d.heading == redoing:
		after.undo = pushed(after.undo, back)
	case back.empty():
		return refuse(NoChange)
	default:
		after.undo, after.redo = pushed(after.undo, back), nil
	}
	return nil
}

// Forget empties the history, so that what stands cannot be undone.
func (p *Park) Forget() { p.undo, p.redo = nil, nil }

func pushed(steps []Step, step Step) []Step {
	return slices.Concat(steps[max(0, len(steps)-HistorySteps+1):], []Step{step})
}

func (s Step) empty() bool {
	lists := len(s.Plots) + len(s.Ground) + len(s.Pens) + len(s.Pieces) + len(s.ClearPens) + len(s.ClearPieces)
	return lists+len(s.Homes) == 0 && s.Stalls == 0
}

// between is the step from one layout to another.
func between(from, to *layout) Step {
	s := Step{Stalls: to.stalls - from.stalls}
	for p := range Plots {
		if corner := p.Area().Min; from.owned.Has(corner) != to.owned.Has(corner) {
			s.Plots = append(s.Plots, p)
		}
	}
	for i := range to.ground {
		g, c := to.ground[i], grid.At(i)
		if g == from.ground[i] {
			continue
		}
		if n := len(s.Ground) - 1; n >= 0 && s.Ground[n].ground() == g && s.Ground[n].end() == c {
			s.Ground[n].Cells++
		} else {
			s.Ground = append(s.Ground, Strip{c, 1, g.surface, g.bridge, g.pen, g.paid})
		}
	}
	s.Pens, s.ClearPens = differences(from.deeds, to.deeds, func(d Deed) PenID { return d.ID })
	s.Pieces, s.ClearPieces = differences(from.pieces, to.pieces, func(p Piece) PieceID { return p.ID })
	return s
}

func (s Strip) end() Cell { return Cell{X: s.At.X + s.Cells, Y: s.At.Y} }

// differences compares two lists that are in the order of their ids.
func differences[T comparable, ID cmp.Ordered](from, to []T, id func(T) ID) (changed []T, gone []ID) {
	for _, item := range to {
		for ; len(from) > 0 && id(from[0]) < id(item); from = from[1:] {
			gone = append(gone, id(from[0]))
		}
		if len(from) == 0 || from[0] != item {
			changed = append(changed, item)
		}
		if len(from) > 0 && id(from[0]) == id(item) {
			from = from[1:]
		}
	}
	for _, item := range from {
		gone = append(gone, id(item))
	}
	return changed, gone
}

// follow takes a step, and returns the cells that it builds on or clears.
func (l *layout) follow(s Step) (cells grid.Set) {
	l.stalls += s.Stalls
	for _, p := range s.Plots {
		land := grid.Fill(p.Area())
		l.owned = l.owned.Without(land).Or(land.Without(l.owned))
	}
	for _, strip := range s.Ground {
		for c := range grid.Box(strip.At, strip.Cells, 1).Cells() {
			*l.ground.Of(c) = strip.ground()
			cells.Add(c)
		}
	}
	l.deeds = slices.DeleteFunc(l.deeds, func(d Deed) bool { return slices.Contains(s.ClearPens, d.ID) })
	for _, deed := range s.Pens {
		if i, ok := l.findDeed(deed.ID); ok {
			l.deeds[i] = deed
		} else {
			l.deeds = slices.Insert(l.deeds, i, deed)
		}
	}
	for _, id := range s.ClearPieces {
		p, _ := l.piece(id)
		cells = cells.Or(grid.Fill(p.Area()))
		l.lift(id)
	}
	for _, p := range s.Pieces {
		l.lift(p.ID)
	}
	for _, p := range s.Pieces {
		cells = cells.Or(grid.Fill(p.Area()))
		l.put(p)
	}
	return cells
}
