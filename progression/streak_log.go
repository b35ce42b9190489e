package progression

import (
	"cmp"
	"slices"
)

// streakLog is one member's units in one streak, numbered by calendar.number.
type streakLog struct {
	active    []activeUnit // in order
	frozen    map[int64]bool
	announced []SavedBreak // in order of Last

	// These two remember how far the scan has come, so that an activity costs
	// only the units from its own onwards.
	scans  []scan // scans[i] is the scan just after active[i]
	judged int    // the gaps after active[:judged] hold no unannounced break
}

type activeUnit struct {
	number  int64
	credits int  // from activities that can still be cancelled
	settled bool // active for good
}

// locate returns the index of the first active unit at or after number.
func (l *streakLog) locate(number int64) (index int, active bool) {
	return slices.BinarySearchFunc(l.active, number, func(u activeUnit, number int64) int {
		return cmp.Compare(u.number, number)
	})
}

func (l *streakLog) activate(number int64) *activeUnit {
	i, active := l.locate(number)
	if !active {
		l.active = slices.Insert(l.active, i, activeUnit{number: number})
		l.rescanFrom(i)
	}
	return &l.active[i]
}

func (l *streakLog) credit(number int64) { l.activate(number).credits++ }

func (l *streakLog) settleCredit(number int64) {
	unit := l.activate(number)
	unit.credits--
	unit.settled = true
}

// withdraw undoes an earlier credit.
func (l *streakLog) withdraw(number int64) {
	i, _ := l.locate(number)
	if l.active[i].credits--; l.active[i].credits == 0 && !l.active[i].settled {
		l.active = slices.Delete(l.active, i, i+1)
		l.rescanFrom(i)
	}
}

// setFrozen reports whether the mark changed.
func (l *streakLog) setFrozen(number int64, frozen bool) bool {
	if l.frozen[number] == frozen {
		return false
	}
	if l.frozen == nil {
		l.frozen = map[int64]bool{}
	}
	if frozen {
		l.frozen[number] = true
	} else {
		delete(l.frozen, number)
	}
	i, _ := l.locate(number)
	l.rescanFrom(i)
	return true
}

// rescanFrom forgets what is known about active[index:] and the gap before them.
func (l *streakLog) rescanFrom(index int) {
	l.scans = l.scans[:min(len(l.scans), index)]
	l.judged = min(l.judged, max(index-1, 0))
}

func (l *streakLog) empty() bool { return len(l.active)+len(l.frozen)+len(l.announced) == 0 }
