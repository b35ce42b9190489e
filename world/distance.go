package world

import "slices"

// distances is a plane of straight-line distances in tenths of a cell, near enough.
type distances []int16

// farAway is more than any distance that matters.
const farAway = 10 * 3 * MaxSize

// unmeasured returns a plane with no source yet. A source is set to 0, or to more if it counts less.
func (g *generator) unmeasured() distances { return slices.Repeat(distances{farAway}, len(g.ground)) }

// measure fills in the distance from every cell to the nearest source.
func (g *generator) measure(d distances) distances {
	// One pass down and one up. The edge of the map is sea, and is left as it is.
	const straight, diagonal = 10, 14
	first, last := g.size+1, len(d)-g.size-2
	for _, pass := range [...]struct{ from, step int }{{first, 1}, {last, -1}} {
		for row := range g.size - 2 {
			i := pass.from + row*g.size*pass.step
			for range g.size - 2 {
				above := i - g.size*pass.step
				d[i] = min(d[i], min(d[i-pass.step], d[above])+straight, min(d[above-1], d[above+1])+diagonal)
				i += pass.step
			}
		}
		g.report()
	}
	return d
}

// toOcean measures to the nearest sea or lake.
func (g *generator) toOcean() distances {
	d := g.unmeasured()
	for i, c := range g.ground {
		if c.biome == Ocean {
			d[i] = 0
		}
	}
	return g.measure(d)
}
