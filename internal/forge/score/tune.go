package score

import "strings"

// The tune is 32 bars in G major: A, A′, B, A″.
const (
	beatsPerBar     = 4
	beatsPerSection = 8 * beatsPerBar
	secondsPerBeat  = 60. / 96
	musicSeconds    = 4 * beatsPerSection * secondsPerBeat
)

// A asks a question over a falling bass, and A′ answers it. B climbs in a sequence to the
// highest note and sighs through a borrowed C minor. A″ ornaments the answer.
const (
	question = `B4 D5:.5 E5:.5 D5:1.5 B4:.5 | A4:1.5 B4:.5 A4:1.5 -:.5 | G4 B4:.5 D5:.5 E5:1.5 D5:.5 | D5:3 - |
		E5 G5:.5 E5:.5 D5 C5 | D5:1.5 B4:.5 G4:1.5 -:.5 | A4 B4:.5 C5:.5 E5 C5:.5 B4:.5 | A4:3 - |`
	answer = `B4 D5:.5 E5:.5 D5:1.5 B4:.5 | A4:1.5 B4:.5 A4:1.5 -:.5 | G4 B4:.5 D5:.5 E5:1.5 G5:.5 | F#5 D5:2 - |
		E5 G5:.5 E5:.5 G5 E5 | D5:1.5 B4:.5 G4 B4 | C5 E5:.5 C5:.5 B4 A4 | G4:3 - |`
	bridge = `-:.5 E5:.5 E5:.5 F#5:.5 G5:2 | F#5:1.5 E5:.5 D5:2 | -:.5 D5:.5 D5:.5 E5:.5 F#5:2 | E5:1.5 D5:.5 B4:2 |
		-:.5 C5:.5 C5:.5 D5:.5 E5 G5 | B5:1.5 A5:.5 G5:1.5 -:.5 | E5 G5 Eb5:1.5 C5:.5 | D5:3 - |`
	homecoming = `B4 D5:.5 E5:.5 D5:1.5 B4:.5 | A4 B4:.5 D5:.5 A4:1.5 -:.5 | G4 B4:.5 D5:.5 E5:1.5 G5:.5 |
		F#5:.5 E5:.5 D5:2 - | E5 G5:.5 A5:.5 G5 E5 | D5:1.5 B4:.5 G4 B4 | C5 E5:.5 C5:.5 B4 A4 | G4:3 - |`
)

// The kalimba replies while the flute breathes, and at last sings a second voice above it.
const (
	answerReplies = `-:4 | -:2.5 D5:.5 F#5:.5 A5:.5 | -:4 | -:2.5 B5:.5 A5:.5 F#5:.5 | -:12 | -:2 B4:.5 D5:.5 G5 |`
	bridgeReplies = `-:4 | -:3 A5:.5 F#5:.5 | -:4 | -:3 G5:.5 E5:.5 | -:12 | -:2 A5:.5 F#5:.5 D5:.5 A4:.5 |`
	descant       = `G5:2 B5:2 | F#5:2.5 D5:.5 F#5:.5 A5:.5 | B5:2 G5:2 | A5:2.5 B5:.5 A5:.5 F#5:.5 |
		G5:2 C6:2 | B5:2 G5:2 | A5:2 F#5:2 | G5:4 |`
)

// The chords of each section: a bar a word, with a comma where it changes halfway.
const (
	questionChords   = "G D/F# Em7 Bm C G/B Am7 Dsus,D"
	answerChords     = "G D/F# Em7 Bm C G/B Am7,D7 G"
	bridgeChords     = "Cmaj7 D/C Bm Em7 Am7 G/B C,Cm Dsus,D"
	homecomingChords = "G D/F# Em7 Bm C G/B Am7,D7 G,Dsus"
)

// voicing gives a chord's bass, then four voices that move as little as they can.
func voicing(symbol string) string {
	return map[string]string{
		"G":     "G2 D3 G3 B3 D4",
		"G/B":   "B2 D3 G3 B3 D4",
		"Am7":   "A2 E3 G3 C4 E4",
		"Bm":    "B2 D3 F#3 B3 D4",
		"C":     "C3 E3 G3 C4 E4",
		"Cmaj7": "C3 E3 G3 B3 E4",
		"Cm":    "C3 Eb3 G3 C4 Eb4",
		"D":     "D2 D3 F#3 A3 D4",
		"D7":    "D2 D3 F#3 A3 C4",
		"Dsus":  "D2 D3 G3 A3 D4",
		"D/C":   "C3 F#3 A3 D4 F#4",
		"D/F#":  "F#2 D3 F#3 A3 D4",
		"Em":    "E2 E3 G3 B3 E4",
		"E7":    "E2 E3 G#3 B3 D4",
		"G7":    "G2 D3 F3 B3 D4",
		"G/D":   "D2 D3 G3 B3 D4",
		"Am":    "A2 E3 A3 C4 E4",
		"A7":    "A2 E3 G3 A3 C#4",
		"B7":    "B2 D#3 F#3 A3 B3",
		"Em7":   "E2 E3 G3 B3 D4",
	}[symbol]
}

// chord counts in beats.
type chord struct {
	bass       pitch
	voices     [4]pitch
	at, length float64
}

func progression(metre float64, text string) (chords []chord) {
	for bar, word := range strings.Fields(text) {
		symbols := strings.Split(word, ",")
		length := metre / float64(len(symbols))
		for i, symbol := range symbols {
			notes := phrase(voicing(symbol))
			c := chord{bass: notes[0].pitch, at: float64(bar)*metre + float64(i)*length, length: length}
			for voice := range c.voices {
				c.voices[voice] = notes[voice+1].pitch
			}
			chords = append(chords, c)
		}
	}
	return chords
}
