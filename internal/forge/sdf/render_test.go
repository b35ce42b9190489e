package sdf

import (
	"math"
	"testing"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

func TestDirectionsFollowTheGrid(t *testing.T) {
	oneCellAhead := Model(func(m Pen) {
		m.Ball(geom.V(1, 0, 0), .05, paint.Red)
		m.Mark(geom.V(1, 0, 0))
	})
	for dir, want := range [][2]float64{{64, 32}, {-64, 32}, {-64, -32}, {64, -32}} {
		pic := Render(oneCellAhead.Posed(1, dir), 1, Style{})
		if got := pic.Marks[0]; math.Hypot(got[0]-want[0], got[1]-want[1]) > .01 {
			t.Errorf("direction %d is marked at %v, want %v", dir, got, want)
		}
		if pic.Body.Get(int(want[0]), int(want[1])-1).A < 1 {
			t.Errorf("direction %d is not drawn at %v", dir, want)
		}
	}
}

func TestSnowLiesOnlyOnTop(t *testing.T) {
	crate := func(m Pen) { m.Box(geom.V(0, .2, 0), geom.V(.2, .2, .2), .01, paint.Red) }
	body := Render(crate, 1, Style{Snow: .4}).Body
	if top, side := body.Get(0, -31).C, body.Get(-12, -8).C; top.Z < .8 || side.Z > .5 {
		t.Errorf("top is %v and side is %v; want white and red", top, side)
	}
}
