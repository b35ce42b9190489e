package sets_test

import (
	"encoding/json"
	"errors"
	"strconv"
	"testing"
	"time"

	"zooroute/sets"
)

func noon() time.Time { return time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC) }

func catRegistry() *sets.Registry {
	r := sets.NewRegistry()
	must(r.Define(must(parse(bigCats))))
	return r
}

// record returns the tier of each event, "" standing for the whole set.
func record(t tester, r *sets.Registry, holder string, h sets.Holdings) (sets.Progress, []string) {
	t.Helper()
	progress, events, err := r.Record("big-cats", holder, h, noon().In(time.FixedZone("", 3600)))
	wantEqual(t, "error", err, nil)
	var tiers []string
	for i, event := range events {
		wantEqual(t, "recorded", progress.Recorded[i], event.Completion)
		wantEqual(t, "set completed", event.Kind == sets.SetCompleted, event.Completion.Tier == "")
		tiers = append(tiers, event.Completion.Tier)
	}
	return progress, tiers
}

func TestDefine(t *testing.T) {
	var r sets.Registry
	for _, c := range []struct {
		version          int
		member           string
		stored, conflict bool
	}{
		{3, "a", true, false}, {3, "a", false, false}, {3, "b", false, true},
		{7, "b", true, false}, {5, "b", false, true}, {3, "a", false, false},
	} {
		stored, err := r.Define(sets.Definition{Code: "s", Version: c.version, Members: []string{c.member}})
		conflict := errors.Is(err, sets.ErrDefinitionConflict)
		wantEqual(t, "stored, conflict", [2]bool{stored, conflict}, [2]bool{c.stored, c.conflict})
	}
	wantEqual(t, "codes", r.Codes(), []string{"s"})
	wantEqual(t, "highest", must(r.Definition("s")).Version, 7)
	must(r.DefinitionVersion("s", 3)).Members[0] = "changed by the caller"
	wantEqual(t, "members", must(r.DefinitionVersion("s", 3)).Members, []string{"a"})
	_, err := r.DefinitionVersion("s", 5)
	wantError(t, err, sets.ErrUnknownSet, "version")
}

func TestCompletionsHappenOnceAcrossVersions(t *testing.T) {
	r, all := catRegistry(), sets.Holdings{"lion": 2, "tiger": 2, "puma": 2}
	wantEqual(t, "completed by Progress", must(r.Progress("big-cats", "k", all)).CompletedOnce(), false)
	_, tiers := record(t, r, "k", all)
	wantEqual(t, "first events", tiers, []string{"", "pair", "bred"})
	lost, _ := record(t, r, "k", nil)
	wantEqual(t, "after a loss", []bool{
		lost.Evaluation.Complete, lost.CompletedOnce(),
		lost.TierReachedOnce("bred"), lost.TierReachedOnce(""), lost.CompletedEarlierVersion,
	},
		[]bool{false, true, true, false, false})

	must(r.Define(sets.Definition{Code: "big-cats", Version: 2, Members: []string{"lion", "lynx"},
		Tiers: []sets.Tier{{Code: "pair"}, {Code: "shiny", Level: 2}}}))
	wantEqual(t, "earlier version", must(r.Progress("big-cats", "k", all)).CompletedEarlierVersion, true)
	all["lynx"] = 2
	progress, tiers := record(t, r, "k", all)
	wantEqual(t, "later events", tiers, []string{"shiny"})
	wantEqual(t, "earlier version once complete", progress.CompletedEarlierVersion, false)
	original := sets.Completion{Set: "big-cats", Holder: "k", Version: 1, At: noon()}
	wantEqual(t, "original", progress.Completions[0], original)
}

func TestRecordRefusesBadArguments(t *testing.T) {
	r, crowd := catRegistry(), sets.Holdings{}
	for i := range 100_001 {
		crowd[strconv.Itoa(i)] = 1
	}
	for path, h := range map[string]sets.Holdings{
		"holdings.a@": {"a@": 0}, "holdings.a": {"a": -1, "b": -1}, "holdings.b": {"b": 1001}, "holdings": crowd,
	} {
		_, _, err := r.Record("big-cats", "k", h, noon())
		wantError(t, err, sets.ErrInvalidSet, path)
	}
	crowd["0"] = 0
	wantEqual(t, "owned among strangers", must(r.Progress("big-cats", "k", crowd)).Evaluation.OwnedCount, 0)
	_, err := r.Progress("big-cats", "", nil)
	wantError(t, err, sets.ErrInvalidSet, "holder")
	_, _, err = r.Record("big-cats", "k", nil, noon().AddDate(9000, 0, 0))
	wantError(t, err, sets.ErrInvalidSet, "at")
}

func TestNilAndZeroValues(t *testing.T) {
	var r *sets.Registry
	_, _, err := r.Record("a", "k", nil, time.Time{})
	wantError(t, err, sets.ErrUnknownSet, "set")
	_, err = r.Define(sets.Definition{})
	wantError(t, err, sets.ErrInvalidSet, "")
	wantError(t, r.Restore(r.Export()), sets.ErrInvalidSet, "")
	wantEqual(t, "percent", sets.Definition{}.Evaluate(nil).Percent, 0)
}

func TestRestoreValidatesAndKeepsUndefinedSets(t *testing.T) {
	good := sets.Completion{Set: "gone", Holder: "k", Version: 9, At: noon()}
	r := catRegistry()
	wantEqual(t, "error", r.Restore(sets.State{Completions: []sets.Completion{good}}), nil)
	for path, bad := range map[string]sets.Completion{
		"": good, ".set": {}, ".tier": {Set: "a", Tier: "!"},
		".holder": {Set: "a"}, ".version": {Set: "a", Holder: "k"},
	} {
		state := sets.State{Completions: []sets.Completion{good, bad}}
		wantError(t, r.Restore(state), sets.ErrInvalidSet, "completions[1]"+path)
	}
	wantEqual(t, "kept", r.Export().Completions, []sets.Completion{good})
}

func FuzzRestore(f *testing.F) {
	f.Add([]byte(`{"completions":[{"set":"a","tier":"t","holder":"\"\\xff\"","version":1,` +
		`"at":"2026-01-05T12:00:00+01:00"}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var state sets.State
		var first, second sets.Registry
		if json.Unmarshal(data, &state) != nil || first.Restore(state) != nil {
			return
		}
		wantEqual(t, "error", second.Restore(throughJSON(t, first.Export())), nil)
		wantEqual(t, "state", second.Export(), first.Export())
	})
}
