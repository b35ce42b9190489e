package park

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
)

// MoveAnimal gives an animal another home.
type MoveAnimal struct {
	Animal fauna.AnimalID `json:"animal"`
	Pen    PenID          `json:"pen"`           // 0 is the barn
	Kin    bool           `json:"kin,omitempty"` // brings as many of its species as fit
}

func (e MoveAnimal) apply(d *draft) error {
	first := find(d.residents, e.Animal)
	if first == nil {
		return refuse(NoSuchAnimal)
	}
	if err := e.move(d, first); err != nil || !e.Kin {
		return err
	}
	for i := range d.residents {
		if r := &d.residents[i]; r.Species == first.Species && e.move(d, r) != nil {
			d.faults = grid.Set{} // those that fit have moved, which is no fault
			break
		}
	}
	return nil
}

func (e MoveAnimal) move(d *draft, r *resident) error {
	switch deed := d.deed(e.Pen); {
	case r.Pen == e.Pen:
		return nil
	case e.Pen == 0 && inBarn(d.residents) >= d.stalls:
		return refuse(BarnFull)
	case e.Pen == 0:
		r.Pen, r.Kept = 0, true
		return nil
	case deed == nil:
		return refuse(NoSuchThing)
	}
	deed, cells := d.deed(e.Pen), d.cellsOf(e.Pen)
	d.cells = d.cells.Or(cells)
	stranger := func(other resident) bool { return other.Pen == e.Pen && other.habitat != r.habitat }
	if deed.Chosen && deed.Habitat != r.habitat || slices.ContainsFunc(d.residents, stranger) {
		return d.fault(WrongHabitat, cells)
	}
	if d.spareRoom(e.Pen) < r.needs.Size {
		return d.fault(PenFull, cells)
	}
	r.Pen, r.Kept = e.Pen, false
	return nil
}

// spareRoom is the cells of a pen that neither a piece nor an animal needs.
func (d *draft) spareRoom(pen PenID) (room int) {
	for i := range d.ground {
		if d.ground[i].pen == pen && d.pieceAt[i] == 0 {
			room++
		}
	}
	for i := range d.residents {
		if r := &d.residents[i]; r.Pen == pen {
			room -= r.needs.Size
		}
	}
	return room
}

// MaxStalls is the largest barn.
const MaxStalls = 100

// BuyStall adds room for one animal to the barn.
type BuyStall struct{}

func (BuyStall) apply(d *draft) error {
	if d.stalls >= MaxStalls {
		return refuse(NothingMore)
	}
	d.charge(d.stallPrice(d.rules))
	d.stalls++
	return nil
}
