package autoplay

import (
	"cmp"
	"slices"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/request"
)

// herd lists the animals in the zoo and on their way to it.
func (p player) herd() []fauna.Animal {
	herd := slices.Clone(p.zoo.Animals)
	for order := range p.zoo.Orders() {
		if !order.Outgoing() && order.Animal.ID != 0 {
			herd = append(herd, order.Animal)
		}
	}
	return herd
}

// owned is the herd's part of one species, or nil.
func (p player) owned(species fauna.SpeciesID) (animals []fauna.Animal) {
	for _, a := range p.herd() {
		if a.Species == species {
			animals = append(animals, a)
		}
	}
	return animals
}

// surplus lists the animals that have an equal or better of their species and sex.
func (p player) surplus() (animals []fauna.Animal) {
	herd := p.herd()
	for i, a := range herd {
		outdone := slices.ContainsFunc(herd, func(b fauna.Animal) bool {
			return b.Species == a.Species && b.Sex == a.Sex && (b.Coat > a.Coat || b.Coat == a.Coat && slices.Index(herd, b) < i)
		})
		if outdone && !a.Gift {
			animals = append(animals, a)
		}
	}
	return animals
}

// demand counts the tiers that a better coat of a species would bring nearer.
func (p player) demand(species fauna.SpeciesID) (tiers int) {
	for _, set := range p.Rules().Sets {
		if !slices.Contains(set.Members, string(species)) {
			continue
		}
		for _, tier := range set.Tiers {
			have := 0
			for _, member := range set.Members {
				have += min(1, p.Held(member)/max(1, tier.Level))
			}
			if p.Held(string(species)) < tier.Level && have < cmp.Or(tier.Required, len(set.Members)) {
				tiers++
			}
		}
	}
	return tiers
}

// promise rates a species as a breeding line: the finer its pair, the higher.
func (p player) promise(species fauna.Species) int {
	var female, male fauna.Coat
	for _, a := range p.owned(species.ID) {
		if a.Sex == fauna.Female {
			female = max(female, a.Coat)
		} else {
			male = max(male, a.Coat)
		}
	}
	if species.ByRequest && min(female, male) == 0 || p.demand(species.ID) == 0 {
		return 0
	}
	return 1 + int(female+male)
}

// isProject reports whether a species is the one that its habitat is bred for.
func (p player) isProject(id fauna.SpeciesID) bool {
	species, _ := p.Rules().Bestiary.Find(id)
	project, best := fauna.SpeciesID(""), 0
	for _, other := range p.Rules().Bestiary.Species {
		if other.Habitat != species.Habitat {
			continue
		}
		if promise := p.promise(other); promise > best {
			project, best = other.ID, promise
		}
	}
	return project == id
}

func (p player) sells(a fauna.Animal) bool {
	buyers := p.Buyers(a.ID)
	if len(buyers) == 0 {
		return false
	}
	nearest := slices.MinFunc(buyers, func(a, b game.Quote) int { return cmp.Compare(a.Time, b.Time) })
	return p.try(game.SellAnimal{Animal: a.ID, Buyer: nearest.Order.Site})
}

// sellsSurplus keeps babies while they make a family, and whatever a request wants.
func (p player) sellsSurplus() bool {
	return slices.ContainsFunc(p.surplus(), func(a fauna.Animal) bool {
		wanted := slices.ContainsFunc(p.Requests(), func(wish request.Request) bool { return wish.Accepts(a) && !p.Fulfilling(wish.ID) })
		return a.Age == fauna.Adult && !wanted && p.sells(a)
	})
}

// evicts sells the animal that will be missed least, to make room for another species of its habitat.
func (p player) evicts(newcomer fauna.Species) bool {
	if len(p.zoo.Queue) > 0 {
		return false
	}
	bestiary, surplus := &p.Rules().Bestiary, p.surplus()
	var choices []fauna.Animal
	for _, a := range p.zoo.Animals {
		kept := a.Species == newcomer.ID || p.breeds && p.isProject(a.Species)
		if bestiary.Of(a).Habitat == newcomer.Habitat && (!kept || slices.Contains(surplus, a)) {
			choices = append(choices, a)
		}
	}
	loss := func(a fauna.Animal) int {
		if slices.Contains(surplus, a) {
			return 0
		}
		species := bestiary.Of(a)
		loss := 1 + int(species.Rarity)/len(p.owned(a.Species))
		if promise := p.promise(species); promise > 0 && (species.ByRequest || a.Coat > fauna.CommonCoat) {
			loss += 2 * promise
		}
		return loss
	}
	slices.SortStableFunc(choices, func(a, b fauna.Animal) int { return cmp.Compare(loss(a), loss(b)) })
	return slices.ContainsFunc(choices, p.sells)
}
