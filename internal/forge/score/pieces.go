package score

import "zooroute/internal/forge/synth"

// parkWaltz is for the bandstand: a skipping tune, a wistful middle in E minor that walks home round the
// circle of fifths, and the tune again on the glockenspiel, with the accordion singing under it.
func parkWaltz() piece {
	const (
		tuneChords = "G G Am7 D7 D7 D7 G G G G7 C Am G/D D7 G G"
		tune       = `D5 B4:.5 C5:.5 D5 | G5:2 D5 | E5 C5:.5 D5:.5 E5 | A4:3 | C5 A4:.5 B4:.5 C5 | F#5:2 E5 |
			D5 E5:.5 D5:.5 C5 | B4:2 - | D5 B4:.5 C5:.5 D5 | G5:2 F5 | E5 C5:.5 E5:.5 G5 | A5:2 E5 |
			D5 G5 B4 | C5 E5 F#5 | G5:3 | -:3 |`
		twinkles = `-:9 | - F#6 A6 | -:9 | - G6 D6 | -:18 | - D6 B5 | G5 A5 B5 |`
		tenor    = `B4:3 | B4 A4 G4 | C5:3 | C5 B4 A4 | F#4:3 | A4:2 C5 | B4:3 | G4:2 A4 |
			B4:3 | B4:2 D5 | C5:3 | C5:3 | B4:3 | A4:2 C5 | B4:3 | G4 B4 C5 |`
		middleChords = "Em B7 Em Em Am D7 G G C Cm G/B E7 A7 A7 Dsus D7"
		middle       = `B4:2 E5 | D#5:2 F#5 | G5:1.5 F#5:.5 E5 | B4:2.5 -:.5 | C5:2 E5 | F#5:2 A5 | B5:1.5 A5:.5 G5 |
			D5:2.5 -:.5 | E5:2 G5 | G5:2 Eb5 | D5:2 B4 | G#4 B4 D5 | C#5:2 E5 | G5 F#5 E5 | D5:3 | A4 B4 C5 |`
	)
	accordion, bells := seated(synth.Accordion, -4, -.1, .25), seated(synth.Bell, -7, .3, .4)
	oom := seated(synth.Bass, -7, 0, .03).plays("0:1.4")
	pah := seated(synth.Guitar, -13, -.45, .2).plays("- 234 234").ringing(-.5)
	brush := []voice{seated(synth.Shaker, -18, .4, .15).plays("- G8 G8")}
	return piece{beat: .45, metre: 3, echo: 1.7, verses: []verse{
		{
			chords: tuneChords, figures: []voice{oom, pah},
			melodies: []voice{accordion.plays(tune).ringing(-.12), bells.louder(-9).plays(twinkles)},
		},
		{
			chords: middleChords, melodies: []voice{seated(synth.Flute, -7, .1, .35).plays(middle)},
			figures: []voice{
				oom, seated(synth.Harp, -14, .45, .3).plays("1:.5 2:.5 3:.5 4:.5 3:.5 2:.5"),
				accordion.louder(-15).plays("23:3"),
			},
		},
		{
			chords: tuneChords, figures: []voice{oom, pah}, drums: brush,
			melodies: []voice{
				bells.louder(-3).plays(tune).transposed(octave), seated(synth.Marimba, -4, .15, .25).plays(tune),
				accordion.louder(-7).plays(tenor),
			},
		},
	}}
}

// lullaby is for the night: a piano alone in E minor, joined by a cello, which falls asleep in G.
func lullaby() piece {
	const (
		opening = `B4:1.5 E5:.5 G5 F#5 | E5:3 -:.5 D5:.5 | B4:1.5 D5:.5 G5 B4 | A4:3 - |`
		waking  = opening + ` B4:1.5 E5:.5 G5 A5 | B5:2 G5 E5 | E5:1.5 C5:.5 B4 A4 | A4:3 - |`
		dream   = `- G5:.5 A5:.5 B5 G5 | F#5:2 D5:2 | - E5:.5 F#5:.5 G5 E5 | D5:2 B4:2 |
			- C5:.5 D5:.5 E5 G5 | A5:2 F#5 D5 | F#5:2 G5 E5 | C5:2 A4 - |`
		asleep = opening + ` E5:1.5 G5:.5 B5 G5 | D5:2 B4 G4 | A4 C5 B4 A4 | G4:4 |`
		cello  = `G3:2 B3:2 | B3:2 G3 A3 | B3:3 G3 | F#3:3 - | G3:2 E4:2 | D4:3 B3 | C4:2 A3:2 | B3:3 - |`
		stars  = `-:4 | -:3 B6 | -:4 | -:2.5 G6:.5 D6 | -:8 | -:4 | -:2 F#6 A6 |`
	)
	piano := seated(synth.Piano, 0, .1, .4)
	left := seated(synth.Piano, -11, -.25, .35).plays("0:.5 1:.5 2:.5 3:.5 4 3").ringing(1)
	haze := seated(synth.Pad, -27, .3, .6).plays("24:4")
	return piece{beat: .85, metre: 4, echo: 3.2, verses: []verse{
		{
			chords:   "Em7 Cmaj7 G D Em7 Cmaj7 Am7 Dsus,D",
			melodies: []voice{piano.plays(waking).ringing(.15)}, figures: []voice{left},
		},
		{
			chords: "Cmaj7 Bm Am7 G/B Cmaj7 D/C Bm,Em7 Am7,D7", figures: []voice{left, haze},
			melodies: []voice{piano.plays(dream).ringing(.15), seated(synth.Bell, -21, .55, .7).plays(stars)},
		},
		{
			chords: "Em7 Cmaj7 G D Cmaj7 G/B Am7,D7 G", figures: []voice{left, haze},
			melodies: []voice{piano.plays(asleep).ringing(.15), seated(synth.Cello, -16, -.4, .4).plays(cello)},
		},
	}}
}

// tropicalDance is for the hot lands: a call and its answer in D Mixolydian, in beats of three, three and
// two, and a long line that soars over them.
func tropicalDance() piece {
	const (
		callChords = "D C G D D C G,Am7 D"
		call       = `A4:.75 D5:.75 F#5:.5 A5 F#5:.5 E5:.5 | G5:.75 E5:.75 C5:.5 E5:2 |
			D5:.75 B4:.75 G4:.5 B4 D5:.5 E5:.5 | D5:1.5 A4:1.5 - | A4:.75 D5:.75 F#5:.5 A5 B5:.5 A5:.5 |
			G5:.75 E5:.75 G5:.5 E5 C5 | B4:.75 D5:.75 B4:.5 C5:.75 E5:.75 C5:.5 | D5:3 - |`
		thirds = `F#4:.75 A4:.75 D5:.5 F#5 D5:.5 A4:.5 | E5:.75 C5:.75 G4:.5 C5:2 |
			B4:.75 G4:.75 D4:.5 G4 B4 | A4:1.5 F#4:1.5 - | F#4:.75 A4:.75 D5:.5 F#5 G5:.5 F#5:.5 |
			E5:.75 C5:.75 E5:.5 C5 G4 | G4:.75 B4:.75 G4:.5 A4:.75 C5:.75 A4:.5 | F#4:3 - |`
		replies = `-:4 | -:2.5 G5:.5 E5:.5 G5:.5 | -:4 | -:2 F#5:.75 A5:.75 F#5:.5 | -:12 |
			-:1.5 A5:.5 F#5:.75 E5:.75 D5:.5 |`
		soaring = `B5:3 A5:.5 G5:.5 | G5:1.5 D5:1.5 E5 | F#5:1.5 A5:2.5 | -:4 |
			B5:3 A5:.5 G5:.5 | G5:1.5 B5:1.5 G5 | A5:1.5 E5:1.5 G5 | E5:1.5 C5:1.5 - |`
	)
	marimba, kalimba := seated(synth.Marimba, 0, -.1, .2), seated(synth.Kalimba, -8, .45, .3)
	flute := seated(synth.Flute, -7, .1, .35)
	bass := seated(synth.Bass, -8, 0, .03).plays("0:1.5 0:1.5 0").ringing(-.3)
	guitar := seated(synth.Guitar, -9, -.5, .15).plays("2:.75 4:.75 3:.5 2:.5 4:.75 3:.75")
	rolling := marimba.louder(-11).plays("1:.5 3:.5 4:.5 2:.5 3:.5 4:.5 2:.5 4:.5").transposed(octave)
	shaker := seated(synth.Shaker, -17, .4, .1).plays("-:.5 G8 G8 G8 G8:.25 D8:.25")
	drums := []voice{
		shaker, seated(synth.Drum, -10, -.15, .1).plays("D2:1.5 A2 A2:.5 D3:.5 A2:.5"),
		seated(synth.Block, -19, .3, .25).plays("A5:.75 A5:.75 A5 A5:.5 A5"),
	}
	return piece{beat: .56, metre: 4, echo: 1.5, verses: []verse{
		{chords: callChords, melodies: []voice{marimba.plays(call)}, figures: []voice{bass, guitar}, drums: drums[:1]},
		{
			chords: callChords, figures: []voice{bass, guitar}, drums: drums[:2],
			melodies: []voice{marimba.plays(call), marimba.louder(-6).plays(thirds), kalimba.plays(replies)},
		},
		{
			chords: "Em7 G D D Em7 G Am7 C", melodies: []voice{flute.plays(soaring)}, drums: drums[1:2],
			figures: []voice{bass, rolling, seated(synth.Pad, -23, .4, .5).plays("24:4")},
		},
		{
			chords: callChords, figures: []voice{bass, guitar}, drums: drums,
			melodies: []voice{
				flute.plays(call).ringing(-.15), marimba.louder(-3).plays(thirds), kalimba.plays(replies),
			},
		},
	}}
}

// uplandAir is for the moors, the fens and the snows: a slow air in A Dorian and six-eight, which the harp hands
// to a whistle and at last to the cello.
func uplandAir() piece {
	const (
		airChords = "Am G Am Em Am G C,D Am"
		air       = `A4:2 B4 C5:2 E5 | D5:2 B4 G4:3 | A4:2 B4 C5 D5 E5 | G5:2 E5 E5:2 - |
			A5:2 G5 E5:2 C5 | D5 E5 D5 B4:2 G4 | C5:2 E5 D5:1.5 C5:.5 B4 | A4:5 - |`
		turn = `E5:2 G5 G5:2 A5 | B5:2 A5 G5:2 D5 | F#5:2 G5 A5:2 F#5 | E5:5 - |
			E5:2 G5 C6:2 B5 | B5 A5 G5 D5:2 B4 | G5:2 E5 D5:2 B4 | A4:5 - |`
		skyline = `E5:6 | D5:3 B4:2 - | C5:3 E5:3 | B5:3 G5:2 - | A5:3 C6:3 | B5:3 G5:2 - | G5:3 F#5:3 | E5:5 - |`
	)
	whistle := seated(synth.Flute, -6, .1, .45)
	ripple := seated(synth.Harp, -11, -.4, .35).plays("0 1 2 3 4 2")
	drone := seated(synth.Cello, -21, .35, .4).plays("0:6")
	mist := seated(synth.Pad, -26, .5, .6).plays("23:6")
	return piece{beat: .35, metre: 6, echo: 3, verses: []verse{
		{chords: airChords, melodies: []voice{seated(synth.Harp, -1, .15, .4).plays(air)}, figures: []voice{ripple}},
		{chords: airChords, melodies: []voice{whistle.plays(air)}, figures: []voice{ripple, drone}},
		{
			chords: "C G D Am C G Em,G Am", melodies: []voice{whistle.plays(turn)},
			figures: []voice{ripple, drone, mist},
			drums:   []voice{seated(synth.Drum, -17, 0, .3).plays("A2:3 A2:2 E2")},
		},
		{
			chords: airChords, figures: []voice{ripple, mist},
			melodies: []voice{
				seated(synth.Cello, -8, -.1, .35).plays(air).transposed(-octave), whistle.louder(-8).plays(skyline),
			},
		},
	}}
}
