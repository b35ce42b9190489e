// Package thing names what can be pointed at in the park.
package thing

import (
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/ui/iso"
)

// Kind is a sort of thing.
type Kind int

// The kinds.
const (
	Nothing Kind = iota
	Animal
	Visitors // a group
	Pen
	Piece
	Trail
	Plot
	Gate
	kinds
)

// Thing is one of a kind. Its zero value is nothing.
type Thing struct {
	Kind  Kind
	index int64
}

// OfAnimal is an animal.
func OfAnimal(id fauna.AnimalID) Thing { return Thing{Animal, int64(id)} }

// OfVisitors is the group with a number.
func OfVisitors(group int) Thing { return Thing{Visitors, int64(group)} }

// OfPen is a pen.
func OfPen(id park.PenID) Thing { return Thing{Pen, int64(id)} }

// OfPiece is a piece.
func OfPiece(id park.PieceID) Thing { return Thing{Piece, int64(id)} }

// OfTrail is the trail that crosses a cell.
func OfTrail(c park.Cell) Thing { return Thing{Trail, int64(c.Y*park.Side + c.X)} }

// OfPlot is a plot for sale.
func OfPlot(p park.Plot) Thing { return Thing{Plot, int64(p)} }

// Animal is the animal's id, or 0 for another kind of thing.
func (t Thing) Animal() fauna.AnimalID { return fauna.AnimalID(t.indexIf(Animal)) }

// Visitors is the group's number, or 0 for another kind of thing.
func (t Thing) Visitors() int { return int(t.indexIf(Visitors)) }

// Pen is the pen's id, or 0 for another kind of thing.
func (t Thing) Pen() park.PenID { return park.PenID(t.indexIf(Pen)) }

// Piece is the piece's id, or 0 for another kind of thing.
func (t Thing) Piece() park.PieceID { return park.PieceID(t.indexIf(Piece)) }

// Trail undoes OfTrail.
func (t Thing) Trail() park.Cell {
	return park.Cell{X: int(t.index) % park.Side, Y: int(t.index) / park.Side}
}

// Plot undoes OfPlot.
func (t Thing) Plot() park.Plot { return park.Plot(t.index) }

func (t Thing) indexIf(k Kind) int64 {
	if t.Kind != k {
		return 0
	}
	return t.index
}

// Owner stands for the thing on a stage.
func (t Thing) Owner() iso.Owner { return iso.Owner(t.index*int64(kinds) + int64(t.Kind)) }

// Of undoes Thing.Owner.
func Of(o iso.Owner) Thing { return Thing{Kind(int64(o) % int64(kinds)), int64(o) / int64(kinds)} }
