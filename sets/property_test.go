package sets_test

import (
	"testing"

	"pgregory.net/rapid"

	"zooroute/sets"
)

func TestEachGoalIsPaidOnceAcrossSaves(t *testing.T) {
	holdings := rapid.MapOf(rapid.SampledFrom([]string{"lion", "tiger", "puma", "emu"}), rapid.IntRange(0, 3))
	holders := rapid.SampledFrom([]string{"keeper:7", "\xff", `"\xff"`})
	rapid.Check(t, func(t *rapid.T) {
		r, paid := catRegistry(), map[[2]string]bool{}
		for range 30 {
			holder, h := holders.Draw(t, "holder"), holdings.Draw(t, "holdings")
			owned := min(h["lion"], 1) + min(h["tiger"], 1) + min(h["puma"], 1)
			plainest := min(h["lion"], h["tiger"], h["puma"])
			met := map[string]bool{"": owned == 3, "pair": owned >= 2, "bred": plainest >= 2}
			var want []string
			for _, tier := range []string{"", "pair", "bred"} {
				if key := [2]string{holder, tier}; met[tier] && !paid[key] {
					paid[key], want = true, append(want, tier)
				}
			}
			progress, got := record(t, r, holder, h)
			wantEqual(t, "events", got, want)
			wantEqual(t, "percent", progress.Evaluation.Percent, 100*owned/3)
			wantEqual(t, "no next tier", progress.Evaluation.Next == nil, met["bred"])

			state := throughJSON(t, r.Export())
			r = catRegistry()
			wantEqual(t, "error", r.Restore(state), nil)
		}
	})
}

func TestHoldingsOfIgnoresRepeats(t *testing.T) {
	wantEqual(t, "holdings", sets.HoldingsOf("a", "b", "a"), sets.Holdings{"a": 1, "b": 1})
}
