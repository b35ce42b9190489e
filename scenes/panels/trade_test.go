package panels_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/waiting"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play/playtest"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/world"
)

func TestASalePaysWhatItsButtonSaid(t *testing.T) {
	b := newBench(t)
	sold, animal := playtest.Collect[event.AnimalSold](b.play), b.game.Player().Animals[0]
	best := b.game.Buyers(animal.ID)[0]
	b.show(trade.Depot{})
	from := b.centre(kit.IDOf("animal", animal.ID))
	depot := image.Pt(50, from.Y)
	b.feed(input.State{Pointer: from, PressAt: from, Pressed: true, Down: true})
	b.feed(input.State{Pointer: depot, PressAt: from, Down: true, Dragging: true, Drag: depot.Sub(from)})
	b.feed(input.State{Pointer: depot, PressAt: from, Released: true, Dragging: true})
	b.wantWords(fmt.Sprint("\n+", best.Order.Price), animal.Name)
	b.press(kit.IDOf("sell", best.Order.Site))
	b.run(60)
	if len(*sold) != 1 || (*sold)[0].Animal.ID != animal.ID || (*sold)[0].Coins != best.Order.Price {
		t.Errorf("sold %+v, want %s for %d", *sold, animal.Name, best.Order.Price)
	}
}

func TestASaleIsCalledBackFromTheDepot(t *testing.T) {
	b := newBench(t)
	animal := b.game.Player().Animals[0]
	b.show(trade.Sale{Animal: animal.ID})
	b.pressFirst("sell.")
	b.run(2)
	b.show(trade.Depot{})
	b.wantWords("Taking " + animal.Name + " (Zebra) to")
	b.pressFirst("cancel.")
	b.wantWords("Bringing " + animal.Name + " (Zebra) home")
	b.run(30)
	if back, _ := b.game.Player().Animal(animal.ID); back.Name != animal.Name {
		t.Errorf("the zoo has %+v", b.game.Player().Animals)
	}
}

func TestASiteStaysOpenAndKeepsItsLinesInPlace(t *testing.T) {
	b := newBench(t)
	city, ordered := b.game.FoundSites(world.City)[0], playtest.Collect[event.AnimalOrdered](b.play)
	b.show(trade.Site{Index: city.Index})
	lines, buttons := b.ids("offer."), b.ids("order.")
	b.press(buttons[0])
	b.wantWords("Ordered")
	if len(*ordered) != 1 || !slices.Equal(b.ids("offer."), lines) || !slices.Equal(b.ids("order."), buttons[1:]) {
		t.Errorf("after %d orders the lines %v became %v", len(*ordered), lines, b.ids("o"))
	}
}

func TestAPressAsTheStockTurnsOverBuysNoOtherAnimal(t *testing.T) {
	b := newBench(t)
	city, ordered := b.game.FoundSites(world.City)[0], playtest.Collect[event.AnimalOrdered](b.play)
	b.game.Rules().Market.TurnoverPercent = 100
	b.show(trade.Site{Index: city.Index})
	at := b.centre(b.ids("order.")[0])
	b.feed(input.State{Pointer: at, PressAt: at, Pressed: true, Down: true})
	for day := b.game.Date().Day; b.game.Date().Day == day; {
		b.game.Step()
	}
	click := input.State{Pointer: at, PressAt: at, Released: true, Clicked: true}
	b.feed(click)
	click.Pressed = true // and one that was already on its way
	b.feed(click)
	if len(*ordered) > 0 {
		t.Errorf("ordered %+v", *ordered)
	}
}

func TestThePlayerChoosesWhoFillsARequest(t *testing.T) {
	var golden, plain fauna.Animal
	b := newBench(t).edited(func(s *game.State) {
		plain = s.Zoos[0].Animals[0]
		golden = plain
		golden.Name, golden.Coat, golden.Stars = "Goldie", fauna.GoldenCoat, 3
		golden = adopt(s, golden)
		s.Requests[0].Species = plain.Species
	})
	b.show(waiting.List{Towns: true})
	b.press(kit.IDOf("deliver", b.game.Requests()[0].ID))
	b.wantWords("Goldie", "Golden", "Finer than they ask", plain.Name, "Your only male")
	if len(b.play.Game.Orders()) > 0 {
		t.Fatal("an animal left before one was chosen")
	}
	b.press(kit.IDOf("fill", golden.ID))
	if orders := b.play.Game.Orders(); len(orders) != 1 || orders[0].Animal.ID != golden.ID {
		t.Errorf("the orders are %+v", orders)
	}
}

// shelved lists the market's offers in view, from the top.
func (b *bench) shelved() (offers []market.Offer) {
	b.settle()
	all := b.game.Offers()
	for _, id := range b.ids("offer.") {
		i := slices.IndexFunc(all, func(o market.Offer) bool { return kit.IDOf("offer", o.Animal.ID) == id })
		offers = append(offers, all[i])
	}
	return offers
}

func TestTheMarketFiltersAndSorts(t *testing.T) {
	var mate, wanted fauna.Animal
	b := newBench(t)
	b.game.RevealAll()
	b = b.edited(func(s *game.State) {
		s.Zoos[0].Animals = s.Zoos[0].Animals[:1]
		// A site never sells what it asks for, so the offers to rewrite are at one that asks for nothing.
		quiet := slices.IndexFunc(s.Market.Offers, func(o market.Offer) bool {
			return !slices.ContainsFunc(s.Requests, func(r request.Request) bool { return r.Site == o.Site })
		})
		offers, female := s.Market.Offers[quiet:], s.Zoos[0].Animals[0]
		offers[0].Animal.Species, offers[0].Animal.Sex = female.Species, fauna.Male
		offers[0].Animal.Age, offers[1].Animal.Age = fauna.Adult, fauna.Adult
		mate, wanted = offers[0].Animal, offers[1].Animal
		s.Requests[0].Species = wanted.Species
	})
	bestiary := &b.game.Rules().Bestiary
	for _, c := range []struct {
		presses []ui.ID
		passes  func(fauna.Animal) bool
	}{
		{[]ui.ID{"market.mates"}, func(a fauna.Animal) bool {
			return a.Species == mate.Species && a.Sex == fauna.Male
		}},
		{[]ui.ID{"market.wanted"}, func(a fauna.Animal) bool {
			return a.Species == wanted.Species && a.Age == fauna.Adult
		}},
		{[]ui.ID{"market.babies", "market.new", "market.habitat", "market.habitat.savanna"}, func(a fauna.Animal) bool {
			isNew := !b.game.HasLook(a.Species, a.Look())
			return a.Age == fauna.Baby && isNew && bestiary.Of(a).Habitat == fauna.Savanna
		}},
	} {
		b.show(trade.Market{})
		for _, id := range append(c.presses, "market.sort", "market.sort.cheapest") {
			b.press(id)
		}
		got := b.shelved()
		want := slices.DeleteFunc(b.game.Offers(), func(o market.Offer) bool { return !c.passes(o.Animal) })
		astray := slices.ContainsFunc(got, func(o market.Offer) bool { return !slices.Contains(want, o) })
		if len(want) == 0 || len(got) != len(want) || astray {
			t.Errorf("%v shows %d offers of %d: %+v", c.presses, len(got), len(want), got)
		}
		if !slices.IsSortedFunc(got, func(a, b market.Offer) int { return int(a.Price - b.Price) }) {
			t.Errorf("%v is not the cheapest first: %+v", c.presses, got)
		}
	}

	b.show(zoo.Animal{Animal: b.game.Player().Animals[0].ID})
	b.press("animal.find_mate")
	b.press(kit.IDOf("offer", mate.ID))
	b.press(kit.IDOf("order", mate.ID))
	if orders := b.play.Game.Orders(); len(orders) != 1 || orders[0].Animal.ID != mate.ID {
		t.Errorf("looking for a mate ordered %+v", orders)
	}
}

func TestAFarOfferIsRoutedOverManyUpdatesAndNoOtherAtAll(t *testing.T) {
	_, g := playtest.New(t, 1, 400)
	g.RevealAll()
	b, costed := benchOn(t, g), 0
	b.play.Listen(func(e event.Stamped) {
		if _, ok := e.Event.(event.TravelCostComputed); ok {
			costed++
		}
	})
	b.show(trade.Market{})
	if built := len(b.ids("offer.")); costed > 0 || built > 40 || len(g.Offers()) < 400 {
		t.Errorf("of %d offers, %d were built and %d routed", len(g.Offers()), built, costed)
	}

	home := g.Site(world.Home).Gate
	far := slices.MaxFunc(g.FoundSites(world.City), func(a, b world.Site) int {
		return a.Gate.Distance(home) - b.Gate.Distance(home)
	})
	b.Open(trade.Site{Index: far.Index})
	updates := 0
	for b.feed(input.State{}); b.Trade.Preview.Searching(); updates++ {
		b.feed(input.State{})
	}
	want, _ := g.Quote(game.OrderAnimal{Animal: g.OffersAt(far.Index)[0].Animal.ID})
	if got, _ := b.Trade.Preview.Quote(); updates == 0 || got.Time != want.Time || want.Time == 0 {
		t.Errorf("after %d more updates the trip takes %d, want %d", updates, got.Time, want.Time)
	}
	b.Close()
	b.settle()
	if _, ok := b.Trade.Preview.Quote(); ok {
		t.Error("the route outlives its panel")
	}
}

func TestASalePointsOutARequestForTheAnimal(t *testing.T) {
	b := newBench(t).edited(func(s *game.State) { s.Requests[0].Species = s.Zoos[0].Animals[0].Species })
	wish := b.game.Requests()[0]
	b.show(trade.Sale{Animal: b.game.Player().Animals[0].ID})
	b.press(kit.IDOf("deliver", wish.ID))
	if b.Showing() != (trade.Delivery{Request: wish.ID}) {
		t.Errorf("it led to %#v", b.Showing())
	}
}

func TestTheMarketCountsWhatIsNewAndSaysWhatHasNoRoom(t *testing.T) {
	b := newBench(t)
	b.show(trade.Market{})
	if b.wantWords("New · "); strings.Contains(b.words(), "No room") {
		t.Errorf("with a pen empty, the market says:\n%s", b.words())
	}
	if err := b.game.Do(game.OrderAnimal{Animal: b.shelved()[0].Animal.ID}); err != nil {
		t.Fatal(err)
	}
	b.run(60)
	b.wantWords("No room · ")
}

func TestTheDepotSaysHowToExplore(t *testing.T) {
	b := newBench(t)
	b.show(trade.Depot{})
	b.wantWords("To lift the fog")
}

func TestTheMarketOpensOnWhatIsNewToTheAlbum(t *testing.T) {
	b := newBench(t)
	playtest.Until(t, b.game, "level 3", func() bool { return b.game.Level().Number >= 3 })
	b.show(trade.Market{})
	all := b.ids("offer.")
	b.show(trade.Market{Filter: trade.Filter{Qualities: trade.NewToAlbum}})
	fresh := b.ids("offer.")
	if len(fresh) == 0 || len(fresh) >= len(all) || !slices.Equal(all[:len(fresh)], fresh) {
		t.Errorf("the market has %v, of which %v are new", all, fresh)
	}
}

func TestAQuoteOffersAWaypointOnlyBesideTheMap(t *testing.T) {
	b := newBench(t)
	b.show(trade.Market{})
	b.press(b.ids("offer.")[0])
	if b.run(60); len(b.ids("quote")) == 0 || len(b.ids("waypoint")) != 0 {
		t.Errorf("the market, which hides the map, has %v and %v", b.ids("quote"), b.ids("waypoint"))
	}
	b.show(trade.Land{Cell: b.game.Site(b.shelved()[0].Site).Gate})
	if b.run(60); len(b.ids("waypoint")) == 0 {
		t.Errorf("a trip beside the map has no flag:\n%s", b.words())
	}
}
