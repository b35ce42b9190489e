package progression

import (
	"maps"
	"slices"
	"time"
)

// Standing is where a subject stands on a track.
type Standing struct {
	Track, Season string // Season is "" when there is none
	// Level counts the lifetime on a seasonless track, else the current
	// season's total, or 0 outside any named season.
	Level    Level
	Lifetime int64 // all gains
}

// SeasonResult is how far a subject came in a season that has ended.
type SeasonResult struct {
	Season string
	Level  Level
}

// ReachedMilestone records that a subject reached a milestone.
type ReachedMilestone struct {
	Track     string    `json:"track"`
	Milestone string    `json:"milestone"`
	Subject   string    `json:"subject"`
	Season    string    `json:"season,omitempty"`
	At        time.Time `json:"at"` // of the activity that reached it, in UTC
}

// Standing reads one track, or fails with [ErrUnknownTrack]. The time now only
// picks the season and hides no gains. A new subject has 0.
func (p *Progression) Standing(subject, track string, now time.Time) (Standing, error) {
	p = p.ready()
	found, err := p.track(track)
	if err != nil {
		return Standing{}, err
	}
	return p.standing(subject, found, now), nil
}

// Standings reads every track, by name.
func (p *Progression) Standings(subject string, now time.Time) []Standing {
	p = p.ready()
	var standings []Standing
	for i := range p.tracks.byName {
		standings = append(standings, p.standing(subject, &p.tracks.byName[i], now))
	}
	return standings
}

func (p *Progression) standing(subject string, track *Track, now time.Time) Standing {
	season := track.Seasons.codeAt(now, p.tracks.calendar)
	var experience int64
	if season != noSeason || !track.Seasons.exist() {
		experience = p.ledger.bucket(track, subject, season)
	}
	lifetime := p.ledger.account(track.Name, subject).lifetime.value()
	return Standing{track.Name, season, track.Curve.Level(experience), lifetime}
}

// History lists the seasons of a track that have ended by now and hold gains of
// the subject, oldest first. It fails with [ErrUnknownTrack].
func (p *Progression) History(subject, track string, now time.Time) ([]SeasonResult, error) {
	p = p.ready()
	found, err := p.track(track)
	if err != nil {
		return nil, err
	}
	byRank := map[int64]SeasonResult{}
	for season, sum := range p.ledger.account(track, subject).seasons {
		if rank, ended := found.Seasons.endedRank(season, now, p.tracks.calendar); ended {
			byRank[rank] = SeasonResult{season, found.Curve.Level(sum.value())}
		}
	}
	var history []SeasonResult
	for _, rank := range slices.Sorted(maps.Keys(byRank)) {
		history = append(history, byRank[rank])
	}
	return history, nil
}

// Milestones lists a subject's milestones on all tracks, in the order reached.
func (p *Progression) Milestones(subject string) []ReachedMilestone {
	return slices.Clone(p.ready().ledger.milestones[subject])
}

func (p *Progression) track(name string) (*Track, error) {
	if track := p.tracks.find(name); track != nil {
		return track, nil
	}
	return nil, unknownName(ErrUnknownTrack, "track", name, p.tracks.Names())
}
