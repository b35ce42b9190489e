package content

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"zooroute/assets/jsonfile"
	"zooroute/game/career"
	"zooroute/progression"
)

func parseTracks(name string, text []byte) (*progression.Tracks, error) {
	// The game feeds the tracks local time written as UTC, so they need no zone.
	tracks, err := parseProgression(name, text, func(plain []byte) (*progression.Tracks, error) {
		return progression.ParseTracks(plain, "UTC")
	})
	if err != nil {
		return nil, err
	}
	r := &review{name: name, text: text}
	if !slices.Contains(tracks.Names(), career.PlayerTrack) {
		r.fail("", "the level bar needs a track named %q; add one", career.PlayerTrack)
	}
	for _, name := range tracks.Names() {
		track, _ := tracks.Track(name) // just listed
		for _, rule := range track.Rules {
			r.verbs(name+".rules."+rule.Name+".verbs", rule.Verbs)
		}
		if name == career.PlayerTrack && track.Subject == progression.SubjectObject {
			r.fail(name+".subject", "the level bar is the player's; remove this key")
		}
		if name == career.PlayerTrack && (track.Seasons.Length != "" || len(track.Seasons.Named) > 0) {
			r.fail(name+".seasons", "the level bar never starts again; move the seasons to another track")
		}
	}
	return tracks, r.err()
}

func parseStreaks(name string, text []byte) (*progression.Streaks, error) {
	streaks, err := parseProgression(name, text, progression.ParseStreaks)
	if err != nil {
		return nil, err
	}
	r := &review{name: name, text: text}
	for _, name := range streaks.Names() {
		streak, _ := streaks.Streak(name) // just listed
		r.verbs(name+".verbs", streak.Verbs)
	}
	return streaks, r.err()
}

func parseProgression[T any](name string, text []byte, parse func([]byte) (*T, error)) (*T, error) {
	plain, err := jsonfile.Normalize(name, text)
	if err != nil {
		return nil, err
	}
	value, err := parse(plain)
	r := &review{name: name, text: text}
	for fault, _ := errors.AsType[*progression.Error](err); fault != nil; fault = fault.Next {
		r.fail(fault.Path, "%s", fault.Message)
	}
	return value, r.err()
}

// verbs finds the patterns that nothing in the game would ever match.
func (r *review) verbs(path string, patterns []string) {
	known := words(career.Verbs())
	for i, pattern := range patterns {
		prefix, wild := strings.CutSuffix(pattern, "*")
		if !wild || !slices.ContainsFunc(known, func(verb string) bool { return strings.HasPrefix(verb, prefix) }) {
			r.oneOf(fmt.Sprintf("%s[%d]", path, i), "verb", pattern, known)
		}
	}
}
