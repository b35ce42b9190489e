package pcm

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
)

// resampler converts a stream to Rate by cubic interpolation: 4 taps, where
// the engine's has 17. The engine's would take a third of a browser's only thread
// for as long as music plays: see BenchmarkResample.
type resampler struct {
	source *bufio.Reader
	rate   int
	window [2][4]float32 // by channel; the output lies between the middle two
	phase  int           // how far past the second, in 1/Rate of a source frame
	ended  int           // silent frames shifted in since the source ended
}

func newResampler(source io.Reader, rate int) *resampler {
	// Three frames to shift in bring the first one to its place.
	return &resampler{source: bufio.NewReader(source), rate: rate, phase: 3 * Rate}
}

func (r *resampler) Read(p []byte) (n int, err error) {
	if len(p) < FrameSize {
		return 0, io.ErrShortBuffer
	}
	for ; n+FrameSize <= len(p); n += FrameSize {
		for ; r.phase >= Rate; r.phase -= Rate {
			if err := r.shift(); err != nil {
				return n, err
			}
		}
		t := float32(r.phase) / Rate
		for channel, w := range r.window {
			binary.LittleEndian.PutUint16(p[n+2*channel:], uint16(clip(catmullRom(w, t))))
		}
		r.phase += r.rate
	}
	return n, nil
}

// shift moves the window on by one frame, with silence after the last.
func (r *resampler) shift() error {
	frame, err := r.source.Peek(FrameSize)
	switch {
	case err == nil:
		_, _ = r.source.Discard(FrameSize) // just peeked, so it cannot fail
	case err == io.EOF && r.ended < 2:
		frame = make([]byte, FrameSize)
		r.ended++
	default:
		return err
	}
	for channel, w := range r.window {
		sample := int16(binary.LittleEndian.Uint16(frame[2*channel:]))
		r.window[channel] = [4]float32{w[1], w[2], w[3], float32(sample)}
	}
	return nil
}

func catmullRom(w [4]float32, t float32) float32 {
	return w[1] + t/2*(w[2]-w[0]+t*(2*w[0]-5*w[1]+4*w[2]-w[3]+t*(3*(w[1]-w[2])+w[3]-w[0])))
}

func clip(sample float32) int16 { return int16(min(max(sample, math.MinInt16), math.MaxInt16)) }
