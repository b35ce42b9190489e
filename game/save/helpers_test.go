package save

import (
	"testing"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/internal/e2e/rig"
	"zooroute/world"
)

func loadRules(t testing.TB) *game.Rules {
	t.Helper()
	rules, err := content.Load(assets.Data())
	rig.Must(t, err)
	return rules
}

// smallGame has been played for a few minutes on the smallest map.
func smallGame(t testing.TB) *game.Game {
	t.Helper()
	g, err := game.New(loadRules(t), game.Setup{
		Seed: 3, Size: world.MinSize, Clock: autoplay.Start, Name: `../"Zoé" %s {{x}}`,
	})
	rig.Must(t, err)
	autoplay.Balanced.Run(g, 3, nil)
	return g
}

func encode(t testing.TB, g *game.Game) []byte {
	t.Helper()
	data, err := Encode(CardOf(g, g.Clock()), g.Snapshot(), nil)
	rig.Must(t, err)
	return data
}

func wantFault(t testing.TB, err error, want Fault) {
	t.Helper()
	if err == nil || FaultOf(err) != want {
		t.Fatalf("got the error %v; want %q", err, want)
	}
}
