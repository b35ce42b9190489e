package score

import (
	"slices"
	"strings"

	"zooroute/internal/forge/synth"
)

// piece is music that loops.
type piece struct {
	beat   float64 // in seconds
	metre  float64 // beats in a bar
	echo   float64 // of the room, in seconds
	verses []verse
}

// verse is some bars of chords, and all that is played over them.
type verse struct {
	chords   string
	melodies []voice // phrases as long as the verse
	// figures are a bar long, and repeat. In place of a note they name tones of the chord: 0 is its bass, and 1
	// to 4 its voices, so that "0 234 234" is a waltz.
	figures []voice
	drums   []voice // phrases a bar long, which repeat
}

// voice is what one player reads.
type voice struct {
	part
	text  string
	shift pitch
	ring  float64 // beats added to each note; less than 0 detaches them
}

func (p part) plays(text string) voice { return voice{part: p, text: text} }

func (v voice) transposed(by pitch) voice {
	v.shift = by
	return v
}

func (v voice) ringing(beats float64) voice {
	v.ring = beats
	return v
}

func (p piece) beats(v verse) float64 { return p.metre * float64(len(strings.Fields(v.chords))) }

func (p piece) seconds() (total float64) {
	for _, v := range p.verses {
		total += p.beats(v) * p.beat
	}
	return total
}

func (p piece) record() synth.Stereo {
	const tail = 8
	t, from := newTake(p.seconds()+tail, p.beat), 0.
	t.slack = .014
	for _, v := range p.verses {
		for _, m := range v.melodies {
			for _, n := range phraseIn(p.metre, m.text) {
				p.sound(t, m, from, n)
			}
		}
		chords := progression(p.metre, v.chords)
		for bar := 0.; bar < p.beats(v); bar += p.metre {
			for _, f := range v.figures {
				for _, n := range p.realise(f.text, bar, chords) {
					p.sound(t, f, from, n)
				}
			}
			for _, d := range v.drums {
				t.perform(d.part, from+bar, d.text)
			}
		}
		from += p.beats(v)
	}
	return t.Mix(p.echo).Loop(p.seconds(), loopMargin)
}

// sound plays a note, leaning on the first beat of the bar.
func (p piece) sound(t *take, v voice, from float64, n note) {
	const offBeat = -1.5 // decibels
	if bars := n.at / p.metre; bars != float64(int(bars)) {
		v.part = v.louder(offBeat)
	}
	t.play(v.part, from, note{n.pitch + v.shift, n.at, n.length + v.ring})
}

// realise turns one bar of a figure into notes. A note held across a change of chord changes with it.
func (p piece) realise(figure string, bar float64, chords []chord) (notes []note) {
	for _, s := range steps(p.metre, figure) {
		for _, c := range chords {
			from, to := max(bar+s.at, c.at), min(bar+s.at+s.length, c.at+c.length)
			if from >= to || from > bar+s.at && to-from < c.length {
				continue
			}
			tones := slices.Concat([]pitch{c.bass}, c.voices[:])
			for _, digit := range s.name {
				notes = append(notes, note{tones[digit-'0'], from, to - from})
			}
		}
	}
	return notes
}
