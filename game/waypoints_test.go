package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/line"
	"zooroute/internal/gametest"
	"zooroute/world"
)

// onEveryLand gives a test a small open map of each land, whose weather never holds for long.
func onEveryLand(t *testing.T, test func(t *testing.T, g *game.Game, somewhere func() world.Point)) {
	rules := gametest.Rules(t)
	rules.World.Weather.StormPercent, rules.World.Weather.CalmSteps, rules.Map.WeatherSeconds = 25, 0, 1
	rules.Bots.ThinkSeconds = 3600
	for seed, land := range world.Lands() {
		t.Run(land.String(), func(t *testing.T) {
			setup := game.Setup{Seed: int64(seed), Size: 48, Land: land, Clock: autoplay.Start}
			g := veteran(must(game.New(rules, setup)))
			g.RevealAll()
			r, router := world.NewRand(int64(seed), 0), world.NewRouter(g.World())
			test(t, g, func() world.Point {
				for {
					p := world.Point{X: r.Intn(48), Y: r.Intn(48)}
					if _, err := router.Find(p, g.Site(world.Home).Gate, world.ExploredOnly); err == nil {
						return p
					}
				}
			})
		})
	}
}

// trace lists the cells that a vehicle enters, until something holds.
func trace(t *testing.T, g *game.Game, at func() world.Point, done func() bool) []world.Point {
	t.Helper()
	cells := []world.Point{at()}
	runUntil(t, g, func() bool {
		cells = slices.Compact(append(cells, at()))
		return done()
	})
	return cells
}

func TestEveryTripPassesItsWaypointAndArrives(t *testing.T) {
	onEveryLand(t, func(t *testing.T, g *game.Game, somewhere func() world.Point) {
		truck, router := g.Player().Trucks[0], world.NewRouter(g.World())
		at := func() world.Point { return truck.At }
		for turn := range 6 {
			to, via := somewhere(), somewhere()
			trip := game.ByWaypoint{Trip: game.SendTruck{To: to}, Cell: via}
			first := must(router.Find(truck.At, via, world.ExploredOnly))
			second := must(router.Find(via, to, world.ExploredOnly))
			if q := must(g.Quote(trip)); q.Out.Cost != first.Cost+second.Cost {
				t.Errorf("to %v by %v costs %d, and its cheapest legs %d", to, via, q.Out.Cost, first.Cost+second.Cost)
			}
			do(t, g, trip)
			if turn%2 == 1 { // a change of mind on the road
				run(g, calendar.Second)
				via = somewhere()
				do(t, g, game.SteerTruck{Truck: 1, Via: fleet.By(via)})
			}
			out := trace(t, g, at, func() bool { return truck.Phase == game.Loading })
			back := trace(t, g, at, func() bool { return truck.Phase == game.Parked })
			if !slices.Contains(out, via) || !slices.Contains(back, via) || back[0] != to {
				t.Errorf("to %v by %v, it drove %v and then %v", to, via, out, back)
			}
			if err := g.Audit(); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestEveryRoundPassesItsWaypointsAndStops(t *testing.T) {
	onEveryLand(t, func(t *testing.T, g *game.Game, somewhere func() world.Point) {
		stops := g.LineStops()
		round := line.To(stops[:min(len(stops), 2)]...)
		for leg := range round.Legs() {
			round = round.WithVia(leg, fleet.By(somewhere()))
		}
		do(t, g, game.RunLine{Line: 1, Round: round})
		bus := &g.Lines()[0]
		for leg := range 2 * round.Legs() {
			leg %= round.Legs()
			cells := trace(t, g, func() world.Point { return bus.At }, func() bool { return bus.Leg != leg })
			if _, to := round.Ends(leg, g.Site(world.Home).Gate); round.Via(leg).Index(cells) < 0 || bus.At != to {
				t.Errorf("leg %d of %v was driven as %v", leg, round, cells)
			}
		}
	})
}

func TestAWaypointIsKeptInTheQueueAndCanBeTakenAway(t *testing.T) {
	g := veteran(gametest.NewOn(t, calm(t), 1, 64))
	truck, gate := g.Player().Trucks[0], firstCity(g).Gate
	direct, via := must(g.Quote(order(cheapest(g)))), g.World().ZoneCell(world.MapExpansion)
	do(t, g, game.SendTruck{To: gate}, game.ByWaypoint{Trip: order(cheapest(g)), Cell: via})
	runUntil(t, g, func() bool { return len(g.Player().Queue) == 0 })
	if slices.Contains(direct.Out.Path, via) || truck.Via != fleet.By(via) {
		t.Fatalf("the truck left by %v", truck.Via)
	}
	do(t, g, game.SteerTruck{Truck: 1})
	var delivered []event.AnimalDelivered
	cells := trace(t, g, func() world.Point { return truck.At }, func() bool {
		delivered = append(delivered, only[event.AnimalDelivered](drain(g))...)
		return truck.Phase == game.Parked
	})
	if slices.Contains(cells, via) || len(delivered) != 1 {
		t.Errorf("without its waypoint it drove %v, and delivered %v", cells, delivered)
	}
}

func TestATripIntoTheFogPassesItsWaypoint(t *testing.T) {
	for seed, land := range world.Lands() {
		for _, onTheRoad := range []bool{false, true} {
			g := must(game.New(calm(t), game.Setup{Seed: int64(seed), Size: 64, Land: land, Clock: autoplay.Start}))
			truck, pin, via := g.Player().Trucks[0], g.Rumours()[0], firstCity(g).Gate
			if trip := (game.FollowRumour{Rumour: pin.ID}); onTheRoad {
				do(t, g, trip, game.SteerTruck{Truck: 1, Via: fleet.By(via)})
			} else {
				do(t, g, game.ByWaypoint{Trip: trip, Cell: via})
			}
			at := func() world.Point {
				if truck.Order != nil && !slices.Contains(truck.Order.Way, via) {
					t.Fatalf("%v: the way %v has lost %v, and would not load", land, truck.Order.Way, via)
				}
				return truck.At
			}
			out := trace(t, g, at, func() bool { return truck.Phase == game.Loading })
			if err := g.Audit(); err != nil {
				t.Fatal(err)
			}
			back := trace(t, g, at, func() bool { return truck.Phase == game.Parked })
			if !slices.Contains(out, via) || !slices.Contains(back, via) || back[0] != pin.Cell {
				t.Errorf("%v: to %v by %v, it drove %v and then %v", land, pin.Cell, via, out, back)
			}
		}
	}
}

func TestAWaypointTellsNothingOfTheFog(t *testing.T) {
	g := gametest.New(t, 1)
	trip := game.SendTruck{To: firstCity(g).Gate}
	for p := range g.World().Bounds().Cells() {
		err := g.Precheck(game.ByWaypoint{Trip: trip, Cell: p})
		if !g.World().Explored(p) && err != (game.Refusal{Reason: game.Unexplored}) {
			t.Fatalf("a waypoint at %v gives %v", p, err)
		}
	}
	refused(t, g, game.ByWaypoint{Trip: game.ByWaypoint{Trip: trip, Cell: trip.To}, Cell: trip.To}, game.NoSuchChoice)
	const purchase = `{"do":"by_waypoint","with":{"trip":{"do":"buy_truck","with":{}}}}`
	if c, err := game.UnmarshalCommand([]byte(purchase)); err == nil {
		t.Errorf("a purchase by a waypoint was read as %#v", c)
	}
}
