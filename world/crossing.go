package world

import (
	"iter"
	"slices"
)

// Crossing is a way over water or through a range. It has a multiplier of its own, in
// place of the biome's.
type Crossing uint8

// The first three come with the land, and the others are built.
const (
	NoCrossing Crossing = iota
	Ford
	Pass
	PublicFerry
	Bridge
	Tunnel
	OwnFerry
)

// CrossingCount is the length of a table indexed by Crossing.
const CrossingCount = 7

func crossingNames() []string {
	return []string{"none", "ford", "pass", "public_ferry", "bridge", "tunnel", "own_ferry"}
}

// String returns the name used in data files and JSON.
func (c Crossing) String() string { return nameOf(c, crossingNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (c Crossing) MarshalText() ([]byte, error) { return marshalName(c, "crossing", crossingNames()) }

// UnmarshalText reads a name.
func (c *Crossing) UnmarshalText(text []byte) error {
	return parseName(c, text, "crossing", crossingNames())
}

// Built reports whether c is a work, which no land has at first.
func (c Crossing) Built() bool { return c >= Bridge }

// Ferry reports whether c is a boat. Its cells count traffic but never become a road.
func (c Crossing) Ferry() bool { return c == PublicFerry || c == OwnFerry }

// Span is one crossing: the cells in a straight line between two banks. The zero Span has none.
type Span struct {
	Kind Crossing `json:"kind"`
	From Point    `json:"from"` // in the spans that a World returns, the bank with the lower X or Y
	To   Point    `json:"to"`
}

// Step returns the move that leads from one cell of s to the next, towards To.
func (s Span) Step() Point {
	d := s.To.Sub(s.From)
	return Point{min(max(d.X, -1), 1), min(max(d.Y, -1), 1)}
}

// Length counts the cells between the banks.
func (s Span) Length() int { return max(s.From.Distance(s.To)-1, 0) }

// Area returns the cells between the banks. It is empty unless they are in line.
func (s Span) Area() Rect {
	if s.Length() == 0 || s.From.X != s.To.X && s.From.Y != s.To.Y {
		return Rect{}
	}
	return Around(s.From.Add(s.Step()), 0).union(Around(s.To.Sub(s.Step()), 0))
}

// Cells yields the cells between the banks, by rising X or Y.
func (s Span) Cells() iter.Seq[Point] { return s.Area().Cells() }

// ordered puts the lower bank first.
func (s Span) ordered() Span {
	if s.From.X+s.From.Y > s.To.X+s.To.Y {
		s.From, s.To = s.To, s.From
	}
	return s
}

// Crossing returns the crossing that p is part of. A bank is not.
func (w *World) Crossing(p Point) Crossing { return w.groundAt(p).crossing }

// Spans returns every crossing, found or not: the land's own, then the works in the order
// they were opened. The slice is the world's own: do not change it.
func (w *World) Spans() []Span { return slices.Clip(w.spans) }

// SpanOver returns the span that p is part of. It searches only where there is one.
func (w *World) SpanOver(p Point) (Span, bool) {
	if w.Crossing(p) == NoCrossing {
		return Span{}, false
	}
	return w.spans[slices.IndexFunc(w.spans, func(s Span) bool { return s.Area().Contains(p) })], true
}

// Hindered reports whether p is on a crossing whose multiplier is raised.
func (w *World) Hindered(p Point) bool { return w.groundAt(p).has(markHindered) }

// Hinder raises the multiplier of one of the world's spans by the configured factor, as a
// flood or a snowdrift would, or sets it back. The way is never closed. It reports whether
// that changed any cost.
func (w *World) Hinder(s Span, hindered bool) bool {
	if !slices.Contains(w.spans, s.ordered()) || w.Hindered(s.Area().Min) == hindered {
		return false
	}
	for p := range s.Cells() {
		w.ground[w.index(p)].marks ^= markHindered
		w.log.record(p)
	}
	return true
}
