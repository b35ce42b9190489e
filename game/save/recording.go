package save

import (
	"encoding/json"
	"fmt"

	"zooroute/game"
	"zooroute/game/replay"
)

// EncodeRecording makes a recording's file.
func EncodeRecording(card Card, recording replay.Recording) ([]byte, error) {
	return pack(Recording, card, recording, nil)
}

// DecodeRecording reads a recording's file as it is. [OpenRecording] also takes one that
// another release made.
func DecodeRecording(data []byte) (recording replay.Recording, err error) {
	_, text, err := unpack(Recording, data, nil)
	if err != nil {
		return recording, err
	}
	return recording, impossible(json.Unmarshal(text, &recording))
}

// OpenRecording reads a recording's file for the game of a version, and tells whether that game
// made it. Of any other, it migrates the start and leaves out the commands that it cannot read.
func OpenRecording(data []byte, rules *game.Rules, version string) (r replay.Recording, own bool, err error) {
	f, text, err := unpack(Recording, data, nil)
	if err != nil {
		return r, false, err
	}
	var loose struct {
		replay.Recording
		Start    json.RawMessage   `json:"start"`
		Commands []json.RawMessage `json:"commands"`
	}
	if err := json.Unmarshal(text, &loose); err != nil {
		return r, false, impossible(err)
	}
	r = loose.Recording
	// A program that records through package replay need not give a version.
	own = f.version == Version && (r.Version == version || r.Version == "")
	start, err := f.body(loose.Start, rules)
	if err != nil {
		return r, own, err
	}
	r.Start = start.Snapshot
	for i, text := range loose.Commands {
		var entry replay.Entry
		if err := json.Unmarshal(text, &entry); err == nil {
			r.Commands = append(r.Commands, entry)
		} else if own {
			return r, own, impossible(fmt.Errorf("commands[%d]: %w", i, err))
		}
	}
	return r, own, nil
}
