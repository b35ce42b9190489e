package game

import (
	"cmp"
	"slices"

	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/storybook"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/world"
)

// MaxNeed is the most crates or days that a chapter may ask for.
const MaxNeed = storybook.MaxAmount

func (g *Game) assembleStories(towns []town.Town) {
	s := &g.state
	g.stories = storybook.Book{
		Env: &g.env, Rules: &g.rules.Towns, Record: &s.Stories, Towns: towns,
		Found: (*discovery.Found)(&s.Found), Level: &s.Level, Report: g.career.Report,
		Crates:  func(stop world.Point, good park.Good) int { return g.GoodsAt(stop)[good] },
		Calls:   g.lineCallsAt,
		Pavings: func() int { return len(s.Stretches) },
	}
}

// Mayor describes a town and where its story stands. It is false for any other site.
func (g *Game) Mayor(site world.SiteIndex) (town.Mayor, bool) {
	t, ok := town.Find(g.stories.Towns, site)
	if !ok {
		return town.Mayor{}, false
	}
	return g.stories.Mayor(t), true
}

// PresentAnimal drives an animal to the town whose mayor asks for it. It lives there from then on.
type PresentAnimal struct {
	Town   world.SiteIndex `json:"town"`
	Animal fauna.AnimalID  `json:"animal"`
}

func (c PresentAnimal) draft(g *Game, z *Zoo) (Order, error) {
	need, asked := g.stories.Asked(c.Town)
	animal, err := z.freeToLeave(c.Animal)
	switch {
	case !asked:
		return Order{}, refuse(NoSuchRequest)
	case g.Presenting(c.Town):
		return Order{}, refuse(UnderWay)
	case err != nil:
		return Order{}, err
	case !need.Accepts(&g.rules.Bestiary, animal):
		return Order{}, refuse(NotWanted)
	}
	return Order{Kind: Present, Target: g.Site(c.Town).Gate, Site: c.Town, Animal: animal}, nil
}

func (c PresentAnimal) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c PresentAnimal) commit(_ *Game, z *Zoo, _ Order) { z.herd().Remove(c.Animal) }

// Presenting reports whether an animal is on its way to live in a town.
func (g *Game) Presenting(site world.SiteIndex) bool {
	return g.Player().hasOrder(func(o Order) bool { return o.Kind == Present && o.Site == site })
}

// presentAnimal hands an animal over. If an edit of the data has changed the mayor's mind, it comes home.
func (g *Game) presentAnimal(order *Order) {
	if !g.stories.Welcome(order.Site, order.Animal) {
		order.Kind, order.Recalled = Fetch, true
	}
}

// Presentable lists the player's animals that a town's mayor would welcome now, the least missed first.
func (g *Game) Presentable(site world.SiteIndex) (animals []fauna.Animal) {
	z, b := g.Player(), &g.rules.Bestiary
	need, asked := g.stories.Asked(site)
	if !asked || g.Presenting(site) {
		return nil
	}
	kin := map[fauna.SpeciesID]int{}
	for _, a := range z.Animals {
		kin[a.Species]++
		if a.Place == fauna.OnShow && !a.Gift && need.Accepts(b, a) {
			animals = append(animals, a)
		}
	}
	const plenty = 3 // a pair is left
	slices.SortStableFunc(animals, func(x, y fauna.Animal) int {
		commoner := cmp.Compare(min(kin[y.Species], plenty), min(kin[x.Species], plenty))
		return cmp.Or(commoner, cmp.Compare(b.Price(x), b.Price(y)), cmp.Compare(y.Since, x.Since))
	})
	return animals
}

// TakeGift takes one of a mayor's offers. A pair needs its places, and comes at once in the town's own van.
type TakeGift struct {
	Town world.SiteIndex `json:"town"`
	Gift town.GiftID     `json:"gift"`
}

func (c TakeGift) plan(g *Game, z *Zoo) (func(), error) {
	offers := g.stories.Offers(c.Town)
	i := slices.IndexFunc(offers, func(o town.Offer) bool { return o.ID() == c.Gift })
	if i < 0 {
		return nil, refuse(NoSuchChoice)
	}
	offer := offers[i]
	if one := (fauna.Animal{Species: offer.Pair}); offer.Pair != "" && g.roomFor(z, one, one) != nil {
		return nil, refuse(NoSpace)
	}
	return func() {
		paid := z.Ledger.Pay(g.Now(), ledger.Purchases, offer.Price)
		g.env.Emit(event.GiftTaken{Town: c.Town, Gift: offer.Gift, Coins: paid})
		if offer.Piece != "" {
			g.unlockPieces(offer.Piece)
		}
		if offer.Pair != "" {
			for _, a := range keeper.NewPair(&g.env, g.namer(z), offer.Pair) {
				g.receive(z, a)
			}
			g.renameNamesakes()
		}
		g.stories.Take(c.Town, offer)
	}, z.afford(offer.Price)
}

// RoundForMayor proposes the line that would meet a town's need for goods or a coach. It fails for any other
// need, and when no known town makes the good. The command may still be refused.
func (g *Game) RoundForMayor(site world.SiteIndex) (RunLine, bool) {
	switch need, _ := g.stories.Asked(site); need.Kind {
	case town.GoodsNeed:
		return g.RoundFor(need.Good, g.Site(site).Gate)
	case town.CoachNeed:
		return g.RoundTo(g.Site(site).Gate), true
	}
	return RunLine{}, false
}
