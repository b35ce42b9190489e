package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/surplus"
	"zooroute/game/town"
	"zooroute/internal/gametest"
	"zooroute/world"
)

// crowded has six zebras: the first pair, three plain daughters and a silver one.
func crowded(t *testing.T) (g *game.Game, daughters []fauna.Animal) {
	g = veteran(gametest.New(t, 1))
	g.State().Requests = nil
	for _, coat := range [...]fauna.Coat{fauna.RareCoat, fauna.CommonCoat, fauna.CommonCoat, fauna.CommonCoat} {
		g.Adopt("zebra", fauna.Female, coat)
		a := &g.Player().Animals[len(g.Player().Animals)-1]
		a.Bred = true
		daughters = append(daughters, *a)
	}
	return g, daughters
}

func TestTheStandingOrderSellsOnlyTwins(t *testing.T) {
	g, daughters := crowded(t)
	if sold := only[event.AnimalSold](run(g, calendar.Minute)); len(sold) > 0 {
		t.Fatalf("with no order, it sold %v", sold)
	}
	refused(t, g, game.SetSurplus{Fate: "eat"}, game.NoSuchChoice)
	do(t, g, game.SetSurplus{Fate: surplus.Release})
	if sold := only[event.AnimalSold](run(g, calendar.Minute)); len(sold) > 0 {
		t.Fatalf("told to release, it sold %v", sold)
	}
	do(t, g, game.SetSurplus{Fate: surplus.Sell})
	sold := only[event.AnimalSold](run(g, 4*calendar.Minute))
	if _, kept := g.Player().Animal(daughters[0].ID); len(sold) != 3 || !kept || sold[0].Animal.ID != daughters[3].ID {
		t.Errorf("it sold %v", sold)
	}
}

func TestTheStandingOrderAnswersAnEasyRequest(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	wish := g.Requests()[0]
	for range g.Rules().Park.HerdAnimals + 1 {
		zooBorn(g, wish.Species, fauna.Look{})
	}
	asks := func() bool {
		now, _ := g.Calls()
		return slices.Contains(now, town.Call{Site: wish.Site, Request: wish.ID, Ready: true})
	}
	if !asks() {
		t.Fatal("it asks for no attention without the order")
	}
	do(t, g, game.SetSurplus{Fate: surplus.Sell})
	if asks() {
		t.Error("it still asks for attention")
	}
	run(g, g.Rules().Calendar.Day()/12)
	if filled := only[event.RequestFilled](finishTrips(t, g)); len(filled) == 0 {
		t.Error("nobody answered it")
	}
}

func TestTheStandingOrderPassesOverABuyerThatNoTruckCanReach(t *testing.T) {
	g, _ := crowded(t)
	for _, buyer := range slices.Concat(g.FoundSites(world.City), g.FoundSites(world.Zoo)) {
		sated := slices.Repeat([]market.Sale{{Species: "lion", Until: 1 << 30, Buyer: buyer.Index}}, 5)
		g.Player().Sales = append(g.Player().Sales, sated...) // so that any other bids more
	}
	hidden := g.Rumours()[0]
	g.Glimpse(hidden.Cell)
	spare := g.Surplus()
	refused(t, g, game.SellAnimal{Animal: spare[0].ID, Buyer: hidden.Site}, game.NoRoute)
	do(t, g, game.SetSurplus{Fate: surplus.Sell})
	if sold := only[event.AnimalSold](run(g, 4*calendar.Minute)); len(sold) != len(spare) {
		t.Errorf("it sold %d of %d", len(sold), len(spare))
	}
}

func TestAnEasyRequestStopsAskingForAttentionOnceTheZooHasOutgrownIt(t *testing.T) {
	g := gametest.New(t, 1)
	wish := &g.Requests()[0]
	zooBorn(g, wish.Species, fauna.Look{})
	call := town.Call{Site: wish.Site, Request: wish.ID, Ready: true}
	if now, _ := g.Calls(); !slices.Contains(now, call) {
		t.Fatalf("a new zoo is not asked: %v", now)
	}
	wish.Coins, call.Ready = g.DailyTickets(g.Player())/10, false
	if all := slices.Concat(g.Calls()); all[len(all)-1] != call {
		t.Errorf("a tenth of a day's tickets is not last: %v", all)
	}
}
