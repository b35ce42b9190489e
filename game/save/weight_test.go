package save

import (
	"encoding/json"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/park"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func lateGame(t testing.TB) *playing {
	opened := openFixture(t, "testdata/v2-late", loadRules(t))
	return &playing{opened.Game, opened.Log.Lines()}
}

// The short form does not play on from the late fixture, and supposes that a save grows in step with the hours.
func TestALongGameWithAFullParkStaysSmall(t *testing.T) {
	const minutes, limit = 20 * 60, 500_000
	p := lateGame(t)
	p.run(rig.Scaled(0, minutes-int(p.Now()/calendar.Minute)))
	p.Game = gametest.FilledUp(t, p.Game)
	size, played := len(p.encode(t)), int(p.Now()/calendar.Minute)
	t.Logf("%d bytes after %d minutes, with %d animals", size, played, len(p.Player().Animals))
	if last := size * minutes / played; last >= limit {
		t.Errorf("that makes %d bytes after 20 hours, and the limit is %d", last, limit)
	}
}

func TestTheAuditOfAFullParkLetsFramesThrough(t *testing.T) {
	g, pauses := gametest.FilledUp(t, lateGame(t).Game), 0
	rig.Must(t, g.Snapshot().ValidatePaced(g.Rules(), func() { pauses++ }))
	if pauses < park.HistorySteps {
		t.Errorf("it pauses %d times, so it checks several steps of the history at once", pauses)
	}
}

// BenchmarkAudit sets the audit beside the encoding that follows it.
func BenchmarkAudit(b *testing.B) {
	largest, err := game.New(loadRules(b), game.Setup{Seed: 1, Size: world.MaxSize, Clock: autoplay.Start})
	rig.Must(b, err)
	autoplay.Balanced.Run(largest, 20, nil)
	for name, g := range map[string]*game.Game{"late": gametest.FilledUp(b, lateGame(b).Game), "largest": largest} {
		snapshot := g.Snapshot()
		b.Run("audit/"+name, func(b *testing.B) {
			for b.Loop() {
				rig.Must(b, audit(snapshot, g.Rules(), nil))
			}
		})
		b.Run("json/"+name, func(b *testing.B) {
			for b.Loop() {
				_, err := json.Marshal(snapshot)
				rig.Must(b, err)
			}
		})
	}
}
