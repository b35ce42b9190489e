package synth

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"zooroute/internal/forge/geom"
)

// strength is how much of a frequency a wave holds.
func strength(w Wave, frequency float64) float64 {
	var sum complex128
	for i, x := range w {
		sum += cmplx.Rect(x, turn*frequency*float64(i)/Rate)
	}
	return cmplx.Abs(sum)
}

func TestInstrumentsAreInTune(t *testing.T) {
	const tolerance = 12. / 1200 // of an octave
	for name, play := range map[string]Instrument{
		"guitar": Guitar, "kalimba": Kalimba, "marimba": Marimba, "bell": Bell, "flute": Flute, "bass": Bass,
	} {
		for _, f := range []float64{146.83, 392, 987.77} {
			w := play(f, 1, geom.Random(1))
			on := strength(w, f)
			if on < strength(w, f*math.Exp2(tolerance)) || on < strength(w, f*math.Exp2(-tolerance)) {
				t.Errorf("the %s is out of tune at %g Hz", name, f)
			}
		}
	}
}

func TestLoopWrapsItsTailRound(t *testing.T) {
	d := NewDesk(2)
	d.Place(Kalimba(440, 1, nil), .9, Seat{})
	w := d.Mix(1).Loop(1, .25)[0]
	opening := w[samples(.25):samples(.4)]
	if slices.Max(opening) < .1 || !slices.Equal(opening, w[samples(1.25):samples(1.4)]) {
		t.Error("the last note does not ring on into the start, and into the margin after the end")
	}
}
