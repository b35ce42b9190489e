package fleet

import (
	"slices"

	"zooroute/world"
)

// Review says how much of a route must be looked at again.
type Review uint8

// The states of a route.
const (
	UpToDate     Review = iota
	ReviewWhole         // weather or roads changed
	ReviewNearby        // the whole route is too long to search in one tick
)

const (
	// nearbyCells is how far ahead a route is repaired when it cannot be searched whole.
	nearbyCells = 24
	// maxDetours makes arrival certain: no weather can send a truck back and forth for ever.
	maxDetours = 12
)

// Reviewer looks for cheaper routes within a budget of cells a tick. No search outlives
// its tick, so a saved game needs none of its state to go on identically.
type Reviewer struct {
	world        *world.World
	router       *world.Router
	budget, left int
}

// NewReviewer makes a reviewer that visits at most budget cells between two calls of Refill.
func NewReviewer(w *world.World, budget int) *Reviewer {
	return &Reviewer{world: w, router: world.NewRouter(w), budget: budget}
}

// Refill starts a tick.
func (r *Reviewer) Refill() { r.left = r.budget }

// Spent reports whether this tick's budget is used up.
func (r *Reviewer) Spent() bool { return r.left <= 0 }

// Review switches a drive to a cheaper route if there is one, and returns that route.
// A drive whose search does not fit in what is left of the budget keeps its old route
// and stays due.
func (r *Reviewer) Review(d *Drive, access world.Access) (route world.Route, changed bool) {
	old := d.Ahead
	if d.Needed > 0 {
		old = old[1:]
	}
	if d.Review == UpToDate || len(old) == 0 || d.Detours >= maxDetours {
		d.Review = UpToDate
		return route, false
	}
	searched := len(old)
	if i := d.Via.Index(old); i >= 0 {
		searched = i + 1
	}
	if d.Review == ReviewNearby {
		searched = min(searched, nearbyCells)
	}
	old, kept := old[:searched], old[searched:]
	if r.router.Begin(d.Origin(), old[len(old)-1], access) != nil {
		d.Review = UpToDate
		return route, false
	}
	hadWholeBudget := r.left == r.budget
	spent, done := r.router.Advance(r.left)
	r.left -= spent
	if !done {
		r.left = 0
		if hadWholeBudget {
			d.Review = d.Review.narrowed()
		}
		return route, false
	}
	d.Review = UpToDate
	route, err := r.router.Result()
	if err != nil || route.Cost >= PathCost(r.world, old) {
		return route, false
	}
	d.steer(slices.Concat(route.Path, kept))
	d.Detours++
	return route, true
}

func (r Review) narrowed() Review {
	if r == ReviewWhole {
		return ReviewNearby
	}
	return UpToDate
}
