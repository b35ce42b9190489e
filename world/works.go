package world

import (
	"errors"
	"slices"
)

// The reasons that the ground refuses a span.
var (
	ErrNothingToCross = errors.New("there is nothing here for it to cross")
	ErrTooLong        = errors.New("the far side is too far")
	ErrNoBank         = errors.New("trucks cannot reach one of its ends")
	ErrCliff          = errors.New("a ferry cannot land at a cliff")
	ErrTaken          = errors.New("something is already there")
)

// Crosses reports whether p is the kind of ground that a crossing is made for, fog or no fog.
// A classic land has no peaks, so there a tunnel goes under any mountain.
func (w *World) Crosses(kind Crossing, p Point) bool {
	sea := w.Contains(p) && w.Biome(p) == Ocean
	switch kind {
	case Ford:
		return w.Barrier(p) == River
	case Bridge:
		return sea || w.Barrier(p) == River
	case Pass, Tunnel:
		return w.Barrier(p) == Peak || w.land == Classic && w.Biome(p) == Mountain
	}
	return sea && kind.Ferry()
}

// SpanAt returns the shortest span of a kind that the ground allows through p, or from p if
// that is a bank. It looks at no cell that access forbids, and stops at one with ErrOffMap,
// ErrOutsideRings or ErrUnexplored. Of several refusals it gives the nearest to a success.
func (w *World) SpanAt(kind Crossing, p Point, access Access) (Span, error) {
	s := survey{World: w, kind: kind}
	s.area, s.needed = w.limits(access)
	if err := w.hidden(p, s.area, s.needed); err != nil {
		return Span{}, err
	}
	best, refusal := Span{}, ErrNothingToCross
	for _, step := range directions() {
		switch span, err := s.across(p, step); {
		case err != nil && promise(err) > promise(refusal):
			refusal = err
		case err == nil && (best == Span{} || span.Length() < best.Length()):
			best = span
		}
	}
	if best == (Span{}) {
		return best, refusal
	}
	return best, nil
}

// promise ranks refusals by how much hope they leave.
func promise(refusal error) int {
	return slices.Index([]error{
		ErrNothingToCross, ErrOffMap, ErrTooLong, ErrNoBank, ErrCliff, ErrOutsideRings, ErrUnexplored, ErrTaken,
	}, refusal)
}

// survey looks for a span without seeing more than its access allows.
type survey struct {
	*World
	kind   Crossing
	area   Rect
	needed marks
}

func (s survey) across(p, step Point) (span Span, err error) {
	span = Span{s.kind, p, p}
	if s.Crosses(s.kind, p) {
		if span.From, err = s.farBank(p, p, Point{}.Sub(step)); err != nil {
			return span, err
		}
	} else if next := p.Add(step); s.hidden(next, s.area, s.needed) != nil {
		return span, ErrNothingToCross
	}
	if span.To, err = s.farBank(span.From, p, step); err != nil {
		return span, err
	}
	return span.ordered(), s.checkSpan(span)
}

// farBank walks on from p to the first cell that needs no crossing, within a span's length of start.
func (s survey) farBank(start, p, step Point) (Point, error) {
	if s.kind >= CrossingCount {
		return p, ErrNothingToCross
	}
	for p = p.Add(step); ; p = p.Add(step) {
		if err := s.hidden(p, s.area, s.needed); err != nil || !s.Crosses(s.kind, p) {
			return p, err
		}
		if p.Distance(start) > s.cfg.Crossings.Longest[s.kind] {
			return p, ErrTooLong
		}
	}
}

// checkSpan leaves out the length, so that a work outlives an edit of the figures.
func (w *World) checkSpan(s Span) error {
	if !w.Contains(s.From) || !w.Contains(s.To) {
		return ErrOffMap
	}
	if s.Area().Empty() {
		return ErrNothingToCross
	}
	for p := range s.Cells() {
		if !w.Crosses(s.Kind, p) {
			return ErrNothingToCross
		}
		if _, landmark := w.LandmarkAt(p); landmark || w.Crossing(p) != NoCrossing || w.owner[w.index(p)] != 0 {
			return ErrTaken
		}
	}
	for _, bank := range [...]Point{s.From, s.To} {
		if !w.Drivable(bank) || w.Crossing(bank) != NoCrossing {
			return ErrNoBank
		}
		if s.Kind.Ferry() && w.Cliff(bank) {
			return ErrCliff
		}
	}
	return nil
}

// Open opens a span to every truck for good, unless the ground refuses it. Fog and
// length are for [World.SpanAt] to judge.
func (w *World) Open(s Span) error {
	if err := w.checkSpan(s); err != nil {
		return err
	}
	w.spans = append(w.spans, s.ordered())
	for p := range s.Cells() {
		w.ground[w.index(p)].crossing = s.Kind
		w.log.record(p)
	}
	return nil
}
