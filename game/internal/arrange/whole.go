package arrange

import (
	"cmp"
	"math"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/park"
)

// giftLevel is the level whose pieces furnish a park that is given, so that it has huts and tall trees.
const giftLevel = 5

// SnugRoom is the least room of a pen that is made for animals that are known: a pair of the largest.
const SnugRoom = 2 * park.MaxAnimalSize

// Zoo is what a park must hold.
type Zoo struct {
	Pens   []Tenants
	Room   int // the least of each pen, in cells
	Shops  int
	Prizes []park.KindID
	// New leaves the animals' likes for the player to meet and the spare lawn bare, and takes no land for prizes.
	New bool
	// Inherited adds a bare plot to draw on, and leaves the price of land as it was.
	Inherited bool
}

// Tenants are who a pen is for: some animals, a habitat, or anyone.
type Tenants struct {
	Animals []fauna.Animal // those without an id are still to come
	Habitat fauna.Habitat
	Spare   int // cells beyond theirs
}

// Whole lays out bare land for a zoo, and takes the land that it needs, all for nothing.
func Whole(p *park.Park, bestiary *fauna.Bestiary, z Zoo) {
	give(p, (*Site).Forecourt)
	More(p, bestiary, z)
	if !z.New {
		give(p, func(s *Site) { s.Green(18) })
	}
	if z.Inherited {
		give(p, (*Site).sparePlot)
		p.CountLandAsGiven()
	}
	p.Forget()
}

func (s *Site) sparePlot() {
	if plots := s.forSale(); len(plots) > 0 {
		s.buy(plots[0])
	}
}

// More adds to a park for nothing, as far as there is land. Any animals named replace those that it has.
func More(p *park.Park, bestiary *fauna.Bestiary, z Zoo) {
	var animals []fauna.Animal
	for i := range max(len(z.Pens), z.Shops) {
		// Shops come early, while there is room by the gate.
		if i < z.Shops {
			give(p, func(s *Site) { s.Piece(NextShop(s.view, math.MaxInt32), nil, true) })
		}
		if i >= len(z.Pens) {
			continue
		}
		pen := give(p, func(s *Site) { s.Pen(z.order(s.view, bestiary, z.Pens[i])) })
		var moves []park.Edit
		for _, a := range z.Pens[i].Animals {
			if a.ID != 0 {
				animals, moves = append(animals, a), append(moves, park.MoveAnimal{Animal: a.ID, Pen: pen})
			}
		}
		if len(moves) > 0 {
			p.Settle(animals)
			p.Commit(p.Plan(park.Terms{Free: true}, moves...))
		}
	}
	for _, prize := range z.Prizes {
		if kind, _ := p.View().Rules().Kind(prize); kind.Class == park.Prize {
			give(p, func(s *Site) { s.Piece(kind, nil, !z.New) })
		}
	}
	p.Forget()
}

// give arranges something for nothing, and returns the pen that it drew, if any.
func give(p *park.Park, arrange func(*Site)) park.PenID {
	s := Survey(p.View(), giftLevel)
	arrange(s)
	plan := p.Plan(park.Terms{Free: true}, s.Edits...)
	p.Commit(plan)
	return plan.Pen
}

func (z Zoo) order(v park.View, bestiary *fauna.Bestiary, t Tenants) Order {
	o := Order{Habitat: t.Habitat, Keep: t.Habitat != "", Room: t.Spare}
	for _, a := range t.Animals {
		needs := v.Needs(a.Species)
		o.Habitat, o.Room = bestiary.Of(a).Habitat, o.Room+needs.Size
		if z.New {
			o.Spare = needs.Likes[:]
		} else if !slices.Contains(o.Please, needs.Likes[0]) {
			o.Please = append(o.Please, needs.Likes[0])
		}
	}
	if len(t.Animals) > 0 && !z.New {
		z.Room = min(z.Room, SnugRoom)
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
		sooner := cmp.Or(max(k.Level, level)-max(best.Level, level), built[k.ID]-built[best.ID])
		if k.Class == park.Shop && (best.ID == "" || sooner < 0) {
			best = k
		}
	}
	return best
}
