//go:build !js

package e2e_test

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"testing"

	"zooroute/game/event"
	"zooroute/internal/e2e/driver"
)

// checkEventLines holds the -events file to its lasting form. The names required must all occur.
func checkEventLines(t *testing.T, events []driver.Event, required ...event.Name) {
	t.Helper()
	opening := regexp.MustCompile(`^\{"tick":\d+,"event":"[A-Z_]+"[,}]`)
	payloads := map[event.Name][]string{
		"HOVER_WORLD_CASE":           {"x", "y"},
		"WORLD_CASE_RENDERED":        {"x", "y", "marker"},
		"WORLD_TRAVEL_COST_COMPUTED": {"from", "to", "cost"},
		"WORLD_ROUTE_MARKED":         {"x", "y", "count"},
		"ZONE_DISCOVERED":            {"x", "y"},
		"ZONE_NOT_EXPLORED":          {"x", "y"},
		"PLAYER_CLICKS_SITE":         {"site_id", "site_type"},
		"TOLL_PAID":                  {"truck", "x", "y", "coins"},
		"TRUCK_SLOWED_BY_STORM":      {"truck", "x", "y"},
	}
	for i, e := range events {
		if !opening.Match(e.Line) || i > 0 && e.Tick < events[i-1].Tick {
			t.Errorf("line %d is misshapen or out of order: %s", i+1, e.Line)
		}
		keys := slices.Collect(maps.Keys(driver.Payload[map[string]json.RawMessage](e)))
		for _, key := range payloads[e.Name] {
			if !slices.Contains(keys, key) {
				t.Errorf("line %d lacks %q: %s", i+1, key, e.Line)
			}
		}
		required = slices.DeleteFunc(required, func(name event.Name) bool { return name == e.Name })
	}
	if len(required) > 0 {
		t.Errorf("the events file has no %v", required)
	}
}
