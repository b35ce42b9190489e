package game

import (
	"cmp"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/internal/keeper"
	"zooroute/game/ledger"
	"zooroute/game/reserve"
	"zooroute/world"
)

// openChoice finds a choice that can still be taken: one that needs a trip, or one that does not.
func (g *Game) openChoice(id happening.ChoiceID, trip bool) (*happening.Happening, happening.Choice, error) {
	h, open := g.crier.Open()
	if !open {
		return nil, happening.Choice{}, refuse(HappeningOver)
	}
	choice, offered := h.Choice(id)
	switch {
	case !offered || choice.Needs.Trip() != trip:
		return h, choice, refuse(NoSuchChoice)
	case g.crier.Attended():
		return h, choice, refuse(UnderWay)
	}
	return h, choice, nil
}

// AnswerHappening takes a choice that needs no truck. It has its effect at once.
type AnswerHappening struct {
	Choice happening.ChoiceID `json:"choice"`
}

func (c AnswerHappening) plan(g *Game, z *Zoo) (func(), error) {
	h, choice, err := g.openChoice(c.Choice, false)
	if err != nil {
		return nil, err
	}
	needs := choice.Needs
	switch missing := needs.Fruit - g.state.Wilds.Fruit[h.Asked]; {
	case missing > 0:
		return nil, Refusal{TooFewFruit, int64(missing)}
	case needs.Goods && g.GoodsAt(g.Site(world.Home).Gate)[h.Good] == 0:
		return nil, refuse(GoodNotBrought)
	case choice.Gives.Hurry > 0 && len(z.Nursery.Litters) == 0:
		return nil, refuse(NoBirthDue)
	case choice.Gives.Baby && g.roomFor(z, h.Star.At(fauna.Baby)) != nil:
		return nil, refuse(NoSpace)
	}
	return func() {
		z.Ledger.Pay(g.Now(), ledger.Purchases, needs.Coins)
		for range needs.Fruit {
			g.wilds.Feed(h.Asked)
		}
		g.closeHappening(h, choice, false)
	}, z.afford(needs.Coins)
}

// AttendHappening takes a choice that needs a truck, and perhaps an animal. The happening waits for it.
type AttendHappening struct {
	Choice happening.ChoiceID `json:"choice"`
	Animal fauna.AnimalID     `json:"animal,omitempty"`
}

func (c AttendHappening) draft(g *Game, z *Zoo) (Order, error) {
	h, choice, err := g.openChoice(c.Choice, true)
	if err != nil {
		return Order{}, err
	}
	if choice.Needs.Lend == "" && c.Animal == 0 {
		return Order{Kind: Attend, Target: h.Stop}, nil
	}
	animal, err := z.onShow(c.Animal)
	if err == nil && !h.Welcomes(&g.rules.Bestiary, choice.Needs.Lend, animal) {
		err = refuse(NotWanted)
	}
	return Order{Kind: Lend, Target: h.Stop, Animal: animal}, err
}

func (c AttendHappening) plan(g *Game, z *Zoo) (func(), error) { return g.planTrip(z, c) }

func (c AttendHappening) commit(g *Game, z *Zoo, order Order) {
	g.state.Happenings.On.Chosen = c.Choice
	if order.Kind == Lend {
		z.herd().Remove(c.Animal)
	}
}

// Lendable lists the animals that could be lent for a choice: winners first, and among equals the least missed.
func (g *Game) Lendable(id happening.ChoiceID) (animals []fauna.Animal) {
	h, choice, err := g.openChoice(id, true)
	if err != nil {
		return nil
	}
	b := &g.rules.Bestiary
	var winners []fauna.Animal
	for _, a := range g.Player().herd().OnShow() {
		switch {
		case !h.Welcomes(b, choice.Needs.Lend, a):
		case h.WonBy(b, choice, a):
			winners = append(winners, a)
		default:
			animals = append(animals, a)
		}
	}
	plainer := func(x, y fauna.Animal) int { return cmp.Compare(happening.Score(b, x), happening.Score(b, y)) }
	slices.SortStableFunc(winners, plainer)
	slices.SortStableFunc(animals, plainer)
	return append(winners, animals...)
}

// AnswerWith is the command that takes a choice, with the first animal that could be lent.
func (g *Game) AnswerWith(choice happening.Choice) Command {
	if !choice.Needs.Trip() {
		return AnswerHappening{choice.ID}
	}
	trip := AttendHappening{Choice: choice.ID}
	if animals := g.Lendable(choice.ID); len(animals) > 0 {
		trip.Animal = animals[0].ID
	}
	return trip
}

func (o Order) attends() bool { return o.Kind == Attend || o.Kind == Lend }

// stayAtHappening is how long an order keeps its truck at a happening.
func (g *Game) stayAtHappening(order Order) calendar.Tick {
	if !order.attends() {
		return 0
	}
	h := g.state.Happenings.On
	choice, _ := h.Choice(h.Chosen)
	return choice.Needs.Stay()
}

// attend ends a truck's stay.
func (g *Game) attend(order *Order) {
	h := g.state.Happenings.On
	choice, _ := h.Choice(h.Chosen)
	won := order.Kind == Lend && h.WonBy(&g.rules.Bestiary, choice, order.Animal)
	if order.Kind == Lend {
		order.Kind, order.Recalled = Fetch, true
	}
	g.closeHappening(h, choice, won)
}

func (g *Game) closeHappening(h *happening.Happening, choice happening.Choice, won bool) {
	g.crier.Close(choice, won)
	g.bringAbout(h, choice.Gives)
	if won {
		g.bringAbout(h, choice.Wins)
	}
	g.career.Report(career.Deed{Verb: career.HappeningAnswered})
}

func (g *Game) bringAbout(h *happening.Happening, e happening.Effect) {
	z, now := g.Player(), g.Now()
	g.crier.Grant(e)
	z.Ledger.Earn(now, ledger.Rewards, e.Coins)
	if e.Fruit > 0 {
		g.wilds.Store([]reserve.Basket{{Fruit: h.Offered, Count: e.Fruit}})
	}
	if e.Baby {
		g.receive(z, keeper.NewAnimal(&g.env, g.namer(z), h.Star.At(fauna.Baby)))
		g.renameNamesakes()
	}
	if e.View > 0 {
		g.known.LookAround(h.Cell, e.View)
		g.wilds.LookAround()
	}
	for i, litter := range z.Nursery.Litters {
		if wait := litter.Due - now; wait > 0 {
			z.Nursery.Litters[i].Due = now + max(1, wait*calendar.Tick(100-e.Hurry)/100)
		}
	}
}
