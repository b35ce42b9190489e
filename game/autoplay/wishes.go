package autoplay

import (
	"cmp"
	"slices"

	"zooroute/game"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/request"
)

// breedsPair fills the nursery: for a request first, then for the album, then for the joy of it.
func (p *player) breedsPair() bool {
	if !p.breeds || !p.Unlocked(game.FeatureNursery) || len(p.zoo.Nursery.Litters) >= p.zoo.Nursery.Places {
		return false
	}
	pairs := p.Forecasts()
	slices.SortStableFunc(pairs, func(a, b game.Forecast) int { return cmp.Compare(p.priority(b), p.priority(a)) })
	return slices.ContainsFunc(pairs, func(f game.Forecast) bool {
		if p.priority(f) == 0 && !p.asked(career.FruitGiven) {
			return p.try(f.Command())
		}
		return p.triesWithRoom(p.withFruit(f), f.Female.Species)
	})
}

func (p *player) priority(f game.Forecast) (priority int) {
	baby := fauna.Animal{Species: f.Female.Species, Coat: f.Better, Bred: true}
	for _, wish := range p.Requests() {
		if wish.Accepts(baby) && !p.Fulfilling(wish.ID) && len(p.spareFor(wish)) == 0 {
			priority += 3
			if wish.Pair != "" {
				priority += 10
			}
		}
	}
	if p.neededInTheWild(baby.Species) {
		priority += 8
	}
	if p.projects[baby.Species] {
		priority += int(f.Female.Coat+f.Male.Coat) + p.demand(baby.Species)
	}
	return priority
}

// spareFor lists the animals that a request can have. For a new pair, any will do.
func (p *player) spareFor(wish request.Request) []fauna.Animal {
	return slices.DeleteFunc(p.Candidates(wish.ID), func(a fauna.Animal) bool {
		if !wish.Bred() && len(p.owned[a.Species]) <= p.keeps(a.Species) {
			return true
		}
		needed := p.projects[a.Species] || len(p.owned[a.Species]) == 1
		return wish.Pair == "" && !slices.Contains(p.surplus, a) && needed
	})
}

func (p *player) fillsRequest() bool {
	return slices.ContainsFunc(p.Requests(), func(wish request.Request) bool {
		spare := p.spareFor(wish)
		return len(spare) > 0 && p.triesWithRoom(game.FillRequest{Request: wish.ID, Animal: spare[0].ID}, wish.Pair)
	})
}

// swapsRequest gives up on a wish that nothing in the zoo or on sale can meet.
func (p *player) swapsRequest() bool {
	return slices.ContainsFunc(p.Requests(), func(wish request.Request) bool {
		return p.Now() >= wish.SwapAt && !p.feasible(wish) && p.try(game.SwapRequest{Request: wish.ID})
	})
}

func (p *player) feasible(wish request.Request) bool {
	if len(p.spareFor(wish)) > 0 {
		return true
	}
	if !wish.Bred() {
		return slices.ContainsFunc(p.surplus, wish.Accepts) ||
			slices.ContainsFunc(p.Offers(), func(o market.Offer) bool {
				return wish.Accepts(o.Animal) && p.wishedFor(o.Animal)
			})
	}
	pairs := fauna.Pairs(p.owned[wish.Species])
	return !p.breeds || len(pairs) > 0 && p.Odds(p.zoo, pairs[0]).Better >= wish.Coat
}
