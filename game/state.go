package game

import (
	"maps"
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/game/visitors"
	"zooroute/sets"
	"zooroute/world"
)

// State is what changes in a game, apart from the world, the album and the career.
type State struct {
	Name     string        `json:"name"` // of the player's zoo; empty keeps the generated one
	Tick     calendar.Tick `json:"tick"`
	Began    calendar.Tick `json:"began"`     // the last reset
	LastNews calendar.Tick `json:"last_news"` // when the player last saw something new
	Clock    WallTime      `json:"clock"`
	Days     []int64       `json:"days"` // the real days played, in order, from 1 January 1970
	Rand     world.Rand    `json:"rand"`
	LastID   int64         `json:"last_id"`

	Zoos     []*Zoo            `json:"zoos"` // the player's first
	Market   market.Market     `json:"market"`
	Flows    []visitors.Flow   `json:"flows"`
	Census   visitors.Census   `json:"census"`
	Requests []request.Request `json:"requests"` // one of each difficulty
	Rumours  []rumour.Rumour   `json:"rumours"`
	Boosts   boost.Boosts      `json:"boosts"`
	// NextReview is the zoo whose routes are reviewed first, so that all get a turn.
	NextReview int `json:"next_review"`

	Found     []bool          `json:"found"`     // by site
	Sectors   []bool          `json:"sectors"`   // the parts of the map that have been seen
	Stretches [][]world.Point `json:"stretches"` // each purchase of paving

	Holdings        sets.Holdings           `json:"holdings"`
	Prizes          []sets.Reward           `json:"prizes"`           // badges and decorations won
	Level           int                     `json:"level"`            // the player's, as last announced
	ResetExperience int64                   `json:"reset_experience"` // the player's at the last reset
	TicketChange    ledger.Coins            `json:"ticket_change"`    // takings too small to report yet
	Tally           map[career.Verb]int64   `json:"tally"`
	Goals           []goal.ID               `json:"goals"` // reached
	Firsts          map[First]calendar.Tick `json:"firsts"`
}

func (s State) clone() State {
	s.Zoos = cloneEach(s.Zoos, (*Zoo).clone)
	s.Market.Offers, s.Flows = slices.Clone(s.Market.Offers), slices.Clone(s.Flows)
	s.Census.Opinions = slices.Clone(s.Census.Opinions)
	s.Census.Due, s.Days = slices.Clone(s.Census.Due), slices.Clone(s.Days)
	s.Requests, s.Rumours = slices.Clone(s.Requests), slices.Clone(s.Rumours)
	s.Boosts.Learnt, s.Boosts.Perks = slices.Clone(s.Boosts.Learnt), slices.Clone(s.Boosts.Perks)
	s.Found, s.Sectors = slices.Clone(s.Found), slices.Clone(s.Sectors)
	s.Stretches = cloneEach(s.Stretches, slices.Clone)
	s.Holdings, s.Tally, s.Firsts = maps.Clone(s.Holdings), maps.Clone(s.Tally), maps.Clone(s.Firsts)
	s.Prizes, s.Goals = slices.Clone(s.Prizes), slices.Clone(s.Goals)
	return s
}

func (z *Zoo) clone() *Zoo {
	c := *z
	c.Ledger, c.Animals, c.Sales = z.Ledger.Clone(), slices.Clone(z.Animals), slices.Clone(z.Sales)
	c.Nursery.Litters = slices.Clone(z.Nursery.Litters)
	c.Trucks, c.Queue = cloneEach(z.Trucks, (*Truck).clone), slices.Clone(z.Queue)
	return &c
}

// clone shares the paths, which are replaced but never edited.
func (t *Truck) clone() *Truck {
	c := *t
	c.Along = slices.Clone(t.Along)
	if t.Order != nil {
		c.Order = new(*t.Order)
	}
	return &c
}

func cloneEach[T any](list []T, clone func(T) T) []T {
	list = slices.Clone(list)
	for i, item := range list {
		list[i] = clone(item)
	}
	return list
}
