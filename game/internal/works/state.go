package works

import (
	"slices"

	"zooroute/game/internal/audit"
	"zooroute/game/park"
	"zooroute/game/work"
	"zooroute/world"
)

// List is the works of every zoo, oldest first. The finished ones stay, for what they are made of.
type List []work.Work

// Clone returns a copy that shares no memory.
func (l List) Clone() List { return slices.Clone(l) }

// Validate is their part in the audit of a snapshot.
func (l List) Validate(f audit.Field) {
	for i, w := range l {
		f := f.Index(i)
		f.ID(int64(w.ID))
		f.Site("zoo", w.Zoo, world.Zoo)
		audit.Among(f, "good", w.Good, park.Goods()...)
		f.Coins("price", w.Price)
		audit.Between(f, "hours", w.Hours, 1, audit.MaxAmount>>20)
		audit.Between(f, "worked", w.Worked, 0, w.Hours)
		f.Require(w.Yard == w.Span.From || w.Yard == w.Span.To, "yard", "%v is not one of the banks", w.Yard)
		if !f.Require(slices.Contains(work.Kinds(), w.Span.Kind), "span", "a %v cannot be built", w.Span.Kind) {
			continue
		}
		if w.Stage() == work.Finished {
			f.Require(slices.Contains(f.World.Spans(), w.Span), "span", "the map has no such crossing")
		} else if f.Require(fits(f.World, w.Span), "span", "the ground does not allow it") {
			f.Require(!l[:i].touches(w.Span), "span", "another work is in the way")
		}
	}
}

// fits leaves out the length, so that a work outlives an edit of the figures.
func fits(w *world.World, s world.Span) bool {
	ordered := s.From.X <= s.To.X && s.From.Y <= s.To.Y
	if !w.Drivable(s.From) || !w.Drivable(s.To) || !ordered || s.Area().Empty() {
		return false
	}
	for p := range s.Cells() {
		if !w.Crosses(s.Kind, p) || w.Crossing(p) != world.NoCrossing {
			return false
		}
	}
	return true
}

// touches reports whether a work under way has a cell or a bank in common with a span.
func (l List) touches(s world.Span) bool {
	return slices.ContainsFunc(l, func(w work.Work) bool { return w.Stage() != work.Finished && meet(w.Span, s) })
}

func meet(a, b world.Span) bool {
	return a.From.X <= b.To.X && b.From.X <= a.To.X && a.From.Y <= b.To.Y && b.From.Y <= a.To.Y
}
