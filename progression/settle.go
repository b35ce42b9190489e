package progression

import (
	"maps"
	"time"
)

// Settle keeps the state small by folding the activities dated before a point
// into totals. Standings, history, milestones, open caps and streaks read the
// same afterwards, but those ids are forgotten and can no longer be cancelled,
// and a new activity dated before the point is invalid. The point never moves
// back. Streaks keep one number per active unit and one record per broken run.
func (p *Progression) Settle(before time.Time) {
	p = p.ready()
	if before.After(latestTime()) {
		before = latestTime()
	}
	if before.Unix() < 0 || !before.After(p.ledger.settledBefore) {
		return
	}
	p.ledger.settledBefore = before.UTC()

	// A fresh map, because deleting from the old one would not free its memory.
	unsettled := map[string]*entry{}
	for id, e := range p.ledger.entries {
		if e.At.Before(before) {
			p.fold(e)
		} else {
			unsettled[id] = e
		}
	}
	p.ledger.entries = unsettled

	// A day's margin, because a clock change can bring back the previous date.
	stillOpen := before.Add(-24 * time.Hour)
	maps.DeleteFunc(p.ledger.capsUsed, func(key capKey, _ total) bool {
		return key.number < p.tracks.calendar.number(key.period, stillOpen)
	})
	maps.DeleteFunc(p.ledger.streakLogs, func(_ streakKey, log *streakLog) bool { return log.empty() })
}

// SettledBefore returns the earliest time that a new activity may have, in UTC,
// or the zero time if [Progression.Settle] has set none.
func (p *Progression) SettledBefore() time.Time { return p.ready().ledger.settledBefore }

func (p *Progression) fold(e *entry) {
	for _, gain := range e.gains {
		p.book(e.Activity, gain, total.settle)
	}
	for _, credit := range e.credits {
		p.ledger.creditedLog(e.Member, credit).settleCredit(credit.Number)
	}
}

func (l *ledger) checkUnsettled(at place, t time.Time) error {
	if t.Before(l.settledBefore) {
		return at.fault(formatTime(t), "a time that is not settled: "+formatTime(l.settledBefore)+" or later")
	}
	return nil
}
