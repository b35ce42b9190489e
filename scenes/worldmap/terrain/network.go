package terrain

import (
	"math/bits"

	"zooroute/world"
)

// Ways lists the steps out of a cell, in the order of a cell's links and of iso.Direction.
func Ways() [4]world.Point { return [...]world.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}} }

// Arms has a bit for each of the Ways by which a drawn road leaves a cell.
type Arms byte

// The arms of a straight road.
const (
	AlongX Arms = 0b0101
	AlongY Arms = 0b1010
)

// Has reports whether a road leaves by one of the Ways.
func (a Arms) Has(way int) bool { return a>>way&1 != 0 }

// Count is the number of arms.
func (a Arms) Count() int { return bits.OnesCount8(uint8(a)) }

// Arms is the roads and streets that leave a cell, as they are drawn.
func (c *cells) Arms(p world.Point) Arms {
	if !c.world.Contains(p) {
		return 0
	}
	return Arms(c.texel(markPlane, p)[linkChannel]) & (AlongX | AlongY)
}

// CountryRoad reports whether a cell is a road on firm ground, outside the sites.
func (c *cells) CountryRoad(p world.Point) bool {
	return c.Arms(p) != 0 && c.world.Crossing(p) == world.NoCrossing && c.town[p] == unpaved
}

// Follow visits the cells that the drawn roads lead to from a cell, nearest first, with the way
// to set out by and the distance. It stops after a number of cells.
func (c *cells) Follow(start world.Point, most int, visit func(p world.Point, way, distance int)) {
	type step struct {
		cell          world.Point
		way, distance int
	}
	queue, seen := []step{{cell: start}}, map[world.Point]bool{start: true}
	for i := 0; i < min(len(queue), most); i++ {
		from := queue[i]
		for way, d := range Ways() {
			next := step{from.cell.Add(d), from.way, from.distance + 1}
			if i == 0 {
				next.way = way
			}
			if c.Arms(from.cell).Has(way) && !seen[next.cell] {
				seen[next.cell], queue = true, append(queue, next)
				visit(next.cell, next.way, next.distance)
			}
		}
	}
}
