package score

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/synth"
)

const rainSeconds = 12

// rain is a wash of far drops, under the patter of near ones on leaves and puddles.
func rain() synth.Stereo {
	const overlap, patters, drips = 1., 110 * rainSeconds, 4 * rainSeconds
	t := newTake(rainSeconds+overlap+1, 1)
	// Where the ends overlap, the powers of two unrelated noises must add up to one.
	crossfade := func(s float64) float64 {
		gust := 1 + .1*math.Sin(2*math.Pi*2*s/rainSeconds)
		return gust * math.Sqrt(geom.Clamp(min(s, rainSeconds+overlap-s)/overlap))
	}
	for _, pan := range []float64{-.8, .8} {
		hiss := synth.Noise(rainSeconds+overlap, t.random).BandPass(1700, .45).LowPass(7000)
		body := synth.Noise(rainSeconds+overlap, t.random).BandPass(350, .6)
		t.Place(hiss.Add(body, 1.2).Shape(crossfade), 0, synth.Seat{Level: -12, Pan: pan})
	}
	scatter := func(w synth.Wave, loudest float64) {
		t.Place(w, t.between(0, rainSeconds), synth.Seat{
			Level: loudest - t.between(0, 16), Pan: t.between(-.9, .9), Room: .2,
		})
	}
	for range patters {
		scatter(synth.Noise(.03, t.random).BandPass(t.between(1100, 5000), 3).Decay(.005).Fade(.0006, .01), 3)
	}
	for range drips {
		size := t.between(800, 1900)
		scatter(synth.Glide(.06, func(s float64) float64 { return size * (1 + 9*s) }).Decay(.012).Fade(.002, .02), -15)
	}
	return t.Mix(.5).Loop(rainSeconds, loopMargin)
}

// thunder is far enough away to roll rather than crack. Later peals have lost more treble.
func thunder(t *take) {
	const peals, span = 22, 2.3
	for i := range peals {
		far := float64(i) / peals
		peal := synth.Noise(1.8, t.random).LowPass(130 + 750*math.Exp(-5*far)).HighPass(45)
		peal.Decay(t.between(.15, .45)).Fade(t.between(.02, .09), .6)
		t.Place(peal, span*far*t.between(.75, 1), synth.Seat{
			Level: -5*far - t.between(0, 7), Pan: t.between(-.7, .7), Room: .4,
		})
	}
}
