package progression

import (
	"cmp"
	"slices"
)

// scan is the state of a walk along a streak's units.
type scan struct {
	run, best   int
	start, last int64   // the run's first and last active units
	forgiven    []int64 // in order; shared between scans, so never changed in place
}

// extend takes in count active units that lie from first to last.
func (s scan) extend(count int, first, last int64) scan {
	if s.run == 0 {
		s.start = first
	}
	s.run += count
	s.best, s.last = max(s.best, s.run), last
	return s
}

func (s scan) forgivenInWindow(end int64, grace Grace) []int64 {
	first, _ := slices.BinarySearch(s.forgiven, end-int64(grace.Window)+1)
	return s.forgiven[first:]
}

// miss takes in the inactive units after s.last and before end. However far end
// is, the walk is short: only freezes and the grace keep a run alive.
func (l *streakLog) miss(s scan, end int64, grace Grace) scan {
	s.forgiven = slices.Clip(s.forgiven)
	for unit := s.last + 1; unit < end && s.run > 0; unit++ {
		if l.frozen[unit] {
			continue
		}
		if recent := s.forgivenInWindow(unit, grace); len(recent) < grace.Allowed {
			s.forgiven = append(recent, unit)
		} else {
			s.run, s.forgiven = 0, nil
		}
	}
	return s
}

// scanThrough returns the scan just after active[index], all before it being past.
func (l *streakLog) scanThrough(index int, grace Grace) scan {
	for i := len(l.scans); i <= index; i++ {
		var s scan
		unit := l.active[i].number
		if i > 0 {
			s = l.miss(l.scans[i-1], unit, grace)
		}
		l.scans = append(l.scans, s.extend(1, unit, unit))
	}
	return l.scans[index]
}

// scanAll walks the units, now being the current one, as far as the first counted active ones.
func (l *streakLog) scanAll(now int64, counted int, grace Grace) scan {
	var s scan
	past, _ := l.locate(now)
	if past > 0 {
		s = l.miss(l.scanThrough(past-1, grace), now, grace)
	}
	// Nothing is missed from now on, so the remaining active units just add up.
	if rest := l.active[past:counted]; len(rest) > 0 {
		s = s.extend(len(rest), rest[0].number, rest[len(rest)-1].number)
	}
	return s
}

// announceBreaks returns the runs that broke before now and are not yet announced.
func (l *streakLog) announceBreaks(now int64, grace Grace) []scan {
	var broken []scan
	for i := l.judged; i < len(l.active) && l.active[i].number < now; i++ {
		gapEnd := now
		if i+1 < len(l.active) && l.active[i+1].number <= now {
			gapEnd, l.judged = l.active[i+1].number, i+1
		}
		if s := l.scanThrough(i, grace); l.miss(s, gapEnd, grace).run == 0 && !l.wasAnnounced(s) {
			l.announced = slices.Insert(l.announced, l.announcedFrom(s.last+1), SavedBreak{s.start, s.last, now})
			broken = append(broken, s)
		}
	}
	return broken
}

// wasAnnounced recognises a run by overlap, since cancels and late activities
// move its ends. One that was mended and played on since counts as a new run.
func (l *streakLog) wasAnnounced(run scan) bool {
	return slices.ContainsFunc(l.announced[l.announcedFrom(run.start):], func(b SavedBreak) bool {
		return b.First <= run.last && run.last < b.Announced
	})
}

// announcedFrom returns the index of the first announced run that ends at or after unit.
func (l *streakLog) announcedFrom(unit int64) int {
	i, _ := slices.BinarySearchFunc(l.announced, unit, func(b SavedBreak, unit int64) int {
		return cmp.Compare(b.Last, unit)
	})
	return i
}
