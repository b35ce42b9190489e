package park

import (
	"errors"
	"fmt"
	"slices"

	"zooroute/game/internal/grid"
	"zooroute/game/ledger"
)

// These keep every sum far from overflowing.
const (
	maxID                = 1 << 27
	maxPaid ledger.Coins = 1e14
)

func possiblePrice(paid ledger.Coins) bool { return paid >= 0 && paid <= maxPaid }

// checkedFollow takes a step that came from a file. Its errors begin with the field at fault.
func (l *layout) checkedFollow(s Step) error {
	if err := l.checkRanges(s); err != nil {
		return err
	}
	l.follow(s)
	gate := grid.Fill(Gate())
	if !firstPlots().Without(l.owned).Empty() || l.owned.Flood(gate) != l.owned {
		return errors.New("plots: the land must be all of a piece, with the four plots by the gate")
	}
	if l.stalls < 0 || l.stalls > MaxStalls {
		return fmt.Errorf("stalls: %d is out of range", l.stalls)
	}
	if err := l.checkGround(); err != nil {
		return fmt.Errorf("ground: %w", err)
	}
	for _, p := range l.pieces {
		if err := l.checkPiece(p); err != nil {
			field := "pieces"
			if i := slices.Index(s.Pieces, p); i >= 0 {
				field = fmt.Sprintf("pieces[%d].at", i)
			}
			return fmt.Errorf("%s: the %.40s at %v %w", field, p.Kind, p.At, err)
		}
	}
	return nil
}

func (l *layout) checkRanges(s Step) error {
	if !possiblePrice(max(s.Price, -s.Price)) {
		return fmt.Errorf("price: %d is out of range", s.Price)
	}
	for i, p := range s.Plots {
		if p < 0 || p >= Plots {
			return fmt.Errorf("plots[%d]: there is no plot %d", i, p)
		}
	}
	for i, strip := range s.Ground {
		switch {
		case strip.Cells < 1 || !grid.Box(strip.At, strip.Cells, 1).Inside():
			return fmt.Errorf("ground[%d].at: %d cells from %v are not in the park", i, strip.Cells, strip.At)
		case strip.Surface > Flowers || strip.Bridge && !strip.Surface.IsPath():
			return fmt.Errorf("ground[%d].surface: %v is impossible there", i, strip.Surface)
		case strip.Pen != 0 && strip.Surface != Lawn && strip.Surface != Water:
			return fmt.Errorf("ground[%d].surface: a pen cannot hold %v", i, strip.Surface)
		case !possiblePrice(strip.Paid * Side * Side), !possiblePrice(strip.Paid):
			return fmt.Errorf("ground[%d].paid: %d is out of range", i, strip.Paid)
		}
	}
	for i, deed := range s.Pens {
		switch {
		case deed.ID < 1 || int32(deed.ID) > l.lastID || i > 0 && deed.ID <= s.Pens[i-1].ID:
			return fmt.Errorf("pens[%d].id: %d is out of range or of order", i, deed.ID)
		case !validHabitat(deed.Habitat) || deed.Chosen && deed.Habitat == "":
			return fmt.Errorf("pens[%d].habitat: %.40q is not a habitat", i, deed.Habitat)
		case !possiblePrice(deed.Paid):
			return fmt.Errorf("pens[%d].paid: %d is out of range", i, deed.Paid)
		}
	}
	for i, p := range s.Pieces {
		switch {
		case p.ID < 1 || int32(p.ID) > l.lastID || i > 0 && p.ID <= s.Pieces[i-1].ID:
			return fmt.Errorf("pieces[%d].id: %d is out of range or of order", i, p.ID)
		case min(p.Size[0], p.Size[1]) < 1 || max(p.Size[0], p.Size[1]) > MaxPieceSide:
			return fmt.Errorf("pieces[%d].size: %v is out of range", i, p.Size)
		case !p.Area().Inside():
			return fmt.Errorf("pieces[%d].at: %v is not in the park", i, p.At)
		case p.Turn != p.Turn&3:
			return fmt.Errorf("pieces[%d].turn: %d is out of range", i, p.Turn)
		case !possiblePrice(p.Paid):
			return fmt.Errorf("pieces[%d].paid: %d is out of range", i, p.Paid)
		}
	}
	return nil
}

func (l *layout) checkGround() error {
	pens := make([]grid.Set, len(l.deeds))
	for i := range l.ground {
		g, c := l.ground[i], grid.At(i)
		switch {
		case Gate().Contains(c) && (!g.surface.IsPath() || l.pieceAt[i] != 0):
			return fmt.Errorf("the gate is blocked at %v", c)
		case !l.owned.Has(c) && g != ground{} && g != ground{surface: Water}:
			return fmt.Errorf("%v is built on, and is not the zoo's land", c)
		case g.pen == 0:
			continue
		}
		n, ok := l.findDeed(g.pen)
		if !ok {
			return fmt.Errorf("%v is in pen %d, which does not exist", c, g.pen)
		}
		pens[n].Add(c)
	}
	for n, cells := range pens {
		if cells.Count() < MinPenCells || cells.Flood(grid.Of(cells.First())) != cells {
			return fmt.Errorf("pen %d is too small, or cut in two", l.deeds[n].ID)
		}
	}
	return nil
}

func (l *layout) checkPiece(p Piece) error {
	for c := range p.Area().Cells() {
		switch t := l.tile(c); {
		case t.Piece != p.ID:
			return errors.New("overlaps another piece")
		case !t.Owned && !p.Wild:
			return errors.New("is not on the zoo's land")
		case t.Wet():
			return errors.New("stands in water")
		case t.Pen != l.tile(p.At).Pen:
			return errors.New("stands across a fence")
		}
	}
	return nil
}
