//go:build !js

package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/replay"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/version"
)

// editedRecording is a minute of play as this version recorded it, and then changed.
func editedRecording(t *testing.T, edit func(*replay.Recording)) (path string) {
	path = filepath.Join(t.TempDir(), "recording")
	summaryOf(t, "sim", "-seed", "2", "-size", "32", "-minutes", "1", "-record", path)
	recording, err := decodeFile(path, save.DecodeRecording)
	if rig.Must(t, err); recording.Version != version.String() {
		t.Errorf("the recording names the version %q", recording.Version)
	}
	edit(&recording)
	data, err := save.EncodeRecording(save.Card{}, recording)
	rig.Must(t, err)
	rig.Must(t, os.WriteFile(path, data, 0o600))
	return path
}

// wantUnverified replays a recording of another release, and checks that -save gives the state shown.
func wantUnverified(t *testing.T, path string, remarks ...string) (shown autoplay.Summary) {
	t.Helper()
	saved := filepath.Join(t.TempDir(), "save")
	r := runLine("replay", "-save", saved, path)
	if r.code != 0 || !strings.Contains(r.stdout, `"verified":false`) {
		t.Fatalf("got %+v", r)
	}
	for _, remark := range append(remarks, "the rules have changed") {
		if !strings.Contains(r.stderr, remark) {
			t.Errorf("%q lacks %q", r.stderr, remark)
		}
	}
	rig.Must(t, json.Unmarshal([]byte(r.stdout), &shown))
	if loaded := summaryOf(t, "sim", "-load", saved, "-minutes", "0"); !strings.Contains(loaded, shown.Hash) {
		t.Errorf("it showed %s, and saved %s", r.stdout, loaded)
	}
	return shown
}

func TestARecordingOfTheFirstReleaseOpens(t *testing.T) {
	const fixture = "../release/testdata/six-minutes"
	var released autoplay.Summary
	text, err := os.ReadFile(fixture + ".json")
	rig.Must(t, err)
	rig.Must(t, json.Unmarshal(text, &released))
	shown := wantUnverified(t, fixture+".zoorecording", "the first release")
	if shown.Firsts[game.FirstDelivery] != released.Firsts[game.FirstDelivery] || shown.Species < 2 {
		t.Errorf("it shows %+v, where the release showed %+v", shown, released)
	}
}

func TestAMismatchFailsOnlyWithinOneRelease(t *testing.T) {
	spoil := func(r *replay.Recording) { r.Commands[0].Command = game.Reset{} }
	runLine("replay", editedRecording(t, spoil)).failsPlainly(t, exitFailure, "differs from the recording")
	wantUnverified(t, editedRecording(t, func(r *replay.Recording) {
		spoil(r)
		r.Version, r.Data, r.Crash = "0.9", "other data", "index out of range"
	}), "(0.9;", "index out of range")
}
