package geom

import (
	"math"
	"math/rand"
)

// Hash gives a repeatable number in 0..1.
func Hash(x, y, z int) float64 {
	h := uint32(x)*374761393 + uint32(y)*668265263 + uint32(z)*2246822519 + 977
	h = (h ^ h>>15) * 2246822519
	h = (h ^ h>>13) * 3266489917
	return float64(h^h>>16) / (1 << 32)
}

// Noise is value noise in -1..1.
func Noise(x, y float64, seed int) float64 { return PeriodicNoise(x, y, 1<<20, 1<<20, seed) }

// PeriodicNoise repeats every periodX and periodY units.
func PeriodicNoise(x, y float64, periodX, periodY, seed int) float64 {
	i, j := int(math.Floor(x)), int(math.Floor(y))
	u, v := Smooth(0, 1, Fract(x)), Smooth(0, 1, Fract(y))
	at := func(i, j int) float64 { return Hash(Wrap(i, periodX), Wrap(j, periodY), seed) }
	top := at(i, j)*(1-u) + at(i+1, j)*u
	bottom := at(i, j+1)*(1-u) + at(i+1, j+1)*u
	return (top*(1-v)+bottom*v)*2 - 1
}

// Wrap is i modulo n, never negative.
func Wrap(i, n int) int { return (i%n + n) % n }

// Cells returns the distances to the two nearest points of a jittered grid.
func Cells(p Vec) (first, second float64) {
	first, second = 9, 9
	for n := range 27 {
		i, j, k := int(math.Floor(p.X))+n%3-1, int(math.Floor(p.Y))+n/3%3-1, int(math.Floor(p.Z))+n/9-1
		jitter := Vec{Hash(i, j, k), Hash(j, k, i+7), Hash(k, i, j+13)}.Mul(.7)
		if d := (Vec{float64(i), float64(j), float64(k)}).Add(jitter).Sub(p).Len(); d < first {
			first, second = d, first
		} else if d < second {
			second = d
		}
	}
	return first, second
}

// Random returns a stream that is the same on every run.
func Random(seed int) *rand.Rand { return rand.New(rand.NewSource(int64(seed)*7919 + 1)) }

// Between draws a number in lo..hi.
func Between(r *rand.Rand, lo, hi float64) float64 { return lo + (hi-lo)*r.Float64() }
