package world_test

import (
	"testing"

	"zooroute/world"
)

func TestRandIsSplitMix64(t *testing.T) {
	var r world.Rand
	if a, b := r.Uint64(), r.Uint64(); a != 0xe220a8397b1dcdaf || b != 0x6e789e6aa1b965f4 {
		t.Errorf("%#x, %#x", a, b)
	}
}

func TestSeedsAndStreamsDoNotShareDraws(t *testing.T) {
	drawn := map[uint64]bool{}
	for p := range rect(-10, 0, 10, 20).Cells() {
		r := world.NewRand(int64(p.X), uint64(p.Y))
		for range 10 {
			drawn[r.Uint64()] = true
		}
	}
	if len(drawn) != 4000 {
		t.Errorf("%d different draws out of 4000", len(drawn))
	}
}

func TestDrawsAreEven(t *testing.T) {
	r := world.NewRand(1, 0)
	var faces [4]int
	quarter := 0
	for range 20_000 {
		faces[r.Intn(4)]++
		if r.Chance(25) {
			quarter++
		}
		if r.Chance(0) || !r.Chance(100) || r.Intn(0) != 0 || r.Intn(-5) != 0 {
			t.Fatal("a certainty failed")
		}
	}
	for _, count := range append(faces[:], quarter) {
		if count < 4800 || count > 5200 {
			t.Fatalf("faces %v, chances %d; want about 5000 each", faces, quarter)
		}
	}
}
