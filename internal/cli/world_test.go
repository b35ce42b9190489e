//go:build !js

package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"zooroute/internal/e2e/rig"
)

const side = 48

// printedCell is written out here, so that a change to the lasting form fails a test.
type printedCell struct {
	X, Y    int
	Biome   string
	Content struct {
		SiteID      *string `json:"site_id"`
		SiteType    *string `json:"site_type"`
		CounterType *string `json:"counter_type"`
		ZoneType    *string `json:"zone_type"`
	}
	Traffic struct {
		TrucksPassed int `json:"trucks_passed"`
	}
	Multiplier  *float64 `json:"travel_cost_multiplier"`
	TollPercent int      `json:"toll_percent"`
	Passage     int      `json:"passage_value"`
	LandPrice   int      `json:"land_price"`
	Road        string
	Explored    bool
	Landmark    *string
}

func (c printedCell) flag() string { return fmt.Sprintf("%d,%d", c.X, c.Y) }

func onWorld(command string, seed int, args ...string) result {
	return runLine(append([]string{command, "-seed", fmt.Sprint(seed), "-size", fmt.Sprint(side)}, args...)...)
}

func decode[T any](t *testing.T, r result) (printed T) {
	t.Helper()
	if r.code != 0 || r.stderr != "" {
		t.Fatalf("exit code %d: %s", r.code, r.stderr)
	}
	decoder := json.NewDecoder(strings.NewReader(r.stdout))
	decoder.DisallowUnknownFields()
	rig.Must(t, decoder.Decode(&printed))
	return printed
}

func printedWorld(t *testing.T, seed int) (cells, gates []printedCell) {
	t.Helper()
	w := decode[struct {
		Width, Height int
		Cells         []printedCell
	}](t, onWorld("world", seed))
	if w.Width != side || w.Height != side || len(w.Cells) != side*side {
		t.Fatalf("got %d×%d with %d cells", w.Width, w.Height, len(w.Cells))
	}
	gates = slices.DeleteFunc(slices.Clone(w.Cells), func(c printedCell) bool { return c.Content.SiteID == nil })
	if len(gates) < 3 {
		t.Fatalf("got %d sites", len(gates))
	}
	return w.Cells, gates
}

func TestWorldPrintsCellsRowByRow(t *testing.T) {
	cells, _ := printedWorld(t, 7)
	for i, c := range cells {
		if c.X != i%side || c.Y != i/side || c.Biome == "" || c.Biome == "ocean" && c.Multiplier != nil ||
			(c.Content.SiteID == nil) != (c.Content.SiteType == nil) {
			t.Fatalf("cell %d is %+v", i, c)
		}
	}
}

func TestWorldDependsOnTheSeedAlone(t *testing.T) {
	first := onWorld("world", 7)
	if onWorld("world", 7) != first {
		t.Error("one seed gave two worlds")
	}
	if onWorld("world", -7) == first {
		t.Error("two seeds gave one world")
	}
}

func TestRouteCostsTheCellsItEnters(t *testing.T) {
	for seed := range 3 {
		cells, gates := printedWorld(t, seed)
		from := gates[0]
		for _, to := range gates {
			printed := onWorld("route", seed, "-from", from.flag(), "-to", to.flag())
			if again := onWorld("route", seed, "-from", from.flag(), "-to", to.flag()); again != printed {
				t.Errorf("got %+v, then %+v", printed, again)
			}
			route := decode[struct {
				Cost int
				Path [][2]int
			}](t, printed)
			at, sum := [2]int{from.X, from.Y}, 0
			for _, next := range route.Path[1:] {
				dx, dy, multiplier := next[0]-at[0], next[1]-at[1], cells[next[1]*side+next[0]].Multiplier
				if dx*dx+dy*dy != 1 || multiplier == nil {
					t.Fatalf("seed %d: no truck can go from %v to %v", seed, at, next)
				}
				at, sum = next, sum+int(math.Round(*multiplier*1000))
			}
			if route.Path[0] != [2]int{from.X, from.Y} || at != [2]int{to.X, to.Y} || route.Cost != sum {
				t.Errorf("seed %d, %s to %s: got %+v, whose cells cost %d", seed, from.flag(), to.flag(), route, sum)
			}
		}
	}
}

func TestRouteSaysWhyAnEndIsUnfit(t *testing.T) {
	cells, gates := printedWorld(t, 7)
	closed := func(ocean bool) string {
		return cells[slices.IndexFunc(cells, func(c printedCell) bool {
			return c.Multiplier == nil && (c.Biome == "ocean") == ocean
		})].flag()
	}
	ends := map[string]string{
		"-1,0": "off the map", fmt.Sprint("0,", side): "off the map", closed(true): "ocean", closed(false): "building",
	}
	for end, words := range ends {
		onWorld("route", 7, "-from", gates[0].flag(), "-to", end).failsPlainly(t, exitFailure, words)
		onWorld("route", 7, "-from", end, "-to", gates[0].flag()).failsPlainly(t, exitFailure, words)
	}
}
