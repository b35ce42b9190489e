package game_test

import (
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/internal/gametest"
)

func TestACancelledOrderIsRefundedAndIsNoGoal(t *testing.T) {
	g := gametest.New(t, 1)
	g.Rearrange(game.MaxEnclosures)
	offer := cheapest(g)
	if do(t, g, order(offer)); g.Goal().ID != "first_delivery" {
		t.Fatalf("after ordering, the goal is %s", g.Goal().ID)
	}
	do(t, g, game.CancelOrder{Order: lastOrder(g).ID})
	totals := g.Player().Ledger.Totals
	booked := totals[ledger.Refunds] == offer.Price && totals[ledger.Purchases] == -offer.Price
	if g.Goal().ID != "first_order" || !booked {
		t.Errorf("the goal is %s, and the ledger has %v", g.Goal().ID, totals)
	}
	do(t, g, order(offer))
	do(t, g, order(cheapest(g)))
	if do(t, g, game.CancelOrder{Order: lastOrder(g).ID}); g.Goal().ID != "first_delivery" {
		t.Errorf("with one order left, the goal is %s", g.Goal().ID)
	}
}

func TestASaleCalledBackBringsTheSameAnimalHome(t *testing.T) {
	for _, phase := range []game.Phase{game.Outbound, game.Loading} {
		g := veteran(closed(t))
		id := g.Adopt("panda", fauna.Male, fauna.GoldenCoat).ID
		z := g.Player()
		z.Animals[2].Stars, z.Animals[2].Bred = 3, true
		panda, sale := z.Animals[2], game.SellAnimal{Animal: id, Buyer: firstCity(g).Index}
		bid, start := must(g.Quote(sale)).Order.Price, coins(g)
		do(t, g, sale)
		run(g, calendar.Second)
		runUntil(t, g, func() bool { return z.Trucks[0].Phase == phase })
		cancel, experience := game.CancelOrder{Order: lastOrder(g).ID}, g.Level().Experience
		do(t, g, cancel)
		refused(t, g, cancel, game.AlreadyLoaded)
		want := event.OrderCancelled{Kind: string(game.Sell), Animal: panda, Recalled: true}
		if got := only[event.OrderCancelled](drain(g)); got[0] != want || !lastOrder(g).Recalled {
			t.Errorf("%s: told %+v of %+v", phase, got, lastOrder(g))
		}
		g = reload(t, g, g.Rules())
		events := finishTrips(t, g)
		back, _ := g.Player().Animal(id)
		if back != panda || len(only[event.AnimalReturned](events)) != 1 || g.Tally(career.AnimalDelivered) != 0 {
			t.Errorf("%s: %+v came back as %+v", phase, panda, back)
		}
		if coins(g) >= start || g.Level().Experience != experience || must(g.Quote(sale)).Order.Price != bid {
			t.Errorf("%s: the round trip paid, or left a glut", phase)
		}
	}
}

func TestADeliveryCalledBackNeedsItsPlaceAndReopensTheRequest(t *testing.T) {
	g := veteran(closed(t))
	wish := &g.State().Requests[0]
	wish.Species = "zebra"
	g.Rearrange(1)
	do(t, g, game.FillRequest{Request: wish.ID, Animal: g.Player().Animals[0].ID})
	cancel := game.CancelOrder{Order: lastOrder(g).ID}
	for range 3 {
		g.Adopt("lion", fauna.Male, fauna.CommonCoat)
	}
	refused(t, g, cancel, game.NoSpace)
	do(t, g, game.BuildEnclosure{}, cancel)
	if id := wish.ID; g.Fulfilling(id) || len(g.Candidates(id)) != 1 {
		t.Error("the request is not open again")
	}
	if finishTrips(t, g); len(g.Player().Animals) != 5 || g.Tally(career.RequestFilled) != 0 {
		t.Errorf("the zoo has %v", g.Player().Animals)
	}
}

func TestOrderingAndCancellingGainsNothing(t *testing.T) {
	g := closed(t)
	g.Earn(99) // one point short of level 2
	offer, start := cheapest(g), coins(g)
	for range 20 {
		do(t, g, order(offer))
		refused(t, g, startingPair(g), game.LevelTooLow)
		do(t, g, game.CancelOrder{Order: lastOrder(g).ID})
	}
	if levels := only[event.LevelReached](drain(g)); len(levels) > 0 || g.Level().Experience != 99 || coins(g) > start {
		t.Errorf("levels %v, experience %d, coins from %d to %d", levels, g.Level().Experience, start, coins(g))
	}
}

func TestCancellingTakesExperienceBackAfterSettling(t *testing.T) {
	g := closed(t)
	g.Rules().Trucks.Speed = 20 // the truck never gets out of the yard
	do(t, g, order(cheapest(g)))
	if g.Level().Experience == 0 {
		t.Fatal("ordering gave nothing")
	}
	do(t, g, game.SetClock{Now: g.Clock() + 3600})
	run(g, g.Rules().Calendar.Days(2))
	g = reload(t, g, g.Rules())
	if do(t, g, game.CancelOrder{Order: lastOrder(g).ID}); g.Level().Experience != 0 {
		t.Errorf("%d points are left", g.Level().Experience)
	}
}
