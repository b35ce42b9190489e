package game

import (
	"slices"
	"time"

	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/internal/experience"
	"zooroute/progression"
)

func (g *Game) assembleCareer(levels progression.Curve) {
	s, rules := &g.state, g.rules
	g.career = experience.Book{
		Env: &g.env, Rules: &rules.Career, Tracks: rules.Tracks, Curve: levels,
		Progression: progression.New(rules.Tracks, progression.WithStreaks(rules.Streaks)),
		Clock:       (*int64)(&s.Clock), Days: &s.Days, Tally: (*experience.Tally)(&s.Tally),
		Announced: &s.Level, TicketChange: &s.TicketChange,
		OnLevel: g.announceFeatures, OnDeed: g.goals.Advance,
		Pending: func() (int64, time.Time) { return g.Player().provisionalGains() },
		Animals: func() []fauna.Animal { return g.Player().everyAnimal() },
		Find:    func(id fauna.AnimalID) *fauna.Animal { return g.Player().herd().Find(id) },
	}
}

// WallTime is the player's local time, in seconds, written as if it were UTC. Days and
// quarters then fall where the player's calendar has them, with no timezone data.
type WallTime int64

// WallTimeOf reads a clock in its own zone.
func WallTimeOf(t time.Time) WallTime {
	_, offset := t.Zone()
	return WallTime(t.Unix() + int64(offset))
}

// Time is the wall time as an instant in UTC.
func (w WallTime) Time() time.Time { return time.Unix(int64(w), 0).UTC() }

// SetClock tells the game the player's time. It is a command so that replays include it.
// A step back of up to a day, as on a journey west, is refused and waited out. A longer one
// puts right a clock that was ahead.
type SetClock struct {
	Now WallTime `json:"now"`
}

func (c SetClock) plan(g *Game, _ *Zoo) (func(), error) {
	if !g.career.AcceptsClock(int64(c.Now)) {
		return nil, refuse(ClockBackwards)
	}
	return func() { g.career.SetClock(int64(c.Now)) }, nil
}

// Track is the player's part in one track.
type Track struct {
	progression.Standing
	Milestones []Milestone                // lowest first
	History    []progression.SeasonResult // the seasons that have ended, oldest first
}

// Milestone is a named point of a track.
type Milestone struct {
	progression.Milestone
	Reached bool      // this season, on a track that has seasons
	At      time.Time // the player's local time, written as UTC
}

// Career lists the player's tracks, the level bar's first. Animals have theirs in Stardom.
func (g *Game) Career() (tracks []Track) {
	record := g.career.Progression
	now, reached := g.career.Instant(), record.Milestones(career.Player)
	for _, standing := range record.Standings(career.Player, now) {
		rules, _ := g.rules.Tracks.Track(standing.Track) // both come from the same tracks
		if rules.Subject == progression.SubjectObject {
			continue
		}
		track := Track{Standing: standing}
		track.History, _ = record.History(career.Player, standing.Track, now)
		for _, m := range rules.Milestones {
			milestone := Milestone{Milestone: m}
			for _, r := range reached {
				if r.Track == standing.Track && r.Milestone == m.Name && r.Season == standing.Season {
					milestone.Reached, milestone.At = true, r.At
				}
			}
			track.Milestones = append(track.Milestones, milestone)
		}
		if standing.Track == career.PlayerTrack {
			track.Level = g.Level()
			tracks = slices.Insert(tracks, 0, track)
		} else {
			tracks = append(tracks, track)
		}
	}
	return tracks
}

// credit reports a deed with no details, if it is the player's.
func (g *Game) credit(z *Zoo, verb career.Verb) {
	if z.IsPlayer() {
		g.career.Report(career.Deed{Verb: verb})
	}
}

// Clock is the player's time, as last set.
func (g *Game) Clock() WallTime { return g.state.Clock }

// Streak is the player's run of days. It is zero if the data has no daily streak.
func (g *Game) Streak() progression.StreakStatus { return g.career.Streak() }

// Tally is how much of something the player has ever done.
func (g *Game) Tally(verb career.Verb) int64 { return g.state.Tally[verb] }
