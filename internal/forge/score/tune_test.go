package score

import "testing"

func TestMelodyFitsItsChords(t *testing.T) {
	for _, s := range []struct{ melody, chords string }{
		{question, questionChords}, {answer, answerChords}, {bridge, bridgeChords},
		{homecoming, homecomingChords}, {descant, homecomingChords},
	} {
		for _, c := range progression(s.chords) {
			for _, n := range phrase(s.melody) {
				if n.length < 1.5 || n.at < c.at || n.at >= c.at+c.length {
					continue
				}
				for _, voice := range c.voices {
					if (n.pitch-voice)%octave == 1 {
						t.Errorf("beat %g of %q holds a minor ninth", n.at, s.chords)
					}
				}
			}
		}
	}
}

func TestPitchesAreNamedAsUsual(t *testing.T) {
	for name, want := range map[string]pitch{"A4": 69, "C4": 60, "F#5": 78, "Eb3": 51, "B2": 47} {
		if got := pitchOf(name); got != want {
			t.Errorf("%s is %d, want %d", name, got, want)
		}
	}
}
