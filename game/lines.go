package game

import (
	"cmp"
	"errors"
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fleet"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/lines"
	"zooroute/game/internal/route"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/town"
	"zooroute/world"
)

// MaxLineStopSeconds is the longest that a line may stand at a stop.
const MaxLineStopSeconds = lines.MaxStopSeconds

func (g *Game) assembleLines(towns []town.Town) {
	g.network = lines.Network{
		Env: &g.env, Rules: &g.rules.Lines, Found: (*discovery.Found)(&g.state.Found), Towns: towns,
		Yards: g.works.Yards, Keen: g.census.Keen, Recount: g.census.Resurvey,
		Enter: func(zoo world.SiteIndex, p world.Point) {
			g.wearRoad(p)
			if zoo == world.Home {
				g.lookAround(p)
			}
		},
	}
}

// lines is the rule that runs a zoo's lines.
func (g *Game) lines(z *Zoo) *lines.Lines {
	return &lines.Lines{Network: &g.network, Zoo: z.Site, Fleet: &z.Lines, Ledger: &z.Ledger, Driver: g.driver(z)}
}

func (g *Game) runLines(newHour bool) {
	for _, z := range g.state.Zoos {
		if len(z.Lines) > 0 {
			g.lines(z).Step(newHour)
		}
	}
}

// RunLine gives a line its round: a new line, whose vehicle it buys, or one that already runs.
type RunLine struct {
	Line  line.ID    `json:"line"`
	Round line.Round `json:"round"`
}

// draft is all of a line's quote that needs no route.
func (c RunLine) draft(g *Game, z *Zoo) (terms line.Vehicle, err error) {
	owned := len(z.Lines)
	switch {
	case c.Line < 1 || int(c.Line) > owned+1:
		return terms, refuse(NoSuchLine)
	case len(c.Round.Stops) == 0:
		return terms, refuse(NoStops)
	case len(c.Round.Stops) > line.MaxStops:
		return terms, Refusal{TooManyStops, line.MaxStops}
	case int(c.Line) > max(owned, len(g.rules.Lines.Vehicles)):
		return terms, refuse(NoMoreLines)
	}
	terms = g.busTerms(z, c.Line)
	for i, stop := range c.Round.Stops {
		if !g.lines(z).IsStop(stop.Cell) || c.Round.Index(stop.Cell) != i {
			return terms, refuse(NotAStop)
		}
		if z.IsPlayer() {
			err = cmp.Or(err, g.checkWaypoint(fleet.By(stop.Cell)), g.checkWaypoint(stop.Via))
		}
	}
	return terms, cmp.Or(err, g.checkWaypoint(c.Round.HomeVia))
}

// busTerms are those of the bus that a line lacks. They are zero if it has one, or if none is left to buy.
func (g *Game) busTerms(z *Zoo, id line.ID) line.Vehicle {
	if owned := len(z.Lines); int(id) > owned && owned < len(g.rules.Lines.Vehicles) {
		return g.rules.Lines.Vehicles[owned]
	}
	return line.Vehicle{}
}

// BusPrice is what it costs the player to run a line: nothing, once its bus is bought.
func (g *Game) BusPrice(id line.ID) ledger.Coins { return g.busTerms(g.Player(), id).Price }

func (c RunLine) precheck(g *Game, z *Zoo) error {
	terms, err := c.draft(g, z)
	if err == nil && g.state.Level < terms.Level {
		err = Refusal{LevelTooLow, int64(terms.Level)}
	}
	return cmp.Or(err, z.afford(terms.Price))
}

func (c RunLine) quote(g *Game, z *Zoo, search *lines.Search, budget *route.Budget) (line.Quote, error) {
	terms, err := c.draft(g, z)
	if err != nil {
		return line.Quote{}, err
	}
	rule := g.lines(z)
	ways, err := rule.WaysWithin(c.Round, search, budget)
	if err != nil {
		return line.Quote{}, routeRefusal(err)
	}
	q := rule.Quote(c.Line, c.Round, ways, rule.Cost(ways))
	q.Price = terms.Price
	return q, nil
}

func (c RunLine) plan(g *Game, z *Zoo) (func(), error) {
	if err := c.precheck(g, z); err != nil {
		return nil, err
	}
	q, err := c.quote(g, z, &lines.Search{Finder: g.env.Finder}, route.Whole())
	return func() {
		l, owned := g.lines(z).Line(c.Line)
		if !owned || !l.Running() {
			paid := z.Ledger.Pay(g.Now(), ledger.Building, q.Price)
			first := event.Cell(c.Round.Stops[0].Cell)
			g.env.AnnounceFor(z.Site, event.LineOpened{Line: c.Line, Cell: first, Coins: paid})
		}
		g.lines(z).Run(c.Line, c.Round, q.Ways)
		if !owned {
			g.credit(z, career.LineOpened)
		}
	}, err
}

// StopLine sends a line's vehicle home. It stays the zoo's, and takes its next round for nothing.
type StopLine struct {
	Line line.ID `json:"line"`
}

func (c StopLine) plan(g *Game, z *Zoo) (func(), error) {
	if l, ok := g.lines(z).Line(c.Line); !ok || !l.Running() {
		return nil, refuse(NoSuchLine)
	}
	return func() { g.lines(z).Run(c.Line, line.Round{}, nil) }, nil
}

// QuoteLine previews a round, even when coins or levels are short. It searches to the end; a screen
// uses BeginLineQuote.
func (g *Game) QuoteLine(c RunLine) (line.Quote, error) {
	return c.quote(g, g.Player(), &lines.Search{Finder: g.env.Finder}, route.Whole())
}

// LineQuoting is to QuoteLine what Quoting is to Quote.
type LineQuoting struct {
	game    *Game
	command RunLine
	search  *lines.Search
	claim   claim
	quote   line.Quote
	err     error
}

// BeginLineQuote starts what QuoteLine does at once. It shares the memory of BeginQuote.
func (g *Game) BeginLineQuote(c RunLine) *LineQuoting {
	return &LineQuoting{game: g, command: RunLine{c.Line, c.Round.Clone()}, err: world.ErrUnfinished}
}

// Advance examines at most budget cells, and reports whether the result is ready.
func (q *LineQuoting) Advance(budget int) (done bool) {
	if errors.Is(q.err, world.ErrUnfinished) {
		if memory := &q.game.previews; memory.take(&q.claim) {
			q.search = &lines.Search{Finder: memory.finder}
		}
		q.quote, q.err = q.command.quote(q.game, q.game.Player(), q.search, new(route.Budget(budget)))
	}
	return !errors.Is(q.err, world.ErrUnfinished)
}

// Result is the quote as things stood at the last Advance, a Refusal, or world.ErrUnfinished.
func (q *LineQuoting) Result() (line.Quote, error) { return q.quote, q.err }

// Lines lists the lines that have been bought, running or not.
func (g *Game) Lines() []line.Line { return g.Player().Lines }

// NextLine is the line that a new round would go to: an idle one, or else one more.
func (g *Game) NextLine() line.ID { return g.lines(g.Player()).Next() }

// LineCard is what a running line brings, as it was last measured.
func (g *Game) LineCard(id line.ID) (line.Quote, bool) {
	l, ok := g.lines(g.Player()).Line(id)
	if !ok || !l.Running() {
		return line.Quote{}, false
	}
	return g.lines(g.Player()).Quote(id, l.Round, l.Clone().Ways, l.Cost), true
}

// LineStops lists the cells where a line may call: the known towns, the nearest first, then the yards.
func (g *Game) LineStops() (cells []world.Point) {
	for _, site := range slices.SortedStableFunc(slices.Values(g.FoundSites(world.City)), g.known.NearerHome) {
		cells = append(cells, site.Gate)
	}
	return append(cells, g.works.Yards(world.Home)...)
}

// lineCallsAt reports whether a running line has come to a stop.
func (g *Game) lineCallsAt(cell world.Point) bool { return g.lines(g.Player()).CallsAt(cell) }

// Riders is how many visitors the lines bring from a town each day.
func (g *Game) Riders(city world.SiteIndex) int64 { return g.lines(g.Player()).Riders(city) }
