package build

import (
	"math"
	"slices"

	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// How far from the middle of a stroke's last cell the cursor must be to add another: straight
// on, and round a corner. The second is larger, so that an unsteady hand draws a straight line.
const straightOn, roundCorner = .5, .95

// stroke is a painted line, each cell next to the last. A finger may paint several before it confirms.
type stroke struct {
	earlier, line []park.Cell
}

// resumed is the stroke with a new line begun. It shares no memory that either could change.
func (s stroke) resumed(from park.Cell) stroke { return stroke{s.cells(), []park.Cell{from}} }

func (s stroke) cells() []park.Cell { return slices.Concat(s.earlier, s.line) }

func (s stroke) head() park.Cell { return s.line[len(s.line)-1] }

// heading is the line's last step, or zero.
func (s stroke) heading() park.Cell {
	if len(s.line) < 2 {
		return park.Cell{}
	}
	return s.head().Sub(s.line[len(s.line)-2])
}

// step adds a neighbour of the head. Going back the same way takes the last cell off.
func (s *stroke) step(to park.Cell) {
	switch {
	case !to.Inside():
	case s.head().Sub(to) == s.heading():
		s.line = s.line[:len(s.line)-1]
	default:
		s.line = append(slices.Clip(s.line), to)
	}
}

// follow draws the line on towards a point of the park, and reports whether it changed.
func (s *stroke) follow(to iso.Ground) (changed bool) {
	for {
		from, heading := layout.Centre(s.head()), s.heading()
		dx, dy := to.X-from.X, to.Y-from.Y
		beyondX, beyondY := math.Abs(dx)-slack(heading.Y), math.Abs(dy)-slack(heading.X)
		switch {
		case max(beyondX, beyondY) <= 0:
			return changed
		case beyondX >= beyondY:
			s.step(s.head().Add(park.Cell{X: int(math.Copysign(1, dx))}))
		default:
			s.step(s.head().Add(park.Cell{Y: int(math.Copysign(1, dy))}))
		}
		changed = true
	}
}

// slack is how far the cursor may stray along one axis, given the line's heading along the other.
func slack(across int) float64 {
	if across != 0 {
		return roundCorner
	}
	return straightOn
}
