package keeper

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

// Lodgers shares everyone who has a place among the enclosures, by the head and each species together.
// The empty ones come last. That is all there is to a rival's housing, and was to the player's in format 1.
func (k Keeper) Lodgers(space Space) (pens [][]fauna.Animal) {
	for _, group := range fauna.BySpecies(k.lodgers(space)) {
		habitat := k.Bestiary.Of(group[0]).Habitat
		suits := func(pen []fauna.Animal) bool {
			return k.Bestiary.Of(pen[0]).Habitat == habitat && len(pen) < k.Rules.EnclosurePlaces
		}
		for _, a := range group {
			i := slices.IndexFunc(pens, suits)
			if i < 0 {
				i, pens = len(pens), append(pens, nil)
			}
			pens[i] = append(pens[i], a)
		}
	}
	return append(pens, make([][]fauna.Animal, max(0, space.Enclosures-len(pens)))...)
}

// Enclosures is Lodgers as visitors see it.
func (k Keeper) Enclosures(space Space) (pens []Enclosure) {
	for _, lodgers := range k.Lodgers(space) {
		var pen Enclosure
		for _, a := range lodgers {
			pen.Lodge(a, k.Bestiary)
		}
		pens = append(pens, pen)
	}
	return pens
}

// Lodge adds an animal, which only reserves a place unless it is on show.
func (e *Enclosure) Lodge(a fauna.Animal, bestiary *fauna.Bestiary) {
	e.Habitat = bestiary.Of(a).Habitat
	if a.ID != 0 && a.Place == fauna.OnShow {
		e.Animals = append(e.Animals, a)
	} else {
		e.Reserved++
	}
}

// Room is how many more animals of a habitat fit without building.
func (k Keeper) Room(space Space, habitat fauna.Habitat) (places int) {
	lodged := map[fauna.Habitat]int{}
	for _, a := range k.lodgers(space) {
		lodged[k.Bestiary.Of(a).Habitat]++
	}
	size, empty := k.Rules.EnclosurePlaces, space.Enclosures
	for kind, animals := range lodged {
		pens := (animals + size - 1) / size
		empty -= pens
		if kind == habitat {
			places = pens*size - animals
		}
	}
	return places + max(0, empty)*size
}

// Awaited lists the animals that have a place and are not there: those expected, and those unborn.
func (k Keeper) Awaited(space Space) []fauna.SpeciesID {
	awaited := slices.Clone(space.Expected)
	for _, litter := range k.Nursery.Litters {
		awaited = append(awaited, k.Herd.Parents(litter).Female.Species)
	}
	return awaited
}

// lodgers lists everyone who has a place. Those awaited have no id.
func (k Keeper) lodgers(space Space) Herd {
	lodgers := k.Herd.Clone()
	for _, species := range k.Awaited(space) {
		lodgers = append(lodgers, fauna.Animal{Species: species})
	}
	return lodgers
}
