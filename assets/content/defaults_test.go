package content_test

import (
	"encoding/json"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/jsonfile"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/fauna"
	"zooroute/internal/gametest"
	"zooroute/sets"
)

func loadAlone(t *testing.T, name, text string) *game.Rules {
	t.Helper()
	rules, err := content.Load(fstest.MapFS{name: {Data: []byte(text)}})
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return rules
}

func TestWhatIsLackingTakesItsDefault(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		edit func(*game.Rules)
	}{
		"rules.json": {`{"trucks": {"wear": 0}, "unlocks": {"shops": 9}}`, func(r *game.Rules) {
			r.Trucks.Wear, r.Unlocks[game.FeatureShops] = 0, 9
		}},
		"species.json": {`{"star_percent": 7}`, func(r *game.Rules) { r.Bestiary.StarPercent = 7 }},
		"world.json":   {`{"roads": {"max_stretch": 5}}`, func(r *game.Rules) { r.World.Roads.MaxStretch = 5 }},
		"goals.json":   {`{}`, func(*game.Rules) {}},
	} {
		got, want := loadAlone(t, name, c.text), gametest.Rules(t)
		c.edit(want)
		if want.DataHash = got.DataHash; !reflect.DeepEqual(got, want) {
			t.Errorf("%s with %s gives other rules than the defaults with that edit", name, c.text)
		}
	}
}

// withSpecies is the bundled data with only some of its species.
func withSpecies(t *testing.T, keep func(fauna.SpeciesID) bool) *game.Rules {
	kept := slices.DeleteFunc(gametest.Rules(t).Bestiary.Species, func(s fauna.Species) bool { return !keep(s.ID) })
	text, err := json.Marshal(map[string][]fauna.Species{"species": kept})
	if err != nil {
		t.Fatal(err)
	}
	return loadAlone(t, "species.json", string(text))
}

func TestABundledSetDropsTheSpeciesThatTheDataLacks(t *testing.T) {
	rules := withSpecies(t, func(id fauna.SpeciesID) bool { return id == "bear" || id == "lion" })
	find := func(code string) int {
		return slices.IndexFunc(rules.Sets, func(set sets.Definition) bool { return set.Code == code })
	}
	bears := rules.Sets[find("bears")]
	if !slices.Equal(bears.Members, []string{"bear"}) || bears.Tiers[0].Required != 1 {
		t.Errorf("the bears are %+v", bears)
	}
	if find("birds") >= 0 {
		t.Error("a set with no member left was kept")
	}
	if rules.Start.Pair != "lion" {
		t.Errorf("the first pair is %q, not the first species", rules.Start.Pair)
	}
	autoplay.Balanced.Run(gametest.NewOn(t, rules, 1, 32), 3, nil)
}

func TestAnyOneSpeciesMayBeLacking(t *testing.T) {
	for _, lacking := range gametest.Rules(t).Bestiary.Species {
		for _, set := range withSpecies(t, func(id fauna.SpeciesID) bool { return id != lacking.ID }).Sets {
			if err := set.Validate(); err != nil || slices.Contains(set.Members, string(lacking.ID)) {
				t.Errorf("without %s, the set %s has %v: %v", lacking.ID, set.Code, set.Members, err)
			}
		}
	}
}

func TestABundledSetPaysNoTrackThatTheDataLacks(t *testing.T) {
	rules := loadAlone(t, "tracks.json", `{"player": {"curve": {"type": "linear", "step": 1}}}`)
	if text, _ := json.Marshal(rules.Sets); strings.Contains(string(text), `"explorer"`) {
		t.Errorf("a set still pays the explorer: %s", text)
	}
}

// Bundled files bend in silence, so a slip in one would otherwise go unseen.
func TestTheBundledDataNeedsNoBending(t *testing.T) {
	copies := fstest.MapFS{}
	names, _ := fs.Glob(assets.Data(), "sets/*.json")
	for _, name := range append(names, "rules.json") {
		text, _ := fs.ReadFile(assets.Data(), name)
		copies[name] = &fstest.MapFile{Data: append(text, "// now a designer's"...)}
	}
	_, err := content.Load(copies)
	for _, problem := range jsonfile.Split(err) {
		t.Error(problem)
	}
}
