package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/rumour"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func offerOf(g *game.Game, site world.SiteIndex, species fauna.SpeciesID) market.Offer {
	a := g.Adopt(species, fauna.Male, fauna.CommonCoat)
	g.Player().Animals = g.Player().Animals[:len(g.Player().Animals)-1]
	offer := market.Offer{Site: site, Animal: a, Price: g.Rules().Bestiary.Price(a)}
	g.State().Market.Add(offer)
	return offer
}

func TestOrdersAndBirthsReserveTheirPlace(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	g.Rearrange(1)
	city := firstCity(g).Index
	refused(t, g, order(offerOf(g, city, "frog")), game.NoSpace)
	do(t, g, startingPair(g), order(offerOf(g, city, "lion")))
	if pen := g.Enclosures(g.Player())[0]; pen.Reserved != 4 || len(pen.Animals) != 0 || g.Appeal(g.Player()) != 0 {
		t.Errorf("the enclosure is %+v", pen)
	}
	another := order(offerOf(g, city, "lion"))
	refused(t, g, another, game.NoSpace)
	do(t, g, game.CancelOrder{Order: lastOrder(g).ID}, another)
}

func TestAnArrivalPassesThroughReception(t *testing.T) {
	g := gametest.New(t, 1)
	offer, appeal := cheapest(g), g.Appeal(g.Player())
	do(t, g, order(offer))
	id := lastOrder(g).ID
	runUntil(t, g, func() bool { return g.Player().Trucks[0].Phase == game.Inbound })
	refused(t, g, game.CancelOrder{Order: id}, game.AlreadyLoaded)
	runUntil(t, g, func() bool { return len(g.Player().Animals) == 3 })
	refused(t, g, game.SellAnimal{Animal: offer.Animal.ID, Buyer: offer.Site}, game.AtReception)
	if g.Appeal(g.Player()) != appeal {
		t.Error("an animal at reception earns")
	}
	events := run(g, 10*calendar.Second)
	if len(only[event.AnimalSettled](events)) != 1 || g.Appeal(g.Player()) <= appeal {
		t.Error("it never went on show")
	}
}

func TestCellsDoNotAffectNurseryReceptionOrLab(t *testing.T) {
	durations := map[[3]calendar.Tick]bool{}
	for seed, rules := range []*game.Rules{calm(t), stormy(t), stormy(t)} {
		g := veteran(gametest.NewOn(t, rules, int64(seed), 32+16*seed))
		g.RevealAll()
		do(t, g, startingPair(g), game.Research{Topic: boost.Sight}, order(cheapest(g)))
		at := map[event.Name]calendar.Tick{}
		for _, e := range run(g, 5*calendar.Minute) {
			at[e.Name()] = e.Tick
		}
		reception := (at["ANIMAL_SETTLED"] - at["ANIMAL_DELIVERED"]) / calendar.Second
		durations[[...]calendar.Tick{at["ANIMAL_BORN"], at["RESEARCH_FINISHED"], reception}] = true
	}
	if len(durations) != 1 || !durations[[...]calendar.Tick{4 * calendar.Minute, 2 * calendar.Minute, 8}] {
		t.Errorf("got %v", durations)
	}
}

func TestResearchHasItsEffects(t *testing.T) {
	g := gametest.NewOn(t, calm(t), 1, 64)
	refused(t, g, game.Research{Topic: boost.Sight}, game.LevelTooLow)
	veteran(g).RevealAll()
	figures := func() [5]int {
		odds := must(g.Forecast(startingPair(g))).Percent
		return [...]int{odds, -int(g.DrivingTime(1e6)), g.Capacity(g.Player()), g.Sight(), g.Boost(boost.Visitors)}
	}
	for i, project := range g.Projects() {
		before := figures()
		do(t, g, game.Research{Topic: project.Kind})
		refused(t, g, game.Research{Topic: project.Kind}, game.LabBusy)
		if run(g, project.Time-1); figures() != before {
			t.Errorf("%s worked early", project.Kind)
		}
		if run(g, 1); figures()[i] <= before[i] {
			t.Errorf("%s did nothing", project.Kind)
		}
	}
	offers := g.OffersAt(firstCity(g).Index)
	do(t, g, order(offers[0]), order(offers[1]))
	events := finishTrips(t, g)
	if len(only[event.TruckLeft](events)) != 1 || len(only[event.AnimalDelivered](events)) != 2 {
		t.Error("a roomier truck did not bring both in one trip")
	}
}

func TestQuietMinutesBringRumoursWorthFollowing(t *testing.T) {
	g, reached := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 32)), map[rumour.Kind]bool{}
	g.Rules().Goals = nil
	g.RevealAll()
	for len(reached) < 2 {
		quiet := g.State().LastNews
		runUntil(t, g, func() bool { return len(g.Rumours()) > 0 })
		if waited := g.Now() - quiet; waited < 4*calendar.Minute || waited > 5*calendar.Minute {
			t.Fatalf("a rumour came after %v", waited.Duration())
		}
		r := g.Rumours()[0]
		do(t, g, game.FollowRumour{Rumour: r.ID})
		refused(t, g, game.FollowRumour{Rumour: r.ID}, game.UnderWay)
		finishTrips(t, g)
		if _, rescued := g.Player().Animal(r.Animal.ID); !rescued && !slices.Contains(g.Decorations(), r.Item) {
			t.Fatalf("%+v gave nothing", r)
		}
		reached[r.Kind] = true
	}
}

func TestACrazeIsAnnouncedADayAhead(t *testing.T) {
	g, day := gametest.New(t, 1), calendar.Tick(0)
	var announced event.CrazeAnnounced
	for _, e := range run(g, g.Rules().Calendar.Season()) {
		switch news := e.Event.(type) {
		case event.CrazeAnnounced:
			announced, day = news, -e.Tick
		case event.SeasonBegan:
			day += e.Tick
		}
	}
	if day != g.Rules().Calendar.Day() || g.Craze(announced.City) != announced.Craze {
		t.Errorf("%+v was announced %v ahead, and the craze is %+v", announced, day.Duration(), g.Craze(announced.City))
	}
}

func TestShopsAndUpkeep(t *testing.T) {
	g := gametest.New(t, 1)
	g.Rules().Zoo.ShopPrices = g.Rules().Zoo.ShopPrices[:4]
	refused(t, g, game.BuildShop{}, game.LevelTooLow)
	do(t, veteran(g), game.BuildShop{}, game.BuildShop{}, game.BuildShop{}, game.BuildShop{})
	refused(t, g, game.BuildShop{}, game.NothingMore)
	upkeep, totals := only[event.UpkeepPaid](run(g, g.Rules().Calendar.Day())), g.Player().Ledger.Totals
	if len(upkeep) != 1 || len(upkeep[0].Items) != 6 || upkeep[0].Coins != 6 || totals[ledger.Upkeep] != -6 {
		t.Errorf("the upkeep is %v", upkeep)
	}
	if share := 100 * totals[ledger.Shops] / totals[ledger.Tickets]; share < 15 || share > 36 { // at most 9 each
		t.Errorf("four shops earn %d %% of the tickets", share)
	}
}
