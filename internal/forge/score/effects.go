package score

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/synth"
)

// preEcho is room for the noise that MP3 puts before an attack, which would start with a click.
const preEcho = .012

// cue records an effect, whose beats are tenths of a second. Its notes come from the music's
// key, so it fits whenever it sounds.
func cue(seconds float64, play func(*take)) func() synth.Stereo {
	return func() synth.Stereo {
		t := newTake(seconds, .1)
		play(t)
		return t.Mix(min(seconds, 1.4)).Fade(.002, seconds/3).Delay(preEcho)
	}
}

// hover has no attack to speak of, because it is heard more than any other sound.
func hover(t *take) {
	tone := synth.Kalimba(pitchOf("D5").frequency(), 0, t.random)
	t.Place(tone.LowPass(1400).Decay(.035).Fade(.018, .01), 0, synth.Seat{})
}

func click(t *take) { t.perform(seated(synth.Block, 0, 0, 0), 0, "G5") }

// order sets off on a rising fourth.
func order(t *take) {
	t.perform(seated(synth.Marimba, 0, 0, .15), 0, "D5 G5")
	t.perform(seated(synth.Block, -10, -.2, .1), 0, "D4 G4")
}

// delivery quotes the first notes of the tune.
func delivery(t *take) {
	t.perform(seated(synth.Marimba, 0, .15, .25), 0, "B4:1.2 D5:.8 E5:.8 G5:4")
	t.perform(seated(synth.Guitar, -5, -.3, .2), 2.4, "G3:.2 D4:8")
	t.perform(seated(synth.Bell, -14, .4, .4), 2.8, "G6:4")
}

func coins(t *take) {
	t.perform(seated(synth.Bell, -7, -.3, .15), 0, "G6:.35 B6:.3 A6:.4 E7:.3")
	t.perform(seated(synth.Bell, 0, .2, .25), .7, "B5:.7 G6:2.5")
}

// toll is two coins in a tin: small, because it comes often.
func toll(t *take) {
	t.perform(seated(synth.Block, -6, -.1, .1), 0, "D5")
	t.perform(seated(synth.Bell, 0, .15, .2), .1, "A5:.6 D6:.8")
}

// discovery opens upwards and ends on the ninth, like a question.
func discovery(t *take) {
	t.perform(seated(synth.Kalimba, 0, -.25, .5), 0, "G4:.8 D5:.8 E5:.8 B5:.8")
	t.perform(seated(synth.Bell, -4, .3, .6), 3.2, "D6:1.2 A6:6")
	t.hold(seated(synth.Pad, -14, 0, .5), 0, 7, "G3 D4 B4")
}

func levelUp(t *take) {
	const call = "D5:1.1 G5:1.1 B5:1.1 A5:1.1 B5:1.1 D6:7"
	t.perform(seated(synth.Marimba, 0, -.2, .3), 0, call)
	t.perform(seated(synth.Flute, -5, .1, .4), 0, call)
	t.perform(seated(synth.Drum, -4, 0, .15), 0, "D3:3.3 D3:2.2 G2")
	t.hold(seated(synth.Guitar, -7, -.3, .3), 5.5, 10, "G2 D3 G3 B3 G4")
	t.perform(seated(synth.Bell, -12, .5, .6), 6.5, "G6:.8 B6:.8 D7:.8 G7:4")
}

func reward(t *take) {
	t.perform(seated(synth.Bell, -2, .25, .45), 0, "G5:.7 B5:.7 D6:.7 G6:1.4 E6:.7 G6:6")
	t.hold(seated(synth.Kalimba, -6, -.25, .35), 0, 6, "G4 D5")
	t.hold(seated(synth.Kalimba, -7, -.25, .35), 4.2, 8, "G4 B4 D5")
}

// build is three blows of a mallet, then the thing stands.
func build(t *take) {
	t.perform(seated(synth.Block, 0, -.15, .2), 0, "D4:1.3 D4:1.3 G4")
	t.perform(seated(synth.Drum, -8, 0, .1), 0, "D3:1.3 D3:1.3 G3")
	t.hold(seated(synth.Marimba, -7, .2, .3), 4, 3, "G4 B4 D5")
}

// refusal is a low falling third: a shake of the head, never a buzzer.
func refusal(t *take) { t.perform(seated(synth.Marimba, 0, 0, .1), 0, "G4:1.3 E4") }

// birth is a music box.
func birth(t *take) {
	t.perform(seated(synth.Bell, -2, .2, .5), 0, "D6:1.6 B5:1.6 D6:1.6 G6:7")
	t.perform(seated(synth.Kalimba, -4, -.25, .4), 0, "G4:3.2 D5:1.6 B4:7")
}

// pet is two contented chirps.
func pet(t *take) {
	for _, n := range phrase("D5:1.2 G5:1.8") {
		chirp := synth.Glide(n.length*t.beat, func(s float64) float64 {
			return n.pitch.frequency() * (.75 + .25*geom.Smooth(0, .06, s))
		})
		t.Place(chirp.Decay(.12).Fade(.02, .06), n.at*t.beat, synth.Seat{Room: .2})
	}
}

// hold strums notes and lets them all ring for some beats.
func (t *take) hold(p part, from, beats float64, text string) {
	const strum = .12
	for _, n := range phrase(text) {
		t.play(p, from, note{n.pitch, n.at * strum, beats})
	}
}
