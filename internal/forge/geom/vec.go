// Package geom holds the vectors, easing curves and repeatable noise that all art is made from.
package geom

import "math"

// Vec is a point, a direction or an sRGB colour in 0..1. Y is up.
type Vec struct{ X, Y, Z float64 }

// V builds a vector.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

func (a Vec) Add(b Vec) Vec            { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }
func (a Vec) Sub(b Vec) Vec            { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }
func (a Vec) Times(b Vec) Vec          { return Vec{a.X * b.X, a.Y * b.Y, a.Z * b.Z} }
func (a Vec) Mul(s float64) Vec        { return Vec{a.X * s, a.Y * s, a.Z * s} }
func (a Vec) Dot(b Vec) float64        { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }
func (a Vec) Len() float64             { return math.Sqrt(a.Dot(a)) }
func (a Vec) Unit() Vec                { return a.Mul(1 / (a.Len() + 1e-12)) }
func (a Vec) Mix(b Vec, t float64) Vec { return a.Add(b.Sub(a).Mul(t)) }

// OnSphere spreads n points evenly over the unit sphere, top first.
func OnSphere(i, n int) Vec {
	y := 1 - (float64(i)+.5)*2/float64(n)
	s, c := math.Sincos(float64(i) * 2.39996)
	return Vec{c * math.Sqrt(1-y*y), y, s * math.Sqrt(1-y*y)}
}
