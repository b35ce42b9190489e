package ground

import (
	"image"
	"math/rand"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

// tile is a square texture whose opposite edges meet.
type tile struct {
	*paint.Layer
	size int
}

// newTile fills a texture from a function of u and v in 0..1.
func newTile(size int, colour func(u, v float64) geom.Vec) tile {
	l := paint.NewLayer(image.Rect(0, 0, size, size))
	l.Fill(func(x, y float64) (geom.Vec, float64) { return colour(x/float64(size), y/float64(size)), 1 })
	return tile{l, size}
}

// mark paints an outline, given in pixels around at and within reach of it, across the edges.
func (t tile) mark(at image.Point, reach int, o geom.Outline, c geom.Vec, opacity float64) {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			t.Over(geom.Wrap(at.X+x, t.size), geom.Wrap(at.Y+y, t.size),
				c, opacity*geom.Clamp(.5-o(float64(x), float64(y))))
		}
	}
}

// scatter visits one point in each square of an n by n grid: even, yet without visible rows.
func (t tile) scatter(n, seed int, visit func(at image.Point, r *rand.Rand)) {
	r, step := geom.Random(seed), float64(t.size)/float64(n)
	for i := range n * n {
		visit(image.Pt(int((float64(i%n)+r.Float64())*step), int((float64(i/n)+r.Float64())*step)), r)
	}
}

// waves is noise with so many features across and down the tile.
func waves(u, v float64, across, down, seed int) float64 {
	return geom.PeriodicNoise(u*float64(across), v*float64(down), across, down, seed)
}

// oval is a circle of radius r lying on the ground, as the camera sees it.
func oval(cx, cy, r float64) geom.Outline {
	return func(x, y float64) float64 { return (geom.Hypot(x-cx, 2*(y-cy)) - r) * .7 }
}

// sheet lays tiles out in rows.
func sheet(columns int, tiles ...tile) *paint.Layer {
	size := tiles[0].size
	l := paint.NewLayer(image.Rect(0, 0, size*columns, size*len(tiles)/columns))
	for i, t := range tiles {
		l.Draw(t.Layer, image.Pt(i%columns, i/columns).Mul(size))
	}
	return l
}
