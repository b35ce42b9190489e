package progression

import (
	"cmp"
	"math"
	"slices"
)

// Restore replaces the whole state. A faulty one is an [ErrInvalidState] and
// changes nothing.
//
// The configuration may have changed since the export. Nothing is paid again:
// gains keep their amount, subject and season, and are read on the present
// curve. Whatever belongs to a removed track, season or streak is kept unseen,
// in case it returns. A cap that is new, or has a new period, counts only the
// unsettled gains. A streak that is new, or has a new unit, starts from nothing.
func (p *Progression) Restore(state State) error {
	if p == nil {
		return inState().fault("a nil *Progression", "one from New")
	}
	fresh := &Progression{tracks: p.tracks, streaks: p.streaks, ledger: newLedger()}
	if !state.SettledBefore.IsZero() {
		if err := checkTime(inState().key("settled_before"), state.SettledBefore); err != nil {
			return err
		}
		fresh.ledger.settledBefore = state.SettledBefore.UTC()
	}
	// Activities come last, so that until then an existing total or log is a repeat.
	if err := cmp.Or(
		restoreEach("totals", state.Totals, fresh.ledger.restoreTotal),
		restoreEach("caps", state.Caps, fresh.ledger.restoreCap),
		restoreEach("milestones", state.Milestones, fresh.ledger.restoreMilestone),
		restoreEach("streaks", state.Streaks, fresh.ledger.restoreStreak),
		restoreEach("activities", state.Activities, fresh.restoreActivity),
	); err != nil {
		return err
	}
	p.ledger = fresh.ledger
	return nil
}

func restoreEach[T any](key string, saved []T, restore func(place, T) error) error {
	for i, item := range saved {
		if err := restore(inState().key(key).index(i), item); err != nil {
			return err
		}
	}
	return nil
}

func (l *ledger) restoreTotal(at place, t SavedTotal) error {
	key := accountKey{t.Track, unescape(t.Subject)}
	if err := cmp.Or(
		checkName(at.key("track"), key.track),
		checkPresent(at.key("subject"), key.subject),
		checkOptionalSeason(at.key("season"), t.Season),
		checkRange(at.key("amount"), t.Amount, 1, math.MaxInt64),
		checkFirst(at, l.account(key.track, key.subject).seasons[t.Season] == total{}),
	); err != nil {
		return err
	}
	l.changeAccount(key, t.Season, total.addSettled, t.Amount)
	return nil
}

func (l *ledger) restoreCap(at place, c SavedCap) error {
	key := capKey{c.Track, c.Rule, unescape(c.Subject), c.Period, c.Number}
	if err := cmp.Or(
		checkName(at.key("track"), key.track),
		checkName(at.key("rule"), key.rule),
		checkPresent(at.key("subject"), key.subject),
		checkChoice(at.key("period"), key.period, capPeriods()),
		checkPeriodNumber(at.key("number"), key.number),
		checkRange(at.key("amount"), c.Amount, 1, math.MaxInt64),
		checkFirst(at, l.capsUsed[key] == total{}),
	); err != nil {
		return err
	}
	changeTotal(l.capsUsed, key, total.addSettled, c.Amount)
	return nil
}

func (l *ledger) restoreMilestone(at place, m ReachedMilestone) error {
	m.Subject, m.At = unescape(m.Subject), m.At.UTC()
	if err := cmp.Or(
		checkName(at.key("track"), m.Track),
		checkName(at.key("milestone"), m.Milestone),
		checkPresent(at.key("subject"), m.Subject),
		checkOptionalSeason(at.key("season"), m.Season),
		checkTime(at.key("at"), m.At),
	); err != nil {
		return err
	}
	return checkFirst(at, l.reach(m))
}

func (l *ledger) restoreStreak(at place, s SavedStreak) error {
	key := streakKey{unescape(s.Member), s.Streak, s.Unit}
	if err := cmp.Or(
		checkPresent(at.key("member"), key.member),
		checkName(at.key("streak"), key.streak),
		checkChoice(at.key("unit"), key.unit, streakUnits()),
		checkRisingUnits(at.key("settled"), s.Settled),
		checkRisingUnits(at.key("frozen"), s.Frozen),
		checkBreaks(at.key("breaks"), s.Breaks),
		checkFirst(at, l.streakLogs[key] == nil),
	); err != nil {
		return err
	}
	log := l.openStreakLog(key)
	log.announced = slices.Clone(s.Breaks)
	for _, number := range s.Settled {
		log.activate(number).settled = true
	}
	for _, number := range s.Frozen {
		log.setFrozen(number, true)
	}
	return nil
}

// The bounds of a saved period number; west of Greenwich, 1970 begins on day -1.
const lowestPeriod, highestPeriod = -1, highestDay + 1

func checkPeriodNumber(at place, number int64) error {
	return checkRange(at, number, lowestPeriod, highestPeriod)
}

func checkRisingUnits(at place, numbers []int64) error {
	lowest := int64(lowestPeriod)
	for i, number := range numbers {
		if err := checkRange(at.index(i), number, lowest, highestPeriod); err != nil {
			return err
		}
		lowest = number + 1
	}
	return nil
}

func checkBreaks(at place, breaks []SavedBreak) error {
	previousLast := int64(lowestPeriod)
	for i, b := range breaks {
		if err := cmp.Or(
			checkPeriodNumber(at.index(i).key("first"), b.First),
			checkRange(at.index(i).key("last"), b.Last, max(b.First, previousLast), highestPeriod),
			checkRange(at.index(i).key("announced"), b.Announced, b.Last+1, highestPeriod),
		); err != nil {
			return err
		}
		previousLast = b.Last
	}
	return nil
}

func checkOptionalSeason(at place, code string) error {
	if code == noSeason {
		return nil
	}
	return checkSeasonCode(at, code)
}

func checkFirst(at place, first bool) error {
	if !first {
		return at.fault("a repeat of an earlier entry", "each one once")
	}
	return nil
}
