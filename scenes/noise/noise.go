// Package noise is the scenes' source of variety. It is a pure function of its arguments,
// so decoration needs no state and never touches the simulation's random stream.
package noise

import "math"

// Hash is a repeatable number from 0 up to 1.
func Hash(x, y, salt int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(salt)*0xc2b2ae3d
	h = (h ^ h>>16 + 0x27d4eb2f) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return float64(h^h>>16) / (1 << 32)
}

// Pick is a repeatable index below n.
func Pick(x, y, salt, n int) int { return int(Hash(x, y, salt) * float64(n)) }

// Smooth varies gently from 0 to 1, about once for each unit of x or y.
func Smooth(x, y float64, salt int) float64 { return Tiled(x, y, 1<<20, salt) }

// Tiled is Smooth that repeats with a period, which must be a power of two.
func Tiled(x, y float64, period, salt int) float64 {
	left, top := math.Floor(x), math.Floor(y)
	u, v := Step(0, 1, x-left), Step(0, 1, y-top)
	i, j, wrap := int(left), int(top), period-1
	upper := Lerp(Hash(i&wrap, j&wrap, salt), Hash((i+1)&wrap, j&wrap, salt), u)
	lower := Lerp(Hash(i&wrap, (j+1)&wrap, salt), Hash((i+1)&wrap, (j+1)&wrap, salt), u)
	return Lerp(upper, lower, v)
}

// Step eases from 0 at from to 1 at to. From may be the greater.
func Step(from, to, x float64) float64 {
	t := min(max((x-from)/(to-from), 0), 1)
	return t * t * (3 - 2*t)
}

// Lerp is the number a fraction t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Fract is the part of x above the whole number below it.
func Fract(x float64) float64 { return x - math.Floor(x) }
