package game

import (
	"errors"

	"zooroute/game/calendar"
	"zooroute/game/market"
	"zooroute/world"
)

// playBots lets each rival think in turn. They act only through the player's commands.
func (g *Game) playBots() {
	period := calendar.Tick(g.rules.Bots.ThinkSeconds) * calendar.Second
	for i, z := range g.state.Zoos {
		// The stride keeps neighbours from setting off on the same tick.
		due := (g.state.Tick+calendar.Tick(i)*53)%period == 0
		if due && !z.IsPlayer() && z.Trucks[0].Phase == Parked && !g.botBuys(z) {
			g.botSells(z)
		}
	}
}

func (g *Game) botBuys(z *Zoo) bool {
	var wanted []market.Offer
	for _, offer := range g.state.Market.Offers {
		// Fresh stock is left for a day, so that the player always gets the first look.
		dayOld := g.state.Tick-offer.Animal.Since >= g.rules.Calendar.Day()
		if dayOld && offer.Price <= z.Ledger.Balance() && g.withinBotReach(z, offer.Site) {
			wanted = append(wanted, offer)
		}
	}
	if len(wanted) == 0 {
		return false
	}
	order := OrderAnimal{Animal: wanted[g.state.Rand.Intn(len(wanted))].Animal.ID}
	err := g.doFor(z, order)
	if errors.Is(err, refuse(NoSpace)) && g.doFor(z, BuildEnclosure{}) == nil {
		err = g.doFor(z, order)
	}
	return err == nil
}

// botSells parts with one animal of a crowded zoo, which keeps trucks on the roads.
func (g *Game) botSells(z *Zoo) {
	var buyers []world.SiteIndex
	for _, site := range g.world.Sites() {
		if site.Type == world.City && g.withinBotReach(z, site.Index) {
			buyers = append(buyers, site.Index)
		}
	}
	if len(buyers) == 0 || len(z.Animals) <= g.rules.Bots.Animals*g.Site(z.Site).Size {
		return
	}
	r := &g.state.Rand
	// A refusal only means that the bot waits for its next turn.
	_ = g.doFor(z, SellAnimal{Animal: z.Animals[r.Intn(len(z.Animals))].ID, Buyer: buyers[r.Intn(len(buyers))]})
}

func (g *Game) withinBotReach(z *Zoo, site world.SiteIndex) bool {
	return site != z.Site && g.Site(site).Gate.Distance(g.Site(z.Site).Gate) <= g.rules.Bots.Reach
}
