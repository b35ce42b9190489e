package game

import (
	"errors"
	"math"

	"zooroute/game/internal/route"
	"zooroute/game/internal/works"
	"zooroute/game/work"
	"zooroute/world"
)

// knownChart is the map as the player knows it.
func (g *Game) knownChart() works.Chart {
	driver := g.driver(g.Player())
	chart := works.Chart{
		Depot: driver.Depot(), Time: driver.Time, Zoos: g.census.KnownZoos, Visitors: g.census.Forecast,
	}
	for _, site := range g.env.World.Sites() {
		if site.Index != world.Home && g.Found(site.Index) {
			chart.Places = append(chart.Places, site.Gate)
		}
	}
	for _, landmark := range g.env.World.Landmarks() {
		if landmark.ID.IsReserve() && g.env.World.Explored(landmark.Cell) {
			chart.Places = append(chart.Places, landmark.Cell)
		}
	}
	return chart
}

// QuoteWork previews a work, even when coins or levels are short. It searches to the end; a screen uses
// BeginWorkQuote.
func (g *Game) QuoteWork(c BeginWork) (work.Quote, error) {
	q := &WorkQuoting{game: g, command: c, memory: &quoteMemory{finder: g.env.Finder}, err: world.ErrUnfinished}
	q.Advance(math.MaxInt)
	return q.Result()
}

// WorkQuoting is to QuoteWork what Quoting is to Quote.
type WorkQuoting struct {
	game    *Game
	command BeginWork
	memory  *quoteMemory
	claim   claim
	survey  *works.Survey
	quote   work.Quote
	err     error
}

// BeginWorkQuote starts what QuoteWork does at once. It shares the memory of BeginQuote.
func (g *Game) BeginWorkQuote(c BeginWork) *WorkQuoting {
	return &WorkQuoting{game: g, command: c, memory: &g.previews, err: world.ErrUnfinished}
}

// Advance examines about budget cells at most, and reports whether the result is ready.
func (q *WorkQuoting) Advance(budget int) (done bool) {
	if !errors.Is(q.err, world.ErrUnfinished) {
		return true
	}
	if q.memory.take(&q.claim) {
		draft, err := q.command.draft(q.game, q.game.Player())
		if err != nil {
			q.err = err
			return true
		}
		q.survey = works.NewSurvey(q.game.knownChart(), draft)
	}
	q.quote, q.err = q.survey.Advance(q.memory.finder, new(route.Budget(budget)))
	q.err = routeRefusal(q.err)
	return !errors.Is(q.err, world.ErrUnfinished)
}

// Result is the quote, a Refusal, or world.ErrUnfinished.
func (q *WorkQuoting) Result() (work.Quote, error) { return q.quote, q.err }

// WorkIdeas lists places where a work of some kinds would shorten the player's trips, the best first. It searches
// to the end; a screen uses BeginProspecting.
func (g *Game) WorkIdeas(kinds ...world.Crossing) []work.Idea {
	p := &Prospecting{game: g, kinds: kinds, memory: &quoteMemory{finder: g.env.Finder}}
	p.Advance(math.MaxInt)
	return p.Result()
}

// Prospecting is to WorkIdeas what Quoting is to Quote.
type Prospecting struct {
	game     *Game
	kinds    []world.Crossing
	memory   *quoteMemory
	claim    claim
	prospect *works.Prospect
	done     bool
}

// BeginProspecting starts what WorkIdeas does at once, for every kind. It shares the memory of BeginQuote.
func (g *Game) BeginProspecting() *Prospecting {
	return &Prospecting{game: g, kinds: work.Kinds(), memory: &g.previews}
}

// Advance examines about budget cells at most, and reports whether the result is ready.
func (p *Prospecting) Advance(budget int) (done bool) {
	if !p.done {
		if p.memory.take(&p.claim) {
			p.prospect = p.game.works.Prospect(p.game.knownChart(), p.kinds)
		}
		p.done = p.prospect.Advance(p.memory.finder, new(route.Budget(budget)))
	}
	return p.done
}

// Result is empty until the search is done.
func (p *Prospecting) Result() []work.Idea {
	if !p.done {
		return nil
	}
	return p.prospect.Ideas()
}

// WorkFor is the command that builds an idea.
func WorkFor(idea work.Idea) BeginWork {
	return BeginWork{Kind: idea.Span.Kind, Cell: idea.Span.From.Add(idea.Span.Step())}
}
