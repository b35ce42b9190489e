package score

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/skin"
	"zooroute/internal/forge/synth"
)

const ambienceSeconds = 24

// ambience records a place: a bed of wind or water, and the voices of what lives there.
func ambience(name string, level float64, place func(*take)) skin.File {
	return lean("ambience/"+name+"_loop", level, 48, func() synth.Stereo {
		const longestCall = 9
		t := newTake(ambienceSeconds+longestCall, 1)
		place(t)
		return t.Mix(1.3).Loop(ambienceSeconds, loopMargin)
	})
}

// swell is a level from 0 to 1 that comes round with the loop.
type swell func(seconds float64) float64

// gusts rise and fall so many times in a loop, by a share of the level.
func gusts(times int, depth float64, seed int) swell {
	return func(s float64) float64 {
		bump := geom.PeriodicNoise(s/ambienceSeconds*float64(times), 0, times, 1, seed)
		return 1 - depth*geom.Clamp(.5+.7*bump)
	}
}

// bed lays noise about a frequency on both sides, for the whole loop.
func (t *take) bed(level, frequency, q float64, strength swell) {
	const overlap = 1.
	for _, pan := range []float64{-.6, .6} {
		noise := synth.Noise(ambienceSeconds+overlap, t.random).BandPass(frequency, q).LowPass(2.5 * frequency)
		noise.Shape(func(s float64) float64 {
			// Where the ends overlap, the powers of two unrelated noises must add up to one.
			return strength(s+pan/3) * math.Sqrt(geom.Clamp(min(s, ambienceSeconds+overlap-s)/overlap))
		})
		// A narrow or a low band holds less of the noise.
		t.Place(noise, 0, synth.Seat{Level: level + 10*math.Log10(q*1000/frequency) + 10, Pan: pan})
	}
}

// calls spreads some over the loop. The farther ones are fainter, and have more echo.
func (t *take) calls(n int, level float64, voice call) {
	start := t.between(0, ambienceSeconds)
	for i := range n {
		at, far := start+(float64(i)+t.between(0, .7))*ambienceSeconds/float64(n), t.between(0, 1)
		seat := synth.Seat{Level: level - 8*far, Pan: t.between(-.8, .8), Room: .15 + .4*far}
		t.Place(voice(t), math.Mod(at, ambienceSeconds), seat)
	}
}

func meadows(t *take) {
	t.bed(-26, 600, .6, gusts(4, .6, 1))
	t.bed(-33, 3000, .7, gusts(4, .8, 1))
	t.calls(5, -14, skylark)
	t.calls(2, -19, tit)
	t.calls(1, -18, bee)
	t.calls(2, -19, herdBell)
}

func woods(t *take) {
	t.bed(-25, 2200, .6, gusts(5, .75, 2))
	t.bed(-21, 350, .7, gusts(3, .4, 3))
	t.calls(5, -11, blackbird)
	t.calls(3, -19, tit)
	t.calls(1, -14, cuckoo)
	t.calls(2, -10, woodpecker)
}

func grasslands(t *take) {
	t.bed(-18, 450, .7, gusts(3, .5, 4))
	t.bed(-25, 4000, .9, gusts(6, .85, 5))
	t.calls(7, -4, grasshopper)
	t.calls(2, -11, dove)
}

func jungle(t *take) {
	t.bed(-25, 4600, 14, gusts(3, .8, 6))
	t.bed(-28, 3100, 18, gusts(5, .8, 7))
	t.bed(-22, 500, .5, gusts(2, .2, 8))
	t.calls(2, -12, gibbon)
	t.calls(3, -12, piha)
	t.calls(2, -22, frog)
	t.calls(16, -17, droplet)
}

func fens(t *take) {
	t.bed(-24, 2600, .8, gusts(5, .8, 9))
	t.bed(-23, 300, .7, gusts(3, .4, 10))
	t.calls(15, -12, frog)
	t.calls(5, -21, peeper)
	t.calls(12, -12, droplet)
}

func dunes(t *take) {
	t.bed(-15, 240, 1.2, gusts(6, .8, 11))
	t.bed(-21, 5000, .8, gusts(5, .95, 12))
	t.bed(-17, 392, 16, gusts(4, 1, 13))
	t.calls(2, -19, herdBell)
}

func snows(t *take) {
	t.bed(-15, 700, .8, gusts(4, .7, 14))
	for i, note := range []string{"D5", "E5", "A5", "B5"} { // the wind sings in the music's key
		t.bed(-15-float64(i), pitchOf(note).frequency(), 22, gusts(5, 1, 15+i))
	}
	t.calls(9, -21, icicle)
}

func moors(t *take) {
	t.bed(-12, 380, .9, gusts(6, .75, 20))
	t.bed(-20, 1100, 2.5, gusts(6, .95, 20))
	t.calls(2, -11, curlew)
	t.calls(3, -15, herdBell)
}

func night(t *take) {
	t.bed(-23, 300, .6, gusts(2, .3, 21))
	t.calls(9, -16, cricket)
	t.calls(1, -11, owl)
}

func river(t *take) {
	t.bed(-18, 900, .5, gusts(40, .25, 22))
	t.bed(-26, 3200, .7, gusts(70, .4, 23))
	t.calls(70*ambienceSeconds, -17, droplet)
}

func surf(t *take) {
	const period = ambienceSeconds / 3
	breaker := func(delay, life float64) swell {
		return func(s float64) float64 {
			since := period * geom.Fract((s-delay)/period)
			return .1 + geom.Smooth(0, 1.5, since)*math.Exp(-since/life)*geom.Smooth(period, period-2, since)
		}
	}
	t.bed(-6, 220, .6, breaker(0, 2))
	t.bed(-7, 900, .5, breaker(.5, 2))
	t.bed(-16, 3600, .5, breaker(1.2, 3.2))
	t.calls(2, -20, gull)
}
