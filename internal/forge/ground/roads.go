package ground

import (
	"image"
	"math/rand"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

// roadSize covers one cell, seen from straight above.
const roadSize = 256

func roads() *paint.Layer {
	return sheet(3, dirt(), setts(0xbdb8bc, 8, 10, .24), setts(0xf0dfbe, 5, 6, .14))
}

func dirt() tile {
	t := newTile(roadSize, func(u, w float64) geom.Vec {
		return paint.Hex(0xdcab6c).RGB().Mul(1 + .025*waves(u, w, 6, 6, 1) + .02*waves(u, w, 18, 18, 2))
	})
	t.scatter(9, 1, func(at image.Point, r *rand.Rand) {
		t.mark(at, 5, geom.Disc(0, 0, geom.Between(r, 1.2, 3.2)),
			[]paint.Hex{paint.Cream, 0xb98450}[r.Intn(2)].RGB(), .55)
	})
	return t
}

// setts lays rounded stones in staggered rows; rows must be even for the pattern to repeat.
func setts(colour paint.Hex, columns, rows int, jointDepth float64) tile {
	w, h := roadSize/float64(columns), roadSize/float64(rows)
	block := geom.Rect(0, 0, w/2-1.4, h/2-1.4, 6)
	return newTile(roadSize, func(u, t float64) geom.Vec {
		y := t*float64(rows) + .5
		row := int(y) % rows
		x := u*float64(columns) + .5*float64(row%2) + .25
		d := block((geom.Fract(x)-.5)*w, (geom.Fract(y)-.5)*h)
		tint := geom.Hash(int(x)%columns, row, 3)
		face := colour.RGB().Mul(.96 + .08*tint + .025*geom.Smooth(-1, -6, d))
		return face.Mix(colour.RGB().Times(geom.V(1-jointDepth, 1-jointDepth*1.1, 1-jointDepth)),
			geom.Smooth(-.9, .9, d))
	})
}
