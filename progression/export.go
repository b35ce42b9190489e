package progression

import (
	"cmp"
	"maps"
	"slices"
)

// Export returns the whole state, in a fixed order.
func (p *Progression) Export() State {
	l := &p.ready().ledger
	state := State{
		SettledBefore: l.settledBefore,
		Totals:        l.savedTotals(), Caps: l.savedCaps(), Streaks: l.savedStreaks(),
	}
	for _, id := range slices.Sorted(maps.Keys(l.entries)) {
		state.Activities = append(state.Activities, l.entries[id].saved())
	}
	for _, subject := range slices.Sorted(maps.Keys(l.milestones)) {
		for _, m := range l.milestones[subject] {
			m.Subject = escape(subject)
			state.Milestones = append(state.Milestones, m)
		}
	}
	return state
}

func (l *ledger) savedTotals() []SavedTotal {
	var totals []SavedTotal
	for key, a := range l.accounts {
		for season, sum := range a.seasons {
			if sum.settled > 0 {
				totals = append(totals, SavedTotal{key.track, escape(key.subject), season, sum.settled})
			}
		}
	}
	slices.SortFunc(totals, func(a, b SavedTotal) int {
		return cmp.Or(cmp.Compare(a.Track, b.Track), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Season, b.Season))
	})
	return totals
}

func (l *ledger) savedCaps() []SavedCap {
	var caps []SavedCap
	for key, used := range l.capsUsed {
		if used.settled > 0 {
			subject := escape(key.subject)
			caps = append(caps, SavedCap{key.track, key.rule, subject, key.period, key.number, used.settled})
		}
	}
	slices.SortFunc(caps, func(a, b SavedCap) int {
		return cmp.Or(cmp.Compare(a.Track, b.Track), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Subject, b.Subject),
			cmp.Compare(a.Period, b.Period), cmp.Compare(a.Number, b.Number))
	})
	return caps
}

func (l *ledger) savedStreaks() []SavedStreak {
	var streaks []SavedStreak
	for _, key := range l.streakKeys() {
		log := l.streakLogs[key]
		saved := SavedStreak{
			Member: escape(key.member), Streak: key.streak, Unit: key.unit,
			Frozen: slices.Sorted(maps.Keys(log.frozen)), Breaks: copyOrNil(log.announced),
		}
		for _, unit := range log.active {
			if unit.settled {
				saved.Settled = append(saved.Settled, unit.number)
			}
		}
		if len(saved.Settled)+len(saved.Frozen)+len(saved.Breaks) > 0 {
			streaks = append(streaks, saved)
		}
	}
	return streaks
}

func (e *entry) saved() SavedActivity {
	saved := SavedActivity{
		ID: escape(e.ID), Member: escape(e.Member), Verb: e.Verb, Object: escape(e.Object),
		Quantity: e.Quantity, At: e.At, Cancelled: e.cancelled,
		Gains: copyOrNil(e.gains), Credits: copyOrNil(e.credits),
	}
	for key, value := range e.Context {
		switch value := value.(type) {
		case bool:
			saved.Bools = withFact(saved.Bools, key, value)
		case int64:
			saved.Integers = withFact(saved.Integers, key, value)
		case string:
			saved.Strings = withFact(saved.Strings, key, escape(value))
		}
	}
	return saved
}

func withFact[T any](facts map[string]T, key string, value T) map[string]T {
	if facts == nil {
		facts = map[string]T{}
	}
	facts[key] = value
	return facts
}

// copyOrNil returns nil for an empty list, as that is what comes back from JSON.
func copyOrNil[T any](list []T) []T { return append([]T(nil), list...) }
