package atlas

import (
	"zooroute/ui/iso"
	"zooroute/world"
)

// network is rivers or roads as a draughtsman would draw them: with a node for each sample that they pass
// through, and the grid's staircases smoothed away.
type network struct {
	nodes []node
	links [][2]int
}

type node struct {
	at     iso.Ground
	weight float64 // from 0 to 1: how great a river is, or whether a road is paved
}

// joiner builds a network.
type joiner struct {
	network
	plot
	bySample []int32 // 1 + the index of each one's node
	linked   map[[2]int]bool
}

func newJoiner(p plot) *joiner {
	return &joiner{plot: p, bySample: make([]int32, p.count()), linked: map[[2]int]bool{}}
}

func (j *joiner) node(p world.Point, weight float64) (int, bool) {
	sample, ok := j.index(p)
	if !ok {
		return 0, false
	}
	if j.bySample[sample] == 0 {
		j.nodes = append(j.nodes, node{at: centre(p)})
		j.bySample[sample] = int32(len(j.nodes))
	}
	i := int(j.bySample[sample] - 1)
	j.nodes[i].weight = max(j.nodes[i].weight, weight)
	return i, true
}

// join links the nodes of two cells, and returns them. They are equal if there is nothing to link.
func (j *joiner) join(p, q world.Point, weight float64) (from, to int) {
	from, hasFrom := j.node(p, weight)
	to, hasTo := j.node(q, weight)
	if !hasFrom || !hasTo {
		return 0, 0
	}
	if link := [2]int{min(from, to), max(from, to)}; from != to && !j.linked[link] {
		j.linked[link], j.links = true, append(j.links, link)
	}
	return from, to
}

// relaxed draws each node towards its neighbours. Ends stay where they are.
func (n network) relaxed(times int) network {
	type pull struct{ x, y, count float64 }
	pulls := make([]pull, len(n.nodes))
	for range times {
		clear(pulls)
		for _, link := range n.links {
			for end, i := range link {
				other := n.nodes[link[1-end]].at
				pulls[i] = pull{pulls[i].x + other.X, pulls[i].y + other.Y, pulls[i].count + 1}
			}
		}
		for i, p := range pulls {
			if p.count > 1 {
				n.nodes[i].at = n.nodes[i].at.Towards(iso.Ground{X: p.x / p.count, Y: p.y / p.count}, .5)
			}
		}
	}
	return n
}

func roadsOf(n *notes, p plot) network {
	j, w := newJoiner(p), n.world
	for _, cell := range n.roads {
		for _, next := range onwards(cell) {
			if !w.Explored(next) || w.Road(next) == world.NoRoad {
				continue
			}
			var paved float64
			if w.Road(cell) == world.PavedRoad && w.Road(next) == world.PavedRoad {
				paved = 1
			}
			j.join(cell, next, paved)
		}
	}
	return j.relaxed(3)
}

// riversOf swells each river as it runs, counting from as far up as it has been explored.
func riversOf(n *notes, p plot) network {
	const fullGrown = 36 // samples downstream
	j, w := newJoiner(p), n.world
	downstream := make([]int32, p.count()) // by node: 1 + the next one
	isRiver := func(cell world.Point) bool { return w.Explored(cell) && w.Barrier(cell) == world.River }
	for _, cell := range n.rivers {
		if _, ok := p.index(cell); !ok {
			continue
		}
		if next := cell.Add(w.Flow(cell)); w.Explored(next) {
			if from, to := j.join(cell, next, 0); from != to {
				downstream[from] = int32(to + 1)
			}
		}
		if p.step > 1 && (cell.X+1)%p.step != 0 && (cell.Y+1)%p.step != 0 {
			continue // the rest lies within its own sample
		}
		// Side by side, two streams are one wide river, or the fork of a delta.
		sides, corner := onwards(cell), cell.Add(world.Point{X: 1, Y: 1})
		for _, next := range sides {
			if isRiver(next) {
				j.join(cell, next, 0)
			}
		}
		if isRiver(sides[0]) && isRiver(sides[1]) && isRiver(corner) { // a cross leaves no hole between the four
			j.join(cell, corner, 1)
			j.join(sides[0], sides[1], 1)
		}
	}
	for source := range j.nodes {
		for run, at := 1., downstream[source]-1; at >= 0 && run <= fullGrown; run, at = run+1, downstream[at]-1 {
			j.nodes[at].weight = max(j.nodes[at].weight, run/fullGrown)
		}
	}
	return j.relaxed(3)
}

// onwards is the half of a cell's neighbours that meets each pair once.
func onwards(p world.Point) [2]world.Point {
	return [...]world.Point{{X: p.X + 1, Y: p.Y}, {X: p.X, Y: p.Y + 1}}
}
