package score

import "zooroute/internal/forge/synth"

// section is eight bars and the way they are played.
type section struct {
	chords          string
	lead            part
	melody, replies string
	picking         [8]int  // the voice that the guitar plucks on each quaver
	pad             float64 // in decibels
	drums, marimba  bool
}

// music starts with a kalimba and a guitar, and gathers players as it goes.
func music() synth.Stereo {
	const echo, tail = 2.2, 6
	kalimba, flute := seated(synth.Kalimba, -2.5, .1, .3), seated(synth.Flute, -6, -.08, .36)
	rocking, rising := [8]int{0, 2, 1, 3, 0, 2, 3, 1}, [8]int{0, 1, 2, 3, 2, 1, 3, 2}
	t := newTake(musicSeconds+tail, secondsPerBeat)
	t.slack = .016
	for i, s := range []section{
		{chords: questionChords, lead: kalimba, melody: question, picking: rocking, pad: -25},
		{
			chords: answerChords, lead: flute, melody: answer,
			replies: answerReplies, picking: rocking, pad: -24, drums: true,
		},
		{
			chords: bridgeChords, lead: flute, melody: bridge,
			replies: bridgeReplies, picking: rising, pad: -20, marimba: true,
		},
		{
			chords: homecomingChords, lead: flute, melody: homecoming,
			replies: descant, picking: rocking, pad: -22, drums: true, marimba: true,
		},
	} {
		s.play(t, float64(i*beatsPerSection))
	}
	return t.Mix(echo).Loop(musicSeconds, loopMargin)
}

func (s section) play(t *take, from float64) {
	for _, n := range phrase(s.melody) {
		const decibelsPerSemitone = .12 // a singer leans into the high notes
		t.play(s.lead.louder(decibelsPerSemitone*float64(n.pitch-pitchOf("D5"))), from, n)
	}
	t.perform(seated(synth.Kalimba, -11, .45, .45), from, s.replies)
	for _, c := range progression(beatsPerBar, s.chords) {
		s.accompany(t, from+c.at, c)
	}
	for bar := 0.; bar < beatsPerSection; bar += beatsPerBar {
		s.keepTime(t, from+bar)
	}
}

func (s section) accompany(t *take, from float64, c chord) {
	for quaver, voice := range s.picking[:int(2*c.length)] {
		at, accent := float64(quaver)/2, -2.5*float64(quaver%2)
		guitar := seated(synth.Guitar, -8+accent, -.55+.1*float64(voice), .2)
		t.play(guitar, from, note{c.voices[voice], at, min(1.5, c.length-at)})
	}
	for voice, p := range c.voices[1:] {
		t.play(seated(synth.Pad, s.pad, .7*float64(voice-1), .5), from, note{p, 0, c.length})
	}
	bass := seated(synth.Bass, -9, 0, .03)
	if s.drums && c.length == beatsPerBar {
		t.play(bass, from, note{c.bass, 0, 2.3})
		t.play(bass.louder(-3), from, note{c.bass, 2.5, 1.3})
	} else {
		t.play(bass, from, note{c.bass, 0, c.length - .1})
	}
	for at := 1.5; s.marimba && at < c.length; at += 1.5 {
		t.play(seated(synth.Marimba, -19, .55, .3), from, note{c.voices[1] + octave, at, .5}, note{c.voices[3], at, .5})
	}
}

// keepTime plays one bar of percussion.
func (s section) keepTime(t *take, from float64) {
	shaker := seated(synth.Shaker, -17, .35, .15)
	t.perform(shaker, from, "- G8 - G8")
	if s.drums {
		t.perform(shaker.louder(-4), from, "-:.5 D8 D8 D8 D8:.5")
		t.perform(seated(synth.Drum, -14, -.1, .1), from, "G2:1.5 D3 G2")
		t.perform(seated(synth.Block, -22, -.4, .35), from, "-:3 G5")
	}
}
