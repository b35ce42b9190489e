package zoo

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/town"
)

// livery is the colours that tell one zoo from another.
type livery struct{ block, mortar, roof, coping, board, flag paint.Hex }

// gate opens towards +Z, under the word ZOO.
func (l livery) gate(m sdf.Pen) {
	for _, x := range []float64{-.42, .42} {
		t := m.At(x, 0, 0)
		t.Box(v(0, .27, 0), v(.115, .27, .115), .025, paint.Patches(l.block, l.mortar, 11, .08))
		t.Drum(v(0, .53, 0), .22, .2, .01, .03, paint.Stripes(l.roof, l.roof.Mix(paint.Ink, .14), v(0, 16, 0), .3, 0))
		town.Flag(t.At(0, .7, 0), .23, l.flag)
		t.Glow().Ball(v(0, .33, .14), .04, paint.Cream)
	}
	sign := m.At(0, .56, .1)
	sign.Box(v(0, 0, 0), v(.35, .14, .025), .025, paint.Cream)
	sign.Box(v(0, 0, .01), v(.33, .12, .025), .02, l.board)
	text := sign.At(0, 0, .04).Glow()
	z := []geom.Vec{v(-.26, .065, 0), v(-.14, .065, 0), v(-.26, -.065, 0), v(-.14, -.065, 0)}
	for i := range 3 {
		text.Limb(z[i], z[i+1], .021, .021, paint.Hex(0xffe25a))
	}
	for _, x := range []float64{0, .2} {
		text.Shape(v(x, 0, 0), .1, paint.Hex(0xffe25a), func(p geom.Vec) float64 {
			return geom.Hypot(geom.Hypot(p.X-x, p.Y*.9)-.062, p.Z) - .021
		})
	}
}

// wall is half a cell long, centred on its foot, along X.
func (l livery) wall(m sdf.Pen) {
	m.Box(v(0, .05, 0), v(.25, .06, .035), .008, paint.Patches(l.block, l.mortar, 13, .08))
	m.Box(v(0, .115, 0), v(.25, .014, .048), .01, l.coping)
	for _, x := range []float64{-.25, .25} {
		m.Box(v(x, .08, 0), v(.048, .085, .048), .012, paint.Cream)
		m.Ball(v(x, .18, 0), .03, l.coping)
	}
}

// fence is half a cell long, centred on its foot, along X.
func fence(colour paint.Hex) sdf.Model {
	return func(m sdf.Pen) {
		for _, x := range []float64{-.25, 0, .25} {
			m.Box(v(x, .07, 0), v(.019, .08, .019), .012, colour)
		}
		for _, y := range []float64{.05, .11} {
			m.Box(v(0, y, 0), v(.25, .012, .009), .006, colour)
		}
	}
}
