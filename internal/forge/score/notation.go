package score

import (
	"fmt"
	"math"
	"math/rand"
	"strconv"
	"strings"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/synth"
)

// pitch is a MIDI note number.
type pitch int

const octave pitch = 12

func (p pitch) frequency() float64 { return 440 * math.Exp2(float64(p-69)/12) }

// pitchOf reads a name such as "G4", "F#5" or "Eb3". Like the rest of the notation, it panics
// on a slip in this package's own constants.
func pitchOf(name string) pitch {
	step, number := strings.IndexByte("C D EF G A B", name[0]), name[len(name)-1]
	if step < 0 || number < '0' || number > '9' {
		panic(fmt.Sprintf("%q is not a note", name))
	}
	return pitch(step+strings.Count(name, "#")-strings.Count(name, "b")) + octave*pitch(number-'0'+1)
}

// note counts in beats.
type note struct {
	pitch      pitch
	at, length float64
}

// phrase reads notes such as "B4 D5:.5 -:2". A length follows the colon and is otherwise one
// beat, "-" is a rest, and "|" must fall on a bar line.
func phrase(text string) []note { return phraseIn(beatsPerBar, text) }

// phraseIn is phrase in bars of some beats.
func phraseIn(metre float64, text string) (notes []note) {
	for _, s := range steps(metre, text) {
		notes = append(notes, note{pitchOf(s.name), s.at, s.length})
	}
	return notes
}

// step is a word of a phrase that is not a rest.
type step struct {
	name       string
	at, length float64
}

func steps(metre float64, text string) (all []step) {
	at := 0.
	for word := range strings.FieldsSeq(text) {
		if word == "|" {
			if math.Mod(at, metre) != 0 {
				panic(fmt.Sprintf("a bar ends on beat %g of %q", at, text))
			}
			continue
		}
		name, beats, timed := strings.Cut(word, ":")
		length, err := strconv.ParseFloat(beats, 64)
		if !timed {
			length = 1
		} else if err != nil {
			panic(err)
		}
		if name != "-" {
			all = append(all, step{name, at, length})
		}
		at += length
	}
	return all
}

// part is an instrument in its place.
type part struct {
	instrument synth.Instrument
	seat       synth.Seat
}

// seated is a part at a level in decibels, a pan and a share of reverb.
func seated(instrument synth.Instrument, level, pan, room float64) part {
	return part{instrument, synth.Seat{Level: level, Pan: pan, Room: room}}
}

// louder is the same part, some decibels up.
func (p part) louder(decibels float64) part {
	p.seat.Level += decibels
	return p
}

// take is one performance being recorded.
type take struct {
	*synth.Desk
	random *rand.Rand
	beat   float64 // in seconds
	slack  float64 // how late a note may be, in seconds
}

func newTake(seconds, beat float64) *take {
	return &take{Desk: synth.NewDesk(seconds), random: geom.Random(1), beat: beat}
}

func (t *take) between(low, high float64) float64 { return geom.Between(t.random, low, high) }

// play performs notes from a beat on, no two with quite the same timing or force.
func (t *take) play(p part, from float64, notes ...note) {
	for _, n := range notes {
		wave := p.instrument(n.pitch.frequency(), n.length*t.beat, t.random)
		t.Place(wave, (from+n.at)*t.beat+t.between(0, t.slack), p.louder(t.between(-1, 1)).seat)
	}
}

// perform plays a phrase from a beat on.
func (t *take) perform(p part, from float64, text string) { t.play(p, from, phrase(text)...) }
