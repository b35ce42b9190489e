package ground

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
)

// caustics is a net of bright lines: the borders between cells around jittered points.
func caustics() *paint.Layer {
	const n = 7
	return newTile(512, func(u, w float64) geom.Vec {
		x := u*n + .22*waves(u, w, 12, 12, 8)
		y := w*n + .22*waves(u, w, 12, 12, 9)
		first, second := 9., 9.
		for k := range 25 {
			i, j := int(math.Floor(x))+k%5-2, int(math.Floor(y))+k/5-2
			wi, wj := geom.Wrap(i, n), geom.Wrap(j, n)
			d := geom.Hypot(float64(i)+.1+.8*geom.Hash(wi, wj, 1)-x, float64(j)+.1+.8*geom.Hash(wi, wj, 2)-y)
			first, second = min(first, d), min(second, max(first, d))
		}
		light := math.Round(geom.Smooth(.11, .01, second-first)*(.8+.2*waves(u, w, 5, 5, 4))*24) / 24
		return geom.V(light, light, light)
	}).Layer
}
