package progression

import "math/bits"

// Level is an amount of experience placed on a curve.
type Level struct {
	Number     int // the highest level that starts at or below Experience
	Experience int64
	Floor      int64 // where this level starts
	Next       int64 // where the next one starts; 0 at the top
}

// Gained is the experience earned within this level. It keeps growing at the top.
func (l Level) Gained() int64 { return l.Experience - l.Floor }

// Span is the experience from this level's start to the next; 0 at the top.
func (l Level) Span() int64 {
	if l.Next == 0 {
		return 0
	}
	return l.Next - l.Floor
}

// Missing is the experience still needed for the next level; 0 at the top.
func (l Level) Missing() int64 {
	if l.Next == 0 {
		return 0
	}
	return l.Next - l.Experience
}

// Percent is the share of the span gained, rounded down; 100 at the top.
func (l Level) Percent() int {
	gained, span := max(l.Gained(), 0), l.Span()
	if gained >= span {
		return 100
	}
	high, low := bits.Mul64(uint64(gained), 100)
	percent, _ := bits.Div64(high, low, uint64(span))
	return int(percent)
}
