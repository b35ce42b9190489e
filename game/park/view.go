package park

import (
	"iter"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/ledger"
)

// View is a park at one moment, for reading. It is cheap to take and to keep.
type View struct{ p Park }

// Rules are the park's figures, pieces and likes.
func (v View) Rules() *Rules { return v.p.rules }

// Seed tells one park from another, for decoration.
func (v View) Seed() int64 { return v.p.seed }

// Revision is a fingerprint of the land, surfaces, pens and pieces. It differs when they do, and only then.
func (v View) Revision() uint64 { return v.p.layout.revision }

// Tile is what a cell holds. Off the park it is zero.
func (v View) Tile(c Cell) Tile { return v.p.layout.tile(c) }

// Reached reports whether visitors can walk to a cell, by paths and lawns.
func (v View) Reached(c Cell) bool { return v.p.layout.reached.Has(c) }

// Wear is how worn a lawn is, up to MaxWear.
func (v View) Wear(c Cell) int {
	if wear := v.p.wear.Get(c); wear > 0 && v.p.layout.bare(c) {
		return int(wear)
	}
	return 0
}

// SameWear reports whether no lawn has worn or grown back between two views of a park.
func (v View) SameWear(other View) bool { return v.p.wear == other.p.wear }

// Owns reports whether a plot is the zoo's.
func (v View) Owns(p Plot) bool { return p >= 0 && v.p.layout.owned.Has(p.Area().Min) }

// ForSale reports whether a plot lies next to the zoo's land.
func (v View) ForSale(p Plot) bool { return v.p.layout.forSale(p) }

// PlotsBought counts those beyond the first four, and beyond any that were given.
func (v View) PlotsBought() int { return v.p.layout.plotsBought() }

// PlotPrice is the price of the next plot.
func (v View) PlotPrice() ledger.Coins { return v.p.layout.plotPrice(v.p.rules) }

// Pens lists the pens, oldest first.
func (v View) Pens() []Pen {
	pens := make([]Pen, len(v.p.layout.pens))
	for i := range pens {
		pens[i] = v.p.layout.pens[i].Pen
	}
	return pens
}

// Pen finds a pen.
func (v View) Pen(id PenID) (Pen, bool) {
	if p := v.p.layout.pen(id); p != nil {
		return p.Pen, true
	}
	return Pen{}, false
}

// PenCells lists a pen's cells, row by row.
func (v View) PenCells(id PenID) []Cell {
	if p := v.p.layout.pen(id); p != nil {
		return p.cells.List()
	}
	return nil
}

// Taken is how many cells of a pen's Room its animals need.
func (v View) Taken(id PenID) (cells int) {
	for i := range v.p.residents {
		if r := &v.p.residents[i]; r.Pen == id {
			cells += r.needs.Size
		}
	}
	return cells
}

// Pieces visits the pieces, oldest first.
func (v View) Pieces() iter.Seq[Piece] { return slices.Values(v.p.layout.pieces) }

// Piece finds a piece.
func (v View) Piece(id PieceID) (Piece, bool) { return v.p.layout.piece(id) }

// PieceOf finds the oldest piece of a kind, such as a service or a prize.
func (v View) PieceOf(kind KindID) (Piece, bool) { return v.p.layout.pieceOf(kind) }

// Shops is the number of shops.
func (v View) Shops() int { return v.p.layout.shops }

// Residents visits the animals, in the zoo's order.
func (v View) Residents() iter.Seq[Resident] {
	return func(yield func(Resident) bool) {
		for i := range v.p.residents {
			if !yield(v.p.residents[i].Resident) {
				return
			}
		}
	}
}

// Resident finds an animal.
func (v View) Resident(id fauna.AnimalID) (Resident, bool) {
	if r := find(v.p.residents, id); r != nil {
		return r.Resident, true
	}
	return Resident{}, false
}

// Needs are the size and the likes of a species.
func (v View) Needs(species fauna.SpeciesID) Needs { return v.p.newResident(0, species).needs }

// Found reports whether one of a species' likes has ever been met.
func (v View) Found(species fauna.SpeciesID, like int) bool { return v.p.found[species].has(like) }

// Likings says how an animal's likes stand.
func (v View) Likings(id fauna.AnimalID) (likings [MaxHearts]Liking) {
	r := find(v.p.residents, id)
	if r == nil {
		return likings
	}
	for n, like := range r.needs.Likes {
		likings[n] = v.p.layout.judge(like, group{r.Pen, r.Species}, v.p.residents, v.p.rules)
		likings[n].Known = n == 0 || likings[n].Met || v.p.found[r.Species].has(n)
	}
	return likings
}

// Barn is how many animals the barn holds, and its stalls. It may hold more than it has stalls for.
func (v View) Barn() (animals, stalls int) { return inBarn(v.p.residents), v.p.layout.stalls }

// StallPrice is the price of the next stall.
func (v View) StallPrice() ledger.Coins { return v.p.layout.stallPrice(v.p.rules) }

// History is how many steps can be undone and redone.
func (v View) History() (undo, redo int) { return len(v.p.undo), len(v.p.redo) }

func (l *layout) pieceOf(kind KindID) (Piece, bool) {
	if i := slices.IndexFunc(l.pieces, func(p Piece) bool { return p.Kind == kind }); i >= 0 {
		return l.pieces[i], true
	}
	return Piece{}, false
}

func (l *layout) forSale(p Plot) bool {
	if p < 0 || p >= Plots || l.owned.Has(p.Area().Min) {
		return false
	}
	return !grid.Fill(p.Area()).Beside().And(l.owned).Empty()
}

func (l *layout) plotsBought() int {
	return max(0, l.owned.Without(firstPlots()).Count()/(PlotSide*PlotSide)-l.given)
}

func (l *layout) plotPrice(rules *Rules) ledger.Coins {
	number := ledger.Coins(l.plotsBought() + 1)
	return rules.PlotPrice * number * number
}

func (l *layout) stallPrice(rules *Rules) ledger.Coins {
	return rules.StallPrice * ledger.Coins(l.stalls+1)
}
