package skin_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"

	"zooroute/assets/skin"
)

// In these tests, a frame is known by its shade of red: frame n has 10(n+1).
func shade(frame int) color.RGBA { return color.RGBA{R: uint8(10 * (frame + 1)), A: 255} }

func zoo(t *testing.T, layer files) *skin.Skin {
	t.Helper()
	s, err := skin.New(files{
		"skin.json": `{"sprites": {"animals/zebra": {"size": [8, 8], "anchor": [4, 7], "frames": 4},
			"nature/oak": {"size": [8, 8], "anchor": [4, 7], "frames": 4}}}`,
		"animals/zebra.png": blue(), "nature/oak.png": blue(), "icons/coin.png": blue(),
	}.fs(), layer.fs())
	must(t, err)
	return s
}

// wantCells compares the frame that shows at a point of each 8×8 cell, row by row. -1 is none.
func wantCells(t *testing.T, s *skin.Skin, name skin.Name, at image.Point, want ...int) {
	t.Helper()
	sheet, err := s.Image(name)
	must(t, err)
	entry, _ := s.Sprite(name)
	var got []int
	for y := range entry.RowCount() {
		for x := range entry.FrameCount() {
			got = append(got, int(sheet.RGBAAt(8*x+at.X, 8*y+at.Y).R)/10-1)
		}
	}
	if !slices.Equal(got, want) || sheet.Rect.Size() != image.Pt(8*entry.FrameCount(), 8*entry.RowCount()) {
		t.Errorf("%s at %v: got %v in %v, want %v", name, at, got, sheet.Rect, want)
	}
}

// gifOf has a whole first frame, then patches in the corner. The second is taken back.
func gifOf(t testing.TB, delays ...int) string {
	all := gif.GIF{Delay: delays, Disposal: make([]byte, len(delays))}
	for i := range delays {
		side := [...]int{8, 4, 2}[min(i, 2)]
		all.Image = append(all.Image, image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{shade(i)}))
	}
	all.Disposal[1] = gif.DisposalPrevious
	var file strings.Builder
	must(t, gif.EncodeAll(&file, &all))
	return file.String()
}

// apngOf has the frames of gifOf, but the second is erased.
func apngOf(t *testing.T, promised uint32) string {
	var file []byte
	chunk := func(kind string, fields ...any) {
		body := []byte(kind)
		for _, field := range fields {
			body, _ = binary.Append(body, binary.BigEndian, field)
		}
		file = append(binary.BigEndian.AppendUint32(file, uint32(len(body)-4)), body...)
		file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(body))
	}
	for i, side := range []uint32{8, 4, 2} {
		plain := []byte(flat(image.NewRGBA(image.Rect(0, 0, int(side), int(side))), shade(i)))
		pixels := plain[bytes.Index(plain, []byte("IDAT"))+4 : len(plain)-16]
		if i == 0 {
			file = slices.Clone(plain[:33])
			chunk("acTL", promised, uint32(0))
		}
		chunk("fcTL", []uint32{0, side, side, 0, 0}, []uint16{1, 5}, []byte{byte(i % 2), 1})
		if i == 0 {
			chunk("IDAT", pixels)
		} else {
			chunk("fdAT", uint32(0), pixels)
		}
	}
	chunk("IEND")
	return string(file)
}

// aseprite exports a strip of 8×8 frames, each trimmed to its middle by an inset.
func aseprite(t *testing.T, name string, count, inset int, hash bool, tags string) files {
	side := 8 - 2*inset
	strip := image.NewRGBA(image.Rect(0, 0, count*side, side))
	for i := range count * side * side {
		strip.SetRGBA(i/side, i%side, shade(i/side/side))
	}
	var picture strings.Builder
	must(t, png.Encode(&picture, strip))
	var frames []string
	for i := range count {
		const frame = `{"frame": {"x": %d, "y": 0, "w": %[2]d, "h": %[2]d}, "duration": 125,
			"spriteSourceSize": {"x": %[3]d, "y": %[3]d, "w": %[2]d, "h": %[2]d}, "sourceSize": {"w": 8, "h": 8}}`
		if frames = append(frames, fmt.Sprintf(frame, i*side, side, inset)); hash {
			frames[i] = fmt.Sprintf(`"z %d.aseprite": %s`, i, frames[i])
		}
	}
	list := "[" + strings.Join(frames, ",") + "]"
	if hash {
		list = "{" + list[1:len(list)-1] + "}"
	}
	data := fmt.Sprintf(`{"frames": %s, "meta": {"frameTags": [%s]}}`, list, tags)
	return files{name + ".png": picture.String(), name + ".json": data}
}

func TestGIFAndAPNGPlay(t *testing.T) {
	s := zoo(t, files{
		"animals/zebra.gif": gifOf(t, 10, 20, 10), "nature/oak.png": apngOf(t, 3),
		"nature/oak_glow.png": flat(image.NewRGBA(image.Rect(0, 0, 8, 8)), shade(7)),
	})
	must(t, problems(s))
	wantCells(t, s, "animals/zebra", image.Pt(0, 0), 0, 1, 1, 2)
	wantCells(t, s, "animals/zebra_baby", image.Pt(3, 3), 0, 1, 1, 0)
	wantCells(t, s, "portraits/zebra", image.Pt(0, 0), 0)
	wantCells(t, s, "nature/oak", image.Pt(0, 0), 0, 1, 2)
	wantCells(t, s, "nature/oak", image.Pt(3, 3), 0, 1, -1)
	wantCells(t, s, "nature/oak_glow", image.Pt(0, 0), 7, 7, 7)
	for name, fps := range map[skin.Name]float64{"animals/zebra": 10, "nature/oak": 5} {
		if entry, _ := s.Sprite(name); entry.Animation.FPS != fps {
			t.Errorf("%s: %+v", name, entry.Animation)
		}
	}
}

func TestAnimationsOfOtherKinds(t *testing.T) {
	moving := gifOf(t, 10, 10, 10)
	s := zoo(t, files{
		"skin.json":      `{"sprites": {"pieces/oak": {"borrows": {"sprite": "nature/oak"}}}}`,
		"pieces/oak.gif": moving, "shine_hover.gif": moving, "icons/coin.gif": moving, "icons/coin.png": red(),
	})
	wantCells(t, s, "pieces/oak", image.Point{}, 0, 1, 2)
	wantCells(t, s, "shine_hover", image.Point{}, 0, 1, 2)
	wantError(t, problems(s), "coin.gif: has the same name as icons/coin.png, which is used instead")
}

func TestAsepriteSheetsPlay(t *testing.T) {
	const zebra, walk = "animals/zebra", `{"name": "walk", "from": 0, "to": 3, "direction": "%s"}`
	middle := image.Pt(4, 4)
	for _, hash := range []bool{false, true} {
		s := zoo(t, aseprite(t, zebra, 12, 2, hash, ""))
		must(t, problems(s))
		wantCells(t, s, zebra, middle, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
		wantCells(t, s, zebra, image.Pt(1, 1), slices.Repeat([]int{-1}, 12)...)
	}
	forward := zoo(t, aseprite(t, zebra, 4, 0, true, fmt.Sprintf(walk, "forward")))
	pingpong := zoo(t, aseprite(t, zebra, 4, 0, true, fmt.Sprintf(walk, "pingpong")))
	wantCells(t, pingpong, zebra, middle, 0, 1, 2, 3, 2, 1)
	if entry, _ := forward.Sprite(zebra); entry.FrameCount() != 1 || forward.SamePicture(pingpong, zebra) {
		t.Errorf("a walk is read as directions, or a change of its JSON is missed: %+v", entry)
	}
	if entry, _ := zoo(t, aseprite(t, "nature/oak", 4, 0, true, "")).Sprite("nature/oak"); entry.FrameCount() != 4 {
		t.Errorf("a sheet of variants is read as an animation: %+v", entry)
	}
}

func TestTagsBecomePoses(t *testing.T) {
	s := zoo(t, aseprite(t, "animals/zebra", 6, 0, false, `{"name": "Walk", "from": 0, "to": 2},
		{"name": "idle", "from": 3, "to": 3}, {"name": "sleep", "from": 4, "to": 4},
		{"name": "fly", "from": 5, "to": 5}`))
	wantError(t, problems(s), `the tag "fly" in its JSON never plays`)
	wantCells(t, s, "animals/zebra", image.Point{}, 3)
	for _, name := range []skin.Name{"poses/zebra", "poses/zebra_baby"} {
		wantCells(t, s, name, image.Point{},
			3, -1, 3, -1, -1, -1, 0, 0, 1, 1, 2, 2, 0, 0, 1, 1, 2, 2, -1, 4, -1, -1, -1, -1)
	}
}

func TestBadAnimationsAreRefused(t *testing.T) {
	const zebra = "animals/zebra"
	edited := func(old, with string) files {
		f := aseprite(t, zebra, 3, 0, true, "")
		f[zebra+".json"] = strings.Replace(f[zebra+".json"], old, with, 1)
		return f
	}
	short := gifOf(t, 10, 10, 10)
	for want, layer := range map[string]files{
		"zebra.gif: the animation has 257 frames":       {zebra + ".gif": gifOf(t, make([]int, 257)...)},
		"zebra.gif: frame 3 cannot be read":             {zebra + ".gif": short[:len(short)-3]},
		"zebra.png: frame 4 cannot be read":             {zebra + ".png": apngOf(t, 4)},
		"zebra.png: the animation has 99999 frames":     {zebra + ".png": apngOf(t, 99999)},
		"json:2: frames.z 1.aseprite: the frame is not": edited(`"x": 8`, `"x": 80`),
		"frames.z 0.aseprite: the frame is rotated":     edited(`"duration"`, `"rotated": true, "duration"`),
		"meta.frameTags[0]: the tag runs from frame 0":  edited(`[]`, `[{"name": "walk", "to": 3}]`),
		"meta.size: this describes a sheet of 9×9":      edited(`"frameTags"`, `"size": {"w": 9, "h": 9}, "x"`),
		"zebra.json:1": edited(`"duration":`, `"duration"`),
		"coin.gif: only the first of its 3 frames shows": {"icons/coin.gif": short},
	} {
		s := zoo(t, layer)
		wantError(t, problems(s), want)
		if _, own := s.File(zebra); own {
			t.Errorf("%s: the default's picture must show", want)
		}
	}
}

func TestCutAnimationsNeverPanic(t *testing.T) {
	for _, whole := range []string{gifOf(t, 1, 2, 3), apngOf(t, 3)} {
		must(t, skin.Verify("a.png", []byte(whole)))
		for i := range whole {
			_ = skin.Verify("a.png", []byte(whole[:i]))
			_ = skin.Verify("a.png", []byte(whole[:i]+"\xff"+whole[i+1:]))
		}
	}
}
