package fleet

import (
	"slices"
	"testing"

	"zooroute/world"
	"zooroute/world/worldtest"
)

// detour is a drive over a mountain that a plain goes round.
func detour(t *testing.T) (*world.World, Drive) {
	w, err := world.Restore(worldtest.Draw(
		".^^^^^^^^^^.",
		"............",
	), worldtest.Config())
	if err != nil {
		t.Fatal(err)
	}
	d := Drive{Review: ReviewWhole}
	for x := 1; x < w.Size(); x++ {
		d.Ahead = append(d.Ahead, world.Point{X: x})
	}
	return w, d
}

func TestAReviewFindsTheCheaperRoute(t *testing.T) {
	w, d := detour(t)
	r := NewReviewer(w, 1000)
	r.Refill()
	if _, changed := r.Review(&d, world.Anywhere); !changed || d.Remaining(w) != 13_000 || d.Review != UpToDate {
		t.Errorf("the drive is %+v", d)
	}
}

func TestOverBudgetATruckKeepsItsRouteAndStaysDue(t *testing.T) {
	w, d := detour(t)
	old, r := slices.Clone(d.Ahead), NewReviewer(w, 5)
	r.Refill()
	_, changed := r.Review(&d, world.Anywhere)
	if changed || !r.Spent() || !slices.Equal(d.Ahead, old) || d.Review == UpToDate {
		t.Errorf("the drive is %+v", d)
	}
}

func TestEnteringACellTakesItsCost(t *testing.T) {
	w, d := detour(t)
	var entered []int
	for tick := 1; !d.Arrived(); tick++ {
		d.Advance(w, 100, func(world.Point) { entered = append(entered, tick) })
	}
	if mountain, plain := entered[1]-entered[0], entered[10]-entered[9]; mountain != 30 || plain != 10 {
		t.Errorf("a mountain took %d ticks and a plain %d", mountain, plain)
	}
}
