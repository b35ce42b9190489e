package ground

import (
	"image"
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

const fogWidth, fogHeight = 1024, 512

// puff is a ball of cloud; those lower on the screen are nearer.
type puff struct{ x, y, radius float64 }

// fog heaps puffs from the top of the picture down, each one lit from the upper left.
func fog() *paint.Layer {
	puffs := fogPuffs()
	l := paint.NewLayer(image.Rect(0, 0, fogWidth, fogHeight))
	return l.Fill(func(x, y float64) (geom.Vec, float64) {
		sum, total := geom.V(0, -.2, 0), 1. // gaps between puffs are in shade
		for _, p := range puffs {
			dy := wrapped(y-p.y, fogHeight) * 1.15
			if math.Abs(dy) >= p.radius {
				continue
			}
			dx := wrapped(x-p.x, fogWidth)
			if inside := p.radius*p.radius - dx*dx - dy*dy; inside > 0 {
				// A soft maximum of nearness melts neighbours together but keeps their upper edges.
				z := math.Sqrt(inside)
				weight := math.Exp((z*.75-dy*.55+p.radius*.12)/6) * geom.Smooth(0, p.radius*.7, z)
				sum, total = sum.Add(geom.V(dx, -dy, z).Mul(weight/p.radius)), total+weight
			}
		}
		light := geom.Smooth(-.35, 1, sum.Mul(1/total).Dot(geom.V(-.35, .75, .56)))
		return paint.Hex(0xcfdbf5).RGB().Mix(paint.Hex(0xfafcff).RGB(), light), 1
	})
}

// fogPuffs covers the picture with large puffs and rings each with smaller ones.
func fogPuffs() (puffs []puff) {
	const columns, rows = 6, 6
	r := geom.Random(4)
	for i := range columns * rows {
		x := (float64(i%columns) + .5*float64(i/columns) + geom.Between(r, -.25, .25)) * fogWidth / columns
		y := (float64(i/columns) + geom.Between(r, -.25, .25)) * fogHeight / rows
		size := geom.Between(r, 62, 92)
		puffs = append(puffs, puff{x, y, size})
		for j := range 7 {
			s, c := math.Sincos((float64(j)*51 + geom.Between(r, -20, 20)) * geom.Deg)
			puffs = append(puffs, puff{x + c*size*1.05, y - s*size*.62, size * geom.Between(r, .45, .72)})
		}
	}
	return puffs
}

// wrapped is the shortest form of an offset on a circle of the given length.
func wrapped(d, length float64) float64 { return d - length*math.Floor(d/length+.5) }
