package build

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/ui/iso"
)

// Sketch is how the tools would have the park drawn. Its zero value asks for nothing.
type Sketch struct {
	// Park, if set, is the park as it would be after the gesture under way, to draw in place of the real one.
	Park *park.View
	// Pen and Pieces are ghostly: new or moved in Park, or else about to be moved or removed.
	Pen    park.PenID
	Pieces []park.PieceID
	// Refused is set when the ghosts cannot be had, or are about to be removed.
	Refused bool
	// Focus is the cells under the tool. Whatever hides them turns transparent.
	Focus park.Rect
	// Grid asks for the lines between the cells, and Plots for the signs of the plots for sale.
	Grid, Plots bool
	// Carried is an animal that hangs from the pointer, over CarriedAt.
	Carried   fauna.AnimalID
	CarriedAt iso.Ground
}

// Pointed is what the scene shows under the pointer, where that is more than ground.
type Pointed struct {
	Animal fauna.AnimalID
	Piece  park.PieceID
}

// Sketch is how to draw the park until the next Update.
func (t *Tools) Sketch() *Sketch { return &t.sketch }

func (t *Tools) sketched() Sketch {
	p, g, mode := &t.proposal, &t.gesture, t.tool.Mode
	s := Sketch{
		Pen: p.Pen, Refused: p.Err != nil && !p.Offered, Carried: g.load.animal, CarriedAt: g.at,
		Grid: mode != Look && mode != BuyLand, Plots: t.open && (mode == Look || mode == BuyLand),
	}
	if p.reshapes && p.Fits() {
		s.Park = &p.After
		for _, piece := range p.Pieces {
			s.Pieces = append(s.Pieces, piece.ID)
		}
	}
	if g.begun || p.Removes {
		s.Pen, s.Refused = cmp.Or(s.Pen, p.Target.Pen), s.Refused || p.Removes
		if s.Pieces = append(s.Pieces, p.doomed...); p.Target.Piece != 0 {
			s.Pieces = append(s.Pieces, p.Target.Piece)
		}
	}
	if t.open && g.aimed && !g.spent && mode != BuyLand && p.Target.Piece == 0 {
		s.Focus = around(g.cell(), 0)
	}
	if p.Piece.Kind != "" {
		s.Focus = p.Piece.Area()
	}
	return s
}

// ghostArea is the rectangle around all that the proposal touches.
func (t *Tools) ghostArea() park.Rect {
	p := &t.proposal
	if piece, ok := t.park().Piece(p.Target.Piece); ok && p.Piece.Kind == "" {
		return piece.Area()
	}
	cells := slices.Concat(p.Cells, p.Faults)
	switch {
	case p.Piece.Kind != "":
		return p.Piece.Area()
	case p.Offered && len(p.Pieces) > 0 && p.Pen == 0:
		return p.Pieces[0].Area()
	case p.Offered && p.Pen != 0:
		pen, _ := p.After.Pen(p.Pen)
		return pen.Bounds
	case len(cells) == 0:
		return around(t.gesture.cell(), 0)
	}
	low, high := cells[0], cells[0]
	for _, c := range cells {
		low = park.Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y)}
		high = park.Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y)}
	}
	return park.Between(low, high)
}

// around is the square of cells within some steps of one.
func around(c park.Cell, steps int) park.Rect {
	return park.Rect{Min: c, Max: c.Add(park.Cell{X: 1, Y: 1})}.Grown(steps)
}
