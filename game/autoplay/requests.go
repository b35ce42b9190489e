package autoplay

import (
	"slices"

	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/request"
)

// spareFor lists the animals that a request can have. For a new pair, any will do.
func (p *player) spareFor(wish request.Request) []fauna.Animal {
	return slices.DeleteFunc(p.Candidates(wish.ID), func(a fauna.Animal) bool {
		if !wish.Bred() && len(p.owned[a.Species]) <= p.keeps(a.Species) {
			return true
		}
		needed := p.projects[a.Species] || len(p.owned[a.Species]) == 1
		return wish.Pair == "" && !slices.Contains(p.surplus, a) && needed && !(wish.Bred() && p.canSpare(a))
	})
}

// minds leaves the easy requests to the keepers, once they have their order.
func (p *player) minds(wish request.Request) bool { return wish.Bred() || !p.hasStandingOrder() }

func (p *player) fillsRequest() bool {
	return slices.ContainsFunc(p.Requests(), func(wish request.Request) bool {
		spare := p.spareFor(wish)
		return p.minds(wish) && len(spare) > 0 &&
			p.triesWithRoom(game.FillRequest{Request: wish.ID, Animal: spare[0].ID}, wish.Pair)
	})
}

// swapsRequest gives up on a wish that nothing in the zoo or on sale can meet.
func (p *player) swapsRequest() bool {
	const period = 20 * calendar.Second
	return p.Now()%period == 0 && slices.ContainsFunc(p.Requests(), func(wish request.Request) bool {
		return p.minds(wish) && p.Now() >= wish.SwapAt && !p.feasible(wish) &&
			p.try(game.SwapRequest{Request: wish.ID})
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
	const worthTheWait = 40 * calendar.Minute
	if !p.breeds || p.Fulfilling(wish.ID) {
		return true
	}
	effort := p.Efforts(aim.For(p.Rules().Bestiary.Palette, wish.Species, wish.Wears, wish.Coat))[0]
	return len(p.owned[wish.Species]) > 0 && effort >= 0 && effort <= worthTheWait
}
