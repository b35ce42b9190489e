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
	query  Query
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
	return r.BeginQuery(Query{From: from, To: to, Access: access})
}

// Query is a search with more to it than its ends.
type Query struct {
	From, To Point
	Access   Access
	// Radius, if not zero, keeps the route within that many cells of From along each
	// axis, which bounds the search whatever the size of the map.
	Radius int
	// FairWeather costs every cell as if no storm were over it.
	FairWeather bool
	// With is a span to count as open, unless the ground refuses it. Neither end may be on it.
	With Span
}

// BeginQuery is [Router.Begin] for a Query.
func (r *Router) BeginQuery(q Query) error {
	r.query = q
	area, needed := r.world.limits(q.Access)
	if r.err = r.world.refusal(q.From, area, needed); r.err != nil {
		r.search.abandon()
		return r.err
	}
	if q.Radius > 0 {
		area = area.intersect(Around(q.From, min(q.Radius, MaxSize)))
	}
	r.search.start(r.world, q, area, needed)
	return r.Onward(q.To)
}

// Onward gives the search another end, and keeps the work done so far: however many
// ends a search is given, it examines no cell twice. It still leans towards its first
// end, so that one should be the farthest. The routes are those that Find would give.
func (r *Router) Onward(to Point) error {
	if !r.search.running {
		return r.err
	}
	area, needed := r.world.limits(r.query.Access)
	if r.err = r.world.refusal(to, area, needed); r.err != nil {
		return r.err
	}
	if !r.search.area.Contains(to) {
		r.err = ErrNoRoute
		return r.err
	}
	if r.search.to = to; !r.search.settled(to) {
		r.err = ErrUnfinished
	}
	return nil
}

// limits are where an access leads, and the marks that it asks of a cell.
func (w *World) limits(access Access) (area Rect, needed marks) {
	switch access {
	case Anywhere:
		return w.Bounds(), 0
	case ExploredOnly:
		return w.OpenArea(), markExplored
	}
	return w.OpenArea(), 0
}

// refusal looks at the ground last, once it is known to be in plain sight.
func (w *World) refusal(p Point, area Rect, needed marks) error {
	err := w.hidden(p, area, needed)
	if err == nil && !w.Drivable(p) {
		return ErrImpassable
	}
	return err
}

// hidden tells why p is not in plain sight.
func (w *World) hidden(p Point, area Rect, needed marks) error {
	switch {
	case !w.Contains(p):
		return ErrOffMap
	case !area.Contains(p):
		return ErrOutsideRings
	case w.groundAt(p).marks&needed != needed:
		return ErrUnexplored
	}
	return nil
}

// Advance examines at most budget cells and returns how many it did, and
// whether there is nothing left to do.
func (r *Router) Advance(budget int) (spent int, done bool) {
	if r.err != ErrUnfinished || !r.search.running {
		return 0, true
	}
	for spent < budget {
		p, ok := r.search.settleNext()
		if !ok {
			r.err = ErrNoRoute
			return spent, true
		}
		spent++
		if r.search.expand(p); p == r.search.to {
			r.err = nil
			return spent, true
		}
	}
	return spent, false
}

// Result returns the route of the finished search, costed under the present
// roads and, unless the query leaves it out, the present weather.
func (r *Router) Result() (Route, error) {
	if r.err != nil {
		return Route{}, r.err
	}
	route := Route{Path: r.search.path()}
	for _, p := range route.Path[1:] {
		route.Cost += r.search.costOf(r.search.groundAt(p), p)
	}
	return route, nil
}
