package progression

import (
	"cmp"
	"slices"
)

// Tracks is a checked, immutable configuration: tracks and their timezone. Nil
// and the zero value have no track and use UTC.
type Tracks struct {
	calendar calendar
	byName   []Track
}

// NewTracks checks and copies tracks built in Go. A failure is an
// [ErrInvalidProgression].
func NewTracks(tracks []Track, timezone string) (*Tracks, error) {
	cal, err := newCalendar(timezone)
	if err != nil {
		return nil, err
	}
	return newTracks(tracks, cal)
}

func newTracks(tracks []Track, cal calendar) (*Tracks, error) {
	if err := checkNames(inConfig(), tracks, func(t Track) string { return t.Name }); err != nil {
		return nil, err
	}
	checked := &Tracks{calendar: cal}
	for _, track := range tracks {
		if err := track.check(inConfig().key(track.Name)); err != nil {
			return nil, err
		}
		checked.byName = append(checked.byName, track.normalized())
	}
	slices.SortFunc(checked.byName, func(a, b Track) int { return cmp.Compare(a.Name, b.Name) })
	return checked, nil
}

// Names lists the tracks, sorted.
func (t *Tracks) Names() []string {
	if t == nil {
		return nil
	}
	var names []string
	for _, track := range t.byName {
		names = append(names, track.Name)
	}
	return names
}

// Track returns a copy of a track, or an [ErrUnknownTrack]. Its rules are sorted
// by name, its named seasons by start, and its milestones lowest first, each
// with its threshold in Experience.
func (t *Tracks) Track(name string) (Track, error) {
	track := t.find(name)
	if track == nil {
		return Track{}, unknownName(ErrUnknownTrack, "track", name, t.Names())
	}
	return track.normalized(), nil
}

func (t *Tracks) find(name string) *Track {
	if t == nil {
		return nil
	}
	i, found := slices.BinarySearchFunc(t.byName, name, func(track Track, name string) int {
		return cmp.Compare(track.Name, name)
	})
	if !found {
		return nil
	}
	return &t.byName[i]
}

// capPeriod returns "" when the rule has no cap or does not exist.
func (t *Tracks) capPeriod(trackName, ruleName string) Period {
	if track := t.find(trackName); track != nil {
		for _, rule := range track.Rules {
			if rule.Name == ruleName {
				return rule.Cap.Period
			}
		}
	}
	return ""
}

func unknownName(kind error, what, name string, known []string) error {
	allowed := "a configured " + what + ", but there is none"
	if len(known) > 0 {
		allowed = describeChoices(known)
	}
	return place{kind, what}.fault(quote(name), allowed)
}
