package game

import (
	"cmp"
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/world"
)

// Requests lists the three open requests, from the easiest.
func (g *Game) Requests() []request.Request { return g.state.Requests }

// Request looks an open request up.
func (g *Game) Request(id request.ID) (request.Request, bool) {
	if i := slices.IndexFunc(g.state.Requests, func(r request.Request) bool { return r.ID == id }); i >= 0 {
		return g.state.Requests[i], true
	}
	return request.Request{}, false
}

// Fulfilling reports whether an animal is on its way to a request.
func (g *Game) Fulfilling(id request.ID) bool {
	return g.Player().hasOrder(func(o Order) bool { return o.Request == id })
}

// Candidates lists the player's animals that could fill a request now, the least missed first.
func (g *Game) Candidates(id request.ID) (animals []fauna.Animal) {
	z := g.Player()
	for _, a := range z.Animals {
		if _, err := (FillRequest{Request: id, Animal: a.ID}).draft(g, z); err == nil {
			animals = append(animals, a)
		}
	}
	slices.SortStableFunc(animals, func(a, b fauna.Animal) int {
		return cmp.Or(cmp.Compare(a.Coat, b.Coat), cmp.Compare(a.Stars, b.Stars), cmp.Compare(b.Since, a.Since))
	})
	return animals
}

func (g *Game) openRequest(id request.ID) (request.Request, error) {
	wish, ok := g.Request(id)
	if !ok {
		return wish, refuse(NoSuchRequest)
	}
	if g.Fulfilling(id) {
		return wish, refuse(UnderWay)
	}
	return wish, nil
}

// FillRequest drives an animal to the site that wishes for it. A promised pair comes back
// with the truck, and its places are reserved at once.
type FillRequest struct {
	Request request.ID     `json:"request"`
	Animal  fauna.AnimalID `json:"animal"`
}

func (c FillRequest) draft(g *Game, z *Zoo) (Order, error) {
	wish, noWish := g.openRequest(c.Request)
	animal, noAnimal := z.parting(c.Animal)
	if err := cmp.Or(noWish, noAnimal); err != nil {
		return Order{}, err
	}
	if !wish.Accepts(animal) {
		return Order{}, refuse(NotWanted)
	}
	return Order{Kind: Fulfil, Target: g.Site(wish.Site).Gate, Site: wish.Site, Animal: animal, Price: wish.Coins, Request: wish.ID}, nil
}

func (c FillRequest) plan(g *Game, z *Zoo) (func(), error) {
	return g.planTrip(z, c, func(Order) { z.remove(c.Animal) })
}

// SwapRequest trades a request for another of the same difficulty, once a day for each.
type SwapRequest struct {
	Request request.ID `json:"request"`
}

func (c SwapRequest) plan(g *Game, _ *Zoo) (func(), error) {
	wish, err := g.openRequest(c.Request)
	if err == nil && g.state.Tick < wish.SwapAt {
		err = refuse(SwappedToday)
	}
	return func() {
		wish.SwapAt = g.state.Tick + g.rules.Calendar.Day()
		g.replaceRequest(wish)
	}, err
}

func (g *Game) fillRequest(z *Zoo, t *Truck) {
	order := t.Order
	wish, _ := g.Request(order.Request) // it cannot be swapped while under way
	z.Ledger.Earn(g.state.Tick, ledger.Requests, wish.Coins)
	g.announce(event.RequestFilled{Cell: event.Cell(t.At), Request: wish, Animal: order.Animal})
	deed := g.deedOn(career.RequestFilled, order.Animal)
	deed.Facts["difficulty"] = string(wish.Difficulty)
	g.report(deed)
	if wish.Pair != "" {
		// They share a crate, whatever the truck's capacity.
		pair, second := g.newPair(g.namerFor(z), wish.Pair), *order
		order.Animal, second.Animal, second.ID = pair[0], pair[1], OrderID(g.nextID())
		g.load(z, t, order)
		g.load(z, t, &second)
		t.Along = append(t.Along, second)
		g.renameNamesakes()
	}
	g.replaceRequest(wish)
}

func (g *Game) replaceRequest(old request.Request) {
	wish := g.newRequest(old.Difficulty)
	wish.SwapAt = old.SwapAt
	g.state.Requests[slices.Index(request.Difficulties(), old.Difficulty)] = wish
	g.withdrawWanted()
	g.emit(event.RequestPosted{Request: wish})
}

func (g *Game) newRequest(difficulty request.Difficulty) request.Request {
	now := request.Situation{Bestiary: &g.rules.Bestiary, Owned: slices.Clone(g.Player().Animals), Album: g.state.Holdings, Open: g.state.Requests}
	for _, t := range g.Player().Trucks {
		if t.Order != nil && t.Order.Kind == Fetch {
			now.Owned = append(now.Owned, t.Load()...)
		}
	}
	sites := g.requesters()
	notSelling := func(species fauna.SpeciesID) []world.Site { return g.state.Market.NotSelling(sites, species) }
	possible := map[fauna.SpeciesID]bool{}
	for _, species := range g.rules.Bestiary.Species {
		possible[species.ID] = len(notSelling(species.ID)) > 0
	}
	for _, offer := range g.Offers() {
		if possible[offer.Animal.Species] {
			now.ForSale = append(now.ForSale, offer.Animal)
		}
	}
	wish := g.rules.Requests.Draw(difficulty, now, &g.state.Rand)
	if possible[wish.Species] {
		sites = notSelling(wish.Species)
	}
	wish.ID, wish.Site = request.ID(g.nextID()), world.Home
	if r := &g.state.Rand; len(sites) > 0 { // of two draws the nearer wins, which keeps most errands short
		wish.Site = slices.MinFunc([]world.Site{sites[r.Intn(len(sites))], sites[r.Intn(len(sites))]}, g.nearerHome).Index
	}
	return wish
}

// requesters are the cities and zoos that the player's trucks can reach.
func (g *Game) requesters() []world.Site {
	sites := g.customers()
	if linked := slices.DeleteFunc(slices.Clone(sites), func(site world.Site) bool { return g.pinned(site.Index) }); len(linked) > 0 {
		return linked
	}
	return sites
}

func (g *Game) wants(site world.SiteIndex, species fauna.SpeciesID) bool {
	return slices.ContainsFunc(g.state.Requests, func(r request.Request) bool { return r.Site == site && r.Species == species })
}

// withdrawWanted takes off its shelves what a site is asking for.
func (g *Game) withdrawWanted() {
	offers := &g.state.Market.Offers
	*offers = slices.DeleteFunc(*offers, func(o market.Offer) bool { return g.wants(o.Site, o.Animal.Species) })
}

func (g *Game) nearerHome(a, b world.Site) int {
	home := g.Site(world.Home).Gate
	return cmp.Compare(a.Gate.Distance(home), b.Gate.Distance(home))
}
