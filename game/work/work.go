// Package work describes the bridges, tunnels and ferries that zoos build.
package work

import (
	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/world"
)

// Kinds lists what can be built. Where two would do, the first is offered first.
func Kinds() []world.Crossing { return []world.Crossing{world.Bridge, world.Tunnel, world.OwnFerry} }

// Rules is the content of works.json.
type Rules struct {
	Level       int   `json:"level"`        // the player's, that opens works
	AtOnce      int   `json:"at_once"`      // the most that are under way
	RisePercent int   `json:"rise_percent"` // of the price, for each work that the zoo has built or begun
	Bridge      Terms `json:"bridge"`
	Tunnel      Terms `json:"tunnel"`
	Ferry       Terms `json:"ferry"`
}

// Terms are what one kind of work takes.
type Terms struct {
	Price     ledger.Coins `json:"price"`
	CellPrice ledger.Coins `json:"cell_price"`
	Hours     int          `json:"hours"`
	CellHours int          `json:"cell_hours"`
	Goods     []park.Good  `json:"goods"` // it is built of one of them
}

// Terms returns those of a kind, unless that cannot be built.
func (r *Rules) Terms(kind world.Crossing) (Terms, bool) {
	switch kind {
	case world.Bridge:
		return r.Bridge, true
	case world.Tunnel:
		return r.Tunnel, true
	case world.OwnFerry:
		return r.Ferry, true
	}
	return Terms{}, false
}

// ID names a work.
type ID int64

// Work is a zoo's crossing, built or under way.
type Work struct {
	ID     ID              `json:"id"`
	Zoo    world.SiteIndex `json:"zoo,omitempty"`
	Span   world.Span      `json:"span"`
	Yard   world.Point     `json:"yard"` // the bank that its good is brought to
	Good   park.Good       `json:"good"`
	Price  ledger.Coins    `json:"price"` // and what calling it off gives back
	Hours  int             `json:"hours"` // of the world's time, that it takes in all
	Worked int             `json:"worked"`
}

// Stage is how far a work has risen.
type Stage int

// The stages, in order.
const (
	Staked Stage = iota // until its good arrives
	Scaffolded
	NearlyDone
	Finished
)

// Stage tells how far it has risen.
func (w Work) Stage() Stage {
	switch {
	case w.Worked == w.Hours:
		return Finished
	case w.Worked == 0:
		return Staked
	case 2*w.Worked < w.Hours:
		return Scaffolded
	}
	return NearlyDone
}

// Saving is what a work does for the trip from the depot to one place, in fair weather.
type Saving struct {
	To            world.Point
	Before, After calendar.Tick
	Old, New      []world.Point // Old is empty, and Before 0, if no known way leads there yet
	Visitors      int64         // more each day, from a town there
}

// Opens reports whether the work makes the first known way to the place.
func (s Saving) Opens() bool { return len(s.Old) == 0 }

// Percent is the share of the trip's time that is saved.
func (s Saving) Percent() int {
	if s.Opens() {
		return 100
	}
	return int(100 * (s.Before - s.After) / s.Before)
}

// Quote is a work as it would begin, with the trips that it would shorten, the best first.
type Quote struct {
	Work    Work
	Savings []Saving
}

// Middle is the cell half way across a span.
func Middle(s world.Span) world.Point {
	return world.Point{X: (s.From.X + s.To.X) / 2, Y: (s.From.Y + s.To.Y) / 2}
}

// Idea is a place where a work would be useful.
type Idea struct {
	Span    world.Span
	To      world.Point // the place whose trip it cuts most
	Percent int         // of that trip's time
	Worth   int         // the sum of such percents, over all the places
}

// Ground is the cells of a span with its two banks.
func Ground(s world.Span) world.Rect {
	return world.Rect{Min: s.From, Max: s.To.Add(world.Point{X: 1, Y: 1})}
}
