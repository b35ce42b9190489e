package geom

import "math"

// Deg is one degree in radians.
const Deg = math.Pi / 180

// Pos is max(x, 0) without the cost of NaN handling.
func Pos(x float64) float64 { return (x + math.Abs(x)) / 2 }

// Clamp limits x to 0..1.
func Clamp(x float64) float64 {
	if x < 0 {
		return 0
	}
	if x > 1 {
		return 1
	}
	return x
}

// Hypot is math.Hypot without the cost of overflow handling.
func Hypot(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// Fract is the part of x above its floor.
func Fract(x float64) float64 { return x - math.Floor(x) }

// Smooth eases from 0 at a to 1 at b; a may exceed b.
func Smooth(a, b, x float64) float64 {
	t := Clamp((x - a) / (b - a))
	return t * t * (3 - 2*t)
}

// Smin is a minimum whose crease is rounded over the width k.
func Smin(a, b, k float64) float64 {
	if b < a {
		a, b = b, a
	}
	if b-a >= k {
		return a
	}
	h := k - (b - a)
	return a - h*h/(4*k)
}

// Smax is a maximum whose crease is rounded over the width k.
func Smax(a, b, k float64) float64 { return -Smin(-a, -b, k) }
