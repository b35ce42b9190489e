package progression

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// StreakStatus is where a member stands in a streak. A unit is written as the
// local date on which it begins, YYYY-MM-DD: a Monday for a week.
type StreakStatus struct {
	Streak        string
	Current, Best int    // in active units; cancels can lower both
	Start         string // the current run's first unit; "" without a run
	LastActive    string // "" if no unit is active
	GraceLeft     int    // in the window that ends now; 0 without grace
}

// Streak reads one streak, or fails with [ErrUnknownStreak]. The unit that
// contains now is not yet missed.
func (p *Progression) Streak(member, streak string, now time.Time) (StreakStatus, error) {
	return p.ready().streakStatus(member, streak, now, false)
}

// StreakSoFar is [Progression.Streak] without the active units that lie after the one
// containing now, such as those of a clock that was ahead. Each counts once its time comes.
func (p *Progression) StreakSoFar(member, streak string, now time.Time) (StreakStatus, error) {
	return p.ready().streakStatus(member, streak, now, true)
}

func (p *Progression) streakStatus(member, streak string, now time.Time, soFar bool) (StreakStatus, error) {
	found, err := p.streak(streak)
	if err != nil {
		return StreakStatus{}, err
	}
	status := StreakStatus{Streak: streak, GraceLeft: found.Grace.Allowed}
	log := p.ledger.streakLogs[streakKey{member, streak, found.Unit}]
	if log == nil {
		return status, nil
	}
	current, counted := p.tracks.calendar.number(found.Unit, now), len(log.active)
	if soFar {
		counted, _ = log.locate(current + 1)
	}
	if counted == 0 {
		return status, nil
	}
	s := log.scanAll(current, counted, found.Grace)
	status.Current, status.Best, status.LastActive = s.run, s.best, firstDate(found.Unit, s.last)
	status.GraceLeft -= len(s.forgivenInWindow(current, found.Grace))
	if s.run > 0 {
		status.Start = firstDate(found.Unit, s.start)
	}
	return status, nil
}

// Freeze marks the unit that contains at, so that missing it neither breaks the
// run nor uses grace, and reports whether that changed anything. Past and
// settled units can be frozen too; cost and quota are the caller's. It fails with
// [ErrUnknownStreak], or [ErrInvalidActivity] for a member or time that no
// activity could have.
func (p *Progression) Freeze(member, streak string, at time.Time) (bool, error) {
	return p.ready().setFrozen(member, streak, at, true)
}

// Thaw undoes [Progression.Freeze], and reports and fails in the same way.
func (p *Progression) Thaw(member, streak string, at time.Time) (bool, error) {
	return p.ready().setFrozen(member, streak, at, false)
}

func (p *Progression) setFrozen(member, streak string, at time.Time, frozen bool) (bool, error) {
	found, err := p.streak(streak)
	err = cmp.Or(err, checkPresent(inActivity().key("member"), member), checkTime(inActivity().key("at"), at))
	if err != nil {
		return false, err
	}
	log := p.ledger.openStreakLog(streakKey{member, streak, found.Unit})
	return log.setFrozen(p.tracks.calendar.number(found.Unit, at), frozen), nil
}

// Sweep announces the runs that have broken by now and that no activity has
// announced yet, by member and then streak. It returns one [StreakBroken] event
// for each, so the length of the result is their count.
func (p *Progression) Sweep(now time.Time) []Event {
	p = p.ready()
	var events []Event
	for _, key := range p.ledger.streakKeys() {
		if streak := p.streaks.find(key.streak); streak != nil && streak.Unit == key.unit {
			events = append(events, p.announceBreaks(key.member, streak, now)...)
		}
	}
	return events
}

func (p *Progression) recordOnStreaks(e *entry) []Event {
	var events []Event
	for i := range p.streaks.byName {
		if streak := &p.streaks.byName[i]; matches(streak.Verbs, streak.Context, e.Activity) {
			credit := SavedCredit{streak.Name, streak.Unit, p.tracks.calendar.number(streak.Unit, e.At)}
			e.credits = append(e.credits, credit)
			p.ledger.creditedLog(e.Member, credit).credit(credit.Number)
			events = append(events, p.announceBreaks(e.Member, streak, e.At)...)
		}
	}
	return events
}

func (p *Progression) announceBreaks(member string, streak *Streak, now time.Time) []Event {
	var events []Event
	log := p.ledger.openStreakLog(streakKey{member, streak.Name, streak.Unit})
	for _, run := range log.announceBreaks(p.tracks.calendar.number(streak.Unit, now), streak.Grace) {
		events = append(events, Event{
			Kind: StreakBroken, Subject: member, Streak: streak.Name,
			Length: run.run, LastActive: firstDate(streak.Unit, run.last),
		})
	}
	return events
}

func (p *Progression) streak(name string) (*Streak, error) {
	if streak := p.streaks.find(name); streak != nil {
		return streak, nil
	}
	return nil, unknownName(ErrUnknownStreak, "streak", name, p.streaks.Names())
}

func (l *ledger) streakKeys() []streakKey {
	return slices.SortedFunc(maps.Keys(l.streakLogs), func(a, b streakKey) int {
		return cmp.Or(cmp.Compare(a.member, b.member), cmp.Compare(a.streak, b.streak), cmp.Compare(a.unit, b.unit))
	})
}
