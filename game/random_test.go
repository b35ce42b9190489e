package game_test

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/boost"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/nursery"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/game/surplus"
	"zooroute/internal/gametest"
	"zooroute/sets"
	"zooroute/world"
)

// monkey makes up commands: mostly about things that exist, sometimes nonsense.
type monkey struct {
	world.Rand
	g *game.Game
}

func pick[T any](m *monkey, list []T) (item T) {
	if len(list) > 0 && m.Chance(92) {
		item = list[m.Intn(len(list))]
	}
	return item
}

func (m *monkey) id(real int64) int64 {
	if m.Chance(6) {
		return int64(m.Intn(int(m.g.State().LastID)+9) - 4)
	}
	return real
}

func (m *monkey) animal(among []fauna.Animal) fauna.AnimalID {
	return fauna.AnimalID(m.id(int64(pick(m, among).ID)))
}

func (m *monkey) cell() world.Point {
	if m.Chance(50) {
		return pick(m, m.g.World().Sites()).Gate.Add(world.Point{X: m.Intn(3) - 1})
	}
	return world.Point{X: m.Intn(m.g.World().Size()+4) - 2, Y: m.Intn(m.g.World().Size()+4) - 2}
}

func (m *monkey) command() game.Command {
	g, z := m.g, m.g.Player()
	wish, pair := pick(m, g.Requests()), pick(m, fauna.Pairs(z.Animals))
	if m.Chance(12) {
		return gametest.RandomBuilding(g, &m.Rand)
	}
	if m.Chance(12) {
		return m.lineCommand()
	}
	if m.Chance(15) {
		return m.wildsCommand()
	}
	if m.Chance(6) {
		return m.workCommand()
	}
	if m.Chance(6) {
		return m.happeningCommand()
	}
	choices := []game.Command{
		game.OrderAnimal{Animal: fauna.AnimalID(m.id(int64(pick(m, g.Offers()).Animal.ID)))},
		game.OrderAnimal{Animal: pick(m, g.State().Market.Offers).Animal.ID},
		game.SellAnimal{Animal: m.animal(z.Animals), Buyer: world.SiteIndex(m.Intn(8) - 1)},
		game.SendTruck{To: m.cell()},
		game.CancelOrder{Order: game.OrderID(m.id(int64(pick(m, slices.Collect(z.Orders())).ID)))},
		game.FollowRumour{Rumour: rumour.ID(m.id(int64(pick(m, g.Rumours()).ID)))},
		game.FillRequest{Request: wish.ID, Animal: m.animal(g.Candidates(wish.ID))},
		game.SwapRequest{Request: request.ID(m.id(int64(wish.ID)))},
		m.present(), m.gift(),
		game.Breed{Mother: pair.Female.ID, Father: pair.Male.ID},
		game.Breed{Mother: m.animal(z.Animals), Father: m.animal(z.Animals)},
		game.Breed{Mother: pair.Female.ID, Father: pair.Male.ID, Wanted: someLooks(m.Uint64())},
		game.AimAt{Aim: aim.At(pick(m, g.Rules().Bestiary.Species).ID, pick(m, fauna.Looks()))}, game.DropAim{},
		m.step(),
		game.Breed{Mother: pair.Female.ID, Father: pair.Male.ID, Persist: true},
		game.KeepTrying{Parent: m.animal(z.Animals), On: m.Chance(70)},
		game.TakeOut{Parent: m.animal(z.Animals)},
		game.PlantBush{Colour: pick(m, []fauna.Colour{fauna.Silver, fauna.Golden})},
		game.KeepBaby{Baby: fauna.AnimalID(m.id(int64(pick(m, z.Nursery.Broods).Baby))), Basket: m.Intn(5) - 1},
		game.Pet{Animal: m.animal(z.Animals)},
		game.StickIn{}, game.OpenFair{},
		game.SetSurplus{Fate: pick(m, surplus.Fates()), Keep: pick(m, surplus.Keepings())},
		game.ComeBack{Now: g.Clock() + realDay},
		game.CatchUp{},
		game.Rename{
			Animal: m.animal(z.Animals),
			Name:   pick(m, []string{"Zoé", " \n", "\xff{name}", strings.Repeat("a", 99)}),
		},
		game.Pave{Cell: pick(m, []world.Point{m.cell(), z.Trucks[0].At})},
		game.Research{Topic: pick(m, boost.Kinds())},
		game.Reset{Mother: pair.Female.ID, Father: pair.Male.ID, Perk: pick(m, g.Rules().Boosts.Perks).ID},
		game.SetClock{Now: g.Clock() + game.WallTime(m.Intn(90_000)-9000)},
		game.BuildEnclosure{}, game.BuildShop{}, game.ExtendNursery{}, game.BuyTruck{}, game.ExpandMap{},
	}
	return choices[m.Intn(len(choices))]
}

// step is the next of the aim's plan, if a command takes it.
func (m *monkey) step() game.Command {
	a, _ := m.g.Aim()
	if steps := m.g.PlanFor(a).Steps; len(steps) > 0 {
		if c, ok := m.g.CommandFor(steps[0]); ok {
			return c
		}
	}
	return game.DropAim{}
}

// books follows the player's animals and coins through the events alone.
type books struct {
	animals map[fauna.AnimalID]bool
	coins   ledger.Coins
}

func openBooks(g *game.Game) books { return books{herd(g), coins(g)} }

// herd lists the player's animals, those being driven to a buyer included.
func herd(g *game.Game) map[fauna.AnimalID]bool {
	ids := map[fauna.AnimalID]bool{}
	for _, a := range g.Player().Animals {
		ids[a.ID] = true
	}
	for o := range g.Player().Orders() {
		if o.Outgoing() || o.Recalled {
			ids[o.Animal.ID] = true
		}
	}
	return ids
}

func (b *books) note(g *game.Game, e event.Event) {
	reward := func(rewards []sets.Reward) {
		for _, r := range rewards {
			if r.Kind == game.RewardCoins {
				b.coins += ledger.Coins(r.Quantity)
			}
		}
	}
	switch e := e.(type) {
	case event.AnimalDelivered:
		b.animals[e.Animal.ID] = true
	case event.AnimalReturned:
		b.animals[e.Animal.ID] = true
	case event.AnimalBorn:
		b.animals[e.Animal.ID] = true
	case event.AnimalSold:
		delete(b.animals, e.Animal.ID)
		b.coins += e.Coins
	case event.RequestFilled:
		delete(b.animals, e.Animal.ID)
		b.coins += e.Request.Coins
	case event.AnimalReleased:
		delete(b.animals, e.Animal.ID)
	case event.AnimalPresented:
		delete(b.animals, e.Animal.ID)
	case event.PairGiven:
		b.animals = herd(g)
	case event.ZooReset:
		*b = openBooks(g)
	case event.TicketsSold:
		b.coins += e.Coins + e.Shops
	case event.OrderCancelled:
		b.coins += e.Coins
	case event.WorkCalledOff:
		b.coins += e.Refund
	case event.TierReached:
		reward(e.Rewards)
	case event.SetCompleted:
		reward(e.Rewards)
	case event.HappeningAnswered:
		b.coins += e.Prize - e.Coins
	case event.TruckLeft:
		b.coins -= e.Wear
	default: // any other event that mentions coins is an expense
		if paid := reflect.ValueOf(e).FieldByName("Coins"); paid.IsValid() {
			b.coins -= ledger.Coins(paid.Int())
		}
	}
}

func TestRandomCommandsBreakNothing(t *testing.T) {
	accepted := map[reflect.Type]bool{}
	for seed := range int64(6) {
		g := gametest.NewOn(t, eventful(gametest.Rules(t)), seed, []int{32, 48, 64}[seed%3])
		if seed%2 == 1 {
			veteran(g).Rearrange(3)
			silver := &g.Player().Animals[0] // it unlocks a bush
			*silver, silver.Bred = silver.Wearing(fauna.Look{Colour: fauna.Silver}), true
			award(g, g.Rules().Fair.Needed)
		}
		m, b := &monkey{world.NewRand(seed, 0), g}, openBooks(g)
		for turn := range 1200 {
			c := m.command()
			var before game.Snapshot
			closely := turn%4 == 0 // snapshots and audits are most of this test's time
			if closely {
				before = g.Snapshot()
			}
			checked := g.Check(c)
			quick := g.Precheck(c)
			if quick != checked && (quick != nil || checked != game.Refusal{Reason: game.NoRoute}) {
				t.Fatalf("seed %d: %#v: Check says %v and Precheck %v", seed, c, checked, quick)
			}
			err := g.Do(c)
			if err != checked {
				t.Fatalf("seed %d: %#v: Check says %v and Do %v", seed, c, checked, err)
			}
			if refusal, ok := errors.AsType[game.Refusal](err); err == nil {
				accepted[reflect.TypeOf(c)] = true
			} else if !ok || !slices.Contains(game.Reasons(), refusal.Reason) {
				t.Fatalf("seed %d: %#v gave %v, and no reason", seed, c, err)
			} else if len(drain(g)) > 0 || closely && !reflect.DeepEqual(before, g.Snapshot()) {
				t.Fatalf("seed %d: %#v gave %v, and changed something", seed, c, err)
			}
			for ticks := m.Intn(120); ticks >= 0; ticks-- {
				g.DrainEvents(func(e event.Stamped) { b.note(g, e.Event) })
				if ticks > 0 {
					g.Step()
				}
			}
			if b.coins != coins(g) || !maps.Equal(b.animals, herd(g)) {
				t.Fatalf("seed %d, after %#v: the events add up to %v, and the zoo has %v", seed, c, b, openBooks(g))
			}
			for _, z := range g.Zoos() {
				if pens := len(g.Enclosures(z)); pens > z.Enclosures {
					t.Fatalf("seed %d, after %#v: zoo %d lacks %d enclosures", seed, c, z.Site, pens-z.Enclosures)
				}
			}
			// The audit finds an animal in two places, among much else.
			if closely || err == nil {
				if err := g.Audit(); err != nil {
					t.Fatalf("seed %d, after %#v: %v", seed, c, err)
				}
			}
			if turn%300 == 0 && seed%2 == 1 { // a reset has made it poor again
				g.Earn(g.ResetOffer().Needed / 2)
				setCoins(g, 50_000)
				drain(g)
				b = openBooks(g)
			}
		}
		finishTrips(t, g)
	}
	for name, c := range game.Commands() {
		if !accepted[reflect.TypeOf(c)] {
			t.Errorf("%s was never accepted, so the test proves nothing about it", name)
		}
	}
}

func TestEveryCommandSurvivesJSON(t *testing.T) {
	m := &monkey{world.NewRand(1, 0), gametest.New(t, 1)}
	for range 500 {
		c := m.command()
		if rename, ok := c.(game.Rename); ok && !utf8.ValidString(rename.Name) {
			continue
		}
		if back, err := game.UnmarshalCommand(must(game.MarshalCommand(c))); err != nil || !reflect.DeepEqual(back, c) {
			t.Fatalf("%#v came back as %#v, %v", c, back, err)
		}
	}
	pave := game.Pave{Cell: world.Point{X: 1, Y: 2}}
	if got, want := string(must(game.MarshalCommand(pave))), `{"do":"pave","with":{"cell":[1,2]}}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, text := range []string{
		``, `null`, `{"do":"fly","with":{}}`, `{"do":"pet"}`,
		`{"do":"pet","with":{"animl":1}}`, `{"do":"pet","with":{"animal":"x"}}`,
	} {
		if c, err := game.UnmarshalCommand([]byte(text)); err == nil {
			t.Errorf("%s was read as %#v", text, c)
		}
	}
}

func someLooks(bits uint64) nursery.Wish {
	return must(nursery.ParseShorthand(strconv.FormatUint(bits<<4>>4, 16)))
}
