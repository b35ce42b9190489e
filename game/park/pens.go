package park

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/ledger"
)

// The smallest pen, and the most pens and shops that the data may allow.
const (
	MinPenCells = 4
	MaxPens     = 100
	MaxShops    = 24
)

// DrawPen fences the rectangle between two corners. It goes round paths, buildings and other pens,
// takes in water, trees and rocks, and keeps its largest part.
type DrawPen struct {
	From    Cell          `json:"from"`
	To      Cell          `json:"to"`
	Habitat fauna.Habitat `json:"habitat,omitempty"` // if empty, that of its first arrival
}

func (e DrawPen) apply(d *draft) error {
	wanted := grid.Fill(Between(e.From, e.To))
	cells := d.fenceable(wanted).Largest()
	d.cells, d.faults = d.cells.Or(cells), d.faults.Or(wanted.Without(cells))
	switch {
	case !validHabitat(e.Habitat):
		return refuse(NoSuchThing)
	case len(d.deeds) >= d.terms.MostPens && !d.terms.Free:
		return refuse(NothingMore)
	case cells.Empty():
		return refuse(d.obstacle(wanted))
	case cells.Count() < MinPenCells:
		return Refusal{PenTooSmall, MinPenCells}
	}
	fee := d.terms.PenPrice * ledger.Coins(max(1, len(d.deeds)-d.terms.FreePens+1))
	d.plan.Pen = PenID(d.nextID())
	d.deeds = append(d.deeds, Deed{ID: d.plan.Pen, Habitat: e.Habitat, Chosen: e.Habitat != "", Paid: d.charge(fee)})
	d.fence(d.deed(d.plan.Pen), cells)
	return nil
}

func validHabitat(h fauna.Habitat) bool { return h == "" || slices.Contains(fauna.Habitats(), h) }

// fenceable is those of some cells that a pen may take. It takes a piece whole or not at all.
func (d *draft) fenceable(wanted grid.Set) (cells grid.Set) {
	for c := range wanted.And(d.owned).All() {
		if t := d.tile(c); t.Pen == 0 && !t.Surface.IsPath() {
			cells.Add(c)
		}
	}
	for _, p := range d.piecesOn(cells) {
		if kind, _ := d.rules.Kind(p.Kind); !cells.Covers(p.Area()) || !kind.fitsInPens() && !p.Wild {
			cells = cells.Without(grid.Fill(p.Area()))
		}
	}
	return cells
}

func (d *draft) fence(deed *Deed, cells grid.Set) {
	deed.Paid += d.charge(d.rules.CellPrice * ledger.Coins(cells.Count()))
	for c := range cells.All() {
		g := d.ground.Of(c)
		if g.surface == Flowers {
			d.clear(g)
		}
		g.pen = deed.ID
	}
}

// ExtendPen adds the rectangle between two corners to a pen, as far as it joins on.
type ExtendPen struct {
	Pen  PenID `json:"pen"`
	From Cell  `json:"from"`
	To   Cell  `json:"to"`
}

func (e ExtendPen) apply(d *draft) error {
	deed := d.deed(e.Pen)
	if deed == nil {
		return refuse(NoSuchThing)
	}
	own := d.cellsOf(e.Pen)
	wanted := grid.Fill(Between(e.From, e.To)).Without(own)
	free := d.fenceable(wanted)
	cells := free.Or(own).Flood(own).Without(own)
	d.cells, d.faults = d.cells.Or(cells), d.faults.Or(wanted.Without(cells))
	switch {
	case wanted.Empty():
		return refuse(NoChange)
	case free.Empty():
		return refuse(d.obstacle(wanted))
	case cells.Empty():
		return refuse(PenApart)
	}
	d.fence(deed, cells)
	return nil
}

// CutPen takes the rectangle between two corners out of a pen. Pieces stay where they stand, and
// animals that no longer fit move out. Cutting all of it removes the pen.
type CutPen struct {
	Pen  PenID `json:"pen"` // 0 is the one just drawn, in the same plan
	From Cell  `json:"from"`
	To   Cell  `json:"to"`
}

func (e CutPen) apply(d *draft) error {
	e.Pen = cmp.Or(e.Pen, d.plan.Pen)
	deed := d.deed(e.Pen)
	if deed == nil {
		return refuse(NoSuchThing)
	}
	own := d.cellsOf(e.Pen)
	cut := grid.Fill(Between(e.From, e.To)).And(own)
	if cut == own {
		return RemovePen{e.Pen}.apply(d)
	}
	for _, p := range d.piecesOn(cut) {
		if !cut.Covers(p.Area()) {
			d.faults = d.faults.Or(grid.Fill(p.Area()).And(cut))
			cut = cut.Without(grid.Fill(p.Area()))
		}
	}
	d.cells = d.cells.Or(cut)
	switch rest := own.Without(cut); {
	case cut.Empty() && !d.faults.Empty():
		return refuse(OnFence)
	case rest.Largest() != rest:
		return d.fault(PenSplit, cut)
	case rest.Count() < MinPenCells:
		return Refusal{PenTooSmall, MinPenCells}
	}
	back := min(deed.Paid, d.rules.CellPrice*ledger.Coins(cut.Count()))
	deed.Paid -= back
	d.refund(back)
	for c := range cut.All() {
		d.ground.Of(c).pen = 0
	}
	return nil
}

// SetHabitat changes a pen's habitat. Animals of another move out.
type SetHabitat struct {
	Pen     PenID         `json:"pen"`
	Habitat fauna.Habitat `json:"habitat"` // if empty, that of its animals or of its next arrival
}

func (e SetHabitat) apply(d *draft) error {
	deed := d.deed(e.Pen)
	if deed == nil || !validHabitat(e.Habitat) {
		return refuse(NoSuchThing)
	}
	deed.Habitat, deed.Chosen = e.Habitat, e.Habitat != ""
	d.cells = d.cells.Or(d.cellsOf(e.Pen))
	return nil
}

// RemovePen takes down a pen with its pieces and the water that was dug for it. Its animals go to
// other pens, or to the barn however full.
type RemovePen struct {
	Pen PenID `json:"pen"`
}

func (e RemovePen) apply(d *draft) error {
	i, ok := d.findDeed(e.Pen)
	if !ok {
		return refuse(NoSuchThing)
	}
	cells := d.cellsOf(e.Pen)
	d.cells = d.cells.Or(cells)
	for _, p := range d.piecesOn(cells) {
		if !p.Wild {
			d.lift(p.ID)
			d.refund(p.Paid)
		}
	}
	for c := range cells.All() {
		g := d.ground.Of(c)
		if g.pen = 0; g.paid > 0 {
			d.clear(g)
		}
	}
	d.refund(d.deeds[i].Paid)
	d.deeds = slices.Delete(d.deeds, i, i+1)
	return nil
}

// MovePen shifts a pen with its animals, pieces and water, for nothing. Wild pieces stay behind.
type MovePen struct {
	Pen PenID `json:"pen"`
	By  Cell  `json:"by"`
}

func (e MovePen) apply(d *draft) error {
	if d.deed(e.Pen) == nil {
		return refuse(NoSuchThing)
	}
	from := d.cellsOf(e.Pen)
	pieces := slices.DeleteFunc(d.piecesOn(from), func(p Piece) bool { return p.Wild })
	for _, p := range pieces {
		d.lift(p.ID)
	}
	before := d.ground
	var to, blocked grid.Set
	for c := range from.All() {
		*d.ground.Of(c) = ground{}
		to.Add(c.Add(e.By))
	}
	for c := range to.All() {
		if t := d.tile(c); !t.Owned || t.Pen != 0 || t.Piece != 0 || t.Surface.IsPath() {
			blocked.Add(c)
		}
	}
	d.cells = d.cells.Or(to)
	switch {
	case e.By == Cell{}:
		return refuse(NoChange)
	case to.Count() < from.Count():
		return d.fault(NotOwned, blocked)
	case !blocked.Empty():
		return d.fault(d.obstacle(blocked), blocked)
	}
	for c := range from.All() {
		g := d.ground.Of(c.Add(e.By))
		d.clear(g)
		*g = before.Get(c)
	}
	for _, p := range pieces {
		p.At = p.At.Add(e.By)
		d.put(p)
	}
	return nil
}
