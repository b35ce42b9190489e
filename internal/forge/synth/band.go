package synth

import (
	"math"
	"math/rand"

	"zooroute/internal/forge/geom"
)

// Piano is an upright played through felt. Its strings are stiff, so their overtones run sharp, and each
// note has two, which beat slowly.
func Piano(frequency, held float64, _ *rand.Rand) Wave {
	const damper, stiffness, overtones = .5, .0002, 7
	life := 24 / math.Sqrt(frequency)
	modes := []mode{{1.0009, .35, life}}
	for n := 1.; n <= overtones; n++ {
		felt := math.Exp(-n * frequency / 2600)
		modes = append(modes, mode{n * (1 + stiffness*(n*n-1)), felt / math.Pow(n, 1.1), life / math.Pow(n, .75)})
	}
	w := strike(frequency, .005, modes...)
	return w[:min(len(w), samples(held+damper))].Fade(.001, damper)
}

// Harp is a gut string plucked near its middle and left to ring.
func Harp(frequency, _ float64, _ *rand.Rand) Wave {
	life := min(12/math.Sqrt(frequency), .8)
	return strike(frequency, .003, mode{1, 1, life}, mode{2, .38, life / 1.7}, mode{3, .24, life / 3},
		mode{4, .07, life / 5}, mode{5, .06, life / 7}, mode{7, .02, life / 12})
}

// Accordion is two soft reeds, tuned a little apart.
func Accordion(frequency, held float64, random *rand.Rand) Wave {
	const release, width = .09, .36
	w := make(Wave, samples(held+release))
	for i, detune := range []float64{1, 1.004} {
		start := random.Float64()
		w.Add(Generate(held+release, func(t float64) float64 {
			cycles := start + frequency*detune*t
			return saw(cycles, frequency) - saw(cycles+width, frequency)
		}), .55/float64(1+i))
	}
	return w.LowPass(2100).Fade(.04, release*1.6)
}

// Cello is a bowed string, coloured by the resonances of its body.
func Cello(frequency, held float64, random *rand.Rand) Wave {
	const release = .22
	speed, cycles := geom.Between(random, 5, 5.6), 0.
	w := Generate(held+release, func(t float64) float64 {
		cycles += frequency * (1 + .005*math.Sin(turn*speed*t)*geom.Smooth(.12, .6, t)) / Rate
		return saw(cycles, frequency)
	})
	body := append(Wave{}, w...).BandPass(420, 2)
	return w.LowPass(1500).Add(body, .8).Fade(.13, release*1.3)
}
