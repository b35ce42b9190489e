package crowd

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/rides"
	"zooroute/ui/iso"
)

// approach is how many points lead from the road to the gate, at each end of a tour.
const approach = 6

// tour is one of the survey's walks, on the ground, from the road and back to it.
type tour struct {
	park.Walk
	points []iso.Ground
	halts  []halt
	reach  int // the most cells that it gets from the gate
}

// halt is a stop of a tour.
type halt struct {
	*park.Stop
	point int
	views [4]view // a pen is watched from anywhere along it, which spreads the crowd
	use   *layout.Use
	ride  *rides.Ride // nil unless its piece is one that can be reached
}

// view is a point of a tour, and the cell that is faced from it.
type view struct {
	point  int
	toward park.Cell
}

// viewsOf are the places for the nth stop of a walk: its own, and those that follow beside the same pen.
func viewsOf(walk *park.Walk, n int, v park.View) (views [4]view) {
	stop, last := &walk.Stops[n], len(walk.Cells)-1
	if n+1 < len(walk.Stops) {
		last = walk.Stops[n+1].Step
	}
	for i := range views {
		views[i] = view{approach + stop.Step, stop.Toward}
		if step := stop.Step + i; stop.Act == park.Watch && stop.Piece == 0 && step <= last {
			for _, c := range walk.Cells[step].Neighbours() {
				if v.Tile(c).Pen == stop.Pen {
					views[i] = view{approach + step, c}
				}
			}
		}
	}
	return views
}

func toursOf(survey *park.Survey, v park.View, look *skin.Skin, atlas *iso.Atlas) (tours []tour) {
	uses, moving := map[park.PieceID]*layout.Use{0: {}}, map[park.PieceID]*rides.Ride{}
	for n, walk := range survey.Walks {
		if len(walk.Cells) == 0 {
			continue
		}
		t := tour{Walk: walk, points: make([]iso.Ground, 0, len(walk.Cells)+2*approach)}
		for i := approach - 1; i >= 0; i-- {
			t.points = append(t.points, outside(walk.Cells[0], i, n%2))
		}
		for _, c := range walk.Cells {
			t.points = append(t.points, layout.Centre(c))
			t.reach = max(t.reach, c.Distance(walk.Cells[0]))
		}
		for i := range approach {
			t.points = append(t.points, outside(walk.Cells[len(walk.Cells)-1], i, n/2%2))
		}
		t.halts = make([]halt, len(walk.Stops))
		for i := range walk.Stops {
			stop := &walk.Stops[i]
			if uses[stop.Piece] == nil {
				piece, _ := v.Piece(stop.Piece)
				uses[stop.Piece] = new(layout.UseOf(piece, atlas))
				moving[stop.Piece] = rides.Of(piece.Kind, look, atlas)
			}
			h := &t.halts[i]
			*h = halt{stop, approach + stop.Step, viewsOf(&walk, i, v), uses[stop.Piece], moving[stop.Piece]}
			if h.behindAPen(v, walk.Cells[stop.Step]) {
				h.use, h.ride = uses[0], nil
			}
		}
		tours = append(tours, t)
	}
	return tours
}

// behindAPen reports whether people would cut a pen's corner on the way from a cell to their seats.
func (h *halt) behindAPen(v park.View, from park.Cell) bool {
	for seat := 0; h.ride != nil && seat < h.ride.Seats(); seat++ {
		if penBetween(v, from, layout.CellAt(h.ride.Gate(h.use.Piece, seat))) {
			return true
		}
	}
	return h.use.Pose != "" && penBetween(v, from, layout.CellAt(h.use.At))
}

func penBetween(v park.View, from, to park.Cell) bool {
	for c := range park.Between(from, to).Cells() {
		if v.Tile(c).Pen != 0 {
			return true
		}
	}
	return false
}

// outside is some steps from a cell of the gate: across the apron, then one way or the other along the road.
func outside(gate park.Cell, steps, way int) iso.Ground {
	const apron = 2
	at := iso.Ground{X: layout.Centre(gate).X, Y: park.Side + .5 + float64(steps)}
	if steps < apron {
		at.X += (layout.Gate().X - at.X) * .3 // clear of the towers
		return at
	}
	return iso.Ground{X: at.X + float64((2*way-1)*(steps-apron)), Y: layout.RoadY - .15}
}

func (t *tour) end() float64 { return float64(len(t.points) - 1) }

// at is some way along the tour, counted in points. It rounds the corners.
func (t *tour) at(progress float64) iso.Ground {
	progress = min(max(progress, 0), t.end())
	i := int(math.Round(progress))
	corner, share := t.points[i], progress-float64(i)+.5
	in, out := t.points[max(i-1, 0)].Towards(corner, .5), corner.Towards(t.points[min(i+1, len(t.points)-1)], .5)
	return in.Towards(corner, share).Towards(corner.Towards(out, share), share)
}

// haltFrom is the index of the first halt that lies past some progress.
func (t *tour) haltFrom(progress float64) int {
	for i := range t.halts {
		if float64(t.halts[i].point) > progress {
			return i
		}
	}
	return len(t.halts)
}

// nearest is the point closest to a place and its distance. Among near equals it is the closest to some progress.
func (t *tour) nearest(to iso.Ground, progress float64) (point int, distance float64) {
	least := math.Inf(1)
	for i, at := range t.points {
		d := math.Abs(at.X-to.X) + math.Abs(at.Y-to.Y)
		if cost := d + .001*math.Abs(float64(i)-progress); cost < least {
			least, point, distance = cost, i, d
		}
	}
	return point, distance
}
