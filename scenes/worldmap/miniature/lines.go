package miniature

import (
	"cmp"
	"math"
	"slices"

	"zooroute/game/park"
	"zooroute/ui/iso"
)

// run is some cells in a row, from the first to the one after the last.
type run struct {
	from, to park.Cell
	axis     int // 0 along X and 1 along Y, like the frames of a fence
}

// runs lists the longest rows and columns in which every cell passes a test. Across is the step to the next row.
func runs(passes func(c, across park.Cell) bool) (all []run) {
	const lines = park.Side + 1 // a fence may follow the far edge
	for axis, along := range [...]park.Cell{{X: 1}, {Y: 1}} {
		across := park.Cell{X: along.Y, Y: along.X}
		for i := range lines * lines {
			c := park.Cell{X: i % lines, Y: i / lines}
			if !passes(c, across) || passes(c.Sub(along), across) {
				continue
			}
			end := c
			for passes(end, across) {
				end = end.Add(along)
			}
			all = append(all, run{c, end, axis})
		}
	}
	return all
}

// addFences fences each straight stretch with a whole number of panels.
func (m *maker) addFences() {
	const panel = .5 // its length at size 1
	parts := func(c, across park.Cell) bool { return m.park.Tile(c).Pen != m.park.Tile(c.Sub(across)).Pen }
	for _, r := range runs(parts) {
		from, to := m.corner(r.from), m.corner(r.to)
		panels := math.Ceil(from.Distance(to) / (panel * min(.85*m.figure, 3.4*m.cell)))
		for i := range int(panels) {
			at := from.Towards(to, (float64(i)+.5)/panels)
			m.Low = append(m.Low, m.prop("zoo/fence", r.axis, at, from.Distance(to)/panels/panel))
		}
	}
}

// addWalks finds the stretches of path that are long enough to stroll on.
func (m *maker) addWalks() {
	const shortest = 3
	open := func(c, _ park.Cell) bool { return m.park.Tile(c).Surface.IsPath() && m.park.Tile(c).Piece == 0 }
	for _, r := range runs(open) {
		if r.from.Distance(r.to) >= shortest {
			last := r.to.Sub(park.Cell{X: 1 - r.axis, Y: r.axis})
			m.Walks = append(m.Walks, [2]iso.Ground{m.centre(r.from), m.centre(last)})
		}
	}
	length := func(walk [2]iso.Ground) float64 { return walk[0].Distance(walk[1]) }
	slices.SortStableFunc(m.Walks, func(a, b [2]iso.Ground) int { return cmp.Compare(length(b), length(a)) })
}
