package park

import (
	"slices"

	"zooroute/game/internal/grid"
)

// BuyPlot buys a plot next to the zoo's land.
type BuyPlot struct {
	Plot Plot `json:"plot"`
}

func (e BuyPlot) apply(d *draft) error {
	if !d.forSale(e.Plot) {
		return refuse(NotForSale)
	}
	d.charge(d.plotPrice(d.rules))
	land := grid.Fill(e.Plot.Area())
	d.owned, d.cells, d.plan.Plots = d.owned.Or(land), d.cells.Or(land), append(d.plan.Plots, e.Plot)
	return nil
}

// Paint lays a surface on cells, and skips those that cannot take it. Lawn erases. Where a path and
// water meet there is a footbridge, whichever came first; erasing it leaves the water.
type Paint struct {
	Surface Surface `json:"surface"`
	Cells   []Cell  `json:"cells"`
}

func (e Paint) apply(d *draft) error {
	if e.Surface > Flowers {
		return refuse(NoSuchThing)
	}
	wanted := grid.Of(e.Cells...)
	var skipped grid.Set
	for c := range wanted.All() {
		if d.takes(c, e.Surface) {
			d.paint(d.ground.Of(c), e.Surface)
		} else {
			skipped.Add(c)
		}
	}
	d.cells, d.faults = d.cells.Or(wanted), d.faults.Or(skipped)
	if skipped == wanted && len(e.Cells) > 0 {
		return refuse(d.obstacle(skipped))
	}
	return nil
}

func (d *draft) takes(c Cell, s Surface) bool {
	t := d.tile(c)
	switch {
	case !t.Owned, Gate().Contains(c) && !s.IsPath():
		return false
	case s == Lawn:
		return true
	case s == Water:
		return t.Piece == 0
	case t.Pen != 0:
		return false
	case s == Flowers:
		return !t.Surface.IsPath() && t.Surface != Water
	}
	p, _ := d.piece(t.Piece)
	return !p.Wild
}

func (d *draft) paint(g *ground, s Surface) {
	switch {
	case s == g.surface, s == Water && g.bridge:
		return
	case s == Water && g.surface.IsPath():
		g.bridge = true
	case g.bridge:
		back := min(g.paid, d.rules.SurfacePrices[g.surface])
		d.refund(back)
		g.paid, g.surface, g.bridge = g.paid-back, Water, false
		if s == Lawn {
			return
		}
		fallthrough
	case g.surface == Water && s.IsPath():
		g.surface, g.bridge = s, true
	default:
		d.clear(g)
		g.surface = s
	}
	if s != Lawn {
		g.paid += d.charge(d.rules.SurfacePrices[s])
	}
}

// clear gives a cell back to the lawn, and refunds it.
func (d *draft) clear(g *ground) {
	d.refund(g.paid)
	*g = ground{pen: g.pen}
}

// PaveTrail lays a path on the whole trail that a cell is part of.
type PaveTrail struct {
	At      Cell    `json:"at"`
	Surface Surface `json:"surface"` // Paving, unless it is another path
}

func (e PaveTrail) apply(d *draft) error {
	var worn grid.Set
	for i, wear := range d.park.wear {
		if wear >= TrailWear && d.bare(grid.At(i)) {
			worn.Add(grid.At(i))
		}
	}
	trail := worn.Flood(grid.Of(e.At))
	if trail.Empty() {
		return d.fault(NoTrail, grid.Of(e.At))
	}
	if !e.Surface.IsPath() {
		e.Surface = Paving
	}
	return Paint{e.Surface, trail.List()}.apply(d)
}

// Clear takes away all that it can in the rectangle between two corners: pieces, surfaces and pens. A pen
// that is partly inside is cut, if that leaves it whole. Services, wild pieces and the gate stay.
type Clear struct {
	From Cell `json:"from"`
	To   Cell `json:"to"`
}

func (e Clear) apply(d *draft) error {
	area := grid.Fill(Between(e.From, e.To)).And(d.owned)
	if area.Empty() {
		return d.fault(NotOwned, grid.Fill(Between(e.From, e.To)))
	}
	// What cannot go is marked as a fault, and is no reason to keep the rest.
	for _, p := range d.piecesOn(area) {
		if (RemovePiece{p.ID}).apply(d) != nil && !p.Wild {
			d.put(p)
		}
	}
	for _, deed := range slices.Clone(d.deeds) {
		if cut := d.cellsOf(deed.ID).And(area); !cut.Empty() && (CutPen{deed.ID, e.From, e.To}).apply(d) != nil {
			d.faults = d.faults.Or(cut)
		}
	}
	for c := range area.Without(grid.Fill(Gate())).All() {
		if g := d.ground.Of(c); g.surface != Lawn {
			d.clear(g)
			d.cells.Add(c)
		}
	}
	return nil
}
