package stroll

import "zooroute/game/internal/grid"

// The effort of a step. People cut across a lawn where the path is two and a half times as long.
const (
	pathEffort    = 2
	retraceEffort = 3
	lawnEffort    = 5
	unreachable   = 1<<15 - 1
)

// field is the effort from every cell to the nearest of some goals.
type field = grid.Map[int16]

// everywhere has a field filled to its end.
const everywhere = -1

// spread fills a field, given the effort of stepping on each cell, which is 0 where nobody can. It may
// stop once it has passed the cell of an index.
func (g *grounds) spread(f *field, effort *grid.Map[uint8], goals grid.Set, until int) *field {
	*f = g.blank
	// Efforts are small, so a ring of lists stands in for a heap.
	ring, waiting := &g.ring, 0
	for i := range ring {
		ring[i] = ring[i][:0]
	}
	for c := range goals.All() {
		*f.Of(c), ring[0], waiting = 0, append(ring[0], int16(grid.Index(c))), waiting+1
	}
	for now := int16(0); waiting > 0 && (until == everywhere || now < f[until]); now++ {
		due := &ring[int(now)%len(ring)]
		for _, i := range *due {
			if f[i] < now {
				continue
			}
			then := now + int16(effort[i])
			later := &ring[int(then)%len(ring)]
			for _, n := range &g.next[i] {
				if then < f[n] {
					f[n], *later, waiting = then, append(*later, n), waiting+1
				}
			}
		}
		waiting, *due = waiting-len(*due), (*due)[:0]
	}
	return f
}

// link notes where one can step from each cell. A side that is closed leads back to the cell itself.
func (g *grounds) link() {
	for i := range g.next {
		g.blank[i] = unreachable
		for side, c := range grid.At(i).Neighbours() {
			g.next[i][side] = int16(i)
			if g.effort.Get(c) != 0 {
				g.next[i][side] = int16(grid.Index(c))
			}
		}
	}
}
