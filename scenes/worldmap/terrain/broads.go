package terrain

import (
	"image"
	"math"

	"zooroute/scenes/noise"
	"zooroute/scenes/view"
	"zooroute/ui/iso"
	"zooroute/world"
)

// A river wider than one cell has no single line to follow. Its banks are a contour of its
// blurred cells, and its current the mean of their flows.

// broad reports whether a river cell is part of a square of four.
func broad(w *view.Land, p world.Point) bool {
	river := func(dx, dy int) bool { return w.Barrier(p.Add(world.Point{X: dx, Y: dy})) == world.River }
	for _, d := range [...]world.Point{{X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
		if river(d.X, 0) && river(0, d.Y) && river(d.X, d.Y) {
			return true
		}
	}
	return false
}

// bell is the weight of a cell whose centre is some way off along one axis. Those of a row sum to 1.
func bell(off float64) float64 {
	const spread = .85
	return math.Exp(-off*off/(2*spread*spread)) / (spread * math.Sqrt(2*math.Pi))
}

// mainstream is the middle of the water around a cell, and one cell's movement with its current.
func mainstream(w *view.Land, p world.Point) (middle, heading iso.Ground) {
	var off iso.Ground
	total := 0.
	for q := range world.Around(p, 2).Cells() {
		if w.Barrier(q) == world.River {
			d, flow := q.Sub(p), w.Flow(q)
			weight := 1 / float64(2+d.X*d.X+d.Y*d.Y)
			off, total = off.Moved(weight*float64(d.X), weight*float64(d.Y)), total+weight
			heading = heading.Moved(weight*float64(flow.X), weight*float64(flow.Y))
		}
	}
	pace := max(math.Hypot(heading.X, heading.Y), 1e-9)
	middle = iso.Centre(image.Point(p)).Moved(off.X/total, off.Y/total)
	return middle, iso.Ground{X: heading.X / pace, Y: heading.Y / pace}
}

func broadReach(w *view.Land, p world.Point) Reach {
	const half = .6
	centre := iso.Centre(image.Point(p))
	_, heading := mainstream(w, p)
	from, to := centre.Moved(-half*heading.X, -half*heading.Y), centre.Moved(half*heading.X, half*heading.Y)
	return Reach{From: from, Bend: centre, To: to, Width: [2]float64{half, half}}
}

// flood draws the broad rivers' contour on the cells that it may touch.
func (c *cells) flood(broads []world.Point) {
	const reach, bank, cellsPerShare = 2, .53, 2.1
	var weights [2*reach + 1][swatchSide]float64
	for d := range weights {
		for i := range swatchSide {
			weights[d][i] = bell(float64(d-reach) + .5 - float64(i)/swatchSteps)
		}
	}
	done := map[world.Point]bool{}
	for _, river := range broads {
		for p := range world.Around(river, 1).Cells() {
			if done[p] || !c.world.Contains(p) {
				continue
			}
			done[p] = true
			var shares [swatchSide * swatchSide]float64
			for q := range world.Around(p, reach).Cells() {
				if c.world.Barrier(q) == world.River && broad(c.world, q) {
					for n := range shares {
						shares[n] += weights[q.X-p.X+reach][n%swatchSide] * weights[q.Y-p.Y+reach][n/swatchSide]
					}
				}
			}
			swatch := c.ownSwatch(p)
			for n, share := range shares {
				i, j := n%swatchSide, n/swatchSide
				x, y := float64(p.X)+float64(i)/swatchSteps, float64(p.Y)+float64(j)/swatchSteps
				share += .04 - .17*noise.Smooth(x*.55, y*.55, 25) // bays and points
				sample := swatch.at(stream, i, j)
				*sample = max(*sample, toByte(float32(farFromShape+(share-bank)*cellsPerShare)))
			}
		}
	}
}
