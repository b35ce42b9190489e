package game_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/internal/gametest"
	"zooroute/progression"
	"zooroute/sets"
	"zooroute/world"
)

func TestSeedAndCommandsReplayExactly(t *testing.T) {
	recorded, g := map[calendar.Tick][][]byte{}, gametest.New(t, 4)
	g.Observe(func(tick calendar.Tick, c game.Command) {
		recorded[tick] = append(recorded[tick], must(game.MarshalCommand(c)))
	})
	autoplay.Balanced.Run(g, 20, nil)

	replay := gametest.New(t, 4)
	for replay.Now() < g.Now() {
		replay.Step()
		for _, text := range recorded[replay.Now()] {
			do(t, replay, must(game.UnmarshalCommand(text)))
		}
		if replay.Now()%500 == 0 { // looking must change nothing
			replay.Hint()
			replay.Career()
			replay.Collections()
			replay.Buyers(replay.Player().Animals[0].ID)
		}
	}
	if replay.Hash() != g.Hash() {
		t.Error("the replay differs")
	}
	if gametest.New(t, 4).Hash() == gametest.New(t, 5).Hash() {
		t.Error("the hash ignores the seed")
	}
}

func TestRestoringIsLikeNeverStopping(t *testing.T) {
	steady, stopped := veteran(gametest.New(t, 2)), veteran(gametest.New(t, 2))
	r := world.NewRand(2, 0)
	for steady.Now() < 30*calendar.Minute {
		for range r.Intn(1500) {
			autoplay.Balanced.Step(steady)
			autoplay.Balanced.Step(stopped)
		}
		if stopped = reload(t, stopped, stopped.Rules()); stopped.Hash() != steady.Hash() {
			t.Fatalf("the games differ at tick %d", steady.Now())
		}
		if events := drain(stopped); len(events) > 0 {
			t.Fatalf("restoring announced %v", events)
		}
	}
}

func TestSnapshotSharesNothing(t *testing.T) {
	g := must(autoplay.Play(gametest.Rules(t), 3, 12))
	s := g.Snapshot()
	before := must(json.Marshal(s))
	autoplay.Balanced.Run(g, 8, nil)
	autoplay.Balanced.Run(must(game.Restore(g.Rules(), s)), 8, nil)
	if !bytes.Equal(before, must(json.Marshal(s))) {
		t.Error("playing on changed the snapshot")
	}
}

// busy has a truck on the road, a queue, a litter and a study.
func busy(t *testing.T) *game.Game {
	g := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 32))
	g.RevealAll()
	do(t, g, startingPair(g), game.Research{Topic: boost.Sight}, order(g.Offers()[0]), order(g.Offers()[1]))
	run(g, 2*calendar.Second)
	return g
}

func TestRestoreNamesWhatIsImpossible(t *testing.T) {
	g := busy(t)
	for want, damage := range map[string]func(s *game.Snapshot, z *game.Zoo){
		"trucks[0].at: -1,0 is off the map": func(_ *game.Snapshot, z *game.Zoo) {
			z.Trucks[0].At = world.Point{X: -1}
		},
		"ahead: the path is broken": func(_ *game.Snapshot, z *game.Zoo) {
			z.Trucks[0].Ahead = z.Trucks[0].Ahead[2:]
		},
		"zoos[0].enclosures: -3": func(_ *game.Snapshot, z *game.Zoo) { z.Enclosures = -3 },
		"the balance is negative": func(_ *game.Snapshot, z *game.Zoo) {
			z.Ledger.Totals[ledger.Tolls] = -1e9
		},
		"is used twice": func(_ *game.Snapshot, z *game.Zoo) {
			z.Queue[0].Animal = z.Trucks[0].Order.Animal
		},
		"animals[1].coat":         func(_ *game.Snapshot, z *game.Zoo) { z.Animals[1].Coat = 4 },
		"litters[0]: its parents": func(_ *game.Snapshot, z *game.Zoo) { z.Animals = z.Animals[1:] },
		"trucks[0].order":         func(_ *game.Snapshot, z *game.Zoo) { z.Trucks[0].Order = nil },
		"state.zoos[1]":           func(s *game.Snapshot, _ *game.Zoo) { s.State.Zoos[1] = nil },
		"state.requests":          func(s *game.Snapshot, _ *game.Zoo) { s.State.Requests = nil },
		"world.sites":             func(s *game.Snapshot, _ *game.Zoo) { s.World.Sites = nil },
		"world: ":                 func(s *game.Snapshot, _ *game.Zoo) { *s = game.Snapshot{} },
	} {
		s := g.Snapshot()
		damage(&s, s.State.Zoos[0])
		_, err := game.Restore(g.Rules(), s)
		if err == nil || !strings.Contains(err.Error(), want) || s.Validate(g.Rules()).Error() != err.Error() {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// fields lists everything in a value that can be set.
func fields(v reflect.Value) (all []reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		if !v.IsNil() {
			all = fields(v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			all = append(all, fields(v.Field(i))...)
		}
	case reflect.Slice:
		for i := range min(v.Len(), 2) {
			all = append(all, fields(v.Index(i))...)
		}
	}
	if v.CanSet() {
		all = append(all, v)
	}
	return all
}

func TestAnyDamagedFieldIsRefusedOrHarmless(t *testing.T) {
	g := busy(t)
	reach := func(s *game.Snapshot) []reflect.Value {
		state := fields(reflect.ValueOf(&s.State))
		return slices.Concat(state, fields(reflect.ValueOf(&s.World.Sites)), fields(reflect.ValueOf(&s.World.Zones)))
	}
	whole := g.Snapshot()
	for i := range reach(&whole) {
		for _, value := range []int64{0, -1, math.MaxInt32} {
			s := g.Snapshot()
			switch field := reach(&s)[i]; {
			case field.CanInt():
				field.SetInt(value)
			case value == 0:
				field.SetZero()
			case value < 0 && field.Kind() == reflect.Bool:
				field.SetBool(true)
			case value < 0 && field.Kind() == reflect.String:
				field.SetString("dodo")
			default:
				continue
			}
			if damaged, err := game.Restore(g.Rules(), s); err == nil {
				autoplay.Balanced.Run(damaged, 1, nil)
				damaged.Hint()
			}
		}
	}
}

func TestRestoreOutlivesEditedData(t *testing.T) {
	g := must(autoplay.Play(gametest.Rules(t), 1, 15))
	lost, animals := g.Requests()[1].Species, len(g.Player().Animals)

	edited := gametest.Rules(t)
	edited.Start.Pair = "dodo"
	isLost := func(s fauna.Species) bool { return s.ID == lost }
	edited.Bestiary.Species = slices.DeleteFunc(edited.Bestiary.Species, isLost)
	dodo := fauna.Species{ID: "dodo", Habitat: fauna.Jungle, Family: "birds", Rarity: fauna.Common}
	edited.Bestiary.Species = append(edited.Bestiary.Species, dodo)
	prize := []sets.Reward{{Kind: game.RewardCoins, Reference: "wallet", Quantity: 77}}
	added := sets.Definition{Code: "new", Version: 1, Members: []string{"zebra"}, Rewards: prize}
	edited.Sets = append(edited.Sets[3:], added)
	player := must(edited.Tracks.Track(career.PlayerTrack))
	edited.Tracks = must(progression.NewTracks([]progression.Track{player, {Name: "new", Curve: player.Curve}}, ""))
	edited.Streaks, edited.Goals, edited.Boosts.Research = nil, nil, nil

	after := reload(t, g, edited)
	if len(after.Player().Animals) != animals || after.Level() != g.Level() {
		t.Error("animals or experience were lost")
	}
	if got := coins(after) - coins(g); got != 77 {
		t.Errorf("the new set, already complete, paid %d", got)
	}
	if slices.ContainsFunc(after.Offers(), func(o market.Offer) bool { return o.Animal.Species == lost }) {
		t.Errorf("%s is still on sale", lost)
	}
	autoplay.Balanced.Run(after, 10, nil)
	autoplay.Balanced.Run(reload(t, after, g.Rules()), 5, nil)
}

func TestAQuietTickAllocatesNothing(t *testing.T) {
	g := must(autoplay.Play(gametest.Rules(t), 1, 10))
	do(t, g, game.SendTruck{To: firstCity(g).Gate})
	const ticks = 2400 // a whole day, so that no one busy moment decides
	quiet := 0
	for range ticks / 2 {
		if testing.AllocsPerRun(1, g.Step) == 0 { // it steps twice, and counts the second
			quiet += 2
		}
		g.DrainEvents(func(event.Stamped) {})
	}
	// The others have a survey, a bot's turn, an arrival or the hour's takings.
	if quiet < ticks*8/10 {
		t.Errorf("only %d ticks in %d allocate nothing", quiet, ticks)
	}
}

// shared names a list, map or pointer that two copies of a value have in common.
func shared(a, b reflect.Value, path string) string {
	switch a.Kind() {
	case reflect.Pointer, reflect.Map, reflect.Slice:
		if !a.IsNil() && a.Pointer() == b.Pointer() && (a.Kind() != reflect.Slice || a.Len() > 0) {
			return path
		}
	}
	var found []string
	switch a.Kind() {
	case reflect.Pointer:
		found = append(found, shared(a.Elem(), b.Elem(), path))
	case reflect.Slice:
		for i := range a.Len() {
			found = append(found, shared(a.Index(i), b.Index(i), path))
		}
	case reflect.Struct:
		for field, value := range a.Fields() {
			if field.IsExported() && field.Name != "Way" && field.Name != "Ahead" { // paths are never edited
				found = append(found, shared(value, b.FieldByIndex(field.Index), path+"."+field.Name))
			}
		}
	}
	return cmp.Or(found...)
}

func TestEveryPartOfTheStateIsCloned(t *testing.T) {
	g := veteran(must(autoplay.Play(gametest.Rules(t), 1, 40)))
	g.State().Census.Due = []world.SiteIndex{firstCity(g).Index}
	if path := shared(reflect.ValueOf(*g.State()), reflect.ValueOf(g.Snapshot().State), "State"); path != "" {
		t.Errorf("a snapshot shares %s with its game: its type needs Clone and Validate", path)
	}
}

func TestWhatTheDataAllowsCanBeSavedAndOpened(t *testing.T) {
	const most = 1_000_000_000
	rules := gametest.Rules(t)
	rules.Goals, rules.Calendar.DaySeconds = nil, 12
	for i := range 1100 {
		name := fmt.Sprint("n", i)
		met := goal.Goal{ID: goal.ID(name), Measure: goal.Level, Target: 1, Place: goal.InZoo}
		rules.Goals = append(rules.Goals, met)
		owned := []string{"zebra"}
		rules.Sets = append(rules.Sets, sets.Definition{Code: name, Version: 1, Members: owned, Rewards: []sets.Reward{
			{Kind: game.RewardBadge, Reference: name, Quantity: 1},
			{Kind: game.RewardCoins, Reference: "wallet", Quantity: most},
			{Kind: game.RewardPoints, Reference: career.PlayerTrack, Quantity: most},
		}})
	}
	bestiary := &rules.Bestiary
	for i := range bestiary.Rarities {
		bestiary.Rarities[i] = fauna.Grade{Price: most, Appeal: 100_000}
	}
	bestiary.CoatPercent, bestiary.BabyPricePercent = [...]int{10_000, 10_000, 10_000}, 1000
	rules.Market.ResalePercent, rules.Market.KeenBuyerPercent, rules.Market.BabyPercent = 100, 100, 100
	rules.Visitors.Population, rules.Visitors.Ticket, rules.Zoo.ShopPercent = [...]int64{1e6, 1e6, 1e6}, 10_000, 1000
	g := gametest.NewOn(t, rules, 1, 32)
	z := g.Player()
	z.Animals[0].Age, z.Shops = fauna.Baby, game.MaxShops
	g.Rearrange(z.Enclosures)
	z.Ledger.Totals[ledger.Shops] = 1e15 - 1 // after some hours
	do(t, g, game.SellAnimal{Animal: z.Animals[0].ID, Buyer: firstCity(g).Index})
	run(g, calendar.Second)
	if err := g.Snapshot().Validate(rules); err != nil || len(g.GoalsReached()) != 1100 || len(g.Badges()) < 1100 {
		t.Fatalf("with %d goals and %d badges: %v", len(g.GoalsReached()), len(g.Badges()), err)
	}
	if reload(t, g, rules).Hash() != g.Hash() {
		t.Error("it opened as another game")
	}
}
