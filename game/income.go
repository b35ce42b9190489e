package game

import (
	"zooroute/game/internal/keeper"
	"zooroute/game/ledger"
	"zooroute/game/park"
)

// DailyTickets is what a zoo takes at the gate each day, DailyWishes included.
func (g *Game) DailyTickets(z *Zoo) ledger.Coins {
	return ledger.Coins(g.Visitors(z))*g.rules.Visitors.Ticket + g.DailyWishes(z)
}

// DailyWishes is the part of a zoo's DailyTickets that visitors pay for the wishes that it meets.
func (g *Game) DailyWishes(z *Zoo) ledger.Coins {
	if !z.IsPlayer() {
		return 0
	}
	return g.grounds.Wishes(g.state.Flows, g.rules.Visitors.Ticket)
}

// DailyShops is what a zoo's shops take each day.
func (g *Game) DailyShops(z *Zoo) ledger.Coins { return g.takings(z).Shops }

// ShopTakings is one of the player's shops' part in DailyShops.
func (g *Game) ShopTakings(shop park.PieceID) ledger.Coins {
	return g.grounds.ShopTakings(shop, g.DailyTickets(g.Player()).Percent(g.rules.Zoo.ShopPercent))
}

// Upkeep itemises what a zoo pays each midnight.
func (g *Game) Upkeep() []ledger.Expense { return g.keeper(g.Player()).Upkeep() }

// Earned is all the coins that the player has ever taken in, the starting capital and refunds apart.
func (g *Game) Earned() ledger.Coins { return g.state.Earned + g.Player().Ledger.Earned() }

func (g *Game) takings(z *Zoo) keeper.Takings {
	day := g.keeper(z).Takings(g.DailyTickets(z), z.Shops)
	if z.IsPlayer() {
		day.Shops = g.grounds.AllShopTakings(day.Tickets.Percent(g.rules.Zoo.ShopPercent))
	}
	return day
}

func (g *Game) sellTickets(hour int) {
	for _, z := range g.state.Zoos {
		if sold := g.keeper(z).SellTickets(&z.Ledger, g.takings(z), hour); z.IsPlayer() && sold != (keeper.Takings{}) {
			g.career.ReportTickets(sold.Tickets)
		}
	}
}
