package synth

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"

	"zooroute/internal/forge/ffmpeg"
)

// Stereo is a left and a right wave of one length.
type Stereo [2]Wave

// Fade eases both ends to silence.
func (s Stereo) Fade(in, out float64) Stereo {
	return Stereo{s[0].Fade(in, out), s[1].Fade(in, out)}
}

// Delay puts some seconds of silence first.
func (s Stereo) Delay(seconds float64) Stereo {
	silence := make(Wave, samples(seconds))
	return Stereo{slices.Concat(silence, s[0]), slices.Concat(silence, s[1])}
}

// Loop wraps whatever sounds after some seconds round to the start. It then repeats a margin
// of each end beyond the other, because an MP3 is only faithful away from its ends.
func (s Stereo) Loop(seconds, margin float64) Stereo {
	const edge = .05
	n, m := samples(seconds), samples(margin)
	for side, w := range s {
		w = w[:n].Add(w[n:], 1)
		s[side] = slices.Concat(w[n-m:], w, w[:m])
	}
	return s.Fade(edge, edge)
}

// Level scales s so that its loudest moment has an RMS level, in decibels below full scale.
func (s Stereo) Level(decibels float64) Stereo {
	moment := samples(.1)
	power := func(i int) float64 { return (s[0][i]*s[0][i] + s[1][i]*s[1][i]) / float64(2*moment) }
	var sum, loudest float64
	for i := range s[0] {
		if sum += power(i); i >= moment {
			sum -= power(i - moment)
		}
		loudest = max(loudest, sum)
	}
	gain := Gain(decibels) / math.Sqrt(loudest)
	for _, w := range s {
		w.Shape(func(float64) float64 { return gain })
	}
	return s
}

// MP3 encodes s at some kilobits a second. It keeps the rate, so that the game need not resample.
func (s Stereo) MP3(kilobits int) ([]byte, error) {
	var raw []byte
	for i := range s[0] {
		for _, w := range s {
			raw = binary.LittleEndian.AppendUint32(raw, math.Float32bits(float32(w[i])))
		}
	}
	return ffmpeg.Encode(raw, fmt.Sprintf("-f f32le -ar %d -ac 2", Rate),
		fmt.Sprintf("-c:a libmp3lame -b:a %dk -ar %d -id3v2_version 0", kilobits, Rate), ".mp3")
}
