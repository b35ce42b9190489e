package autoplay

import (
	"cmp"
	"slices"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/town"
	"zooroute/world"
)

// bestBuyer pays most, once the truck's time is counted at a share of the best bid.
func (p *player) bestBuyer(buyers []game.Quote) game.Quote {
	const secondsPerPercent = 4
	worth := func(q game.Quote) ledger.Coins {
		return q.Net() - buyers[0].Net().Percent(int(q.Time/calendar.Second)/secondsPerPercent)
	}
	return slices.MaxFunc(buyers, func(a, b game.Quote) int { return cmp.Compare(worth(a), worth(b)) })
}

// helpsMayors looks in on one town at a time.
func (p *player) helpsMayors() bool {
	cities := p.FoundSites(world.City)
	if len(cities) == 0 || p.style == Trader {
		return false
	}
	m, _ := p.Mayor(cities[int(p.Now()/thinkTime)%len(cities)].Index)
	switch {
	case m.Phase == town.Asking && m.Need.Kind == town.AnimalNeed:
		return len(p.zoo.Queue) == 0 && !p.Presenting(m.Site) && p.findsGuest(m)
	case m.Phase == town.Asking:
		return p.style == Balanced && !m.Served && p.serves(m)
	}
	return p.takesGift(m)
}

// takesGift prefers a species that the album lacks, then a perk. It pays only for those, out of deep pockets.
func (p *player) takesGift(m town.Mayor) bool {
	const depth = 4
	worth := func(o town.Offer) int {
		if o.Pair != "" && p.Held(string(o.Pair)) == 0 {
			return 2
		}
		return min(o.Perk.Amount, 1)
	}
	slices.SortStableFunc(m.Offers, func(a, b town.Offer) int { return cmp.Compare(worth(b), worth(a)) })
	return slices.ContainsFunc(m.Offers, func(o town.Offer) bool {
		wanted := o.Free || p.style == Balanced && worth(o) > 0 && p.coins() >= depth*o.Price
		return wanted && p.triesWithRoom(game.TakeGift{Town: m.Site, Gift: o.ID()}, o.Pair)
	})
}

// findsGuest sends an animal that can be spared, or buys one that would do.
func (p *player) findsGuest(m town.Mayor) bool {
	learning := p.Goal().Measure == goal.Measure(career.ChapterEnded)
	for _, a := range p.Presentable(m.Site) {
		if learning || slices.Contains(p.surplus, a) {
			return p.try(game.PresentAnimal{Town: m.Site, Animal: a.ID})
		}
	}
	bestiary := &p.Rules().Bestiary
	for _, a := range p.surplus {
		if m.Need.Accepts(bestiary, a) {
			return false // it is on its way, or at reception
		}
	}
	for order := range p.zoo.Orders() {
		if order.Kind == game.Fetch && m.Need.Accepts(bestiary, order.Animal) {
			return false
		}
	}
	if !learning && p.style != Balanced {
		return false
	}
	for _, offer := range p.Offers() {
		twin := slices.ContainsFunc(p.owned[offer.Animal.Species], rival(offer.Animal, offer.Animal.Coat))
		if (twin || learning) && m.Need.Accepts(bestiary, offer.Animal) && p.isCheap(offer.Price) {
			return p.triesWithRoom(game.OrderAnimal{Animal: offer.Animal.ID}, offer.Animal.Species)
		}
	}
	return false
}

// serves sends a line where a mayor asks for one, unless another mayor is being served.
func (p *player) serves(m town.Mayor) bool {
	for _, city := range p.FoundSites(world.City) {
		if other, _ := p.Mayor(city.Index); other.Served {
			return false
		}
	}
	run, ok := p.RoundForMayor(m.Site)
	return ok && p.try(run)
}
