// Package route finds the ways that the rules need, and counts the cells that it examines.
//
// A question of the rules takes one search, which examines no cell twice. What bounds a
// search is either a radius, which is a rule of the game, or a Budget. Running out of
// budget is never an answer: the caller asks again later, or drives a way that it knows.
package route

import (
	"math"
	"slices"

	"zooroute/world"
)

// Budget is how many cells may still be examined.
type Budget int

// DetourFactor is how much farther than their reach visitors, rivals and rumours may stray on
// the way. It gives their searches a radius.
const DetourFactor = 2

// Whole lets a search run to its end, which is at most one pass over the map.
func Whole() *Budget { return new(Budget(math.MaxInt)) }

// Finder is the scratch memory of one search at a time. It keeps no result.
type Finder struct {
	router   *world.Router
	scout    Scout
	examined int
}

// NewFinder returns a finder for w.
func NewFinder(w *world.World) *Finder {
	return &Finder{router: world.NewRouter(w), scout: Scout{world: w}}
}

// Examined counts the cells that all its searches have looked at.
func (f *Finder) Examined() int { return f.examined }

// Begin starts a search. Any fault in the query comes from To.
func (f *Finder) Begin(q world.Query) { _ = f.router.BeginQuery(q) }

// To carries the search on until it has the cheapest route to a cell. If the budget ends
// first it returns world.ErrUnfinished, and asking again goes on from there.
func (f *Finder) To(end world.Point, budget *Budget) (world.Route, error) {
	if err := f.router.Onward(end); err != nil {
		return world.Route{}, err
	}
	spent, _ := f.router.Advance(int(*budget))
	f.spend(spent, budget)
	return f.router.Result()
}

// Find is Begin, then To the query's end.
func (f *Finder) Find(q world.Query, budget *Budget) (world.Route, error) {
	f.Begin(q)
	return f.To(q.To, budget)
}

// BeginScouting starts to look for a way through the fog; see Scout.
func (f *Finder) BeginScouting(from, to world.Point) { f.scout.Begin(from, to) }

// Scouted carries the scouting on, as To does a search.
func (f *Finder) Scouted(budget *Budget) ([]world.Point, error) {
	f.spend(f.scout.Advance(int(*budget)), budget)
	return f.scout.Result()
}

func (f *Finder) spend(cells int, budget *Budget) {
	f.examined += cells
	*budget -= Budget(cells)
}

// Reversed is a path from its other end. A cell costs the same from any side, so the
// reverse of a cheapest path is a cheapest one too.
func Reversed(path []world.Point) []world.Point {
	path = slices.Clone(path)
	slices.Reverse(path)
	return path
}

// Joined is one path and then another that starts where it ends, cut short at the first
// cell that they share.
func Joined(first, second []world.Point) []world.Point {
	onSecond := make(map[world.Point]int, len(second))
	for i, p := range second {
		onSecond[p] = i
	}
	meeting := slices.IndexFunc(first, func(p world.Point) bool {
		_, shared := onSecond[p]
		return shared
	})
	return slices.Concat(first[:meeting], second[onSecond[first[meeting]]:])
}

// End is the last cell of a path.
func End(path []world.Point) world.Point { return path[len(path)-1] }
