package autoplay

import (
	"cmp"
	"slices"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/town"
	"zooroute/game/work"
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
	case m.Phase == town.Asking && m.Need.Kind == town.WayNeed:
		return p.followsStories() && p.shortensWay(m)
	case m.Phase == town.Asking:
		return p.followsStories() && !m.Served && p.serves(m)
	}
	return p.takesGift(m)
}

// followsStories is true of Casual while the goal card asks for grown towns or floats.
func (p *player) followsStories() bool {
	return p.style == Balanced || p.askedFor(goal.GrownTowns) || p.sentTo(goal.AtFair)
}

// takesGift prefers a species that the album lacks, then a perk. It pays only for those, out of deep pockets.
func (p *player) takesGift(m town.Mayor) bool {
	const depth = 2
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
	learning := p.asked(career.ChapterEnded)
	for _, a := range p.Presentable(m.Site) {
		if learning || p.canSpare(a) && !p.inPlan(a) {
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
	if !learning && !p.followsStories() {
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

// lookedAgain is true about once in two minutes for each town: a round or a way is dear to look at.
func (p *player) lookedAgain() bool {
	const period = 2 * calendar.Minute
	visit := thinkTime * calendar.Tick(len(p.FoundSites(world.City)))
	return p.Now()%period < visit
}

func (p *player) building() bool {
	return slices.ContainsFunc(p.Works(), func(w work.Work) bool { return w.Stage() != work.Finished })
}

// serves sends a line where a mayor asks for one, unless lines are busy with a work or another mayor.
func (p *player) serves(m town.Mayor) bool {
	served := func(city world.Site) bool {
		other, _ := p.Mayor(city.Index)
		return other.Served
	}
	if !p.lookedAgain() || p.building() || slices.ContainsFunc(p.FoundSites(world.City), served) {
		return false
	}
	run, ok := p.RoundForMayor(m.Site)
	if !ok || p.try(run) {
		return ok
	}
	stops := []world.Point{p.Site(m.Site).Gate}
	if m.Need.Kind == town.GoodsNeed {
		stops = append(stops, p.Makers(m.Need.Good)[0].Gate)
	}
	return len(p.Lines()) > 1 && p.try(game.RunLine{Line: p.Lines()[len(p.Lines())-1].ID, Round: line.To(stops...)})
}

// shortensWay builds the work that a mayor suggests, or else paves the first road on the way there.
func (p *player) shortensWay(m town.Mayor) bool {
	if !p.lookedAgain() {
		return false
	}
	if m.Shortcut != (world.Span{}) {
		begin := game.BeginWork{Kind: m.Shortcut.Kind, Cell: work.Middle(m.Shortcut)}
		w, err := p.DraftWork(begin)
		return err == nil && !p.building() && p.isCheap(w.Price) && p.try(begin)
	}
	q, _ := p.Quote(game.SendTruck{To: p.Site(m.Site).Gate})
	road := slices.IndexFunc(q.Out.Path, func(cell world.Point) bool { return p.World().Road(cell) == world.WornRoad })
	return road >= 0 && p.isCheap(p.Rules().Map.PavingPrice) && p.try(game.Pave{Cell: q.Out.Path[road]})
}
