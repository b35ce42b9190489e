// Package audit checks a state that came from outside, and names the field of its first fault.
package audit

import (
	"fmt"
	"slices"
	"strconv"

	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Limits that no accepted data and no play can pass, and that keep every sum and loop safe.
const (
	MaxTick   calendar.Tick = 1 << 38
	MaxAmount               = 1 << 50
	MaxCoins  ledger.Coins  = MaxAmount
	MaxCount                = 10_000
)

// Scope is what a state must agree with.
type Scope struct {
	World  *world.World
	Now    calendar.Tick
	LastID int64
}

// Field is a place in a state, such as state.zoos[2]. Each check takes the key of a value
// within it, or "" for the field itself, and reports whether it passed.
type Field struct {
	*audit
	path string
}

type audit struct {
	Scope
	claimed map[int64]bool
	members map[string]bool
	fault   error
}

// Begin starts an audit at the top of a snapshot.
func Begin(scope Scope) Field {
	return Field{audit: &audit{Scope: scope, claimed: map[int64]bool{}, members: map[string]bool{}}}
}

// Err is the first fault of the whole audit.
func (f Field) Err() error { return f.fault }

// Key is a field within this one.
func (f Field) Key(key string) Field {
	if f.path != "" && key != "" {
		key = "." + key
	}
	return Field{f.audit, f.path + key}
}

// Index is an item of this field.
func (f Field) Index(i int) Field { return Field{f.audit, f.path + "[" + strconv.Itoa(i) + "]"} }

// Require notes a fault unless ok.
func (f Field) Require(ok bool, key, format string, args ...any) bool {
	if !ok && f.fault == nil {
		f.fault = fmt.Errorf("%.200s: %s", f.Key(key).path, fmt.Sprintf(format, args...))
	}
	return ok
}

// Between checks a range, both ends included.
func Between[T ~int | ~int64 | ~uint8](f Field, key string, value, low, high T) bool {
	return low <= value && value <= high || f.Require(false, key, "%d is not between %d and %d", value, low, high)
}

// Among checks a word against those allowed.
func Among[T ~string](f Field, key string, value T, allowed ...T) bool {
	return slices.Contains(allowed, value) || f.Require(false, key, "%.40q is not one of %q", value, allowed)
}

// Claim reports whether a number is used here for the first time in the audit.
func (f Field) Claim(number int64) (first bool) {
	first, f.claimed[number] = !f.claimed[number], true
	return first
}

// ID checks that an id was handed out, and is used nowhere else.
func (f Field) ID(id int64) bool {
	return Between(f, "id", id, 1, f.LastID) && (f.Claim(id) || f.Require(false, "id", "%d is used twice", id))
}

// Past checks that a tick is not yet to come.
func (f Field) Past(key string, tick calendar.Tick) bool { return Between(f, key, tick, 0, f.Now) }

// Span checks work that is under way.
func (f Field) Span(since, due calendar.Tick) bool {
	return f.Past("since", since) && Between(f, "due", due, since+1, 2*MaxTick)
}

// Coins checks a price.
func (f Field) Coins(key string, coins ledger.Coins) bool { return Between(f, key, coins, 0, MaxCoins) }
