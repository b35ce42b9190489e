package arrange

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/park"
)

// giftLevel is the level whose pieces furnish a park that is given, so that it has huts and tall trees.
const giftLevel = 5

// Zoo is what a park must hold.
type Zoo struct {
	Pens   [][]fauna.Animal // those that share each; none for an empty pen
	Room   int              // the least of each pen, in cells
	Shops  int
	Prizes []park.KindID
	// New leaves the animals' likes for the player to meet, and the spare lawn bare.
	New bool
}

// Whole lays out bare land for a zoo, and takes the land that it needs, all for nothing.
func Whole(p *park.Park, bestiary *fauna.Bestiary, z Zoo) {
	do := func(arrange func(*Site)) park.PenID {
		s := Survey(p.View(), giftLevel)
		arrange(s)
		plan := p.Plan(park.Terms{Free: true}, s.Edits...)
		p.Commit(plan)
		return plan.Pen
	}
	do((*Site).Forecourt)
	var animals []fauna.Animal
	for i := range max(len(z.Pens), z.Shops) {
		// Shops come early, while there is room by the gate.
		if i < z.Shops {
			do(func(s *Site) { s.Piece(NextShop(s.view, 1<<30), nil, true) })
		}
		if i >= len(z.Pens) {
			continue
		}
		pen := do(func(s *Site) { s.Pen(z.order(s.view, bestiary, z.Pens[i])) })
		animals = append(animals, z.Pens[i]...)
		p.Settle(animals)
		do(func(s *Site) {
			for _, a := range z.Pens[i] {
				s.Edits = append(s.Edits, park.MoveAnimal{Animal: a.ID, Pen: pen})
			}
		})
	}
	for _, prize := range z.Prizes {
		if kind, ok := p.View().Rules().Kind(prize); ok && kind.Class == park.Prize {
			do(func(s *Site) { s.Piece(kind, nil, true) })
		}
	}
	if !z.New {
		do(func(s *Site) { s.Green(18) })
	}
	p.Forget()
}

func (z Zoo) order(v park.View, bestiary *fauna.Bestiary, tenants []fauna.Animal) (o Order) {
	for _, a := range tenants {
		needs := v.Needs(a.Species)
		o.Habitat, o.Room = bestiary.Of(a).Habitat, o.Room+needs.Size
		if z.New {
			o.Spare = needs.Likes[:]
		} else if !slices.Contains(o.Please, needs.Likes[0]) {
			o.Please = append(o.Please, needs.Likes[0])
		}
	}
	o.Room = max(o.Room, z.Room)
	return o
}

// NextShop is the kind of shop that a park has fewest of, among those of a level. With none, it is the
// first to come.
func NextShop(v park.View, level int) (best park.Kind) {
	built := map[park.KindID]int{}
	for p := range v.Pieces() {
		built[p.Kind]++
	}
	for _, k := range v.Rules().Kinds {
		sooner := cmp.Or(cmp.Compare(max(k.Level, level), max(best.Level, level)), cmp.Compare(built[k.ID], built[best.ID]))
		if k.Class == park.Shop && (best.ID == "" || sooner < 0) {
			best = k
		}
	}
	return best
}
