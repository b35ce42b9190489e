// Package synth makes sound from arithmetic: instruments, filters, a mixing desk and a room.
// Times are in seconds and frequencies in hertz.
package synth

import (
	"math"
	"math/rand"

	"zooroute/internal/forge/geom"
)

// Rate is the number of samples in a second.
const Rate = 44100

const turn = 2 * math.Pi

// Wave is one channel of sound, with full scale at ±1.
type Wave []float64

func samples(seconds float64) int { return int(math.Round(seconds * Rate)) }

// Gain converts decibels to a factor.
func Gain(decibels float64) float64 { return math.Pow(10, decibels/20) }

// Generate samples a function of time.
func Generate(seconds float64, at func(t float64) float64) Wave {
	w := make(Wave, samples(seconds))
	for i := range w {
		w[i] = at(float64(i) / Rate)
	}
	return w
}

// Noise is white noise.
func Noise(seconds float64, random *rand.Rand) Wave {
	return Generate(seconds, func(float64) float64 { return geom.Between(random, -1, 1) })
}

// Glide is a sine whose frequency changes with time.
func Glide(seconds float64, frequency func(t float64) float64) Wave {
	phase := 0.
	return Generate(seconds, func(t float64) float64 {
		phase += turn * frequency(t) / Rate
		return math.Sin(phase)
	})
}

// Shape multiplies w by an envelope, in place like every method that returns a Wave.
func (w Wave) Shape(envelope func(t float64) float64) Wave {
	for i := range w {
		w[i] *= envelope(float64(i) / Rate)
	}
	return w
}

// Fade eases both ends to silence.
func (w Wave) Fade(in, out float64) Wave {
	end := float64(len(w)) / Rate
	return w.Shape(func(t float64) float64 { return geom.Smooth(0, in, t) * geom.Smooth(end, end-out, t) })
}

// Decay makes w die away, by a factor e every life.
func (w Wave) Decay(life float64) Wave {
	return w.Shape(func(t float64) float64 { return math.Exp(-t / life) })
}

// Add mixes in as much of another wave as fits.
func (w Wave) Add(other Wave, gain float64) Wave {
	for i := range min(len(w), len(other)) {
		w[i] += other[i] * gain
	}
	return w
}

// LowPass keeps what is below a frequency.
func (w Wave) LowPass(frequency float64) Wave {
	return w.filter(frequency, math.Sqrt2, func(low, _, _ float64) float64 { return low })
}

// HighPass keeps what is above a frequency.
func (w Wave) HighPass(frequency float64) Wave {
	return w.filter(frequency, math.Sqrt2, func(_, _, high float64) float64 { return high })
}

// BandPass keeps what is around a frequency, more narrowly as q rises.
func (w Wave) BandPass(frequency, q float64) Wave {
	return w.filter(frequency, 1/q, func(_, band, _ float64) float64 { return band / q })
}

// filter is a two-pole state-variable filter, stable at any frequency.
func (w Wave) filter(frequency, damping float64, output func(low, band, high float64) float64) Wave {
	g := math.Tan(math.Pi * frequency / Rate)
	var first, second float64
	for i, x := range w {
		high := (x - (g+damping)*first - second) / (1 + g*(g+damping))
		band := g*high + first
		low := g*band + second
		first, second = g*high+band, g*band+low
		w[i] = output(low, band, high)
	}
	return w
}
