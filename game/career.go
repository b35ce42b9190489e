package game

import (
	"slices"
	"time"

	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/progression"
)

// Level is the player's level. The experience of an open order fills the bar but never
// tips it over, since cancelling could take it back.
func (g *Game) Level() progression.Level {
	level := g.curve.Level(g.firmExperience())
	if level.Experience = g.experience(); level.Next > 0 {
		level.Experience = min(level.Experience, level.Next-1)
	}
	return level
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
	now, reached := g.instant(), g.career.Milestones(career.Player)
	for _, standing := range g.career.Standings(career.Player, now) {
		rules, _ := g.rules.Tracks.Track(standing.Track) // both come from the same tracks
		if rules.Subject == progression.SubjectObject {
			continue
		}
		track := Track{Standing: standing}
		track.History, _ = g.career.History(career.Player, standing.Track, now)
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

// Streak is the player's run of days. It is zero if the data has no daily streak.
func (g *Game) Streak() progression.StreakStatus {
	status, _ := g.career.StreakSoFar(career.Player, career.DailyStreak, g.instant())
	return status
}

// Stardom is an animal's way to its next star. It has one star for each level after the first.
func (g *Game) Stardom(id fauna.AnimalID) progression.Level {
	standing, _ := g.career.Standing(career.Subject(id), career.AnimalTrack, g.instant()) // zero without the track
	return standing.Level
}

// MaxStars is the most stars that an animal can have.
func (g *Game) MaxStars() int {
	track, _ := g.rules.Tracks.Track(career.AnimalTrack) // the zero curve has one level
	return track.Curve.Top() - 1
}

// Tally is how much of something the player has ever done.
func (g *Game) Tally(verb career.Verb) int64 { return g.state.Tally[verb] }

func (g *Game) experience() int64 {
	standing, _ := g.career.Standing(career.Player, career.PlayerTrack, g.instant()) // checked in assemble
	return standing.Lifetime
}

// firmExperience is what no cancelling can take back.
func (g *Game) firmExperience() int64 {
	firm := g.experience()
	for order := range g.Player().Orders() {
		firm -= order.Experience
	}
	return max(0, firm)
}
