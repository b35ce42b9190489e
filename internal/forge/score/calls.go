package score

import (
	"math"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/synth"
)

// call makes an animal's cry, or any small sound, a little different each time.
type call func(t *take) synth.Wave

// whistle slides through some frequencies, with a second harmonic that is so strong.
func whistle(seconds, reedy float64, through ...float64) synth.Wave {
	phase := 0.
	return synth.Generate(seconds, func(s float64) float64 {
		i, f := math.Modf(s / seconds * float64(len(through)-1))
		from, to := through[int(i)], through[min(int(i)+1, len(through)-1)]
		phase += 2 * math.Pi * (from + (to-from)*geom.Smooth(0, 1, f)) / synth.Rate
		return math.Sin(phase) + reedy*(math.Sin(2*phase)+.6*math.Sin(3*phase))
	}).Fade(seconds*.25, seconds*.4)
}

// throb chops a wave so many times a second.
func throb(w synth.Wave, rate, depth float64) synth.Wave {
	return w.Shape(func(s float64) float64 { return 1 - depth*(.5+.5*math.Cos(2*math.Pi*rate*s)) })
}

// series plays n sounds, each followed by its own silence in seconds.
func series(n int, next func(i float64) (w synth.Wave, pause float64)) (all synth.Wave) {
	for i := range n {
		w, pause := next(float64(i))
		all = append(append(all, w...), make(synth.Wave, int(pause*synth.Rate))...)
	}
	return all
}

func skylark(t *take) synth.Wave {
	var motif synth.Wave
	return series(int(t.between(22, 40)), func(i float64) (synth.Wave, float64) {
		if math.Mod(i, 4) == 0 {
			motif = whistle(t.between(.04, .08), 0, t.between(2800, 4800), t.between(3000, 5200), t.between(2600, 4400))
		}
		return motif, .025
	}).Fade(.6, .7)
}

func blackbird(t *take) synth.Wave {
	return series(int(t.between(5, 9)), func(i float64) (synth.Wave, float64) {
		low := t.between(1500, 2300)
		if i > 4 { // the twitter that ends each phrase
			return throb(whistle(.1, 0, 2*low, 2.3*low, 1.8*low), 60, .8).Decay(.08), .02
		}
		return whistle(t.between(.1, .24), .03, low, low*t.between(.9, 1.35), low*t.between(.85, 1.2)), .04
	})
}

func tit(t *take) synth.Wave {
	high := t.between(4200, 4900)
	return series(2*int(t.between(3, 5)), func(i float64) (synth.Wave, float64) {
		f := high * (1 - .24*math.Mod(i, 2))
		return whistle(.1, 0, f*1.05, f, f), .05
	})
}

func cuckoo(*take) synth.Wave {
	return series(6, func(i float64) (synth.Wave, float64) {
		second := math.Mod(i, 2)
		f := 740 - 153*second // F♯ down to D
		return whistle(.16+.1*second, .04, .94*f, f, .98*f), .14 + .6*second
	})
}

func woodpecker(t *take) synth.Wave {
	return series(14, func(i float64) (synth.Wave, float64) {
		return synth.Block(760, 0, t.random)[:int((.06-.001*i)*synth.Rate)].Fade(.0005, .01), 0
	}).Decay(.5)
}

func bee(t *take) synth.Wave {
	f := t.between(190, 230)
	return whistle(2.6, .8, f, 1.06*f, f, 1.08*f, .92*f).Fade(1.2, 1.2)
}

// herdBell is worn by something that grazes.
func herdBell(t *take) synth.Wave {
	f := []float64{587, 784, 880}[t.random.Intn(3)]
	all := make(synth.Wave, 3*synth.Rate)
	for at := 0.; at < 1.2; at += t.between(.2, .6) {
		all[int(at*synth.Rate):].Add(synth.Bell(f, .1, t.random), t.between(.4, 1))
	}
	return all
}

func dove(*take) synth.Wave {
	return series(9, func(i float64) (synth.Wave, float64) {
		switch math.Mod(i, 3) {
		case 1:
			return throb(whistle(.42, .1, 560, 660, 600), 28, .5), .05
		case 2:
			return whistle(.12, .1, 560, 520), .45
		}
		return whistle(.12, .1, 560, 620), .07
	})
}

func grasshopper(t *take) synth.Wave {
	seconds := t.between(1, 2.4)
	return throb(synth.Noise(seconds, t.random).BandPass(t.between(5000, 6500), 6), t.between(11, 17), 1).Fade(.5, .2)
}

func gibbon(t *take) synth.Wave {
	f := t.between(520, 620)
	return series(7, func(i float64) (synth.Wave, float64) {
		return whistle(.55-.055*i, .08, f, f*1.15, f*(1.6+.05*i)), .3 - .035*i
	})
}

func piha(t *take) synth.Wave {
	f := t.between(1300, 1600)
	return series(3, func(i float64) (synth.Wave, float64) {
		if i < 2 {
			return whistle(.22, .05, f, f*(1.3+.5*i)).Decay(.2 + i), .16
		}
		return whistle(.4, .05, 1.7*f, 2.4*f, 1.5*f, f), 0
	})
}

func frog(t *take) synth.Wave {
	f, rate := t.between(260, 520), t.between(24, 42)
	return series(int(t.between(2, 6)), func(i float64) (synth.Wave, float64) {
		return throb(whistle(.17, 1.2, f, 1.14*f, 1.05*f), rate, 1), .13
	})
}

func peeper(t *take) synth.Wave {
	f := t.between(2300, 2800)
	return series(4, func(float64) (synth.Wave, float64) { return whistle(.11, 0, f, 1.12*f), .6 })
}

// droplet is a bubble of air, whose note rises as it nears the surface.
func droplet(t *take) synth.Wave {
	f := 420 * math.Exp2(t.between(0, 2.4))
	life := 14 / f
	return synth.Glide(6*life, func(s float64) float64 { return f * (1 + .12*s/life) }).Decay(life).Fade(.002, life)
}

func icicle(t *take) synth.Wave {
	return synth.Bell(pitchOf([]string{"G6", "A6", "B6", "D7", "E7"}[t.random.Intn(5)]).frequency(), .3, t.random)
}

func curlew(t *take) synth.Wave {
	f := t.between(1150, 1300)
	return series(12, func(i float64) (synth.Wave, float64) {
		if i < 3 {
			return whistle(.6-.1*i, .05, f, 1.05*f, 1.55*f), .18
		}
		return whistle(.1, .05, 1.2*f, 1.8*f, 1.6*f), .015
	}).Fade(.01, .8)
}

func cricket(t *take) synth.Wave {
	f, pause := t.between(3900, 4700), t.between(.28, .42)
	chirp := throb(whistle(.13, 0, f, f), 30, 1)
	return series(12, func(float64) (synth.Wave, float64) { return chirp, pause }).Fade(1, 1)
}

func owl(*take) synth.Wave {
	return series(3, func(i float64) (synth.Wave, float64) {
		if i == 1 {
			return whistle(.1, .04, 470, 490), .25
		}
		return throb(whistle(.6+.2*i, .04, 470, 520, 500, 450), 11, .2*i), 1.3
	})
}

func gull(t *take) synth.Wave {
	f := t.between(950, 1200)
	return series(int(t.between(2, 5)), func(i float64) (synth.Wave, float64) {
		return whistle(.36-.05*i, .5, f, 1.4*f, 1.2*f, .95*f), .12
	})
}
