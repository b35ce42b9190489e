package park

import (
	"fmt"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/ledger"
)

// Edit is a change to a park. Where a gesture covers more than can be built on, it does what it can.
type Edit interface {
	// apply may leave the draft half done when it fails, since a refused draft is thrown away.
	apply(d *draft) error
}

// Terms are what the owner may build, and the prices that are not the park's own.
type Terms struct {
	Free       bool // nothing is paid, locked or limited: the park is a gift
	Level      int
	Prizes     []KindID       // won
	PenPrice   ledger.Coins   // times the number of pens beyond FreePens, and on top of the cells
	FreePens   int            // those that a zoo starts with
	MostPens   int            // at one time
	ShopPrices []ledger.Coins // of the first shop, the second...
	ShopLevel  int
	Supply     func(Good) int // crates a day; if nil, pieces need no goods
}

// Price is what the next piece of a kind costs in a park, or why there can be none.
func (t Terms) Price(v View, kind KindID) (ledger.Coins, error) {
	return t.price(v.p.layout, v.p.rules, kind)
}

func (t Terms) price(l *layout, rules *Rules, id KindID) (ledger.Coins, error) {
	kind, known := rules.Kind(id)
	level := kind.Level
	if kind.Class == Shop {
		level = max(level, t.ShopLevel)
	}
	if kind.Class == Prize || kind.Class == Service {
		if _, placed := l.pieceOf(id); placed {
			return 0, refuse(OnlyOne)
		}
	}
	switch {
	case !known:
		return 0, refuse(NoSuchThing)
	case t.Free:
		return 0, nil
	case kind.locked(t.Prizes):
		return kind.Price, refuse(Locked)
	case kind.Class == Prize && !slices.Contains(t.Prizes, id):
		return 0, refuse(NotWon)
	case kind.Class == Prize || kind.Class == Service:
		return 0, nil
	case kind.Class == Shop && l.shops >= len(t.ShopPrices):
		return 0, refuse(NothingMore)
	case kind.Class == Shop:
		kind.Price += t.ShopPrices[l.shops]
	}
	if t.Level < level {
		return kind.Price, Refusal{LevelTooLow, int64(level)}
	}
	if good, missing := t.lacks(l, rules, kind); missing > 0 {
		return kind.Price, Refusal{Lacking(good), int64(missing)}
	}
	return kind.Price, nil
}

// Reason says why an edit is refused. The catalogues word it under "refusal.".
type Reason string

// The reasons.
const (
	LevelTooLow   Reason = "level" // Amount is the level needed
	NothingMore   Reason = "nothing_more"
	NoSuchAnimal  Reason = "no_animal"
	NoSuchThing   Reason = "park_gone"
	NotOwned      Reason = "park_not_owned"
	NotForSale    Reason = "park_not_for_sale"
	InTheWay      Reason = "park_in_the_way"
	GateBlocked   Reason = "park_gate"
	PathBlocked   Reason = "park_path_blocked"
	PenTooSmall   Reason = "park_pen_small" // Amount is the fewest cells
	PenSplit      Reason = "park_pen_split"
	PenApart      Reason = "park_pen_apart"
	PenFull       Reason = "park_pen_full"
	OnFence       Reason = "park_on_fence"
	NotInPens     Reason = "park_not_in_pens"
	NeedsPath     Reason = "park_needs_path"
	WrongHabitat  Reason = "park_habitat"
	BarnFull      Reason = "park_barn_full"
	Rooted        Reason = "park_rooted"
	Needed        Reason = "park_needed"
	OnlyOne       Reason = "park_only_one"
	NotWon        Reason = "park_not_won"
	Locked        Reason = "park_locked" // the kind's From says where it is won
	NoTrail       Reason = "park_no_trail"
	NoLand        Reason = "park_no_land"
	NoChange      Reason = "park_no_change"
	NothingToUndo Reason = "park_no_undo"
	NothingToRedo Reason = "park_no_redo"
)

// Reasons lists every reason.
func Reasons() []Reason {
	return append([]Reason{
		LevelTooLow, NothingMore, NoSuchAnimal, NoSuchThing, NotOwned, NotForSale, InTheWay, GateBlocked, PathBlocked,
		PenTooSmall, PenSplit, PenApart, PenFull, OnFence, NotInPens, NeedsPath, WrongHabitat, BarnFull, Rooted,
		Needed, OnlyOne, NotWon, NoTrail, NoLand, NoChange, NothingToUndo, NothingToRedo, Locked,
	}, goodsReasons()...)
}

// Refusal is the error of an edit that cannot be made.
type Refusal struct {
	Reason Reason
	Amount int64
}

func (r Refusal) Error() string { return fmt.Sprintf("refused: %s", r.Reason) }

func refuse(why Reason) error { return Refusal{Reason: why} }

// Plan is what some edits would do.
type Plan struct {
	Err    error        // why it cannot be done, or nil
	Price  ledger.Coins // below zero for a refund
	Cells  []Cell       // that it builds on or clears
	Faults []Cell       // that are in the way: the cause of Err, or skipped if there is none
	// The rest is empty when the park refuses.
	Plots   []Plot        // bought
	Pen     PenID         // the last one drawn
	Pieces  []Piece       // placed
	Hearts  []HeartChange // in the zoo's order
	Moved   []Home        // the new homes of those that move
	After   View
	changes bool
}

// HeartChange is an animal that gains or loses hearts.
type HeartChange struct {
	Animal   fauna.AnimalID
	From, To int
}

// draft is a copy of a park that edits are tried on.
type draft struct {
	*layout
	park          *Park // as it was, apart from its history
	rules         *Rules
	terms         Terms
	residents     []resident
	plan          Plan
	cells, faults grid.Set
	squeezed      []PenID // by a piece
	heading       heading
}

// Plan tries edits in order, as one step that is done whole or not at all. It changes nothing.
func (p *Park) Plan(terms Terms, edits ...Edit) Plan {
	d := &draft{
		layout: p.layout.unsealed(), park: p.Clone(), rules: p.rules, terms: terms,
		residents: slices.Clone(p.residents),
	}
	err := d.run(edits)
	if err != nil {
		d.plan = Plan{Err: err, Price: d.plan.Price}
	}
	d.plan.Cells, d.plan.Faults = d.cells.Without(d.faults).List(), d.faults.List()
	return d.plan
}

// Commit carries out a plan that was made for the park as it is, and that the park did not refuse.
func (p *Park) Commit(plan Plan) {
	if plan.changes {
		*p = plan.After.p
	}
}

func (d *draft) run(edits []Edit) error {
	for _, e := range edits {
		if e == nil {
			return refuse(NoChange)
		}
		if err := e.apply(d); err != nil {
			return err
		}
	}
	d.seal(d.rules)
	if gate := grid.Fill(Gate()); d.reached == gate {
		d.faults = gate.Beside()
		return refuse(GateBlocked)
	}
	after := *d.park
	after.layout, after.residents = d.settle(d.residents, d.rules), d.residents
	for i, r := range d.residents {
		if r.Pen == 0 && slices.Contains(d.squeezed, d.park.residents[i].Pen) {
			return d.fault(PenFull, d.cells)
		}
	}
	if err := d.record(&after); err != nil {
		return err
	}
	for i, r := range d.residents {
		was := &d.park.residents[i]
		if r.Hearts != was.Hearts {
			d.plan.Hearts = append(d.plan.Hearts, HeartChange{r.Animal, was.Hearts, r.Hearts})
		}
		if r.Pen != was.Pen {
			d.plan.Moved = append(d.plan.Moved, r.Home)
		}
	}
	d.plan.After, d.plan.changes = after.View(), true
	return nil
}

// charge adds to the price, and returns what is paid.
func (d *draft) charge(price ledger.Coins) ledger.Coins {
	if d.terms.Free {
		return 0
	}
	d.plan.Price += price
	return price
}

func (d *draft) refund(paid ledger.Coins) { d.plan.Price -= paid }

// fault refuses because of some cells.
func (d *draft) fault(why Reason, cells grid.Set) error {
	d.faults = d.faults.Or(cells)
	return refuse(why)
}

// obstacle names what keeps an edit from all of some cells.
func (d *draft) obstacle(cells grid.Set) Reason {
	switch {
	case !cells.And(grid.Fill(Gate())).Empty():
		return GateBlocked
	case cells.And(d.owned).Empty():
		return NotOwned
	}
	return InTheWay
}
