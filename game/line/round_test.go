package line_test

import (
	"testing"

	"zooroute/game/fleet"
	"zooroute/game/line"
	"zooroute/world"
)

func TestAStopGoesWhereItLengthensTheRoundLeast(t *testing.T) {
	home, east, corner, south := world.Point{}, world.Point{X: 9}, world.Point{X: 9, Y: 9}, world.Point{Y: 9}
	out, back := fleet.By(world.Point{X: 4}), fleet.By(world.Point{Y: 4})
	two := line.To(east, south).WithVia(0, out).WithVia(1, fleet.By(home)).WithVia(2, back)

	three := two.With(corner, home)
	if want := line.To(east, corner, south).WithVia(0, out).WithVia(3, back); !three.Equal(want) {
		t.Errorf("with the corner: %v", three)
	}
	if got := three.Without(south); !got.Equal(line.To(east, corner).WithVia(0, out)) {
		t.Errorf("without the last stop: %v", got)
	}
	if shuttle := two.Without(south); shuttle.Via(1) != out || shuttle.HomeVia.Set {
		t.Errorf("a shuttle does not come back the way that it went: %v", shuttle)
	}
	if two.Via(1) != fleet.By(home) || len(two.Stops) != 2 {
		t.Errorf("the original has changed: %v", two)
	}
}
