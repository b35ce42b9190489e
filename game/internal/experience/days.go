package experience

import (
	"slices"
	"time"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/progression"
)

// The player's clock counts seconds from 1970, in local time written as if it were UTC.
const (
	// LastSecond starts the year 9999, the last of the career's calendar.
	LastSecond = 253370764800

	secondsPerDay = 24 * 60 * 60
)

// Time is the player's clock.
func (b *Book) Time() time.Time { return time.Unix(*b.Clock, 0).UTC() }

// Instant dates activities. Ticks count as nanoseconds, so that time moves on and the career can
// be settled even while the player's clock stands still.
func (b *Book) Instant() time.Time { return b.Time().Add(time.Duration(b.Now())) }

// AcceptsClock refuses a step back of up to a day, as on a journey west, which is waited out.
// A longer one puts right a clock that was ahead.
func (b *Book) AcceptsClock(now int64) bool {
	return now >= 0 && now <= LastSecond && (now >= *b.Clock || now < *b.Clock-secondsPerDay)
}

// SetClock moves the player's clock to a time that AcceptsClock. Nothing earned is lost.
func (b *Book) SetClock(now int64) {
	back, newDay := now < *b.Clock, now/secondsPerDay != b.today()
	if back {
		b.Settle()
	}
	*b.Clock = now
	if back {
		b.reopen()
	}
	if newDay {
		b.OpenForTheDay()
	}
}

// reopen lets activities be dated from the present again.
func (b *Book) reopen() {
	if state := b.Progression.Export(); b.Instant().Before(state.SettledBefore) {
		state.SettledBefore = b.Instant()
		_ = b.Progression.Restore(state) // an earlier point leaves an export valid
	}
}

// OpenForTheDay marks a real day as played. Coming back earns experience, more with each day of
// a streak. A day that was played before, under a wrong clock, gives nothing again.
func (b *Book) OpenForTheDay() {
	i, played := slices.BinarySearch(*b.Days, b.today())
	if played {
		b.spendDailyCaps(b.today())
		return
	}
	*b.Days = slices.Insert(*b.Days, i, b.today())
	b.Report(career.Deed{Verb: career.ZooOpened})
	if days := b.Streak().Current; days > 0 && len(*b.Days) > 1 {
		gain := b.Report(career.Deed{Verb: career.StreakKept, Quantity: int64(min(days, b.Rules.MaxStreakDays))})
		b.Emit(event.StreakKept{Days: days, Experience: gain})
	}
}

// Played reports whether the day of a time has been played.
func (b *Book) Played(when int64) bool { return slices.Contains(*b.Days, when/secondsPerDay) }

// Streak is the player's run of days. It is zero if the data has no daily streak.
func (b *Book) Streak() progression.StreakStatus {
	status, _ := b.Progression.StreakSoFar(career.Player, career.DailyStreak, b.Instant())
	return status
}

// RecallDays finds the days played for a format-1 save, which kept them only in its streaks.
func (b *Book) RecallDays() {
	if len(*b.Days) == 0 {
		days := append(activeDays(b.Progression), b.today())
		*b.Days = slices.Compact(slices.Sorted(slices.Values(days)))
	}
}

func (b *Book) today() int64 { return *b.Clock / secondsPerDay }

// spendDailyCaps uses up a day's caps, for the player and every animal.
func (b *Book) spendDailyCaps(day int64) {
	p, tracks, animals := b.Progression, b.Tracks, b.Animals()
	state := p.Export()
	state.Caps = slices.DeleteFunc(state.Caps, func(c progression.SavedCap) bool {
		return c.Period == progression.Day && c.Number == day
	})
	for _, name := range tracks.Names() {
		track, _ := tracks.Track(name) // just listed
		for _, rule := range track.Rules {
			if rule.Cap.Period != progression.Day {
				continue
			}
			for _, subject := range subjects(track, animals) {
				state.Caps = append(state.Caps, progression.SavedCap{
					Track: name, Rule: rule.Name, Subject: subject,
					Period: progression.Day, Number: day, Amount: rule.Cap.Amount,
				})
			}
		}
	}
	_ = p.Restore(state) // the day had no caps left, and each is added once
}

func subjects(track progression.Track, animals []fauna.Animal) (names []string) {
	if track.Subject != progression.SubjectObject {
		return []string{career.Player}
	}
	for _, a := range animals {
		names = append(names, career.Subject(a.ID))
	}
	return names
}

// activeDays lists the days that count for a daily streak, in no order and with repeats.
func activeDays(p *progression.Progression) (days []int64) {
	state := p.Export()
	for _, streak := range state.Streaks {
		if streak.Unit == progression.Day {
			days = append(days, streak.Settled...)
		}
	}
	for _, activity := range state.Activities {
		for _, credit := range activity.Credits {
			if credit.Unit == progression.Day {
				days = append(days, credit.Number)
			}
		}
	}
	return days
}
