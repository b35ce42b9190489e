package progression

import "time"

// ledger is everything that changes. Beside the activities it keeps running
// totals, so that neither recording nor reading walks the past.
type ledger struct {
	settledBefore time.Time
	entries       map[string]*entry // by activity id
	accounts      map[accountKey]*account
	capsUsed      map[capKey]total
	reached       map[milestoneKey]bool
	milestones    map[string][]ReachedMilestone // by subject, as reached
	streakLogs    map[streakKey]*streakLog
}

// entry is an unsettled activity and what it earned.
type entry struct {
	Activity
	cancelled bool
	gains     []SavedGain // by track, then rule
	credits   []SavedCredit
}

type accountKey struct{ track, subject string }

type account struct {
	lifetime total
	seasons  map[string]total
}

type capKey struct {
	track, rule, subject string
	period               Period
	number               int64
}

type milestoneKey struct{ track, milestone, subject, season string }

// streakKey includes the unit so that, after a streak's unit is edited, the old
// day numbers are never read as weeks.
type streakKey struct {
	member, streak string
	unit           Period
}

func newLedger() ledger {
	return ledger{
		entries:    map[string]*entry{},
		accounts:   map[accountKey]*account{},
		capsUsed:   map[capKey]total{},
		reached:    map[milestoneKey]bool{},
		milestones: map[string][]ReachedMilestone{},
		streakLogs: map[streakKey]*streakLog{},
	}
}

func (l *ledger) account(track, subject string) account {
	if found := l.accounts[accountKey{track, subject}]; found != nil {
		return *found
	}
	return account{}
}

func (l *ledger) changeAccount(key accountKey, season string, change totalChange, amount int64) {
	a := l.accounts[key]
	if a == nil {
		a = &account{seasons: map[string]total{}}
		l.accounts[key] = a
	}
	a.lifetime = change(a.lifetime, amount)
	changeTotal(a.seasons, season, change, amount)
	if len(a.seasons) == 0 {
		delete(l.accounts, key)
	}
}

// bucket is the total that events are judged on. A seasonless track has just one,
// which takes in any seasons that an earlier configuration left.
func (l *ledger) bucket(track *Track, subject, season string) int64 {
	a := l.account(track.Name, subject)
	if !track.Seasons.exist() {
		return a.lifetime.value()
	}
	return a.seasons[season].value()
}

// reach reports whether the milestone was new.
func (l *ledger) reach(m ReachedMilestone) bool {
	key := milestoneKey{m.Track, m.Milestone, m.Subject, m.Season}
	if l.reached[key] {
		return false
	}
	l.reached[key] = true
	l.milestones[m.Subject] = append(l.milestones[m.Subject], m)
	return true
}

func (l *ledger) openStreakLog(key streakKey) *streakLog {
	if l.streakLogs[key] == nil {
		l.streakLogs[key] = &streakLog{}
	}
	return l.streakLogs[key]
}

func (l *ledger) creditedLog(member string, credit SavedCredit) *streakLog {
	return l.openStreakLog(streakKey{member, credit.Streak, credit.Unit})
}
