package sets

import (
	"cmp"
	"slices"
	"time"
)

// Completion records that a holder finished a set or reached a tier. Set, Tier
// and Holder are its identity.
type Completion struct {
	Set     string    `json:"set"`
	Tier    string    `json:"tier,omitempty"` // "" for the whole set
	Holder  string    `json:"holder"`
	Version int       `json:"version"` // the one it was earned under
	At      time.Time `json:"at"`      // in UTC
}

// EventKind says what an [Event] announces.
type EventKind string

// The kinds of event.
const (
	SetCompleted EventKind = "set_completed"
	TierReached  EventKind = "tier_reached"
)

// Event announces a new completion.
type Event struct {
	Kind       EventKind
	Completion Completion
	Rewards    []Reward // as the completion's version declares them; the caller grants them
}

// Progress is where a holder stands in the highest version of a set.
type Progress struct {
	Evaluation  Evaluation   // the present
	Completions []Completion // all that the holder has in this set, oldest first
	Recorded    []Completion // those that this call created

	// CompletedEarlierVersion is true when the holder finished a lower version
	// of the set and lacks a member of the highest.
	CompletedEarlierVersion bool
}

// CompletedOnce reports whether the holder ever finished the set, in any version.
func (p Progress) CompletedOnce() bool { return tierIndex(p.Completions, wholeSet) >= 0 }

// TierReachedOnce reports whether the holder ever reached the tier, in any version.
func (p Progress) TierReachedOnce(code string) bool {
	return code != wholeSet && tierIndex(p.Completions, code) >= 0
}

// wholeSet is the Tier of a completion of the set itself.
const wholeSet = ""

type ownerKey struct{ set, holder string }

// Progress measures holdings against the highest version of a set and changes
// nothing. It fails with [ErrUnknownSet], or [ErrInvalidSet] for an empty holder
// or faulty holdings.
func (r *Registry) Progress(set, holder string, holdings Holdings) (Progress, error) {
	d, err := r.Definition(set)
	if err = cmp.Or(err, checkHolder("holder", holder), holdings.check()); err != nil {
		return Progress{}, err
	}
	return r.progress(d, holder, d.Evaluate(holdings)), nil
}

// Record is [Registry.Progress] that also stores whatever is reached and not yet
// stored, the whole set first and then tiers in order, and returns one event for
// each. They are dated at, which must lie in the years 0 to 9999.
func (r *Registry) Record(set, holder string, holdings Holdings, at time.Time) (Progress, []Event, error) {
	d, err := r.Definition(set)
	if err = cmp.Or(err, checkHolder("holder", holder), holdings.check(), checkTime("at", at)); err != nil {
		return Progress{}, nil, err
	}
	var events []Event
	var recorded []Completion
	earn := func(kind EventKind, tier string, rewards []Reward) {
		if c := (Completion{set, tier, holder, d.Version, at.UTC()}); r.store(c) {
			recorded = append(recorded, c)
			events = append(events, Event{kind, c, slices.Clone(rewards)})
		}
	}
	evaluation := d.Evaluate(holdings)
	if evaluation.Complete {
		earn(SetCompleted, wholeSet, d.Rewards)
	}
	for _, tier := range evaluation.Reached {
		earn(TierReached, tier.Code, tier.Rewards)
	}
	progress := r.progress(d, holder, evaluation)
	progress.Recorded = recorded
	return progress, events, nil
}

func (r *Registry) progress(d Definition, holder string, evaluation Evaluation) Progress {
	completions := slices.Clone(r.completions[ownerKey{d.Code, holder}])
	whole := tierIndex(completions, wholeSet)
	return Progress{
		Evaluation:              evaluation,
		Completions:             completions,
		CompletedEarlierVersion: whole >= 0 && completions[whole].Version < d.Version && !evaluation.Complete,
	}
}

// store reports whether c was new. Completions stay sorted by time, and those of
// one instant in the order they came.
func (r *Registry) store(c Completion) bool {
	key := ownerKey{c.Set, c.Holder}
	stored := r.completions[key]
	if tierIndex(stored, c.Tier) >= 0 {
		return false
	}
	place := len(stored)
	for place > 0 && stored[place-1].At.After(c.At) {
		place--
	}
	if r.completions == nil {
		r.completions = map[ownerKey][]Completion{}
	}
	r.completions[key] = slices.Insert(stored, place, c)
	return true
}

func tierIndex(completions []Completion, tier string) int {
	return slices.IndexFunc(completions, func(c Completion) bool { return c.Tier == tier })
}

func checkHolder(path, holder string) error {
	if holder == "" {
		return invalid(path, `""`, "a non-empty holder")
	}
	return nil
}

// checkTime refuses the times that JSON cannot carry.
func checkTime(path string, at time.Time) error {
	if at.Before(time.Date(0, 1, 1, 0, 0, 0, 0, time.UTC)) || !at.Before(time.Date(10000, 1, 1, 0, 0, 0, 0, time.UTC)) {
		return invalid(path, at.UTC().Format(time.RFC3339), "a time in the years 0 to 9999")
	}
	return nil
}
