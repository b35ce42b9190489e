package pcm_test

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zooroute/internal/fuzztest"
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

// resealed mends the checksums of an Ogg file's pages, which would turn nearly every mutation away.
func resealed(data []byte) []byte {
	const header, sumAt = 27, 22
	data = slices.Clone(data)
	for page := data; bytes.HasPrefix(page, []byte("OggS")) && len(page) >= header; {
		size := min(header+int(page[header-1]), len(page))
		for _, segment := range page[header:size] {
			size = min(size+int(segment), len(page))
		}
		clear(page[sumAt:][:4])
		var sum uint32
		for _, b := range page[:size] {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ 0x04c11db7*(sum>>31)
			}
		}
		binary.LittleEndian.PutUint32(page[sumAt:], sum)
		page = page[size:]
	}
	return data
}

func TestASmallFileCannotAskForGigabytes(t *testing.T) {
	ogg := fixtures(t)["mono_32000.ogg"]
	patched := func(at int, with string) []byte {
		data := slices.Clone(ogg)
		copy(data[at:], with)
		return resealed(data)
	}
	vendor, book := bytes.Index(ogg, []byte("\x03vorbis"))+7, bytes.Index(ogg, []byte("BCV"))+3
	for name, data := range map[string][]byte{
		"a tag of 256 MB":       []byte("ID3\x04\x00\x00\x7f\x7f\x7f\x7f"),
		"16 million comments":   patched(vendor+4+int(binary.LittleEndian.Uint32(ogg[vendor:])), "\xff\xff\xff"),
		"a book of no entry":    patched(book, "\x01\x00\x00\x00\x00"),
		"a book of 2^40 values": patched(book, "\xff\xff\xff\xff\xff"),
	} {
		fuzztest.Within(t, 8, func() {
			if _, err := pcm.Open(data); err == nil {
				t.Errorf("%s is accepted", name)
			}
		})
	}
	open(t, patched(0, ""))
}

func FuzzTrack(f *testing.F) {
	for _, data := range fixtures(f) {
		f.Add(data)
		f.Add(data[:len(data)/2])
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		fuzztest.Within(t, 128, func() {
			track, err := pcm.Open(resealed(data))
			if err != nil {
				return
			}
			if stream, err := track.Loop(0, 0); err == nil {
				_, _ = io.CopyN(io.Discard, stream, 1<<15) // only a panic or a hang is a failure
			}
		})
	})
}
