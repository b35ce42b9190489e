//go:build !js

package release_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/ledger"
	"zooroute/game/save"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/internal/release"
	"zooroute/internal/release/inventory"
	"zooroute/sets"
)

// releasedRules leaves out the sets added since, which would pay on opening.
func releasedRules(t *testing.T) *game.Rules {
	rules, err := content.Load(release.Data())
	rig.Must(t, err)
	rules.Sets = slices.DeleteFunc(rules.Sets, func(set sets.Definition) bool {
		_, err := fs.Stat(release.Data(), "sets/"+set.Code+".json")
		return err != nil
	})
	return rules
}

// eachSave gives a test the released saves, with what the released game listed in each.
func eachSave(t *testing.T, test func(t *testing.T, file []byte, listed []string)) {
	for _, name := range []string{"early", "middle", "late", "reset"} {
		t.Run(name, func(t *testing.T) {
			file, err := os.ReadFile("testdata/saves/" + name + ".zoosave")
			rig.Must(t, err)
			test(t, file, linesOf(t, "testdata/saves/"+name+".txt"))
		})
	}
}

func linesOf(t *testing.T, path string) []string {
	text, err := os.ReadFile(path)
	rig.Must(t, err)
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

func open(t *testing.T, file []byte, rules *game.Rules) *game.Game {
	t.Helper()
	g, _, err := save.Decode(file, rules, nil)
	rig.Must(t, err)
	return g
}

func saveAndOpen(t *testing.T, g *game.Game) *game.Game {
	t.Helper()
	file, err := save.Encode(save.CardOf(g, g.Clock()), g.Snapshot(), nil)
	rig.Must(t, err)
	return open(t, file, g.Rules())
}

// without takes each of some lines out once.
func without(lines, some []string) []string {
	lines = slices.Clone(lines)
	for _, line := range some {
		if i := slices.Index(lines, line); i >= 0 {
			lines = slices.Delete(lines, i, i+1)
		}
	}
	return lines
}

func TestReleasedSavesOpenWhole(t *testing.T) {
	eachSave(t, func(t *testing.T, file []byte, listed []string) {
		opened := open(t, file, releasedRules(t))
		for when, g := range map[string]*game.Game{"opened": opened, "saved again": saveAndOpen(t, opened)} {
			now := inventory.Of(g)
			for _, line := range without(listed, now) {
				t.Errorf("%s, it has lost: %s", when, line)
			}
			for _, line := range without(now, listed) {
				t.Errorf("%s, it has gained: %s", when, line)
			}
		}
	})
}

// New sets may pay on opening, and a gentler curve may raise a level, but nothing is taken away.
func TestReleasedSavesLoseNothingToTodaysData(t *testing.T) {
	eachSave(t, func(t *testing.T, file []byte, listed []string) {
		g := open(t, file, gametest.Rules(t))
		for _, line := range without(listed, inventory.Of(g)) {
			if !hasRisen(g, line) {
				t.Errorf("it has lost: %s", line)
			}
		}
		autoplay.Balanced.Run(g, 3, nil)
		if saveAndOpen(t, g).Hash() != g.Hash() {
			t.Error("played on and saved, it opens as another game")
		}
	})
}

// hasRisen reports whether a line gives coins or a level that the game now matches or passes.
func hasRisen(g *game.Game, line string) bool {
	var coins ledger.Coins
	if _, err := fmt.Sscanf(line, "coins %d", &coins); err == nil {
		return g.Player().Ledger.Balance() >= coins
	}
	var name string
	var level int
	var experience int64
	_, err := fmt.Sscanf(line, "level %s %d experience %d", &name, &level, &experience)
	return err == nil && slices.ContainsFunc(g.Career(), func(track game.Track) bool {
		return track.Track == name && track.Level.Number >= level && track.Lifetime >= experience
	})
}
