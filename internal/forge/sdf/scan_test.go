package sdf

import (
	"math"
	"reflect"
	"testing"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

// lollipop has a smooth surface, sharp stripes and a thin stick: all that a guess could spoil.
func lollipop(m Pen) {
	m.Ball(geom.V(0, .3, 0), .15, paint.Stripes(paint.White, paint.Red, geom.V(0, 9, 0), .5, 0))
	m.Limb(geom.V(0, 0, 0), geom.V(0, .3, 0), .006, .006, paint.Cocoa)
}

func TestSparseRenderLooksLikeTheFullOne(t *testing.T) {
	full, sparse := Render(lollipop, 2, Style{Ink: .7}).Body, Render(lollipop, 2, Style{Ink: .7, Sparse: true}).Body
	for i, want := range full.Pix {
		if got := sparse.Pix[i]; got.C.Sub(want.C).Len() > .3 || math.Abs(got.A-want.A) > .3 {
			t.Fatalf("pixel %d is %v, want about %v", i, got, want)
		}
	}
}

func TestThawedBodyIsTheOneWithoutSnow(t *testing.T) {
	summer, winter := Render(lollipop, 1, Style{Ink: .7}), Render(lollipop, 1, Style{Ink: .7, Snow: .5})
	if !reflect.DeepEqual(winter.Thawed, summer.Body) || reflect.DeepEqual(winter.Body, summer.Body) {
		t.Error("the snow should be on the body, and only there")
	}
}
