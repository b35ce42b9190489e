package webm

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"zooroute/internal/fuzztest"
)

func read(t testing.TB, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decodeAll(data []byte) (*Video, []*image.RGBA, error) {
	v, err := Open(data)
	if err != nil {
		return nil, nil, err
	}
	frames := make([]*image.RGBA, v.Len())
	for i := range frames {
		if frames[i], err = v.Frame(i); err != nil {
			return nil, nil, err
		}
	}
	return v, frames, nil
}

// Both clips are three frames of #C86432, 18×10 pixels, a tenth of a second apart.
func TestColoursAndTimes(t *testing.T) {
	for file, want := range map[string]color.RGBA{
		"translucent":                {100, 50, 25, 127},
		"opaque_streamed_with_sound": {200, 100, 50, 255},
	} {
		v, frames, err := decodeAll(read(t, "testdata/"+file+".webm"))
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
		got := frames[2].RGBAAt(17, 9)
		if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) || !near(got.A, want.A) {
			t.Errorf("%s is %v, want %v", file, got, want)
		}
		if v.Size() != image.Pt(18, 10) || v.Time(1) != 100*time.Millisecond || v.Duration() != 300*time.Millisecond {
			t.Errorf("%s is %v, with a frame at %v of %v", file, v.Size(), v.Time(1), v.Duration())
		}
		for progress, want := range map[float64]int{-1: 0, 0: 0, .33: 0, .34: 1, .99: 2, 5: 2} {
			if got := v.FrameAt(progress); got != want {
				t.Errorf("%s shows frame %d at %g, want %d", file, got, progress, want)
			}
		}
	}
}

func TestDefaultShineSweepsAcrossAClearFrame(t *testing.T) {
	v, frames, err := decodeAll(read(t, "../skins/default/shine_hover.webm"))
	if err != nil {
		t.Fatal(err)
	}
	if v.Size() != image.Pt(288, 160) || v.Duration().Round(10*time.Millisecond) != 600*time.Millisecond {
		t.Fatalf("it is %v and lasts %v", v.Size(), v.Duration())
	}
	var brightest []int
	for i, frame := range frames {
		if corner := frame.RGBAAt(0, 0); corner.A > 0 {
			t.Errorf("the corner of frame %d is %v", i, corner)
		}
		columns := make([]int, 288)
		for at := range len(frame.Pix) / 4 {
			columns[at%288] += int(frame.Pix[4*at+3])
		}
		brightest = append(brightest, slices.Index(columns, slices.Max(columns)))
	}
	if early, late := brightest[v.FrameAt(.2)], brightest[v.FrameAt(.75)]; early > 100 || late < 188 {
		t.Errorf("the glint moves by %v", brightest)
	}
}

func TestOtherFilesAreRefusedWithTheRemedy(t *testing.T) {
	good := read(t, "testdata/translucent.webm")
	const header = "\x9d\x01\x2a\x12\x00\x0a\x00" // VP8's start code, then 18 and 10
	resized := func(size string, times int) []byte {
		return bytes.Replace(good, []byte(header), []byte(header[:3]+size), times)
	}
	// Elements are read as a flat list, so a block may follow the end.
	const block = "\xa3\x8e\x81\x7f\x00\x00\x10\x00\x00"
	longer := func(data []byte, header string, frames int) []byte {
		return slices.Concat(data, []byte(strings.Repeat(block+header, frames)))
	}
	const large = "\x00\x04\x00\x04"
	for want, data := range map[string][]byte{
		"not a WebM":         []byte("GIF89a"),
		"no video":           []byte(signature + "\x80"),
		"cut short":          good[:len(good)/2],
		"V_VP9":              read(t, "testdata/vp9.webm"),
		"not a key frame":    read(t, "testdata/interframes.webm"),
		"16383×16383":        resized("\xff\x3f\xff\x3f", -1),
		"empty":              resized("\x00\x00\x00\x00", -1),
		"another size":       resized(large, 1),
		"limit of 240":       longer(good, header, MaxFrames),
		"at its size is 16":  longer(resized(large, -1), header[:3]+large, 14),
		"frame 4 is damaged": longer(good, header, 1),
	} {
		_, _, err := decodeAll(data)
		if err == nil || !strings.Contains(err.Error(), want) ||
			!strings.Contains(err.Error(), "ffmpeg -i INPUT "+Options) {
			t.Errorf("got %v, want %q and the ffmpeg line", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range []string{"translucent", "opaque_streamed_with_sound", "interframes", "vp9"} {
		f.Add(read(f, "testdata/"+file+".webm"))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var v *Video
		var frames []*image.RGBA
		var err error
		fuzztest.Within(t, 16*MaxPixels>>20, func() { v, frames, err = decodeAll(data) })
		if err != nil {
			if !strings.Contains(err.Error(), Options) {
				t.Fatalf("the refusal has no remedy: %v", err)
			}
			return
		}
		frame := frames[v.FrameAt(.5)]
		if frame.Rect != (image.Rectangle{Max: v.Size()}) || v.Duration() < 0 {
			t.Fatalf("a frame of %v in a video of %v that lasts %v", frame.Rect, v.Size(), v.Duration())
		}
		for pixel := range slices.Chunk(frame.Pix, 4) {
			if slices.Max(pixel) > pixel[3] {
				t.Fatalf("%v is not premultiplied", pixel)
			}
		}
	})
}
