package session

import (
	"os"
	"testing"
	"time"

	"zooroute/game"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
)

// BenchmarkAutosave times what an autosave does between two frames, late in a game with a full park.
func BenchmarkAutosave(b *testing.B) {
	const frame = time.Second / 60
	data, err := os.ReadFile("../testdata/v2-late.zoosave")
	rig.Must(b, err)
	opened, err := save.Open(data, gametest.Rules(b), nil)
	rig.Must(b, err)
	opened.Game = gametest.FilledUp(b, opened.Game)
	s := (&Home{Now: time.Now}).Begin(opened)
	var spare game.Snapshot
	for b.Loop() {
		spare = s.game.SnapshotOver(spare)
		s.draft(spare)
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(frame), "frames/op")
}
