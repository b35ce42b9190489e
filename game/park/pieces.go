package park

import "zooroute/game/internal/grid"

// PlacePiece buys a piece, or sets up a prize. At is its corner of least X and Y. If it takes
// room that an animal needs, the animal moves to another pen; with none, the piece is refused.
type PlacePiece struct {
	Kind KindID `json:"kind"`
	At   Cell   `json:"at"`
	Turn Turn   `json:"turn,omitempty"`
}

func (e PlacePiece) apply(d *draft) error {
	kind, _ := d.rules.Kind(e.Kind)
	p := Piece{Kind: e.Kind, At: e.At, Turn: e.Turn & 3, Size: kind.Size.Turned(e.Turn)}
	price, err := d.terms.price(d.layout, d.rules, e.Kind)
	if p.Paid = d.charge(price); err != nil {
		d.cells = d.cells.Or(grid.Fill(p.Area()))
		return err
	}
	if kind.Class == Shop {
		d.shops++
	}
	p.ID = PieceID(d.nextID())
	d.plan.Pieces = append(d.plan.Pieces, p)
	return d.stand(p, kind)
}

// MovePiece moves a piece, turns it, or both, for nothing.
type MovePiece struct {
	Piece PieceID `json:"piece"`
	At    Cell    `json:"at"`
	Turn  Turn    `json:"turn,omitempty"`
}

func (e MovePiece) apply(d *draft) error {
	p, kind, err := d.take(e.Piece)
	if err != nil {
		return err
	}
	p.At, p.Turn, p.Size = e.At, e.Turn&3, p.Size.Turned(e.Turn-p.Turn)
	return d.stand(p, kind)
}

// RemovePiece takes a piece away and refunds what was paid for it. A prize can be set up again.
type RemovePiece struct {
	Piece PieceID `json:"piece"`
}

func (e RemovePiece) apply(d *draft) error {
	p, kind, err := d.take(e.Piece)
	if err != nil {
		return err
	}
	switch kind.Class {
	case Service:
		return d.fault(Needed, grid.Fill(p.Area()))
	case Shop:
		d.shops--
	}
	d.cells = d.cells.Or(grid.Fill(p.Area()))
	d.refund(p.Paid)
	return nil
}

func (d *draft) take(id PieceID) (Piece, Kind, error) {
	p, ok := d.piece(id)
	if !ok {
		return p, Kind{}, refuse(NoSuchThing)
	}
	if p.Wild {
		return p, Kind{}, d.fault(Rooted, grid.Fill(p.Area()))
	}
	d.lift(id)
	kind, _ := d.rules.Kind(p.Kind)
	return p, kind, nil
}

// stand puts a piece down, if it can stand there.
func (d *draft) stand(p Piece, kind Kind) error {
	area := grid.Fill(p.Area())
	d.cells = d.cells.Or(area)
	var blocked grid.Set
	var onPath, onFence bool
	pen := d.tile(p.At).Pen
	for c := range area.All() {
		t := d.tile(c)
		if !t.Owned || t.Piece != 0 || t.Wet() || Gate().Contains(c) {
			blocked.Add(c)
		}
		onPath, onFence = onPath || t.Surface.IsPath(), onFence || t.Pen != pen
	}
	switch {
	case !p.Area().Inside():
		return d.fault(NotOwned, area)
	case !blocked.Empty():
		return d.fault(d.obstacle(blocked), blocked)
	case onFence:
		return d.fault(OnFence, area)
	case pen != 0 && !kind.fitsInPens():
		return d.fault(NotInPens, area)
	case onPath && d.cutsPath(area):
		return d.fault(PathBlocked, area)
	case kind.Class == Shop && !d.touchesPath(area):
		return d.fault(NeedsPath, area)
	}
	if d.put(p); pen != 0 && d.spareRoom(pen) < 0 {
		d.squeezed = append(d.squeezed, pen)
	}
	return nil
}

// cutsPath reports whether paths that some cells join would be parted without them. A piece may
// stand in a square, or on a loop only where the path is wide.
func (d *draft) cutsPath(area grid.Set) bool {
	paths, _ := d.footing()
	around := area.Around(1).Without(area).And(paths)
	ends := area.And(paths).Beside().And(around)
	return !ends.Without(around.Flood(grid.Of(ends.First()))).Empty()
}

func (d *draft) touchesPath(area grid.Set) bool {
	for c := range area.Beside().Without(area).All() {
		if t := d.tile(c); t.Surface.IsPath() && t.Piece == 0 {
			return true
		}
	}
	return false
}
