package park

import (
	"slices"

	"zooroute/game/fauna"
)

// Enclosure is the animals that share a fence.
type Enclosure struct {
	Habitat  fauna.Habitat
	Animals  []fauna.Animal
	Reserved int
}

// Space is a zoo's enclosures, and the animals elsewhere for which it keeps a place.
type Space struct {
	Enclosures int
	Expected   []fauna.SpeciesID
}

// Enclosures houses the animals, each species together, and lists the empty enclosures last.
func (p Park) Enclosures(space Space) (pens []Enclosure) {
	for _, group := range fauna.BySpecies(p.lodgers(space)) {
		habitat := p.Bestiary.Of(group[0]).Habitat
		suits := func(pen Enclosure) bool {
			return pen.Habitat == habitat && len(pen.Animals)+pen.Reserved < p.Rules.EnclosurePlaces
		}
		for _, a := range group {
			i := slices.IndexFunc(pens, suits)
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
	return append(pens, make([]Enclosure, max(0, space.Enclosures-len(pens)))...)
}

// Room is how many more animals of a habitat fit without building.
func (p Park) Room(space Space, habitat fauna.Habitat) (places int) {
	lodged := map[fauna.Habitat]int{}
	for _, a := range p.lodgers(space) {
		lodged[p.Bestiary.Of(a).Habitat]++
	}
	size, empty := p.Rules.EnclosurePlaces, space.Enclosures
	for kind, animals := range lodged {
		pens := (animals + size - 1) / size
		if empty -= pens; kind == habitat {
			places = pens*size - animals
		}
	}
	return places + max(0, empty)*size
}

// lodgers lists everyone who has a place. Those expected and those unborn have no id.
func (p Park) lodgers(space Space) Herd {
	lodgers := p.Herd.Clone()
	for _, species := range space.Expected {
		lodgers = append(lodgers, fauna.Animal{Species: species})
	}
	for _, litter := range p.Nursery.Litters {
		lodgers = append(lodgers, fauna.Animal{Species: p.Herd.Parents(litter).Female.Species})
	}
	return lodgers
}
