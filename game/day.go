package game

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/request"
)

// startDay does the midnight round.
func (g *Game) startDay(today calendar.Date) {
	newSeason := today.Day%g.rules.Calendar.SeasonDays == 0
	if newSeason {
		g.emit(event.SeasonBegan{Season: today.Season})
	}
	for _, z := range g.state.Zoos {
		if newSeason {
			z.Ledger.TurnSeason()
		}
		g.payUpkeep(z)
		z.Sales = slices.DeleteFunc(z.Sales, func(s market.Sale) bool { return s.Until <= g.state.Tick })
	}
	g.state.Market.TurnOver(&g.rules.Market, &g.state.Rand)
	g.restock()
	g.announceCrazes()
	g.admireAnimals()
	g.resurveyAll()
	g.reviewSiteRumours()
	g.settleCareer()
}

// Upkeep itemises what a zoo pays each midnight.
func (g *Game) Upkeep() (items []ledger.Expense) {
	for _, item := range ledger.UpkeepItems() {
		items = append(items, ledger.Expense{Item: item, Coins: g.rules.Zoo.Upkeep[item]})
	}
	return items
}

func (g *Game) payUpkeep(z *Zoo) {
	var due ledger.Coins
	items := g.Upkeep()
	for _, item := range items {
		due += item.Coins
	}
	g.tell(z, event.UpkeepPaid{Items: items, Coins: z.Ledger.Pay(g.state.Tick, ledger.Upkeep, due)})
}

// restock fills every site's shelves. No site stocks a species that it is asking for.
func (g *Game) restock() {
	stocked, names := make([][]fauna.SpeciesID, len(g.world.Sites())), g.namerFor(g.Player())
	for _, offer := range g.state.Market.Offers {
		stocked[offer.Site] = append(stocked[offer.Site], offer.Animal.Species)
	}
	for _, site := range g.world.Sites()[1:] {
		species, choice := stocked[site.Index], g.rules.Bestiary
		if slices.ContainsFunc(g.state.Requests, func(r request.Request) bool { return r.Site == site.Index }) {
			choice.Species = slices.DeleteFunc(slices.Clone(choice.Species), func(s fauna.Species) bool {
				return s.ByRequest || g.wants(site.Index, s.ID)
			})
		}
		for len(choice.Species) > 0 && len(species) < g.rules.Market.Capacity(site) {
			a := g.animalFor(names, &choice, site, species)
			species = append(species, a.Species)
			g.state.Market.Add(market.Offer{Site: site.Index, Animal: a, Price: g.rules.Bestiary.Price(a)})
		}
	}
}
