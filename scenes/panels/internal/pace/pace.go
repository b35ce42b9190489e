// Package pace spreads the search of a preview over updates, and rests between two searches, so that
// neither a long route nor a busy game costs a frame.
package pace

// Budget is the most cells that a preview examines in one update.
const Budget = 8000

// Search goes on for some cells, and reports whether it has its answer.
type Search[T any] func(budget int) (T, bool)

// Quoting is one of the game's searches.
type Quoting[Q any] interface {
	Advance(budget int) bool
	Result() (Q, error)
}

// Answer is a quote, or why there is none.
type Answer[Q any] struct {
	Quote Q
	Err   error
}

// Of is the search for a quote.
func Of[Q any](quoting Quoting[Q]) Search[Answer[Q]] {
	return func(budget int) (found Answer[Q], done bool) {
		if done = quoting.Advance(budget); done {
			found.Quote, found.Err = quoting.Result()
		}
		return found, done
	}
}

// Pacer runs one search at a time. The zero value is ready for one.
type Pacer[T any] struct {
	search Search[T]
	rest   int  // updates
	spent  bool // this update's budget
}

// Tick starts an update.
func (p *Pacer[T]) Tick() { p.rest, p.spent = max(p.rest-1, 0), false }

// Ready reports whether the last search has ended, and its rest too.
func (p *Pacer[T]) Ready() bool { return p.search == nil && p.rest == 0 }

// Begin takes up a search.
func (p *Pacer[T]) Begin(search Search[T]) { p.search = search }

// Drop gives up a search or a rest whose question has changed. What this update has spent stays spent.
func (p *Pacer[T]) Drop() { p.search, p.rest = nil, 0 }

// Advance spends this update's budget, unless that is done. A search that ends is followed by some updates of rest.
func (p *Pacer[T]) Advance(rest int) (found T, done bool) {
	if p.search == nil || p.spent {
		return found, false
	}
	p.spent = true
	if found, done = p.search(Budget); done {
		p.search, p.rest = nil, rest
	}
	return found, done
}
