package terrain

import (
	"image"
	"math"
	"testing"

	"zooroute/scenes/view"
	"zooroute/ui/iso"
	"zooroute/world"
	"zooroute/world/worldtest"
)

func baked(t *testing.T, land world.Land, seed int64) *cells {
	t.Helper()
	w, err := world.GenerateLand(land, seed, 72, worldtest.Config(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return Bake(view.LandOf(w), Looks{}, func() {}).cells
}

func TestARiverRunsUnbrokenAndLeavesItsBanksDry(t *testing.T) {
	for seed := range int64(6) {
		c, wet := baked(t, world.Rivers, seed), 0
		for p := range c.world.Bounds().Cells() {
			dry := c.world.Barrier(p) != world.River && c.world.Biome(p) != world.Ocean
			if d := c.FromRiver(iso.Centre(image.Point(p))); dry && d < .15 {
				t.Errorf("seed %d: a truck on %v is only %.2f from the water", seed, p, d)
			}
			for _, r := range c.Reaches(p) {
				if wet++; broad(c.world, p) {
					continue
				}
				for along := 0.; along <= 1; along += .1 {
					if d := c.FromRiver(r.At(along)); d > -.1 {
						t.Errorf("seed %d: the river runs dry on %v (%.2f)", seed, p, d)
					}
				}
			}
		}
		if wet < 20 {
			t.Errorf("seed %d has only %d reaches", seed, wet)
		}
	}
}

func TestEachReachLeadsIntoTheNextWithoutACorner(t *testing.T) {
	c := baked(t, world.Rivers, 1)
	for p, reaches := range c.rivers.reaches {
		joined, next := false, c.Reaches(p.Add(c.world.Flow(p)))
		for _, r := range next {
			gap, turn := r.From.Distance(reaches[0].To), r.Heading(0).Distance(reaches[0].Heading(1))
			joined = joined || gap+turn < 1e-6
		}
		if !joined && next != nil && !broad(c.world, p) && !broad(c.world, p.Add(c.world.Flow(p))) {
			t.Errorf("the river breaks below %v", p)
		}
	}
}

func TestAStaircaseOfCellsBecomesASlope(t *testing.T) {
	var bends []*bend
	for i := range 20 {
		cell := world.Point{X: (i + 1) / 2, Y: i / 2}
		bends = append(bends, &bend{cell: cell, at: iso.Centre(image.Point(cell))})
		if i > 0 {
			bends[i-1].down, bends[i].main = bends[i], bends[i-1]
		}
	}
	smooth(bends[:len(bends)-1])
	for _, b := range bends[3:16] {
		r := Reach{From: b.main.at, Bend: b.at, To: b.down.at}
		if turn := 2 * math.Asin(r.Heading(0).Distance(r.Heading(1))/2); turn > math.Pi/4 {
			t.Errorf("at %v the river turns by %.0f°", b.cell, turn*180/math.Pi)
		}
	}
}

func TestAClassicLandHasNoRelief(t *testing.T) {
	if c := baked(t, world.Classic, 1); c.rivers.swatches != nil {
		t.Error("it would pay for the larger shader")
	}
}
