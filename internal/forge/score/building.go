package score

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/synth"
)

// bubble slides from a share of a note's pitch to the note, too fast to be heard as a slide.
func (t *take) bubble(note string, from float64) {
	slide := synth.Glide(.16, func(s float64) float64 {
		return pitchOf(note).frequency() * (from + (1-from)*geom.Smooth(0, .045, s))
	})
	t.Place(slide.Decay(.04).Fade(.003, .04), 0, synth.Seat{Room: .12})
}

// place is a cork leaving a bottle, and a toy set down on a table.
func place(t *take) {
	t.bubble("G5", .35)
	t.perform(seated(synth.Drum, -9, 0, .1), 0, "G3")
	t.perform(seated(synth.Marimba, -13, .15, .2), .5, "D5")
}

// remove is the same pop, falling.
func remove(t *take) {
	t.bubble("D4", 2.4)
	t.perform(seated(synth.Shaker, -12, 0, .2), .2, "G5")
}

// draw is heard for each cell of a drag, so it is barely a note.
func draw(t *take) {
	tick := synth.Marimba(pitchOf("B5").frequency(), 0, t.random)
	t.Place(tick.LowPass(2200).Decay(.014).Fade(.002, .01), 0, synth.Seat{})
}

// heart beats twice, and glows.
func heart(t *take) {
	t.perform(seated(synth.Kalimba, 0, -.15, .3), 0, "B4:1.3 G5:5")
	t.perform(seated(synth.Bell, -7, .3, .5), 1.3, "D6:.9 B6:5")
	t.hold(seated(synth.Pad, -16, 0, .4), 1.3, 4, "G4 B4")
}
