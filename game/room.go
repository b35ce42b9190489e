package game

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/game/park"
)

// Vacancy is how many more animals of a species a zoo can take without building.
func (g *Game) Vacancy(z *Zoo, species fauna.SpeciesID) park.Vacancy { return g.vacancy(z, species, 0) }

// Disturbs lists the player's animals that would lose a heart if one of a species arrived now.
func (g *Game) Disturbs(species fauna.SpeciesID) []fauna.AnimalID { return g.grounds.Disturbs(species) }

// vacancy is Vacancy, were one order to give up the places that it holds.
func (g *Game) vacancy(z *Zoo, species fauna.SpeciesID, except OrderID) park.Vacancy {
	space := g.space(z, except)
	if z.IsPlayer() {
		return g.grounds.Vacancy(species, g.keeper(z).Awaited(space))
	}
	return park.Vacancy{Places: g.keeper(z).Room(space, g.rules.Bestiary.Of(fauna.Animal{Species: species}).Habitat)}
}

// Room is how many more animals of a habitat a zoo can take without building, however large they are.
func (g *Game) Room(z *Zoo, habitat fauna.Habitat) int {
	var largest fauna.SpeciesID
	var size int
	for _, s := range g.rules.Bestiary.Species {
		if needs := g.rules.Likes.Of(s); s.Habitat == habitat && needs.Size > size {
			largest, size = s.ID, needs.Size
		}
	}
	if largest == "" {
		return 0
	}
	return g.Vacancy(z, largest).Total()
}

// roomFor refuses some animals of one species if they have no place.
func (g *Game) roomFor(z *Zoo, newcomers ...fauna.Animal) error {
	if len(newcomers) > 0 && g.Vacancy(z, newcomers[0].Species).Total() < len(newcomers) {
		return refuse(NoSpace)
	}
	return nil
}

// space keeps a place for what each order will bring, for an animal lent, and for a sale that has not
// yet left. One order may be left out.
func (g *Game) space(z *Zoo, except OrderID) keeper.Space {
	space := keeper.Space{Enclosures: z.Enclosures}
	for order := range z.Orders() {
		if order.ID == except {
			continue
		}
		for _, a := range g.brings(order) {
			space.Expected = append(space.Expected, a.Species)
		}
		if order.Outgoing() && !order.Loaded || order.Kind == Lend {
			space.Expected = append(space.Expected, order.Animal.Species)
		}
	}
	return space
}

// Enclosure is the animals that share a fence.
type Enclosure struct {
	Habitat  fauna.Habitat  // empty while nobody lives there
	Animals  []fauna.Animal // on show
	Reserved int            // places kept for those in the nursery, at reception, on the road or unborn
}

// Enclosures lists who lives in each of a zoo's pens, the empty ones last. Park tells the rest.
func (g *Game) Enclosures(z *Zoo) (pens []Enclosure) {
	space := g.space(z, 0)
	if !z.IsPlayer() {
		for _, pen := range g.keeper(z).Enclosures(space) {
			pens = append(pens, Enclosure(pen))
		}
		return pens
	}
	v, awaited := g.grounds.View(), g.keeper(z).Awaited(space)
	byID := map[park.PenID]keeper.Enclosure{}
	lodge := func(id park.PenID, a fauna.Animal) {
		pen := byID[id]
		pen.Lodge(a, &g.rules.Bestiary)
		byID[id] = pen
	}
	for _, a := range z.Animals {
		r, _ := v.Resident(a.ID)
		lodge(r.Pen, a)
	}
	for i, id := range g.grounds.Vacancy("", awaited).Expected {
		lodge(id, fauna.Animal{Species: awaited[i]})
	}
	for _, pen := range v.Pens() {
		pens = append(pens, Enclosure(byID[pen.ID]))
	}
	slices.SortStableFunc(pens, func(a, b Enclosure) int {
		return cmp.Compare(min(1, len(b.Habitat)), min(1, len(a.Habitat)))
	})
	return pens
}
