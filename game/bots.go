package game

import (
	"errors"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/world"
)

// playBots lets each rival think in turn. They act only through the player's commands.
func (g *Game) playBots() {
	period := calendar.Tick(g.rules.Bots.ThinkSeconds) * calendar.Second
	for i, z := range g.state.Zoos {
		// The stride keeps neighbours from setting off on the same tick.
		due := (g.state.Tick+calendar.Tick(i)*53)%period == 0
		if !due || z.IsPlayer() {
			continue
		}
		g.botBreeds(z)
		if z.Trucks[0].Phase == Parked && !g.botSells(z) {
			g.botBuys(z)
		}
	}
}

// botHerd is how many animals a rival keeps. It grows with the seasons, so the race goes on.
func (g *Game) botHerd(z *Zoo) int {
	size, seasons := g.Site(z.Site).Size, (g.state.Tick-g.state.Began)/g.rules.Calendar.Season()
	return int(min(calendar.Tick(g.rules.Bots.Animals)+seasons, calendar.Tick(g.rules.Bots.MaxAnimals))) * size
}

// botTries runs a command, building first if space is short. A refusal only means that
// the bot waits for its next turn.
func (g *Game) botTries(z *Zoo, c Command) bool {
	err := g.doFor(z, c)
	if errors.Is(err, refuse(NoSpace)) && g.doFor(z, BuildEnclosure{}) == nil {
		err = g.doFor(z, c)
	}
	return err == nil
}

func (g *Game) botBreeds(z *Zoo) {
	if len(z.Nursery.Litters) > 0 || len(z.Animals) > g.botHerd(z) {
		return
	}
	if pairs := g.forecastsFor(z); len(pairs) > 0 {
		g.botTries(z, pairs[g.state.Rand.Intn(len(pairs))].Command())
	}
}

func (g *Game) botBuys(z *Zoo) {
	if len(z.Animals) > g.botHerd(z) {
		return
	}
	var wanted []market.Offer
	for _, offer := range g.state.Market.Offers {
		if g.withinBotReach(z, offer.Site) && g.mayBuy(z, offer) && z.afford(offer.Price) == nil && z.count(offer.Animal.Species) < 2 {
			wanted = append(wanted, offer)
		}
	}
	if len(wanted) > 0 {
		g.botTries(z, OrderAnimal{Animal: wanted[g.state.Rand.Intn(len(wanted))].Animal.ID})
	}
}

// botSells parts with the cheaper of two animals of a crowded zoo, which keeps trucks
// on the roads and slowly improves the collection.
func (g *Game) botSells(z *Zoo) bool {
	var buyers []world.SiteIndex
	for _, site := range g.world.Sites() {
		if site.Type == world.City && g.withinBotReach(z, site.Index) {
			buyers = append(buyers, site.Index)
		}
	}
	if len(buyers) == 0 || len(z.Animals) <= g.botHerd(z) {
		return false
	}
	r := &g.state.Rand
	one, other := z.Animals[r.Intn(len(z.Animals))], z.Animals[r.Intn(len(z.Animals))]
	if g.rules.Bestiary.Price(other) < g.rules.Bestiary.Price(one) {
		one = other
	}
	return g.botTries(z, SellAnimal{Animal: one.ID, Buyer: buyers[r.Intn(len(buyers))]})
}

func (g *Game) withinBotReach(z *Zoo, site world.SiteIndex) bool {
	return site != z.Site && g.Site(site).Gate.Distance(g.Site(z.Site).Gate) <= g.rules.Bots.Reach
}

func (z *Zoo) count(species fauna.SpeciesID) (animals int) {
	for _, a := range z.Animals {
		if a.Species == species {
			animals++
		}
	}
	return animals
}
