package game

import (
	"slices"

	"zooroute/game/fauna"
)

// Enclosure is the animals that share a fence.
type Enclosure struct {
	Habitat  fauna.Habitat  // empty while nobody lives there
	Animals  []fauna.Animal // on show
	Reserved int            // places kept for those in the nursery, at reception, on the road or unborn
}

// Enclosures houses a zoo's animals, each species together, and lists the empty enclosures last.
func (g *Game) Enclosures(z *Zoo) []Enclosure {
	pens := g.house(g.lodgers(z, 0))
	return append(pens, make([]Enclosure, max(0, z.Enclosures-len(pens)))...)
}

// Room is how many more animals of a habitat a zoo can take without building.
func (g *Game) Room(z *Zoo, habitat fauna.Habitat) int { return g.roomWithout(z, habitat, 0) }

// roomWithout is Room, were one order to give up the places that it holds.
func (g *Game) roomWithout(z *Zoo, habitat fauna.Habitat, order OrderID) (places int) {
	lodged := map[fauna.Habitat]int{}
	for _, a := range g.lodgers(z, order) {
		lodged[g.rules.Bestiary.Of(a).Habitat]++
	}
	size, empty := g.rules.Zoo.EnclosurePlaces, z.Enclosures
	for kind, animals := range lodged {
		pens := (animals + size - 1) / size
		if empty -= pens; kind == habitat {
			places = pens*size - animals
		}
	}
	return places + max(0, empty)*size
}

func (g *Game) freePlaces(pen Enclosure) int {
	return g.rules.Zoo.EnclosurePlaces - len(pen.Animals) - pen.Reserved
}

// lodgers lists everyone who has a place. Those not yet or no longer in the zoo have no
// id: a purchase or a birth has reserved its place, and a sale may still be cancelled.
func (g *Game) lodgers(z *Zoo, except OrderID) []fauna.Animal {
	lodgers := slices.Clone(z.Animals)
	for order := range z.Orders() {
		if order.ID == except {
			continue
		}
		for _, a := range g.brings(order) {
			lodgers = append(lodgers, fauna.Animal{Species: a.Species})
		}
		if order.Outgoing() && !order.Loaded {
			lodgers = append(lodgers, fauna.Animal{Species: order.Animal.Species})
		}
	}
	for _, litter := range z.Nursery.Litters {
		lodgers = append(lodgers, fauna.Animal{Species: z.Parents(litter).Female.Species})
	}
	return lodgers
}

func (g *Game) house(lodgers []fauna.Animal) (pens []Enclosure) {
	for _, group := range fauna.BySpecies(lodgers) {
		habitat := g.rules.Bestiary.Of(group[0]).Habitat
		for _, a := range group {
			i := slices.IndexFunc(pens, func(pen Enclosure) bool { return pen.Habitat == habitat && g.freePlaces(pen) > 0 })
			if i < 0 {
				i, pens = len(pens), append(pens, Enclosure{Habitat: habitat})
			}
			if a.ID != 0 && a.Place == fauna.OnShow {
				pens[i].Animals = append(pens[i].Animals, a)
			} else {
				pens[i].Reserved++
			}
		}
	}
	return pens
}

// roomFor refuses one more animal of a species if it has no place.
func (g *Game) roomFor(z *Zoo, species fauna.SpeciesID) error {
	return g.roomForAll(z, []fauna.Animal{{Species: species}})
}

// roomForAll does the same for some animals of one species.
func (g *Game) roomForAll(z *Zoo, newcomers []fauna.Animal) error {
	if len(newcomers) > 0 && g.Room(z, g.rules.Bestiary.Of(newcomers[0]).Habitat) < len(newcomers) {
		return refuse(NoSpace)
	}
	return nil
}
