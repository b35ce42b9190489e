package park

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/ledger"
)

// PenID identifies a pen for as long as it stands.
type PenID int32

// PieceID identifies a piece for as long as it stands.
type PieceID int32

// Piece is something that stands in the park.
type Piece struct {
	ID   PieceID      `json:"id"`
	Kind KindID       `json:"kind"`
	At   Cell         `json:"at"`   // the corner of least X and Y
	Size Size         `json:"size"` // as turned
	Turn Turn         `json:"turn,omitempty"`
	Paid ledger.Coins `json:"paid,omitempty"`
	Wild bool         `json:"wild,omitempty"` // it came with the land, and stays where it is
}

// Area is the cells that the piece covers.
func (p Piece) Area() Rect { return grid.Box(p.At, p.Size[0], p.Size[1]) }

// Deed is what is kept of a pen, apart from its cells.
type Deed struct {
	ID      PenID         `json:"id"`
	Habitat fauna.Habitat `json:"habitat,omitempty"` // empty until it is chosen, or someone moves in
	Chosen  bool          `json:"chosen,omitempty"`  // otherwise an empty pen takes the habitat of its next arrival
	Paid    ledger.Coins  `json:"paid,omitempty"`
}

// Edge is one side of a cell.
type Edge struct {
	Cell   Cell
	Facing Turn
}

// Pen is a fenced home, and what follows from its shape.
type Pen struct {
	Deed
	Bounds     Rect
	Middle     Cell // the cell of the pen that is nearest its centre
	Gate, Sign Edge // of cells of the pen, by a path if there is one
	Cells      int
	Room       int // the cells that no piece covers
	Frontage   int // the cells of path around it that visitors can reach; with none, it is off show
	Quiet      int // the cells out of reach of every path
}

type pen struct {
	Pen
	cells      grid.Set
	amenities  []amenity // within reach, those inside first
	neighbours []PenID   // within reach, itself first
}

// amenity is a piece, or painted ground, that an animal may like.
type amenity struct {
	kind  *Kind
	at    Cell
	piece PieceID
}

// ground is what is kept of a cell.
type ground struct {
	surface Surface
	bridge  bool
	pen     PenID
	paid    ledger.Coins // for the surface, and for the water under a bridge
}

// layout is everything that is built. Once sealed it never changes, so views, plans and clones share it.
type layout struct {
	owned  grid.Set
	ground grid.Map[ground]
	deeds  []Deed  // by id
	pieces []Piece // by id
	stalls int
	given  int // plots that were not bought, beyond the first four
	lastID int32

	pieceAt grid.Map[PieceID]
	// The rest is worked out by seal.
	pens     []pen
	paths    grid.Set // that no piece covers
	reached  grid.Set // on foot from the gate
	shops    int
	revision uint64
}

func (l *layout) unsealed() *layout {
	c := *l
	c.deeds, c.pieces, c.pens = slices.Clone(l.deeds), slices.Clone(l.pieces), nil
	return &c
}

func (l *layout) nextID() int32 {
	l.lastID++
	return l.lastID
}

func (l *layout) findPiece(id PieceID) (int, bool) {
	return slices.BinarySearchFunc(l.pieces, id, func(p Piece, id PieceID) int { return cmp.Compare(p.ID, id) })
}

func (l *layout) findDeed(id PenID) (int, bool) {
	return slices.BinarySearchFunc(l.deeds, id, func(d Deed, id PenID) int { return cmp.Compare(d.ID, id) })
}

func (l *layout) piece(id PieceID) (Piece, bool) {
	if i, ok := l.findPiece(id); ok {
		return l.pieces[i], true
	}
	return Piece{}, false
}

func (l *layout) deed(id PenID) *Deed {
	if i, ok := l.findDeed(id); ok {
		return &l.deeds[i]
	}
	return nil
}

// pen finds a pen of a sealed layout.
func (l *layout) pen(id PenID) *pen {
	if i, ok := l.findDeed(id); ok {
		return &l.pens[i]
	}
	return nil
}

func (l *layout) put(p Piece) {
	i, _ := l.findPiece(p.ID)
	l.pieces = slices.Insert(l.pieces, i, p)
	for c := range p.Area().Cells() {
		*l.pieceAt.Of(c) = p.ID
	}
}

func (l *layout) lift(id PieceID) {
	if i, ok := l.findPiece(id); ok {
		for c := range l.pieces[i].Area().Cells() {
			*l.pieceAt.Of(c) = 0
		}
		l.pieces = slices.Delete(l.pieces, i, i+1)
	}
}

func (l *layout) tile(c Cell) Tile {
	g := l.ground.Get(c)
	return Tile{Owned: l.owned.Has(c), Surface: g.surface, Bridge: g.bridge, Pen: g.pen, Piece: l.pieceAt.Get(c)}
}

func (l *layout) cellsOf(id PenID) (cells grid.Set) {
	for i := range l.ground {
		if l.ground[i].pen == id {
			cells.Add(grid.At(i))
		}
	}
	return cells
}

// piecesOn lists the pieces that cover any of some cells.
func (l *layout) piecesOn(cells grid.Set) (pieces []Piece) {
	for _, p := range l.pieces {
		if cells.CountIn(p.Area()) > 0 {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// footing is the paths and the lawns that nothing stands on.
func (l *layout) footing() (paths, lawns grid.Set) {
	for i := range l.ground {
		switch g := &l.ground[i]; {
		case l.pieceAt[i] != 0 || g.pen != 0:
		case g.surface.IsPath():
			paths.Add(grid.At(i))
		case g.surface == Lawn:
			lawns.Add(grid.At(i))
		}
	}
	return paths, lawns.And(l.owned)
}
