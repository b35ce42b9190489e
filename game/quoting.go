package game

import (
	"errors"

	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
	"zooroute/world"
)

// Quoting is a quote that is found a few cells at a time, so that no frame waits for it.
// The game may be played meanwhile. It never changes the state.
type Quoting struct {
	find   func(*driving.Search, *route.Budget) (Quote, error)
	memory *quoteMemory
	claim  claim
	search driving.Search
	quote  Quote
	err    error
}

// BeginQuote starts what Quote does at once. Previews share their memory: advancing one
// abandons the work of any other, which starts over if it is advanced again.
func (g *Game) BeginQuote(trip Trip) *Quoting { return g.beginQuote(trip, &g.previews) }

func (g *Game) beginQuote(trip Trip, memory *quoteMemory) *Quoting {
	return newQuoting(memory, func(search *driving.Search, budget *route.Budget) (Quote, error) {
		return g.quoteWithin(g.Player(), trip, search, budget)
	})
}

func newQuoting(memory *quoteMemory, find func(*driving.Search, *route.Budget) (Quote, error)) *Quoting {
	return &Quoting{find: find, memory: memory, err: world.ErrUnfinished}
}

// Advance examines at most budget cells, and reports whether the result is ready.
func (q *Quoting) Advance(budget int) (done bool) { return q.advance(new(route.Budget(budget))) }

func (q *Quoting) advance(budget *route.Budget) (done bool) {
	if q.done() {
		return true
	}
	if q.memory.take(&q.claim) {
		q.search = driving.Search{Finder: q.memory.finder}
	}
	q.quote, q.err = q.find(&q.search, budget)
	return q.done()
}

func (q *Quoting) done() bool { return !errors.Is(q.err, world.ErrUnfinished) }

// Result is the quote as things stood at the last Advance, a Refusal, or world.ErrUnfinished.
func (q *Quoting) Result() (Quote, error) { return q.quote, q.err }

// quoteMemory serves one quote at a time.
type quoteMemory struct {
	finder *route.Finder
	owner  *claim
}

// claim tells one quote from another, by its address.
type claim struct{ _ byte }

// take gives the memory to a quote, and reports whether that quote must start over.
func (m *quoteMemory) take(c *claim) (fresh bool) {
	fresh, m.owner = m.owner != c, c
	return fresh
}
