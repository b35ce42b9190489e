package career

import (
	"slices"
	"time"

	"zooroute/game/fauna"
	"zooroute/progression"
)

// Reopen lets activities be dated from an earlier time again, after a clock has been put right.
// Nothing that was earned is lost.
func Reopen(p *progression.Progression, from time.Time) {
	if state := p.Export(); from.Before(state.SettledBefore) {
		state.SettledBefore = from
		_ = p.Restore(state) // an earlier point leaves an export valid
	}
}

// SpendDailyCaps uses up a day's caps, for the player and some animals.
func SpendDailyCaps(p *progression.Progression, tracks *progression.Tracks, day int64, animals []fauna.Animal) {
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
		return []string{Player}
	}
	for _, a := range animals {
		names = append(names, Subject(a.ID))
	}
	return names
}

// ActiveDays lists the days that count for a daily streak, in no order and with repeats.
func ActiveDays(p *progression.Progression) (days []int64) {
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
