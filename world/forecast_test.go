package world_test

import (
	"testing"

	"zooroute/world"
)

func TestTheForecastComesTrue(t *testing.T) {
	today, later := generate(t, 3, 64), generate(t, 3, 64)
	seen := map[world.Weather]bool{}
	for step := range int64(120) {
		later.SetClimate(step)
		for i := range 64 {
			p := at(i%8*8, i/8*8+7)
			if got, want := today.Forecast(p, step), later.Weather(p); got != want {
				t.Fatalf("step %d at %v: forecast %s, but got %s", step, p, got, want)
			}
			seen[later.Weather(p)] = true
		}
	}
	if len(seen) != 4 {
		t.Errorf("only %v were tried", seen)
	}
}
