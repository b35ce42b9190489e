package game

import (
	"cmp"
	"errors"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/driving"
	"zooroute/game/internal/route"
	"zooroute/world"
)

// quoteMemory serves one quote at a time.
type quoteMemory struct {
	finder *route.Finder
	owner  *Quoting
}

// Quoting is a quote that is found a few cells at a time, so that no frame waits for it.
// The game may be played meanwhile. It never changes the state.
type Quoting struct {
	game   *Game
	trip   Trip
	memory *quoteMemory
	search driving.Search
	quote  Quote
	err    error
}

// BeginQuote starts what Quote does at once. Previews share their memory: advancing one
// abandons the work of any other, which starts over if it is advanced again.
func (g *Game) BeginQuote(trip Trip) *Quoting { return g.beginQuote(trip, &g.previews) }

func (g *Game) beginQuote(trip Trip, memory *quoteMemory) *Quoting {
	return &Quoting{game: g, trip: trip, memory: memory, err: world.ErrUnfinished}
}

// Advance examines at most budget cells, and reports whether the result is ready.
func (q *Quoting) Advance(budget int) (done bool) { return q.advance(new(route.Budget(budget))) }

func (q *Quoting) advance(budget *route.Budget) (done bool) {
	if q.done() {
		return true
	}
	if q.memory.owner != q {
		q.memory.owner, q.search = q, driving.Search{Finder: q.memory.finder}
	}
	q.quote, q.err = q.game.quoteWithin(q.game.Player(), q.trip, &q.search, budget)
	return q.done()
}

func (q *Quoting) done() bool { return !errors.Is(q.err, world.ErrUnfinished) }

// Result is the quote as things stood at the last Advance, a Refusal, or world.ErrUnfinished.
func (q *Quoting) Result() (Quote, error) { return q.quote, q.err }

// BuyersQuoting is to Buyers what Quoting is to Quote.
type BuyersQuoting struct{ sales []*Quoting }

// BeginBuyers starts what Buyers does at once. It shares the memory of BeginQuote.
func (g *Game) BeginBuyers(animal fauna.AnimalID) *BuyersQuoting {
	return g.beginBuyers(animal, &g.previews)
}

func (g *Game) beginBuyers(animal fauna.AnimalID, memory *quoteMemory) *BuyersQuoting {
	const most = 12
	sites, buyers := g.known.Customers(), &BuyersQuoting{}
	slices.SortStableFunc(sites, g.known.NearerHome)
	for _, site := range sites[:min(most, len(sites))] {
		buyers.sales = append(buyers.sales, g.beginQuote(SellAnimal{Animal: animal, Buyer: site.Index}, memory))
	}
	return buyers
}

// Advance examines at most budget cells, and reports whether every buyer has been quoted.
func (b *BuyersQuoting) Advance(budget int) (done bool) {
	left := route.Budget(budget)
	return !slices.ContainsFunc(b.sales, func(sale *Quoting) bool { return !sale.advance(&left) })
}

// Result lists the sales quoted so far, the best first.
func (b *BuyersQuoting) Result() (quotes []Quote) {
	for _, sale := range b.sales {
		if q, err := sale.Result(); err == nil {
			quotes = append(quotes, q)
		}
	}
	slices.SortStableFunc(quotes, func(a, b Quote) int {
		return cmp.Or(cmp.Compare(b.Net(), a.Net()), cmp.Compare(a.Time, b.Time))
	})
	return quotes
}
