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

// spread fills a field, given the effort of stepping on each cell, which is 0 where nobody can.
func (g *grounds) spread(effort *grid.Map[uint8], goals grid.Set) *field {
	f := new(field)
	for i := range f {
		f[i] = unreachable
	}
	// Efforts are small, so a ring of lists stands in for a heap.
	ring, waiting := &g.ring, 0
	for c := range goals.All() {
		*f.Of(c), ring[0], waiting = 0, append(ring[0], c), waiting+1
	}
	for now := 0; waiting > 0; now++ {
		due := &ring[now%len(ring)]
		for _, c := range *due {
			if int(f.Get(c)) < now {
				continue
			}
			then := now + int(effort.Get(c))
			for _, n := range c.Neighbours() {
				if effort.Get(n) != 0 && then < int(*f.Of(n)) {
					*f.Of(n), waiting = int16(then), waiting+1
					ring[then%len(ring)] = append(ring[then%len(ring)], n)
				}
			}
		}
		waiting, *due = waiting-len(*due), (*due)[:0]
	}
	return f
}
