package world_test

import (
	"math"
	"slices"
	"testing"

	"zooroute/world"
)

const skySide = world.DefaultSize / world.RegionSize

func skyOf(w *world.World) (sky []world.Weather) {
	for region := range rect(0, 0, skySide, skySide).Cells() {
		sky = append(sky, w.Weather(at(region.X*world.RegionSize, region.Y*world.RegionSize)))
	}
	return sky
}

func TestWeatherDependsOnSeedStepAndRegionAlone(t *testing.T) {
	walked, jumped, other := generate(t, 1, 128), generate(t, 1, 128), generate(t, 2, 128)
	for step := range int64(51) {
		walked.SetClimate(step)
	}
	jumped.SetClimate(math.MaxInt64)
	jumped.SetClimate(50)
	other.SetClimate(50)
	sky := skyOf(walked)
	if !slices.Equal(sky, skyOf(jumped)) || slices.Equal(sky, skyOf(other)) {
		t.Error("the weather depends on its history, or not on the seed")
	}
	for p := range walked.Bounds().Cells() {
		if walked.Weather(p) != sky[p.Y/world.RegionSize*skySide+p.X/world.RegionSize] {
			t.Fatalf("%v differs from its region", p)
		}
	}
	if walked.SetClimate(0); slices.Max(skyOf(walked)) != world.Clear {
		t.Error("step 0 is not clear")
	}
}

func TestWeatherIsMostlyFairAndStormsAreRinged(t *testing.T) {
	var regions [4]int
	total := 0
	for seed := range int64(6) {
		w := generate(t, seed, 128)
		for i := range int64(80) {
			before := skyOf(w)
			reported, moved := w.SetClimate(i*i), false
			sky := skyOf(w)
			for r, weather := range sky {
				regions[weather]++
				total++
				moved = moved || (weather == world.Storm) != (before[r] == world.Storm)
				for _, n := range neighbours(at(r%skySide, r/skySide)) {
					if rect(0, 0, skySide, skySide).Contains(n) && sky[n.Y*skySide+n.X]+1 < weather {
						t.Fatalf("seed %d, step %d: %s beside %s", seed, i*i, weather, sky[n.Y*skySide+n.X])
					}
				}
			}
			if moved != reported {
				t.Fatalf("seed %d, step %d: storms moved is %v, reported %v", seed, i*i, moved, reported)
			}
		}
	}
	for weather, want := range [4]int{55, 27, 12, 6} {
		if got := 100 * regions[weather] / total; got < want-3 || got > want+3 {
			t.Errorf("%s covers %d%%, want about %d%%", world.Weather(weather), got, want)
		}
	}
}

func TestWeatherDriftsARegionInThreeSteps(t *testing.T) {
	w := generate(t, 1, 128)
	unchanged := map[world.Point]int{}
	for step := int64(100); step < 400; step += 10 {
		w.SetClimate(step)
		before := skyOf(w)
		w.SetClimate(step + 3)
		after := skyOf(w)
		for shift := range rect(-2, -2, 3, 3).Cells() {
			for p := range rect(2, 2, skySide-2, skySide-2).Cells() {
				if q := p.Add(shift); before[p.Y*skySide+p.X] == after[q.Y*skySide+q.X] {
					unchanged[shift]++
				}
			}
		}
	}
	var best world.Point
	for shift := range rect(-2, -2, 3, 3).Cells() {
		if unchanged[shift] > unchanged[best] {
			best = shift
		}
	}
	if best.Distance(at(0, 0)) != 1 {
		t.Errorf("the sky moved by %v", best)
	}
}

func TestFirstRingStaysDryAtFirst(t *testing.T) {
	wetLater := false
	for seed := range int64(8) {
		w := generate(t, seed, 70)
		for step := range int64(30) {
			w.SetClimate(step)
			for p := range w.Ring(0).Cells() {
				wet := w.Weather(p) >= world.Rain
				if wet && step <= 15 {
					t.Fatalf("seed %d, step %d: %s at %v", seed, step, w.Weather(p), p)
				}
				wetLater = wetLater || wet
			}
		}
	}
	if !wetLater {
		t.Error("it never rains on the first ring")
	}
}
