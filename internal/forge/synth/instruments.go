package synth

import (
	"math"
	"math/rand"

	"zooroute/internal/forge/geom"
)

// Instrument plays one note, held for some seconds. The wave lasts as long as the note rings.
type Instrument func(frequency, held float64, random *rand.Rand) Wave

// mode is one way in which a struck body vibrates.
type mode struct{ ratio, gain, life float64 }

func strike(frequency, attack float64, modes ...mode) Wave {
	const lives, highest = 6, 12000
	seconds := lives * modes[0].life
	w := make(Wave, samples(seconds))
	for _, m := range modes {
		if f := frequency * m.ratio; f < highest {
			w.Add(Generate(2*lives*m.life, func(t float64) float64 {
				return math.Sin(turn * f * t)
			}).Decay(m.life), m.gain)
		}
	}
	return w.Fade(attack, seconds/4)
}

// Kalimba is a plucked steel tine, which rings for a while even when the note is short.
func Kalimba(frequency, held float64, _ *rand.Rand) Wave {
	life := min(.2+held/3, .7)
	return strike(frequency, .003, mode{1, 1, life}, mode{2, .16, life / 2},
		mode{3, .05, life / 4}, mode{5.93, .14, .045}, mode{13.4, .025, .012})
}

// Marimba is a wooden bar under a soft mallet.
func Marimba(frequency, _ float64, _ *rand.Rand) Wave {
	life := 3.6 / math.Sqrt(frequency)
	return strike(frequency, .002, mode{1, 1, life}, mode{4, .26, life / 4}, mode{9.9, .05, life / 12})
}

// Bell is a small glockenspiel bar.
func Bell(frequency, held float64, _ *rand.Rand) Wave {
	life := min(.08+held/2, .5)
	return strike(frequency, .0015, mode{1, 1, life},
		mode{1.003, .25, life}, mode{2.76, .2, life / 3}, mode{5.4, .07, life / 7})
}

// Block is a knock on hollow wood.
func Block(frequency, _ float64, random *rand.Rand) Wave {
	tap := Noise(.02, random).BandPass(3*frequency, 1.5).Decay(.003).Fade(.0005, .005)
	return strike(frequency, .001, mode{1, 1, .016}, mode{2.4, .3, .007}, mode{4.1, .1, .004}).Add(tap, .6)
}

// Guitar is a nylon string: a Karplus-Strong delay line, tuned between samples by an all-pass.
func Guitar(frequency, held float64, random *rand.Rand) Wave {
	const release, life, pluckedAt = .25, 1.1, .21
	period := Rate/frequency - .5 // the averaging below delays by half a sample
	line := make(Wave, int(period-.2))
	fraction := period - float64(len(line))
	tuning, keep := (1-fraction)/(1+fraction), math.Exp(-1/(life*frequency))
	nail := Noise(1/frequency, random).LowPass(2500)
	for i := range line {
		x := float64(i) / float64(len(line))
		line[i] = 2*min(x/pluckedAt, (1-x)/(1-pluckedAt)) - 1 + .9*nail[i]
	}
	w := make(Wave, samples(held+release))
	var previous, in, out float64
	for i := range w {
		slot := &line[i%len(line)]
		w[i] = *slot
		average := keep * (w[i] + previous) / 2
		previous, in, out = w[i], average, tuning*(average-out)+in
		*slot = out
	}
	return w.HighPass(frequency*.7).LowPass(4200).Fade(.003, release)
}

// Flute is a breathy pipe that slides into its note, and whose vibrato grows as it is held.
func Flute(frequency, held float64, random *rand.Rand) Wave {
	const release = .11
	speed, phase := geom.Between(random, 4.7, 5.3), 0.
	tone := Generate(held+release, func(t float64) float64 {
		vibrato := math.Sin(turn*speed*t) * geom.Smooth(.18, .7, t)
		phase += turn * frequency * (1 + .0055*vibrato - .008*math.Exp(-t/.035)) / Rate
		overtones := .27*math.Sin(2*phase) + .12*math.Sin(3*phase) + .035*math.Sin(4*phase) + .012*math.Sin(5*phase)
		return (math.Sin(phase) + overtones*(1+.25*vibrato)) * (1 + .07*vibrato)
	})
	breath := Noise(held+release, random).BandPass(2*frequency, 2).LowPass(5000)
	breath.Shape(func(t float64) float64 { return 1 + 3*math.Exp(-t/.05) })
	swell := func(t float64) float64 { return .75 + .25*math.Sin(math.Pi*math.Pow(t/(held+release), .7)) }
	return tone.Add(breath, .13).Shape(swell).Fade(.06, release*1.4)
}

// Pad is three muffled, slightly detuned saws that swell and fade slowly.
func Pad(frequency, held float64, random *rand.Rand) Wave {
	const release = .8
	w := make(Wave, samples(held+release))
	for _, detune := range []float64{.9968, 1, 1.0035} {
		start := random.Float64()
		w.Add(Generate(held+release, func(t float64) float64 { return saw(start+frequency*detune*t, frequency) }), .5)
	}
	return w.LowPass(1100).Fade(.7, release*1.3)
}

// saw rounds off its drop, which would otherwise alias.
func saw(cycles, frequency float64) float64 {
	x, step := geom.Fract(cycles), frequency/Rate
	after, before := geom.Pos(1-x/step), geom.Pos(1-(1-x)/step)
	return 2*x - 1 + after*after - before*before
}

// Bass is a round plucked bass, with enough overtones to be heard on a phone.
func Bass(frequency, held float64, _ *rand.Rand) Wave {
	const release = .12
	return Generate(held+release, func(t float64) float64 {
		phase := turn * frequency * t
		return math.Sin(phase) + math.Exp(-t/.6)*(.5*math.Sin(2*phase)+.2*math.Sin(3*phase)+.06*math.Sin(4*phase))
	}).Decay(1.1).Fade(.012, release)
}

// Drum is a hand drum, whose skin slackens after the blow.
func Drum(frequency, _ float64, random *rand.Rand) Wave {
	const seconds = .4
	slap := Noise(seconds, random).BandPass(900, 1).Decay(.01)
	skin := Glide(seconds, func(t float64) float64 { return frequency * (1 + .4*math.Exp(-t/.018)) })
	return skin.Decay(.07).Add(slap, .7).Fade(.002, .1)
}

// Shaker is one stroke of seeds in a gourd.
func Shaker(frequency, _ float64, random *rand.Rand) Wave {
	return Noise(.13, random).BandPass(frequency, 1.6).HighPass(frequency/2).Decay(.03).Fade(.016, .04)
}
