package route

import (
	"slices"

	"zooroute/game/fleet"
	"zooroute/world"
)

// Scout looks for a way to a cell in or beyond the fog, taking all fog for open land. It
// reads nothing of an unexplored cell. Driving the explored part of that way lifts more
// fog, so scouting again and again leads to any cell that can be reached at all.
type Scout struct {
	world    *world.World
	from, to world.Point
	err      error // nil once a way is found

	cameBy []uint8  // for each cell, 1 + the index of the step that first led to it
	leads  [][]lead // by rank
	best   int      // no lead has a lower rank
}

// lead is the end of a way being tried.
type lead struct {
	x, y  int16
	steps int32
}

// NewScout returns a scout for w.
func NewScout(w *world.World) *Scout { return &Scout{world: w} }

// Begin starts a search that Advance carries out.
func (s *Scout) Begin(from, to world.Point) {
	s.err = world.ErrNoRoute
	if !s.world.Contains(from) || !s.world.Contains(to) {
		return
	}
	if s.cameBy == nil {
		s.cameBy = make([]uint8, s.world.Size()*s.world.Size())
	}
	clear(s.cameBy)
	for i := range s.leads {
		s.leads[i] = s.leads[i][:0]
	}
	s.from, s.to, s.err = from, to, world.ErrUnfinished
	s.reach(from, 0, 0)
}

// Advance examines at most budget cells, and returns how many it did.
func (s *Scout) Advance(budget int) (spent int) {
	area := s.world.OpenArea()
	for ; spent < budget && s.err == world.ErrUnfinished; spent++ {
		here, taken, ok := s.nextLead()
		switch {
		case !ok:
			s.err = world.ErrNoRoute
		case here == s.to:
			s.err = nil
		default:
			for i, step := range fleet.Steps() {
				p := here.Add(step)
				if area.Contains(p) && *s.cell(p) == 0 && (!s.world.Explored(p) || s.world.Drivable(p)) {
					s.reach(p, i, taken+1)
				}
			}
		}
	}
	return spent
}

// Result is the way as far as it is explored. Its errors are world.ErrUnfinished and world.ErrNoRoute.
func (s *Scout) Result() ([]world.Point, error) {
	if s.err != nil {
		return nil, s.err
	}
	way := []world.Point{s.to}
	for p := s.to; p != s.from; way = append(way, p) {
		p = p.Sub(fleet.Steps()[*s.cell(p)-1])
	}
	slices.Reverse(way)
	if i := slices.IndexFunc(way[1:], func(p world.Point) bool { return !s.world.Explored(p) }); i >= 0 {
		way = way[:i+1]
	}
	return way, nil
}

func (s *Scout) cell(p world.Point) *uint8 { return &s.cameBy[p.Y*s.world.Size()+p.X] }

func (s *Scout) reach(p world.Point, step, taken int) {
	*s.cell(p) = uint8(step + 1)
	// Overrating what is left keeps the search narrow, and the longer axis keeps it on the straight line.
	left := s.to.Sub(p)
	rank := taken + p.Distance(s.to) + max(left.X, -left.X, left.Y, -left.Y)
	for rank >= len(s.leads) {
		s.leads = append(s.leads, nil)
	}
	s.leads[rank] = append(s.leads[rank], lead{int16(p.X), int16(p.Y), int32(taken)})
	s.best = min(s.best, rank)
}

func (s *Scout) nextLead() (p world.Point, taken int, ok bool) {
	for ; s.best < len(s.leads); s.best++ {
		if leads := s.leads[s.best]; len(leads) > 0 {
			last := leads[len(leads)-1]
			s.leads[s.best] = leads[:len(leads)-1]
			return world.Point{X: int(last.x), Y: int(last.y)}, int(last.steps), true
		}
	}
	return p, 0, false
}
