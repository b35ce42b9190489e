package world_test

import (
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

func TestCellJSON(t *testing.T) {
	s := withZoo(worldtest.Draw(".f=~", "ssss", "...."), at(0, 1))
	s.Booths, s.Zones = []world.Point{at(2, 0)}, []world.Point{at(1, 1), at(2, 1)}
	s.Counters = []world.Point{at(3, 1), at(0, 2), at(1, 2), at(2, 2), at(3, 2)}
	s.Explored[1] = 0
	w := restore(t, s)
	w.Pass(at(2, 0))
	for p, want := range map[world.Point]string{
		at(1, 0): `{"x":1,"y":0,"biome":"forest",` +
			`"content":{"site_id":null,"site_type":null,"counter_type":null,"zone_type":null},` +
			`"traffic":{"trucks_passed":0},"travel_cost_multiplier":1.4,"toll_percent":0,` +
			`"passage_value":0,"land_price":10,"road":"none","explored":false,"landmark":null}`,
		at(2, 0): `{"trucks_passed":1},"travel_cost_multiplier":1.0,"toll_percent":1,` +
			`"passage_value":0,"land_price":12,"road":"paved","explored":true,"landmark":null}`,
		at(0, 0): `"travel_cost_multiplier":null`,
		at(3, 0): `"travel_cost_multiplier":null`,
		at(0, 1): `{"site_id":"0,1","site_type":"zoo","counter_type":null,"zone_type":null}`,
		at(2, 1): `"counter_type":null,"zone_type":"truck_depot"}`,
		at(3, 1): `"counter_type":"babies_for_sale","zone_type":null}`,
	} {
		if got, err := json.Marshal(w.Cell(p)); err != nil || !strings.Contains(string(got), want) {
			t.Errorf("%v: got %s, %v; want it to hold %s", p, got, err, want)
		}
	}
}

func TestOffTheGridIsUnexploredOcean(t *testing.T) {
	w := restore(t, plains(4))
	for _, p := range []world.Point{at(-1, -1), at(4, 0), at(0, 4), at(math.MinInt, math.MaxInt)} {
		_, site := w.SiteAt(p)
		if w.Pass(p) || site || w.Contains(p) || w.Drivable(p) || w.Wear(p) != 0 || w.Stretch(p) != nil ||
			w.Weather(p) != world.Clear || w.Cell(p) != (world.Cell{X: p.X, Y: p.Y}) {
			t.Errorf("%+v", w.Cell(p))
		}
	}
	if w.Contains(w.CounterCell(world.Labs)) || w.Contains(w.ZoneCell(world.NoZone)) || !w.Ring(1).Empty() {
		t.Error("something absent has a place")
	}
}

func TestWhatRunsEveryFrameAllocatesNothing(t *testing.T) {
	w := generate(t, 1, 32)
	revealed, step := make([]world.Point, 0, 32*32), int64(0)
	allocations := testing.AllocsPerRun(3, func() {
		step++
		w.SetClimate(step)
		for p := range grown(w.Bounds(), 1).Cells() {
			since, _ := w.Changes(0, nil)
			w.Cell(p)
			w.Wear(p)
			w.TravelCost(p)
			w.Pass(p)
			w.Reveal(p, 2, revealed)
			w.Changes(since, func(world.Point) {})
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func checkNames[E interface {
	~uint8
	fmt.Stringer
	encoding.TextMarshaler
}](t *testing.T, list string) {
	t.Helper()
	names := strings.Fields(list)
	for i, name := range names {
		var back E
		text, _ := json.Marshal(E(i))
		err := json.Unmarshal(text, &back)
		if err != nil || back != E(i) || string(text) != `"`+name+`"` || E(i).String() != name {
			t.Errorf("%T %d is written %s and read as %v (%v); want %s", back, i, text, back, err, name)
		}
	}
	if _, err := E(len(names)).MarshalText(); err == nil {
		t.Errorf("%v was written", E(len(names)))
	}
	if err := json.Unmarshal([]byte(`"lava"`), new(E)); err == nil || !strings.Contains(err.Error(), names[1]) {
		t.Errorf("reading an unknown %T: %v", E(0), err)
	}
}

func TestEnumNames(t *testing.T) {
	checkNames[world.Biome](t, "ocean plain savanna forest tundra beach desert marsh mountain")
	checkNames[world.Road](t, "none worn paved")
	checkNames[world.Weather](t, "clear cloud rain storm")
	checkNames[world.Season](t, "spring summer autumn winter")
	checkNames[world.SiteType](t, "none zoo city lab")
	checkNames[world.Counter](t, "none babies_for_sale animals_for_sale labs zoos cities")
	checkNames[world.Zone](t, "none map_expansion truck_depot")
}

func TestPointJSON(t *testing.T) {
	var p world.Point
	if err := json.Unmarshal([]byte("[3, -4]"), &p); err != nil || p != at(3, -4) {
		t.Errorf("read %v, %v", p, err)
	}
	for _, bad := range []string{"[1]", "[1,2,3]", "[1.5,2]", `{"X":1,"Y":2}`} {
		if json.Unmarshal([]byte(bad), &p) == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}
