package game_test

import (
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/internal/gametest"
	"zooroute/world"
)

// tollRoad has a booth on every other cell, so that no route avoids them.
func tollRoad(t *testing.T, seed int64) *game.Game {
	g := gametest.NewOn(t, calm(t), seed, 48)
	s, w := g.Snapshot(), g.World()
	s.World.Booths = nil
	for p := range w.Bounds().Cells() {
		_, site := w.SiteAt(p)
		unsigned := w.CounterAt(p) == world.NoCounter && w.ZoneAt(p) == world.NoZone
		if (p.X+p.Y)%2 == 0 && w.Drivable(p) && !site && unsigned {
			s.World.Booths = append(s.World.Booths, p)
		}
	}
	return must(game.Restore(g.Rules(), s))
}

func tolls(events []event.Stamped) (sum ledger.Coins) {
	for _, toll := range only[event.TollPaid](events) {
		sum += toll.Coins
	}
	return sum
}

func TestTollsAreQuotedAndOnlyForCargo(t *testing.T) {
	g := veteran(tollRoad(t, 1))
	panda := g.Adopt("panda", fauna.Male, fauna.CommonCoat)
	for _, trip := range []game.Trip{
		game.SellAnimal{Animal: panda.ID, Buyer: firstCity(g).Index},
		order(cheapest(g)),
		game.SendTruck{To: firstCity(g).Gate},
	} {
		q := must(g.Quote(trip))
		do(t, g, trip)
		events := finishTrips(t, g)
		if paid := tolls(events); paid != q.Tolls || (paid == 0) != (q.Order.Kind == game.Explore) {
			t.Errorf("%s: paid %d, quoted %d", q.Order.Kind, paid, q.Tolls)
		}
		if q.Order.Kind == game.Sell && only[event.TollPaid](events)[0].Coins != g.Rules().Bestiary.Price(panda)/100 {
			t.Error("the toll is not 1 % of the cargo's value")
		}
	}
}

func TestTollEventsAddUpToTheLedger(t *testing.T) {
	for seed := range int64(4) {
		g := tollRoad(t, seed)
		var events []event.Stamped
		autoplay.Balanced.Run(g, 15, func(e event.Stamped) { events = append(events, e) })
		if paid := -g.Player().Ledger.Totals[ledger.Tolls]; paid == 0 || paid != tolls(events) {
			t.Errorf("seed %d: the ledger has %d, the events %d", seed, paid, tolls(events))
		}
	}
}

func TestAShortWalletPaysWhatItHas(t *testing.T) {
	g := tollRoad(t, 1)
	g.Rules().Visitors.Ticket = 0
	offer := cheapest(g)
	setCoins(g, offer.Price+2)
	do(t, g, order(offer))
	events := finishTrips(t, g)
	if len(only[event.TollPaid](events)) < 2 || tolls(events) != 1 || len(only[event.AnimalDelivered](events)) != 1 {
		t.Errorf("got %v", events)
	}
}

func TestAnAnimalHandedOverPaysNoTollOnTheWayBack(t *testing.T) {
	g := veteran(tollRoad(t, 1))
	panda := g.Adopt("panda", fauna.Male, fauna.CommonCoat)
	easy := &g.State().Requests[0]
	easy.Species, easy.Coins, easy.Pair = panda.Species, 0, "otter"
	trip := game.FillRequest{Request: easy.ID, Animal: panda.ID}
	q := must(g.Quote(trip))
	do(t, g, trip)
	if paid := tolls(finishTrips(t, g)); paid != q.Tolls || paid == 0 {
		t.Errorf("paid %d, quoted %d", paid, q.Tolls)
	}
}
