package content

import (
	"errors"
	"slices"

	"zooroute/assets/jsonfile"
	"zooroute/game"
	"zooroute/progression"
)

func parseTracks(name string, text []byte) (*progression.Tracks, error) {
	plain, err := jsonfile.Normalize(name, text)
	if err != nil {
		return nil, err
	}
	// The game feeds the tracks local time written as UTC, so they need no zone.
	tracks, err := progression.ParseTracks(plain, "UTC")
	if fault, ok := errors.AsType[*progression.Error](err); ok {
		return nil, jsonfile.At(name, text, fault.Path, "%s", fault.Message)
	}
	if !slices.Contains(tracks.Names(), game.PlayerTrack) {
		return nil, jsonfile.At(name, text, "", "the level bar needs a track named %q; add one", game.PlayerTrack)
	}
	return tracks, nil
}
