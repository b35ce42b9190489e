package synth

import (
	"math"

	"zooroute/internal/forge/geom"
)

// Seat is where a sound sits in the mix.
type Seat struct {
	Level float64 // in decibels
	Pan   float64 // from -1, left, to 1
	Room  float64 // the share sent to the reverb
}

// Desk gathers sounds in time and space.
type Desk struct {
	dry  Stereo
	sent Wave
}

// NewDesk returns a silent desk that drops whatever sounds after some seconds.
func NewDesk(seconds float64) *Desk {
	n := samples(seconds)
	return &Desk{Stereo{make(Wave, n), make(Wave, n)}, make(Wave, n)}
}

// Place adds a wave that starts at a time.
func (d *Desk) Place(w Wave, at float64, seat Seat) {
	start, gain := min(samples(at), len(d.sent)), Gain(seat.Level)
	right, left := math.Sincos((seat.Pan + 1) * math.Pi / 4)
	d.dry[0][start:].Add(w, gain*left)
	d.dry[1][start:].Add(w, gain*right)
	d.sent[start:].Add(w, gain*seat.Room)
}

// Mix adds a room whose echo falls by 60 dB in some seconds, and removes what is too low to
// hear. It uses the desk up.
func (d *Desk) Mix(echo float64) Stereo {
	const lowestHeard = 30
	wet := reverberate(d.sent.HighPass(180).LowPass(6500), echo)
	for side, w := range d.dry {
		w.Add(wet[side], 1).HighPass(lowestHeard)
	}
	return d.dry
}

// reverberate is a feedback delay network: eight lines of unrelated lengths feed each other.
func reverberate(in Wave, echo float64) (out Stereo) {
	const brightness = .62
	for _, delay := range []int{241, 353, 557} {
		diffuse(in, delay)
	}
	lengths := [...]int{1237, 1523, 1789, 2087, 2411, 2753, 3167, 3593}
	var lines [len(lengths)]Wave
	var keep, heard [len(lengths)]float64
	for n, length := range lengths {
		lines[n], keep[n] = make(Wave, length), Gain(-60*float64(length)/Rate/echo)
	}
	out = Stereo{make(Wave, len(in)), make(Wave, len(in))}
	for i, x := range in {
		sum := 0.
		for n, line := range lines {
			heard[n] += brightness * (line[i%len(line)]*keep[n] - heard[n])
			sum += heard[n]
			out[n%2][i] += heard[n] * (.4 - .8*float64(n/2%2))
		}
		for n, line := range lines { // a Householder reflection, which loses no energy
			line[i%len(line)] = x + heard[geom.Wrap(n+3, len(lines))] - 2*sum/float64(len(lines))
		}
	}
	return out
}

// diffuse smears attacks with an all-pass, so that they do not come back as separate echoes.
func diffuse(w Wave, delay int) {
	const feedback = .6
	line := make(Wave, delay)
	for i, x := range w {
		w[i] = line[i%delay] - feedback*x
		line[i%delay] = x + feedback*w[i]
	}
}
