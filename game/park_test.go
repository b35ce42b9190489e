package game_test

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/internal/gametest"
	"zooroute/sets"
	"zooroute/world"
)

func build(e park.Edit) game.Build { return game.Build{Edit: e} }

func parkOf(g *game.Game) park.View { return g.Park(g.Player()) }

func income(g *game.Game) ledger.Coins { return g.DailyTickets(g.Player()) + g.DailyShops(g.Player()) }

// invested is all that was paid for what stands, by the park's own books.
func invested(g *game.Game) (sum ledger.Coins) {
	layout, rules := g.Snapshot().Park.Layout, &g.Rules().Park
	for _, strip := range layout.Ground {
		sum += strip.Paid * ledger.Coins(strip.Cells)
	}
	for _, pen := range layout.Pens {
		sum += pen.Paid
	}
	for _, piece := range layout.Pieces {
		sum += piece.Paid
	}
	for n := range ledger.Coins(layout.Stalls + 1) {
		sum += n * rules.StallPrice
	}
	for n := range ledger.Coins(parkOf(g).PlotsBought() + 1) {
		sum += n * n * rules.PlotPrice
	}
	return sum
}

func TestAnySequenceOfEditsKeepsTheParkTheAnimalsAndTheCoins(t *testing.T) {
	accepted := map[string]bool{"PaveTrail": true} // a trail takes time, and has its own test
	for seed := range int64(4) {
		g, r := gametest.NewOn(t, gametest.Rules(t), seed, 32), world.NewRand(seed, 1)
		g.Earn(g.ResetOffer().Needed)
		setCoins(g, 200_000)
		for range 12 {
			g.Adopt(g.Rules().Bestiary.Species[r.Intn(20)].ID, fauna.Female, fauna.CommonCoat)
		}
		g.Player().Animals[0] = g.Player().Animals[0].Wearing(fauna.Look{Colour: fauna.Rose})
		g.Player().Animals[0].Bred = true
		run(g, calendar.Second) // which wins its bush
		wealth, animals, experience := coins(g)+invested(g), herd(g), g.Level().Experience
		for turn := range 700 {
			c := gametest.RandomBuilding(g, &r)
			before, had, plan := parkOf(g), coins(g), g.Preview(c)
			if err := g.Do(c); err != plan.Err {
				t.Fatalf("seed %d: %#v: the preview says %v and the command %v", seed, c, plan.Err, err)
			} else if err != nil {
				continue
			}
			v := parkOf(g)
			accepted[editName(c)] = true
			if coins(g) != had-plan.Price || v.Revision() != plan.After.Revision() || coins(g)+invested(g) != wealth {
				t.Fatalf("seed %d: %#v made or lost coins, or differs from its preview", seed, c)
			}
			overfull := slices.ContainsFunc(v.Pens(), func(pen park.Pen) bool { return v.Taken(pen.ID) > pen.Room })
			if overfull || len(slices.Collect(v.Residents())) != len(animals) || !maps.Equal(herd(g), animals) {
				t.Fatalf("seed %d: %#v lost an animal, or overfilled a pen", seed, c)
			}
			if editName(c) != "Undo" && turn%3 == 0 {
				do(t, g, build(park.Undo{}))
				homes := slices.Equal(slices.Collect(parkOf(g).Residents()), slices.Collect(before.Residents()))
				if !homes || parkOf(g).Revision() != before.Revision() || coins(g) != had {
					t.Fatalf("seed %d: undoing %#v did not restore the park and the wallet", seed, c)
				}
				do(t, g, build(park.Redo{}))
			}
			if turn%40 == 0 && reload(t, g, g.Rules()).Hash() != g.Hash() {
				t.Fatalf("seed %d, after %#v: it opens as another game", seed, c)
			}
		}
		if g.Level().Experience != experience {
			t.Errorf("seed %d: building gave experience", seed)
		}
	}
	for name, c := range game.Commands() {
		if _, builds := c.(game.Building); builds && !accepted[editName(c)] {
			t.Errorf("%s was never accepted, so the test proves nothing about it", name)
		}
	}
}

func editName(c game.Command) string {
	if b, ok := c.(game.Build); ok {
		return reflect.TypeOf(b.Edit).Name()
	}
	return reflect.TypeOf(c).Name()
}

func TestANewParkHasItsPairInAFurnishedPenAndAnEmptyOne(t *testing.T) {
	for seed := range int64(4) {
		g := gametest.NewOn(t, gametest.Rules(t), seed, 32)
		v, pens := parkOf(g), g.Enclosures(g.Player())
		first := v.Pens()[0]
		if len(pens) != 2 || len(pens[0].Animals) != 2 || pens[1].Habitat != "" || first.Cells-first.Room < 3 {
			t.Errorf("seed %d: the pens are %+v", seed, v.Pens())
		}
		for _, service := range park.Services() {
			if _, ok := v.PieceOf(service); !ok {
				t.Errorf("seed %d: there is no %s", seed, service)
			}
		}
		if undo, _ := v.History(); undo > 0 || v.PlotsBought() > 0 || invested(g) > 0 {
			t.Errorf("seed %d: it can be undone or sold, or has more than four plots", seed)
		}
	}
}

func TestAHeartRaisesAppealAndTakings(t *testing.T) {
	g := gametest.New(t, 1)
	z := g.Player()
	appeal, before := g.Appeal(z), income(g)
	do(t, g, game.FurnishPen{Pen: parkOf(g).Pens()[0].ID})
	met := only[event.LikeMet](run(g, 2*calendar.Second))
	if len(met) != 1 || g.Appeal(z) != appeal*5/4 || income(g) <= before || g.Tally(career.HeartWon) != 1 {
		t.Errorf("after %v the appeal went from %d to %d, and the takings from %d to %d",
			met, appeal, g.Appeal(z), before, income(g))
	}
}

func TestAPenThatNoPathTouchesEarnsNothing(t *testing.T) {
	g := gametest.New(t, 1)
	around := slices.Collect(parkOf(g).Pens()[0].Bounds.Grown(1).Cells())
	do(t, g, build(park.Paint{Surface: park.Lawn, Cells: around}))
	if z := g.Player(); g.Appeal(z) != 0 || len(g.Exhibits(z)) > 0 || len(z.Animals) != 2 {
		t.Errorf("the appeal is %d", g.Appeal(z))
	}
}

func TestTakingsHoldStillWhileNothingChanges(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	do(t, g, game.BuildShop{})
	run(g, 2*calendar.Second)
	for day, steady := g.Date().Day, income(g); g.Date().Day == day; g.Step() {
		if income(g) != steady {
			t.Fatalf("at %v they moved from %d to %d", g.Date(), steady, income(g))
		}
	}
}

func TestHeartsHurryABirthOnlyWhileTheyAreKept(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	plain := must(g.Forecast(startingPair(g)))
	do(t, g, game.FurnishPen{Pen: parkOf(g).Pens()[0].ID})
	happy := must(g.Forecast(startingPair(g)))
	luck := happy.Prospect.Table.Colour(fauna.Silver) - plain.Prospect.Table.Colour(fauna.Silver)
	if happy.Time >= plain.Time || luck != 2*g.Rules().Park.HeartOdds {
		t.Fatalf("the forecast went from %+v to %+v", plain, happy)
	}
	start := g.Now()
	do(t, g, startingPair(g), build(park.Undo{}))
	run(g, calendar.Second)
	litter := g.Player().Nursery.Litters[0]
	if wait := litter.Due - start; wait < plain.Time-calendar.Second || litter.Prospect != happy.Prospect {
		t.Errorf("without the hearts it waits %d ticks for %d, with odds %+v", wait, plain.Time, litter.Prospect)
	}
}

func TestAnimalsOutliveTheirPens(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	g.Rearrange(2)
	do(t, g, startingPair(g), order(cheapest(g)))
	for _, pen := range parkOf(g).Pens() {
		do(t, g, build(park.RemovePen{Pen: pen.ID}))
	}
	refused(t, g, order(cheapest(g)), game.NoSpace)
	finishTrips(t, g)
	finishLitters(t, g) // past a midnight
	if inBarn, _ := parkOf(g).Barn(); inBarn != 4 || g.Appeal(g.Player()) != 0 {
		t.Fatalf("%d animals are in the barn", inBarn)
	}
	g = reload(t, g, g.Rules())
	do(t, g, build(park.Undo{}), build(park.Undo{}))
	residents := slices.Collect(parkOf(g).Residents())
	waiting := func(r park.Resident) bool { return r.Species == "zebra" && r.Pen == 0 }
	if len(residents) != 4 || slices.ContainsFunc(residents, waiting) || g.Player().Enclosures != 2 {
		t.Errorf("after undoing, the animals are %+v", residents)
	}
}

func TestBuildingTwiceCountsOnce(t *testing.T) {
	g := gametest.New(t, 1)
	price := g.EnclosurePrice(g.Player())
	had := coins(g)
	for range 3 {
		do(t, g, game.BuildEnclosure{})
		if coins(g) != had-price {
			t.Errorf("it was priced at %d and cost %d", price, had-coins(g))
		}
		do(t, g, build(park.Undo{}))
	}
	if g.Tally(career.EnclosureBuilt) != 1 || g.Earned() != 0 {
		t.Errorf("the tally is %d, and %d coins were earned", g.Tally(career.EnclosureBuilt), g.Earned())
	}
}

func TestArrangingSaysFirstThatItBuysAPlot(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	for range 4 {
		price, plots, plan := parkOf(g).PlotPrice(), parkOf(g).PlotsBought(), g.Preview(game.BuildEnclosure{})
		do(t, g, game.BuildEnclosure{})
		if parkOf(g).PlotsBought() != plots+len(plan.Plots) || len(plan.Plots) > 0 && plan.Price <= price {
			t.Errorf("the preview had plots %v for %d coins", plan.Plots, plan.Price)
		}
	}
}

func TestAPrizeIsSetUpOnceByItself(t *testing.T) {
	g := gametest.New(t, 1)
	g.State().Prizes = append(g.State().Prizes, sets.Reward{Kind: game.RewardItem, Reference: "carousel", Quantity: 1})
	placed := only[event.PiecePlaced](run(g, calendar.Second))
	if len(placed) != 1 {
		t.Fatalf("%v was placed", placed)
	}
	do(t, g, build(park.RemovePiece{Piece: placed[0].Piece}))
	if again := only[event.PiecePlaced](run(g, calendar.Second)); len(again) > 0 {
		t.Error("it came back")
	}
	do(t, g, build(park.PlacePiece{Kind: "carousel", At: parkOf(g).Pens()[0].Bounds.Min.Sub(park.Cell{Y: 4})}))
}

func TestAFreshStartKeepsTheOldParkToVisit(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	old := parkOf(g).Revision()
	do(t, g, game.Reset{Perk: g.ResetOffer().Perks[0].ID})
	g = reload(t, g, g.Rules())
	former, animals, ok := g.FormerPark()
	kept := ok && former.Revision() == old && len(animals) == 2
	if !kept || parkOf(g).PlotsBought() > 0 || g.Player().Enclosures != 2 {
		t.Errorf("the new park has %d pens, and the old one is kept: %t", g.Player().Enclosures, kept)
	}
}

func TestLookingAtRivalsChangesNothing(t *testing.T) {
	watched, left := gametest.New(t, 2), gametest.New(t, 2)
	for range 3 {
		run(watched, calendar.Minute)
		run(left, calendar.Minute)
		for _, z := range watched.Zoos()[1:3] {
			v, survey := watched.Park(z), watched.Survey(z)
			inBarn, _ := v.Barn()
			if len(v.Pens()) != z.Enclosures || inBarn > 0 || survey.Rating != watched.Rating(z) {
				t.Errorf("zoo %d has %d pens for %d, and %d in the barn", z.Site, len(v.Pens()), z.Enclosures, inBarn)
			}
		}
	}
	rival := func(g *game.Game) uint64 { return g.Park(g.Zoos()[1]).Revision() }
	if watched.Hash() != left.Hash() || rival(watched) != rival(left) {
		t.Error("the games differ")
	}
}

func TestASnapshotWithAnImpossibleParkNamesTheField(t *testing.T) {
	g := gametest.New(t, 1)
	s := g.Snapshot()
	s.Park.Layout.Pieces[0].At.X = -4
	_, err := game.Restore(g.Rules(), s)
	for _, err := range []error{err, s.Validate(g.Rules())} {
		if err == nil || !strings.HasPrefix(err.Error(), "park.layout.pieces[0].at") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAFullParkIsSmallInASave(t *testing.T) {
	if size := len(must(json.Marshal(gametest.FullPark(t, 1).Snapshot().Park))); size > 150_000 {
		t.Errorf("it takes %d bytes before compression", size)
	}
}

func TestAParkIsArrangedFromWhateverPiecesTheDataHas(t *testing.T) {
	played := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 32))
	rules := gametest.Rules(t)
	rules.Park.WildPieces, rules.Zoo.EnclosurePlaces = nil, 12
	rules.Pieces = slices.DeleteFunc(rules.Pieces, func(k park.Kind) bool {
		return k.Class != park.Service && k.ID != "cafe"
	})
	for i := range rules.Pieces {
		rules.Pieces[i].Size = park.Size{3, 3}
	}
	for _, g := range []*game.Game{veteran(gametest.NewOn(t, rules, 1, 32)), reload(t, played, rules)} {
		do(t, g, game.BuildEnclosure{Species: "elephant"}, game.BuildShop{})
		autoplay.Trader.Run(g, 2, nil)
		for _, service := range park.Services() {
			if _, ok := parkOf(g).PieceOf(service); !ok {
				t.Errorf("there is no %s", service)
			}
		}
		z := g.Player()
		if z.Enclosures <= game.MaxEnclosures || g.Appeal(z) == 0 || g.Snapshot().Validate(rules) != nil {
			t.Errorf("%d pens have an appeal of %d", z.Enclosures, g.Appeal(z))
		}
	}
}
