package game_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/save"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func do(t *testing.T, g *game.Game, commands ...game.Command) {
	t.Helper()
	for _, c := range commands {
		if err := g.Do(c); err != nil {
			t.Fatalf("%#v: %v", c, err)
		}
	}
}

// refused also checks that the refusal left no trace.
func refused(t *testing.T, g *game.Game, c game.Command, why game.Reason) {
	t.Helper()
	before := g.Hash()
	if refusal, _ := errors.AsType[game.Refusal](g.Do(c)); refusal.Reason != why {
		t.Fatalf("%#v: refused for %q, want %q", c, refusal.Reason, why)
	}
	if g.Hash() != before {
		t.Fatalf("%#v changed the game although refused", c)
	}
}

func drain(g *game.Game) (events []event.Stamped) {
	g.DrainEvents(func(e event.Stamped) { events = append(events, e) })
	return events
}

func run(g *game.Game, ticks calendar.Tick) []event.Stamped {
	for range ticks {
		g.Step()
	}
	return drain(g)
}

func runUntil(t *testing.T, g *game.Game, done func() bool) []event.Stamped {
	t.Helper()
	for limit := g.Now() + 90*calendar.Minute; !done(); g.Step() {
		if g.Now() > limit {
			t.Fatal("it never happened")
		}
	}
	return drain(g)
}

// finishTrips runs until every truck of the player's is parked.
func finishTrips(t *testing.T, g *game.Game) []event.Stamped {
	t.Helper()
	return runUntil(t, g, func() bool {
		z := g.Player()
		out := func(t *game.Truck) bool { return t.Phase != game.Parked }
		return len(z.Queue) == 0 && !slices.ContainsFunc(z.Trucks, out)
	})
}

func finishLitters(t *testing.T, g *game.Game) []event.Stamped {
	t.Helper()
	return runUntil(t, g, func() bool { return len(g.Player().Nursery.Litters) == 0 })
}

func only[E event.Event](events []event.Stamped) (matches []E) {
	for _, e := range events {
		if match, ok := e.Event.(E); ok {
			matches = append(matches, match)
		}
	}
	return matches
}

func coins(g *game.Game) ledger.Coins { return g.Player().Ledger.Balance() }

func setCoins(g *game.Game, amount ledger.Coins) {
	g.Player().Ledger.Totals[ledger.Capital] += amount - coins(g)
}

// veteran is a new game with every feature open, a full wallet and every enclosure.
func veteran(g *game.Game) *game.Game {
	g.Earn(g.ResetOffer().Needed)
	setCoins(g, 1_000_000)
	g.Rearrange(game.MaxEnclosures)
	drain(g)
	return g
}

func cheapest(g *game.Game) market.Offer {
	return slices.MinFunc(g.Offers(), func(a, b market.Offer) int { return cmp.Compare(a.Price, b.Price) })
}

func order(o market.Offer) game.OrderAnimal { return game.OrderAnimal{Animal: o.Animal.ID} }

func lastOrder(g *game.Game) game.Order {
	orders := slices.Collect(g.Player().Orders())
	return slices.MaxFunc(orders, func(a, b game.Order) int { return cmp.Compare(a.ID, b.ID) })
}

func startingPair(g *game.Game) game.Breed {
	return game.Breed{Mother: g.Player().Animals[0].ID, Father: g.Player().Animals[1].ID}
}

func firstCity(g *game.Game) world.Site { return g.FoundSites(world.City)[0] }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// reload takes a game through JSON, as a save does.
func reload(t *testing.T, g *game.Game, rules *game.Rules) *game.Game {
	t.Helper()
	var s game.Snapshot
	if err := json.Unmarshal(must(json.Marshal(g.Snapshot())), &s); err != nil {
		t.Fatal(err)
	}
	restored, err := game.Restore(rules, s)
	if err != nil {
		t.Fatalf("at tick %d: %v", g.Now(), err)
	}
	return restored
}

// calm returns rules under which nothing but roads changes a trip.
func calm(t *testing.T) *game.Rules {
	rules := gametest.Rules(t)
	rules.World.Weather.StormPercent = 0
	return rules
}

func open(t *testing.T, name string) *game.Game {
	t.Helper()
	g, _, err := save.Decode(must(os.ReadFile("testdata/"+name+".zoosave")), gametest.Rules(t), nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}
