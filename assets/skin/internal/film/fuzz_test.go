package film_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"os"
	"slices"
	"testing"

	"zooroute/assets/skin/internal/film"
	"zooroute/internal/fuzztest"
)

func FuzzAnimation(f *testing.F) {
	all := gif.GIF{Delay: []int{3, 0, 40}, Disposal: []byte{0, gif.DisposalPrevious, gif.DisposalBackground}}
	for _, side := range [...]int{8, 4, 2} {
		frame := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.White, color.Transparent})
		all.Image = append(all.Image, frame)
	}
	var moving bytes.Buffer
	patches, err := os.ReadFile("testdata/patches.png")
	if err := errors.Join(err, gif.EncodeAll(&moving, &all)); err != nil {
		f.Fatal(err)
	}
	f.Add(moving.Bytes())
	f.Add(patches)
	f.Fuzz(func(t *testing.T, data []byte) {
		header, _, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil || min(header.Width, header.Height) < 1 || max(header.Width, header.Height) > 8192 {
			return // package skin refuses it first
		}
		var animation *film.Film
		fuzztest.Within(t, 4, func() { animation, err = film.Read(data, image.Pt(header.Width, header.Height)) })
		plays(t, animation, err, data)
	})
}

func FuzzSheet(f *testing.F) {
	const frame = `{"frame": {"x": 8, "y": 0, "w": 6, "h": 6}, "duration": 125, "rotated": false,
		"spriteSourceSize": {"x": 2, "y": 2, "w": 4, "h": 4}, "sourceSize": {"w": 8, "h": 8}}`
	f.Add([]byte(`{"frames": [` + frame + `,` + frame + `,` + frame + `], "meta": {"size": {"w": 16, "h": 8},
		"frameTags": [{"name": "walk", "from": 0, "to": 2, "direction": "pingpong_reverse"}]}}`))
	f.Add([]byte(`{"frames": {"a": {"frame": {"w": 8, "h": 8}}, "b": ` + frame + `}}`))
	f.Add([]byte(`{"frames": [{"frame": {"w": 1, "h": 1}, "sourceSize": {"w": 32767, "h": 32767}}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		var animation *film.Film
		var err error
		fuzztest.Within(t, 16, func() { animation, err = film.ReadSheet(text, image.Pt(16, 8)) })
		plays(t, animation, err, nil)
	})
}

// plays wants a refusal, or else a film within the limits that shows the frames that it counts.
func plays(t *testing.T, animation *film.Film, err error, data []byte) {
	if _, explained := errors.AsType[*film.Fault](err); err != nil && !explained {
		t.Fatalf("the refusal has no remedy: %v", err)
	} else if err != nil || animation == nil {
		return
	}
	count, area := len(animation.Delays), animation.Size.X*animation.Size.Y
	if count > film.MaxFrames || count*area > film.MaxPixels || area < 1 {
		t.Fatalf("%d frames of %v are accepted", count, animation.Size)
	}
	for _, tag := range append(animation.Tags, film.Tag{Frames: animation.All()}) {
		steps, pace := animation.Steps(tag.Frames, 64)
		if len(steps) < 1 || len(steps) > 64 || pace <= 0 || slices.Max(steps) >= count {
			t.Fatalf("the frames %v of %d take the steps %v, %v a second", tag.Frames, count, steps, pace)
		}
	}
	if count*area > 1<<18 { // it would only be slow
		return
	}
	shown := 0
	sheet := func([]byte) (image.Image, error) { return image.NewRGBA(image.Rect(0, 0, 16, 8)), nil }
	fuzztest.Within(t, 32, func() { err = animation.Play(data, sheet, func(int, *image.RGBA) { shown++ }) })
	if shown > count || err == nil && shown != count {
		t.Errorf("%d frames of %d are shown", shown, count)
	}
}
