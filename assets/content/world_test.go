package content

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

func parseEditedWorld(t *testing.T, old, replacement string) (world.Config, error) {
	t.Helper()
	text, err := os.ReadFile("../data/world.json")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(text), old) {
		t.Fatalf("world.json has no %q", old)
	}
	return parseWorld("world.json", []byte(strings.Replace(string(text), old, replacement, 1)))
}

func TestWorldFileIsWhatTheTestsUse(t *testing.T) {
	got, err := parseEditedWorld(t, "", "")
	if err != nil {
		t.Fatal(err)
	}
	if want := worldtest.Config(); !reflect.DeepEqual(got, want) {
		t.Errorf("world.json and worldtest.Config differ; change them together\nfile: %+v\ntest: %+v", got, want)
	}
}

func TestWorldDecimalsAreExact(t *testing.T) {
	for text, want := range map[string]int{
		"1": 1000, "1.005": 1005, "1.05": 1050, "2.30000": 2300, "20.0": 20000, "1.4E+00": 1400,
	} {
		cfg, err := parseEditedWorld(t, `"forest": 1.4`, `"forest": `+text)
		if got := cfg.Travel.Multipliers[world.Forest]; err != nil || got != want {
			t.Errorf("%s gives %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestWorldProblemsNameFileKeyAndRemedy(t *testing.T) {
	const forest = `"forest": 1.4`
	for _, c := range []struct{ old, replacement, key, remedy string }{
		{forest, `"forest": 0.999`, "travel.multipliers.forest", "0.999 is out of range; use 1.0 to 20.0"},
		{forest, `"forest": -0.5`, "travel.multipliers.forest", "-0.5 is out of range"},
		{forest, `"forest": 1.4001`, "travel.multipliers.forest", "at most three decimals"},
		{forest, `"forest": "1.4"`, "travel.multipliers.forest", "without quotes"},
		{forest, `"forest": 1e30`, "travel.multipliers.forest", "such as 1.25"},
		{forest, `"jungle": 1.4`, "travel.multipliers.jungle", "use one of"},
		{forest, forest + `, "ocean": 9`, "travel.multipliers.ocean", "remove this key"},
		{`"storm_speed": 0.7`, `"storm_speed": 0`, "travel.storm_speed", "use 0.1 to 1.0"},
		{`[6, 10, 18]`, `[6, 13, 18]`, "sites.city_houses[1]", "use 1 to 12"},
		{`"max_stretch"`, `"max_strech"`, "roads.max_strech", "max_stretch"},
	} {
		_, err := parseEditedWorld(t, c.old, c.replacement)
		if err == nil {
			t.Errorf("%q was accepted", c.replacement)
			continue
		}
		for _, want := range []string{"world.json:", ": " + c.key + ": ", c.remedy} {
			if !strings.Contains(err.Error(), want) {
				t.Errorf("%q: error %q lacks %q", c.replacement, err, want)
			}
		}
	}
}
