package game_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func TestNothingSearchesMuchOfTheLargestMap(t *testing.T) {
	const cells = world.MaxSize * world.MaxSize
	g := veteran(gametest.NewOn(t, gametest.Rules(t), 1, world.MaxSize))
	g.RevealAll()
	within := func(limit int, what string, work func()) {
		t.Helper()
		before := g.Examined()
		if work(); g.Examined()-before > limit {
			t.Fatalf("%s examined %d cells, more than %d", what, g.Examined()-before, limit)
		}
	}
	within(0, "a list of every offer", func() {
		for _, offer := range g.Offers() {
			_ = g.Precheck(order(offer))
		}
	})
	within(cells/50, "the buyers", func() { g.Buyers(g.Player().Animals[0].ID) })
	within(cells/50, "a hint", func() { g.Hint(); g.PavingSpot() })
	home := g.Site(world.Home).Gate
	farthest := slices.MaxFunc(g.World().Sites(), func(a, b world.Site) int {
		return a.Gate.Distance(home) - b.Gate.Distance(home)
	})
	trip := order(g.OffersAt(farthest.Index)[0])
	for preview, done := g.BeginQuote(trip), false; !done; {
		within(5000, "a frame of a preview", func() { done = preview.Advance(5000) })
	}
	g.Rules().Trucks.Speed *= 4
	within(cells/4, "the longest order", func() { do(t, g, trip) })
	for len(g.Player().Trucks[0].Ahead) > 10 || g.Date().Day == 0 {
		within(cells/25, "a tick", g.Step)
	}
	within(cells/4, "cancelling", func() { do(t, g, game.CancelOrder{Order: lastOrder(g).ID}) })
	opposite := slices.MaxFunc(g.World().Sites(), func(a, b world.Site) int {
		return a.Gate.Distance(farthest.Gate) - b.Gate.Distance(farthest.Gate)
	})
	trip = order(g.OffersAt(opposite.Index)[0])
	within(cells/4, "an order with the truck far out on the other side", func() { do(t, g, trip) })
	within(0, "a reset", func() { do(t, g, game.Reset{Perk: g.ResetOffer().Perks[0].ID}) })
}

func TestAQuoteInPiecesIsTheQuote(t *testing.T) {
	g := veteran(must(autoplay.Play(gametest.Rules(t), 1, 6)))
	do(t, g, game.ExpandMap{})
	trips := []game.Trip{game.SendTruck{}, game.FollowRumour{Rumour: g.Rumours()[0].ID}}
	for _, offer := range g.Offers() {
		trips = append(trips, order(offer))
	}
	animal := g.Adopt("panda", fauna.Male, fauna.CommonCoat).ID
	hash, rival := g.Hash(), g.BeginQuote(trips[2])
	for _, trip := range trips {
		rival.Advance(1)
		preview := g.BeginQuote(trip)
		for !preview.Advance(7) {
			if _, err := preview.Result(); !errors.Is(err, world.ErrUnfinished) {
				t.Fatalf("an unfinished quote gave %v", err)
			}
			_ = g.Check(trips[1]) // as a tick would, it uses the game's other search
		}
		got, gotErr := preview.Result()
		if want, err := g.Quote(trip); gotErr != err || !reflect.DeepEqual(got, want) {
			t.Errorf("%#v: got %v, %v; want %v, %v", trip, got, gotErr, want, err)
		}
	}
	if rival.Advance(math.MaxInt); !reflect.DeepEqual(must(rival.Result()), must(g.Quote(trips[2]))) {
		t.Error("an abandoned quote went on with another's search")
	}
	buyers := g.BeginBuyers(animal)
	for !buyers.Advance(7) {
	}
	if got := buyers.Result(); len(got) < 2 || !reflect.DeepEqual(got, g.Buyers(animal)) || g.Hash() != hash {
		t.Errorf("the buyers are %v, or looking changed the game", got)
	}
}

func TestAQuoteIsTheCheapestRouteEachWay(t *testing.T) {
	g := gametest.NewOn(t, stormy(t), 2, 64)
	g.RevealAll()
	do(t, g, game.SendTruck{To: firstCity(g).Gate})
	runUntil(t, g, func() bool { return g.Player().Trucks[0].Phase == game.Homing })
	router, start := world.NewRouter(g.World()), g.Player().Trucks[0].Origin()
	for _, offer := range g.Offers() {
		q, gate := must(g.Quote(order(offer))), g.Site(offer.Site).Gate
		out := must(router.Find(start, gate, world.ExploredOnly))
		back := must(router.Find(gate, g.Site(world.Home).Gate, world.ExploredOnly))
		if q.Out.Cost != out.Cost || q.Out.Path[0] != start || !reflect.DeepEqual(q.Back, back) {
			t.Errorf("quoted %v and %v, not %v and %v", q.Out, q.Back, out, back)
		}
	}
}

func TestTheReviewBudgetDecidesNothing(t *testing.T) {
	type outcome struct {
		takings, rivalAnimals, rumours, lost int
	}
	play := func(budget int) (o outcome) {
		rules := calm(t)
		rules.Trucks.ReviewBudget, rules.World.Roads.Threshold, rules.World.Roads.BusyThreshold = budget, 1000, 1000
		g := veteran(gametest.NewOn(t, rules, 3, world.DefaultSize))
		o.takings = int(g.DailyTickets(g.Player()))
		do(t, g, game.ExpandMap{}, game.FollowRumour{Rumour: g.Rumours()[0].ID})
		events := run(g, 7*calendar.Minute)
		o.rumours, o.lost = len(only[event.RumourHeard](events)), len(only[event.TrailLost](events))
		for _, z := range g.Zoos()[1:] {
			o.rivalAnimals += len(z.Animals)
		}
		return o
	}
	if tight, ample := play(1), play(1_000_000); tight != ample || tight.takings == 0 || tight.rumours == 0 {
		t.Errorf("got %+v with a tight budget and %+v with an ample one", tight, ample)
	}
}
