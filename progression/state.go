package progression

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// State is what a game saves: everything but the configuration. It marshals to
// deterministic JSON and comes back from it unchanged.
//
// JSON would damage text that is not UTF-8, so here such an id, member, object,
// subject or fact, like one that starts with a double quote, is written as a Go
// string literal. Days and weeks are numbered from those of 1 January 1970,
// months and years from the year 0.
type State struct {
	SettledBefore time.Time          `json:"settled_before,omitzero"`
	Totals        []SavedTotal       `json:"totals,omitempty"`
	Caps          []SavedCap         `json:"caps,omitempty"`
	Activities    []SavedActivity    `json:"activities,omitempty"`
	Milestones    []ReachedMilestone `json:"milestones,omitempty"`
	Streaks       []SavedStreak      `json:"streaks,omitempty"`
}

// SavedTotal is a subject's settled experience in one season, or outside any.
type SavedTotal struct {
	Track   string `json:"track"`
	Subject string `json:"subject"`
	Season  string `json:"season,omitempty"`
	Amount  int64  `json:"amount"`
}

// SavedCap is what settled activities used of a cap in a period that is still open.
type SavedCap struct {
	Track   string `json:"track"`
	Rule    string `json:"rule"`
	Subject string `json:"subject"`
	Period  Period `json:"period"`
	Number  int64  `json:"number"` // of the period
	Amount  int64  `json:"amount"`
}

// SavedActivity is an unsettled activity and what it earned. Its facts are split
// by type, which JSON would otherwise lose.
type SavedActivity struct {
	ID        string            `json:"id"`
	Member    string            `json:"member"`
	Verb      string            `json:"verb"`
	Object    string            `json:"object,omitempty"`
	Quantity  int64             `json:"quantity"`
	At        time.Time         `json:"at"`
	Bools     map[string]bool   `json:"bools,omitempty"`
	Integers  map[string]int64  `json:"integers,omitempty"`
	Strings   map[string]string `json:"strings,omitempty"`
	Cancelled bool              `json:"cancelled,omitempty"`
	Gains     []SavedGain       `json:"gains,omitempty"`   // by track, then rule
	Credits   []SavedCredit     `json:"credits,omitempty"` // by streak
}

// SavedGain is what one rule paid for an activity.
type SavedGain struct {
	Track    string `json:"track"`
	Rule     string `json:"rule"`
	ToObject bool   `json:"to_object,omitempty"` // else to the member
	Season   string `json:"season,omitempty"`
	Amount   int64  `json:"amount"`
}

// SavedCredit is the unit of a streak that an activity made active.
type SavedCredit struct {
	Streak string `json:"streak"`
	Unit   Period `json:"unit"`
	Number int64  `json:"number"`
}

// SavedStreak is a member's part in a streak, beyond the unsettled credits.
type SavedStreak struct {
	Member  string       `json:"member"`
	Streak  string       `json:"streak"`
	Unit    Period       `json:"unit"`
	Settled []int64      `json:"settled,omitempty"` // units active for good, in order
	Frozen  []int64      `json:"frozen,omitempty"`  // in order
	Breaks  []SavedBreak `json:"breaks,omitempty"`  // in order of Last
}

// SavedBreak is a run whose break has been announced.
type SavedBreak struct {
	First     int64 `json:"first"`     // active unit
	Last      int64 `json:"last"`      // active unit
	Announced int64 `json:"announced"` // the unit that was current then
}

func escape(text string) string {
	if !utf8.ValidString(text) || strings.HasPrefix(text, `"`) {
		return strconv.QuoteToASCII(text)
	}
	return text
}

func unescape(text string) string {
	if strings.HasPrefix(text, `"`) {
		if plain, err := strconv.Unquote(text); err == nil {
			return plain
		}
	}
	return text
}
