//go:build !js

package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
)

func summaryOf(t *testing.T, args ...string) string {
	t.Helper()
	r := runLine(args...)
	if r.code != 0 || r.stdout == "" {
		t.Fatalf("%v gave %+v", args, r)
	}
	return r.stdout
}

func TestLoadingAndReplayingGiveTheSummaryOfNeverStopping(t *testing.T) {
	saved, recorded := filepath.Join(t.TempDir(), "save"), filepath.Join(t.TempDir(), "recording")
	want := summaryOf(t, "sim", "-seed", "2", "-minutes", "8")
	summaryOf(t, "sim", "-seed", "2", "-minutes", "3", "-save", saved)
	if got := summaryOf(t, "sim", "-load", saved, "-minutes", "5", "-save", saved, "-record", recorded); got != want {
		t.Errorf("loading gave %s, want %s", got, want)
	}
	if got := summaryOf(t, "replay", recorded); got != want {
		t.Errorf("replaying gave %s, want %s", got, want)
	}
	runLine("replay", saved).failsPlainly(t, exitFailure, "not a Zooroute recording")
}

func TestADamagedSaveIsNamedAndLeftUntouched(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "my zoo.zoosave")
	summaryOf(t, "sim", "-seed", "2", "-size", "32", "-minutes", "0", "-save", path)
	data, err := os.ReadFile(path)
	rig.Must(t, err)
	data = data[:len(data)/2]
	rig.Must(t, os.WriteFile(path, data, 0o600))
	for _, line := range [][]string{
		{"sim", "-minutes", "1", "-save", path}, {"shot", "-out", filepath.Join(dir, "shot.png")},
	} {
		runLine(append(line, "-load", path)...).failsPlainly(t, exitFailure, path+": the file is damaged")
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(after, data) {
		t.Error("the file was changed")
	}
	absent := filepath.Join(dir, "absent", "save")
	runLine("sim", "-minutes", "0", "-load", absent).failsPlainly(t, exitFailure, absent)
	runLine("sim", "-minutes", "0", "-seed", "2", "-save", absent).failsPlainly(t, exitFailure, absent)
}

func TestAnImpossibleGameNeverReplacesASave(t *testing.T) {
	path, g := filepath.Join(t.TempDir(), "save"), gametest.NewOn(t, gametest.Rules(t), 1, 32)
	rig.Must(t, writeSave(path, g, save.Log{}))
	good := g.Hash()
	g.Player().Enclosures = -1
	if err := writeSave(path, g, save.Log{}); save.FaultOf(err) != save.Impossible {
		t.Errorf("got %v", err)
	}
	if summary := summaryOf(t, "sim", "-load", path, "-minutes", "0"); !strings.Contains(summary, good) {
		t.Errorf("the file now holds %s", summary)
	}
}
