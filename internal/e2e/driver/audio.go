//go:build !js

package driver

import (
	"encoding/binary"
	"io"
	"math"

	"zooroute/internal/e2e/rig"
)

// Sound is a stretch of one voice: left and right samples in turn, with its volume applied.
type Sound []float32

// Peak is the loudest sample, where 1 is full scale.
func (s Sound) Peak() (peak float32) {
	for _, sample := range s {
		peak = max(peak, sample, -sample)
	}
	return peak
}

// Listen takes the next second of every voice that is playing. Voices advance only here.
func (g *Game) Listen() (sounds []Sound) {
	g.t.Helper()
	const sampleBytes, channels = 4, 2
	for _, stream := range g.streams {
		if stream.IsClosed() || !stream.IsPlaying() {
			continue
		}
		var sound Sound
		buffer := make([]byte, g.session.AudioSampleRate()*channels*sampleBytes)
		for len(buffer) > 0 {
			n, err := stream.Read(buffer)
			for i := 0; i < n; i += sampleBytes {
				sample := math.Float32frombits(binary.LittleEndian.Uint32(buffer[i:]))
				sound = append(sound, sample*float32(stream.Volume()))
			}
			if buffer = buffer[n:]; n == 0 || err == io.EOF {
				break
			}
			rig.Must(g.t, err)
		}
		sounds = append(sounds, sound)
	}
	return sounds
}
