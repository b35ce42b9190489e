package pcm

import (
	"bytes"
	"io"
	"testing"

	"github.com/hajimehoshi/ebiten/v2/audio"
)

// BenchmarkResample converts one second of 48 kHz sound, beside the engine's resampler.
func BenchmarkResample(b *testing.B) {
	const rate = 48000
	second := make([]byte, rate*FrameSize)
	for i := range second {
		second[i] = byte(i * i)
	}
	run := func(name string, convert func(io.Reader) io.Reader) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				n, err := io.Copy(io.Discard, convert(bytes.NewReader(second)))
				if err != nil || n < (Rate-2)*FrameSize {
					b.Fatal(n, err)
				}
			}
		})
	}
	run("ours", func(source io.Reader) io.Reader { return newResampler(source, rate) })
	run("engine", func(source io.Reader) io.Reader {
		return audio.ResampleReader(source, int64(len(second)), rate, Rate)
	})
}
