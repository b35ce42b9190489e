package world

import "errors"

// Access tells which cells a route may use.
type Access uint8

const (
	// Anywhere ignores fog and rings, as bots do.
	Anywhere Access = iota
	// ExploredOnly keeps to explored cells in the open rings, as the player's
	// trucks do. Neither routes nor errors depend on what the fog hides.
	ExploredOnly
	// OpenRingsOnly keeps to the open rings, explored or not.
	OpenRingsOnly
)

// The reasons a trip is refused. All but the last concern either of its ends.
var (
	ErrOffMap       = errors.New("the cell is off the map")
	ErrOutsideRings = errors.New("the cell is outside the open rings")
	ErrUnexplored   = errors.New("the cell is not explored")
	ErrImpassable   = errors.New("trucks cannot enter the cell")
	ErrNoRoute      = errors.New("no route joins the two cells")
)

// ErrUnfinished is returned by [Router.Result] before a search is done.
var ErrUnfinished = errors.New("the search is not finished")

// Route is a way from one cell to another.
type Route struct {
	Cost Cost    `json:"cost"` // of the cells entered, so not the first
	Path []Point `json:"path"` // both ends included
}

// Router finds routes on one world, one search at a time. It keeps scratch
// memory between searches (16 bytes a cell, from the first one) but no results.
type Router struct {
	world  *World
	search search
	err    error // nil once a route is found
}

// NewRouter returns a router for w.
func NewRouter(w *World) *Router { return &Router{world: w, err: ErrUnfinished} }

// Find returns the cheapest route under the present roads and weather and, of
// equally cheap ones, one with the fewest turns. It abandons any search begun
// on this router.
func (r *Router) Find(from, to Point, access Access) (Route, error) {
	if err := r.Begin(from, to, access); err != nil {
		return Route{}, err
	}
	r.Advance(len(r.world.ground))
	return r.Result()
}

// Begin starts a search that [Router.Advance] carries out piecemeal. If the
// world does not change meanwhile the result is Find's; if it does, the route is
// still drivable but may not be the cheapest.
func (r *Router) Begin(from, to Point, access Access) error {
	area, needed := r.world.OpenArea(), marks(0)
	switch access {
	case Anywhere:
		area = r.world.Bounds()
	case ExploredOnly:
		needed = markExplored
	}
	for _, end := range [...]Point{from, to} {
		if r.err = r.world.refusal(end, area, needed); r.err != nil {
			return r.err
		}
	}
	r.search.start(r.world, from, to, area, needed)
	r.err = ErrUnfinished
	return nil
}

// refusal looks at the ground last, once it is known to be in plain sight.
func (w *World) refusal(p Point, area Rect, needed marks) error {
	switch g := w.groundAt(p); {
	case !w.Contains(p):
		return ErrOffMap
	case !area.Contains(p):
		return ErrOutsideRings
	case g.marks&needed != needed:
		return ErrUnexplored
	case !g.drivable():
		return ErrImpassable
	}
	return nil
}

// Advance examines at most budget cells and returns how many it did, and
// whether there is nothing left to do.
func (r *Router) Advance(budget int) (spent int, done bool) {
	if r.err != ErrUnfinished || !r.search.started() {
		return 0, true
	}
	for spent < budget {
		p, ok := r.search.settleNext()
		if !ok {
			r.err = ErrNoRoute
			return spent, true
		}
		spent++
		if p == r.search.to {
			r.err = nil
			return spent, true
		}
		r.search.expand(p)
	}
	return spent, false
}

// Result returns the route of the finished search, costed under the present
// roads and weather.
func (r *Router) Result() (Route, error) {
	if r.err != nil {
		return Route{}, r.err
	}
	route := Route{Path: r.search.path()}
	for _, p := range route.Path[1:] {
		cost, _ := r.world.TravelCost(p)
		route.Cost += cost
	}
	return route, nil
}
