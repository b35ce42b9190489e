package game

import (
	"reflect"
	"slices"
	"strings"

	"zooroute/game/aim"
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/fair"
	"zooroute/game/family"
	"zooroute/game/goal"
	"zooroute/game/internal/album"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/census"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/experience"
	"zooroute/game/internal/goalchain"
	"zooroute/game/internal/grounds"
	"zooroute/game/internal/happenings"
	"zooroute/game/internal/orchard"
	"zooroute/game/internal/requestboard"
	"zooroute/game/internal/rumourboard"
	"zooroute/game/internal/storybook"
	"zooroute/game/internal/wilds"
	"zooroute/game/internal/works"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/game/rumour"
	"zooroute/game/surplus"
	"zooroute/game/visitors"
	"zooroute/sets"
	"zooroute/world"
)

// State is what changes in a game, apart from the world, the park, the album and the career.
//
// A rule's state is a field whose type has the methods Clone and Validate, as Market has.
// Snapshots and audits find it by themselves.
type State struct {
	Name     string          `json:"name"` // of the player's zoo; empty keeps the generated one
	Tick     calendar.Tick   `json:"tick"`
	Began    calendar.Tick   `json:"began"`     // the last reset
	LastNews calendar.Tick   `json:"last_news"` // when the player last saw something new
	Clock    WallTime        `json:"clock"`
	Days     experience.Days `json:"days"`
	Rand     world.Rand      `json:"rand"`
	LastID   int64           `json:"last_id"`

	Zoos     []*Zoo            `json:"zoos"` // the player's first
	Market   market.Market     `json:"market"`
	Flows    []visitors.Flow   `json:"flows"`
	Census   census.Round      `json:"census"`
	Towns    census.Scale      `json:"town_scale,omitempty"`
	Requests []request.Request `json:"requests"` // one of each difficulty
	Stories  storybook.Record  `json:"stories"`
	Rumours  []rumour.Rumour   `json:"rumours"`
	Boosts   boost.Boosts      `json:"boosts"`
	Grounds  grounds.Record    `json:"grounds"`
	Wilds    wilds.State       `json:"wilds"`
	Orchard  orchard.Growth    `json:"orchard,omitempty"`
	Families family.Book       `json:"families,omitempty"`
	Aim      aim.Pursuit       `json:"aim,omitzero"`
	Works    works.List        `json:"works,omitempty"`
	Fair     fair.Record       `json:"fair,omitzero"`
	// NextReview is the zoo whose routes are reviewed first, so that all get a turn.
	NextReview int `json:"next_review"`

	Happenings happenings.Record `json:"happenings,omitzero"`

	Found     []bool          `json:"found"`     // by site
	Sectors   []bool          `json:"sectors"`   // the parts of the map that have been seen
	Stretches [][]world.Point `json:"stretches"` // each purchase of paving

	Holdings        sets.Holdings           `json:"holdings"`
	Looks           album.Looks             `json:"looks,omitempty"`
	Loose           album.Looks             `json:"loose,omitempty"`  // stickers
	Earned          ledger.Coins            `json:"earned"`           // before the last reset
	Prizes          []sets.Reward           `json:"prizes"`           // badges and decorations won
	Level           int                     `json:"level"`            // the player's, as last announced
	ResetExperience int64                   `json:"reset_experience"` // the player's at the last reset
	TicketChange    ledger.Coins            `json:"ticket_change"`    // takings too small to report yet
	Tally           map[career.Verb]int64   `json:"tally"`
	Goals           []goal.ID               `json:"goals"` // reached
	Bookmark        goalchain.Bookmark      `json:"bookmark,omitzero"`
	Surplus         surplus.Fate            `json:"surplus,omitempty"`
	Keeping         surplus.Keeping         `json:"surplus_keeping,omitempty"`
	Welcomed        welcomed                `json:"welcomed,omitempty"`
	Firsts          map[First]calendar.Tick `json:"firsts"`
}

// part is one rule's share of a State.
type part struct {
	key      string
	unshare  func() // replaces it by its Clone
	validate func(audit.Field)
}

func (s *State) parts() []part {
	// These fields were released with plain types, which they must keep.
	parts := []part{
		partOf("found", (*discovery.Found)(&s.Found)),
		partOf("sectors", (*discovery.Sectors)(&s.Sectors)),
		partOf("stretches", (*census.Stretches)(&s.Stretches)),
		partOf("flows", (*census.Flows)(&s.Flows)),
		partOf("requests", (*requestboard.Open)(&s.Requests)),
		partOf("rumours", (*rumourboard.Pins)(&s.Rumours)),
		partOf("holdings", (*album.Holdings)(&s.Holdings)),
		partOf("prizes", (*album.Prizes)(&s.Prizes)),
		partOf("tally", (*experience.Tally)(&s.Tally)),
		partOf("goals", (*goalchain.Reached)(&s.Goals)),
		partOf("firsts", (*firsts)(&s.Firsts)),
	}
	for field, value := range reflect.ValueOf(s).Elem().Fields() {
		if owned, ok := value.Addr().Interface().(interface{ Validate(audit.Field) }); ok {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			unshare := func() { value.Set(value.Addr().MethodByName("Clone").Call(nil)[0]) }
			parts = append(parts, part{key, unshare, owned.Validate})
		}
	}
	return parts
}

func partOf[T interface {
	Clone() T
	Validate(audit.Field)
}](key string, value *T) part {
	return part{key, func() { *value = (*value).Clone() }, (*value).Validate}
}

func (s State) clone() State {
	for _, part := range s.parts() {
		part.unshare()
	}
	s.Zoos = cloneEach(s.Zoos, (*Zoo).clone)
	return s
}

func cloneEach[T any](list []T, clone func(T) T) []T {
	list = slices.Clone(list)
	for i, item := range list {
		list[i] = clone(item)
	}
	return list
}
