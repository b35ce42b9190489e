package game

import (
	"cmp"
	"errors"
	"slices"

	"zooroute/game/career"
	"zooroute/game/internal/works"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/game/work"
	"zooroute/world"
)

func (g *Game) assembleWorks() {
	g.works = works.Builders{
		Env: &g.env, Rules: &g.rules.Works, List: &g.state.Works,
		CellCost: func(kind world.Crossing) world.Cost { return world.Cost(g.rules.World.Crossings.Multipliers[kind]) },
		Supplied: g.workSupplied,
		Refund: func(zoo world.SiteIndex, price ledger.Coins) {
			g.ZooAt(zoo).Ledger.Earn(g.Now(), ledger.Refunds, price)
		},
		OnOpen: func(zoo world.SiteIndex) {
			g.routesChanged()
			if zoo == world.Home { // the towns hear of a rival's at midnight
				g.census.WaysChanged()
			}
			g.credit(g.ZooAt(zoo), career.WorkFinished)
		},
	}
}

// workSupplied needs no line where the data has none.
func (g *Game) workSupplied(w work.Work) bool {
	return len(g.rules.Lines.Vehicles) == 0 || g.lines(g.ZooAt(w.Zoo)).GoodsAt(w.Yard)[w.Good] > 0
}

// BeginWork pays for the shortest span that the explored ground allows through a cell, or from it.
type BeginWork struct {
	Kind world.Crossing `json:"kind"`
	Cell world.Point    `json:"cell"`
	Good park.Good      `json:"good"` // empty for the one that is made nearest
}

// draft is all of a work that needs no route. With NoMaker it still has its span and its price.
func (c BeginWork) draft(g *Game, z *Zoo) (work.Work, error) {
	terms, buildable := g.rules.Works.Terms(c.Kind)
	if !buildable || c.Good != "" && !slices.Contains(terms.Goods, c.Good) {
		return work.Work{}, refuse(NoSuchChoice)
	}
	if z.IsPlayer() && !g.env.World.Explored(c.Cell) {
		return work.Work{}, refuse(Unexplored)
	}
	span, err := g.works.SpanAt(c.Kind, c.Cell, g.driver(z).Access())
	if err != nil {
		return work.Work{}, g.spanRefusal(c.Kind, err)
	}
	goods := g.workGoods(z, span)
	if len(goods) == 0 || c.Good != "" && !slices.Contains(goods, c.Good) {
		return g.works.Draft(z.Site, span, cmp.Or(c.Good, terms.Goods[0])), refuse(NoMaker)
	}
	return g.works.Draft(z.Site, span, cmp.Or(c.Good, goods[0])), nil
}

func (g *Game) spanRefusal(kind world.Crossing, err error) error {
	switch {
	case errors.Is(err, world.ErrNothingToCross):
		return refuse(NothingToCross)
	case errors.Is(err, world.ErrTooLong):
		return Refusal{TooLong, int64(g.rules.World.Crossings.Longest[kind])}
	case errors.Is(err, world.ErrCliff):
		return refuse(AtACliff)
	case errors.Is(err, world.ErrTaken):
		return refuse(NoRoomForWork)
	case errors.Is(err, world.ErrUnexplored), errors.Is(err, world.ErrOutsideRings):
		return refuse(FarSideUnknown)
	}
	return refuse(NoBank)
}

func (c BeginWork) precheck(g *Game, z *Zoo) error {
	draft, err := c.draft(g, z)
	switch most := g.rules.Works.AtOnce; {
	case err != nil:
		return err
	case !g.WorksOpen():
		return Refusal{LevelTooLow, int64(g.rules.Works.Level)}
	case len(g.works.Yards(z.Site)) >= most:
		return Refusal{TooManyWorks, int64(most)}
	}
	return z.afford(draft.Price)
}

func (c BeginWork) plan(g *Game, z *Zoo) (func(), error) {
	if err := c.precheck(g, z); err != nil {
		return nil, err
	}
	w, err := c.draft(g, z)
	if err == nil {
		w.Yard, err = works.Yard(g.driver(z), w.Span)
	}
	return func() {
		z.Ledger.Pay(g.Now(), ledger.Building, w.Price)
		g.works.Begin(w)
	}, routeRefusal(err)
}

// CallOffWork gives up a work that is under way, for its whole price.
type CallOffWork struct {
	Work work.ID `json:"work"`
}

func (c CallOffWork) plan(g *Game, z *Zoo) (func(), error) {
	w, ok := g.works.Find(c.Work)
	if !ok || w.Zoo != z.Site {
		return nil, refuse(NoSuchWork)
	}
	return func() {
		g.works.CallOff(w)
		g.lines(z).Tidy()
	}, nil
}

// WorksOpen reports whether the player's level has opened works.
func (g *Game) WorksOpen() bool { return g.state.Level >= g.rules.Works.Level }

// Works lists the player's works, finished or not, the oldest first.
func (g *Game) Works() []work.Work { return g.works.Of(world.Home) }

// AllWorks is Works with those of the rivals.
func (g *Game) AllWorks() []work.Work { return g.state.Works }

// DraftWork is what a command would build, without its yard. It searches no route, and succeeds even when coins or
// levels are short. A work that no known town has a good for comes with the refusal.
func (g *Game) DraftWork(c BeginWork) (work.Work, error) { return c.draft(g, g.Player()) }

// WorkGoods lists what a span can be built of, among the goods of known towns. The one made nearest is first.
func (g *Game) WorkGoods(span world.Span) []park.Good { return g.workGoods(g.Player(), span) }

func (g *Game) workGoods(z *Zoo, span world.Span) (goods []park.Good) {
	terms, _ := g.rules.Works.Terms(span.Kind)
	nearest := map[park.Good]int{}
	for _, good := range terms.Goods {
		var distances []int
		for _, maker := range g.makers(z, good) {
			distances = append(distances, maker.Gate.Distance(span.From)+maker.Gate.Distance(g.Site(z.Site).Gate))
		}
		if len(distances) > 0 {
			goods, nearest[good] = append(goods, good), slices.Min(distances)
		}
	}
	slices.SortStableFunc(goods, func(a, b park.Good) int { return nearest[a] - nearest[b] })
	return goods
}

// WorkAt proposes the kind of work that suits a cell. If none can be built there, it is the one whose refusal
// says most.
func (g *Game) WorkAt(cell world.Point) BeginWork { return g.workAt(g.Player(), cell) }

func (g *Game) workAt(z *Zoo, cell world.Point) BeginWork {
	best := BeginWork{Kind: world.Bridge, Cell: cell}
	for _, kind := range work.Kinds() {
		c := BeginWork{Kind: kind, Cell: cell}
		draft, err := c.draft(g, z)
		if draft.Span != (world.Span{}) {
			return c
		}
		if !errors.Is(err, refuse(NothingToCross)) && !errors.Is(err, refuse(Unexplored)) {
			best = c
		}
	}
	return best
}

// WorkBeside proposes the shortest work that would spare a ford, a pass or a public ferry.
func (g *Game) WorkBeside(slow world.Span) (BeginWork, bool) { return g.workBeside(g.Player(), slow) }

func (g *Game) workBeside(z *Zoo, slow world.Span) (best BeginWork, found bool) {
	step, longest := slow.Step(), 2*slow.Length()+1              // any longer, and it runs along the river
	for _, aside := range [...]int{2, -2, 1, -1, 3, -3, 4, -4} { // two cells leave room for the yard
		cell := work.Middle(slow).Add(world.Point{X: step.Y * aside, Y: step.X * aside})
		c := g.workAt(z, cell)
		draft, _ := c.draft(g, z)
		if draft.Span.Step() == step && draft.Span.Length() <= longest && g.env.World.Crosses(slow.Kind, cell) {
			best, found, longest = c, true, draft.Span.Length()-1
		}
	}
	return best, found
}

// WorkSupply tells which line has a work's yard and a maker of its good on its round, or 0, and whether the
// good is coming in.
func (g *Game) WorkSupply(w work.Work) (by line.ID, supplied bool) {
	makes := func(s line.Stop) bool { return slices.Contains(g.GoodsMadeAt(s.Cell), w.Good) }
	for _, l := range g.Player().Lines {
		if l.Round.Index(w.Yard) >= 0 && slices.ContainsFunc(l.Round.Stops, makes) {
			by = l.ID
			break
		}
	}
	return by, g.workSupplied(w)
}
