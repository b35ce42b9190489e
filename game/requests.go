package game

import (
	"cmp"
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/album"
	"zooroute/game/internal/experience"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/requestboard"
	"zooroute/game/internal/rumourboard"
	"zooroute/game/ledger"
	"zooroute/game/request"
	"zooroute/game/reserve"
)

func (g *Game) assembleRequests() {
	s := &g.state
	g.requests = requestboard.Board{
		Env: &g.env, Rules: &g.rules.Requests, Open: (*requestboard.Open)(&s.Requests),
		Map: &g.known, Shelves: &g.shelves,
		Pins: (*rumourboard.Pins)(&s.Rumours), Holdings: (*album.Holdings)(&s.Holdings),
		Fulfilling: g.Fulfilling, Prospects: g.possibleLooks, HasLook: g.HasLook,
		Owned:    func() []fauna.Animal { return g.uncrated(g.Player().owned()) },
		Standing: func() (int, ledger.Coins) { return s.Level, g.DailyTickets(g.Player()) },
	}
}

// Requests lists the three open requests, from the easiest.
func (g *Game) Requests() []request.Request { return g.state.Requests }

// Request looks an open request up.
func (g *Game) Request(id request.ID) (request.Request, bool) { return g.requests.Open.Find(id) }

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

// FillRequest drives an animal to the site that wishes for it. A promised pair comes back
// with the truck, and its places are reserved at once.
type FillRequest struct {
	Request request.ID     `json:"request"`
	Animal  fauna.AnimalID `json:"animal"`
}

func (c FillRequest) draft(g *Game, z *Zoo) (Order, error) {
	req, noRequest := g.openRequest(c.Request)
	animal, noAnimal := z.freeToLeave(c.Animal)
	if err := cmp.Or(noRequest, noAnimal); err != nil {
		return Order{}, err
	}
	if !req.Accepts(animal) {
		return Order{}, refuse(NotWanted)
	}
	gate := g.Site(req.Site).Gate
	return Order{Kind: Fulfil, Target: gate, Site: req.Site, Animal: animal, Price: req.Coins, Request: req.ID}, nil
}

func (c FillRequest) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c FillRequest) commit(_ *Game, z *Zoo, _ Order) { z.herd().Remove(c.Animal) }

// SwapRequest trades a request for another of the same difficulty, once a day for each.
type SwapRequest struct {
	Request request.ID `json:"request"`
}

func (c SwapRequest) plan(g *Game, _ *Zoo) (func(), error) {
	req, err := g.openRequest(c.Request)
	if err == nil && g.Now() < req.SwapAt {
		err = refuse(SwappedToday)
	}
	return func() { g.requests.Swap(req) }, err
}

func (g *Game) openRequest(id request.ID) (request.Request, error) {
	req, ok := g.Request(id)
	if !ok {
		return req, refuse(NoSuchRequest)
	}
	if g.Fulfilling(id) {
		return req, refuse(UnderWay)
	}
	return req, nil
}

func (g *Game) fillRequest(z *Zoo, t *Truck) {
	order := t.Order
	req, _ := g.Request(order.Request) // it cannot be swapped while under way
	z.Ledger.Earn(g.Now(), ledger.Requests, req.Coins)
	g.env.Announce(event.RequestFilled{Cell: event.Cell(t.At), Request: req, Animal: order.Animal})
	deed := experience.DeedOn(&g.rules.Bestiary, career.RequestFilled, order.Animal)
	deed.Facts["difficulty"] = string(req.Difficulty)
	g.career.Report(deed)
	if req.Pair != "" {
		// They share a crate, whatever the truck's capacity.
		pair, second := keeper.NewPair(&g.env, g.namer(z), req.Pair), *order
		order.Animal, second.Animal, second.ID = pair[0], pair[1].Wearing(req.PairLook), OrderID(g.env.NextID())
		g.loadAnimal(z, t, order)
		g.loadAnimal(z, t, &second)
		t.Along = append(t.Along, second)
		g.renameNamesakes()
	}
	g.requests.Replace(req)
}

// possibleLooks lists the looks that a pair's next birth may bring, unfed or with a fruit of the larder's.
// It leaves out what only this season or this night would give, which a request outlasts.
func (g *Game) possibleLooks(pair fauna.Pair) (looks []fauna.Look) {
	for _, basket := range append(g.Larder(), reserve.Basket{}) {
		conditions := g.Conditions(g.Player(), pair, basket.Fruit)
		conditions.FullHearts = false
		for _, chance := range g.rules.Nursery.Chances(pair.Female.Look(), pair.Male.Look(), conditions) {
			if !slices.Contains(looks, chance.Look) {
				looks = append(looks, chance.Look)
			}
		}
	}
	return looks
}
