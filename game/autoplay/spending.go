package autoplay

import (
	"cmp"
	"slices"

	"zooroute/game"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/world"
)

// upgrade is a purchase that is not an animal.
type upgrade struct {
	game.Command
	price ledger.Coins
}

// burden is the price, less for a ring: its towns, goods and reserves are worth several of anything else.
func (u upgrade) burden() ledger.Coins {
	const worthOfARing = 3
	if _, ring := u.Command.(game.ExpandMap); ring {
		return u.price / worthOfARing
	}
	return u.price
}

// upgrades lists what could be bought with enough coins, the best bargain first.
func (p *player) upgrades() (list []upgrade) {
	add := func(c game.Command, price ledger.Coins) {
		if err := p.Check(c); err == nil || refused(err, game.NotEnoughCoins) {
			list = append(list, upgrade{c, price})
		}
	}
	price := func(coins ledger.Coins, _ bool) ledger.Coins { return coins }
	add(game.BuyTruck{}, price(p.TruckPrice(p.zoo)))
	if shops := p.Rules().Zoo.ShopPrices; p.zoo.Shops < len(shops) && p.Unlocked(game.FeatureShops) {
		// Finding it a place is dear, and can wait until it is nearly within reach.
		if next := shops[p.zoo.Shops]; p.coins() < next {
			list = append(list, upgrade{game.BuildShop{}, next})
		} else {
			add(game.BuildShop{}, price(p.ShopPrice(p.zoo)))
		}
	}
	add(game.ExpandMap{}, price(p.RingPrice()))
	if c, price, ok := p.nextLine(); ok && !p.shuns(c) {
		add(c, price)
	}
	if p.breeds {
		add(game.ExtendNursery{}, price(p.NurseryPrice(p.zoo)))
	}
	for _, project := range p.Projects() {
		add(game.Research{Topic: project.Kind}, project.Price)
	}
	if p.Unlocked(game.FeaturePaving) {
		// Finding the road is dear too.
		if next := p.Rules().Map.PavingPrice; p.coins() >= next {
			if spot, ok := p.PavingSpot(); ok {
				add(game.Pave{Cell: spot}, next)
			}
		}
	}
	if p.style == Casual {
		overlooked := func(u upgrade) bool { return !p.goalAsksFor(u.Command) && p.coins() < 4*u.price }
		list = slices.DeleteFunc(list, overlooked)
	}
	slices.SortStableFunc(list, func(a, b upgrade) int { return cmp.Compare(a.burden(), b.burden()) })
	return list
}

// nextUpgrade is the best upgrade, if it is worth saving for: it costs no more than a
// few days' takings, or no new species is a better bargain.
func (p *player) nextUpgrade() (upgrade, bool) {
	const daysOfSaving = 3
	if !p.lookedAtUpgrades {
		p.onSale, p.lookedAtUpgrades = p.upgrades(), true
	}
	list := p.onSale
	if len(list) == 0 {
		return upgrade{}, false
	}
	next := list[0]
	bargain := slices.ContainsFunc(p.Offers(), func(o market.Offer) bool {
		return o.Price < next.price && p.owned[o.Animal.Species] == nil
	})
	return next, next.price <= daysOfSaving*p.DailyTickets(p.zoo) || !bargain || p.coins() >= 2*next.price
}

func (p *player) builds() bool {
	next, ok := p.nextUpgrade()
	return ok && p.coins() >= next.price && p.try(next.Command)
}

// buys orders the animal that is worth most for its price and its trip.
func (p *player) buys() bool {
	type choice struct {
		market.Offer
		worth, score int64
	}
	budget := p.coins()
	if next, saving := p.nextUpgrade(); saving {
		budget = min(budget, next.price/4)
	}
	var choices []choice
	for _, offer := range p.Offers() {
		if worth := p.worth(offer.Animal); worth > 0 && offer.Price <= budget {
			const coinsPerCell = 3
			trip := coinsPerCell * p.Site(offer.Site).Gate.Distance(p.Site(world.Home).Gate)
			appeal := p.Rules().Bestiary.Appeal([]fauna.Animal{offer.Animal})
			cost := int64(offer.Price) + int64(trip)
			choices = append(choices, choice{offer, worth, 1000 * worth * int64(appeal) / cost})
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(b.score, a.score) })
	return slices.ContainsFunc(choices, func(c choice) bool {
		order := game.OrderAnimal{Animal: c.Animal.ID}
		if c.worth >= needed {
			return p.triesWithRoom(order, c.Animal.Species)
		}
		// A whim leaves a place free for what matters.
		if p.Vacancy(p.zoo, c.Animal.Species).Places < 2 {
			return p.landIsCheap() && p.makesRoom(c.Animal.Species)
		}
		return p.try(order)
	})
}

// What an animal for sale can be worth.
const (
	pleasant = 2
	needed   = 3
	exciting = 4
)

func (p *player) worth(a fauna.Animal) int64 {
	owned := p.owned[a.Species]
	finest := !slices.ContainsFunc(owned, rival(a, a.Coat))
	switch {
	case len(owned) == 0 && p.Held(string(a.Species)) == 0:
		return exciting
	case finest && p.projects[a.Species] && (len(owned) > 0 || p.Unlocked(game.FeatureReset)):
		return needed
	case len(owned) == 0, p.wishedFor(a), p.completesHerd(a):
		return pleasant
	}
	return 0
}

// wishedFor reports whether buying an animal would fill a request that nothing else can.
// It gains no coins, so a breeder only does it to learn how.
func (p *player) wishedFor(a fauna.Animal) bool {
	buysForRequests := !p.breeds || p.Tally(career.RequestFilled) == 0
	return buysForRequests && slices.ContainsFunc(p.Requests(), func(wish request.Request) bool {
		return wish.Accepts(a) && !p.Fulfilling(wish.ID) && !slices.ContainsFunc(p.surplus, wish.Accepts)
	})
}

// triesWithRoom gives a command that needs a place, and makes room if there is none.
func (p *player) triesWithRoom(c game.Command, id fauna.SpeciesID) bool {
	err := p.Do(c)
	if !refused(err, game.NoSpace) {
		return err == nil
	}
	if p.makesRoom(id) {
		return true
	}
	if p.landIsCheap() && p.zoo.Enclosures < p.Rules().Zoo.MaxEnclosures {
		return false // it is worth the wait
	}
	species, _ := p.Rules().Bestiary.Find(id)
	return p.evicts(species)
}

// hasSpareCoins reports whether something that earns nothing can be bought: any upgrade left costs far more.
func (p *player) hasSpareCoins(price ledger.Coins) bool {
	const dearer = 2
	next, _ := p.nextUpgrade()
	return price <= p.coins() && (next.Command == nil || next.price >= dearer*price || p.coins() >= next.price)
}
