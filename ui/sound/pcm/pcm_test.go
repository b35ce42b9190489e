package pcm_test

import (
	"encoding/binary"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/ui/sound/pcm"
)

// Each fixture is a 440 Hz sine of a whole number of periods, made with
// ffmpeg -f lavfi -i 'aevalsrc=0.5*sin(2*PI*440*t):s=RATE:d=SECONDS' -ac CHANNELS.
func fixtures(t testing.TB) map[string][]byte {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.*")
	contents := map[string][]byte{}
	for _, path := range paths {
		if contents[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			break
		}
	}
	if err != nil || len(contents) == 0 {
		t.Fatal("no fixtures:", err)
	}
	return contents
}

func open(t *testing.T, data []byte) *pcm.Track {
	t.Helper()
	track, err := pcm.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	return track
}

// wantSine fails on a wrong pitch, a delay, a gap or a dead channel: any of
// them takes some window of samples out of phase with the ideal tone.
func wantSine(t *testing.T, samples []byte) {
	t.Helper()
	const window = 200
	for start := 0; (start+window)*pcm.FrameSize <= len(samples); start += window {
		for channel := range 2 {
			var product, power, ideal float64
			for i := start; i < start+window; i++ {
				got := float64(int16(binary.LittleEndian.Uint16(samples[i*pcm.FrameSize+2*channel:])))
				want := math.Sin(2 * math.Pi * 440 * float64(i) / pcm.Rate)
				product, power, ideal = product+got*want, power+got*got, ideal+want*want
			}
			if likeness := product / math.Sqrt(power*ideal); !(likeness > 0.97) {
				t.Fatalf("channel %d leaves the tone at frame %d: likeness %.2f", channel, start, likeness)
			}
		}
	}
}

func TestEveryFormatGivesTheSameTone(t *testing.T) {
	for name, data := range fixtures(t) {
		t.Run(name, func(t *testing.T) {
			want := pcm.Rate / 10
			if strings.HasPrefix(name, "long") {
				want = pcm.Rate
			}
			samples, err := io.ReadAll(open(t, data).Once())
			if frames := len(samples) / pcm.FrameSize; err != nil || frames < want-2 || frames > want+2 {
				t.Errorf("%d frames, want %d: %v", frames, want, err)
			}
			wantSine(t, samples)
		})
	}
}

func loop(t *testing.T, data []byte, start, length float64) []byte {
	t.Helper()
	stream, err := open(t, data).Loop(start, length)
	if err != nil {
		t.Fatal(err)
	}
	samples := make([]byte, 3*pcm.Rate/2*pcm.FrameSize)
	if _, err := io.ReadFull(stream, samples); err != nil {
		t.Fatal(err)
	}
	return samples
}

func TestLoopsHaveNoSeam(t *testing.T) {
	all := fixtures(t)
	for name, data := range all {
		t.Run(name, func(t *testing.T) { wantSine(t, loop(t, data, 0, 0)) })
	}
	t.Run("loop points", func(t *testing.T) {
		wantSine(t, loop(t, all["long_44100.mp3"], 0.613, 0.2))
		wantSine(t, loop(t, all["stereo_44100.ogg"], 0.017, 0.05))
	})
}

func TestLoopPointsMustFit(t *testing.T) {
	data := fixtures(t)["u8_8000.wav"]
	for _, points := range [][2]float64{{0.1, 0}, {0.05, 0.1}, {0, 1e-9}, {-1, 0}} {
		if _, err := open(t, data).Loop(points[0], points[1]); err == nil {
			t.Errorf("%v was accepted", points)
		}
	}
}

func FuzzTrack(f *testing.F) {
	for _, data := range fixtures(f) {
		f.Add(data[:len(data)/2])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		track, err := pcm.Open(data)
		if err != nil {
			return
		}
		if stream, err := track.Loop(0, 0); err == nil {
			_, _ = io.CopyN(io.Discard, stream, 1<<16) // only a panic or a hang is a failure
		}
	})
}
