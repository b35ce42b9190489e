package skin_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"os"
	"slices"
	"testing"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"zooroute/assets/skin"
	"zooroute/internal/fuzztest"
)

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

// resealed mends the checksums of a PNG, which would turn nearly every mutation away.
func resealed(data []byte) []byte {
	data = slices.Clone(data)
	rest, isPNG := bytes.CutPrefix(data, []byte("\x89PNG\r\n\x1a\n"))
	for isPNG && len(rest) >= 12 && uint64(binary.BigEndian.Uint32(rest)) <= uint64(len(rest)-12) {
		end := 8 + binary.BigEndian.Uint32(rest)
		binary.BigEndian.PutUint32(rest[end:], crc32.ChecksumIEEE(rest[4:end]))
		rest = rest[end+4:]
	}
	return data
}

func FuzzPicture(f *testing.F) {
	const exif = "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00"
	var photo bytes.Buffer
	must(f, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 4)), nil))
	f.Add([]byte("\xff\xd8\xff\xe1\x00\x1eExif\x00\x00" + exif + photo.String()[2:]))
	f.Add([]byte(red()[:33] + "\x00\x00\x00\x16eXIf" + exif + "sum " + red()[33:]))
	f.Add(append(read(f, "testdata/lossless.webp"), "EXIF\x16\x00\x00\x00"+exif...))
	f.Add(read(f, "testdata/lossy.webp"))
	f.Add(read(f, "testdata/interlaced.png"))
	f.Add(read(f, "internal/film/testdata/patches.png"))
	f.Add([]byte(gifOf(f, 10, 20, 10)))
	f.Fuzz(func(t *testing.T, data []byte) {
		const path = "animals/zebra.png"
		data = resealed(data)
		header, _, err := image.DecodeConfig(bytes.NewReader(data))
		if err == nil && header.Width*header.Height > 1<<14 && max(header.Width, header.Height) <= skin.MaxSide {
			return // it is allowed its memory, and would only be slow
		}
		fuzztest.Within(t, 64, func() {
			refusal := skin.Verify(path, data)
			fuzztest.Located(t, refusal, path, nil)
			s := zoo(t, files{path: string(data)})
			_, err := s.Image("animals/zebra")
			if must(t, err); refusal != nil && len(s.Check()) == 0 {
				t.Errorf("the skin is silent about what Verify refuses: %v", refusal)
			}
		})
	})
}

func FuzzMask(f *testing.F) {
	f.Add(uint8(47), uint8(47), uint8(47), uint8(143), []byte{0x2a, 0xe0, 0xff})
	f.Add(uint8(0), uint8(0), uint8(0), uint8(2), []byte{0})
	f.Fuzz(func(t *testing.T, width, height, maskWidth, maskHeight uint8, levels []byte) {
		paint := func(width, height uint8) string {
			canvas := image.NewGray(image.Rect(0, 0, int(width)+1, int(height)+1))
			for at := 0; len(levels) > 0 && at < len(canvas.Pix); {
				at += copy(canvas.Pix[at:], levels)
			}
			return encoded(canvas)
		}
		picture, mask := paint(width, height), paint(maskWidth, maskHeight)
		s := zoo(t, files{
			"poses/zebra.png": picture, "poses/zebra_coat.png": mask,
			"portraits/zebra.png": picture, "portraits/zebra_coat.png": mask, "animals/zebra.png": picture,
		})
		fuzztest.Within(t, 64, func() {
			for _, name := range [...]skin.Name{"poses/zebra", "portraits/zebra", "animals/zebra"} {
				if _, err := s.Sheet(name, nil); err != nil && s.Has(name) {
					t.Errorf("%s cannot be dyed: %v", name, err)
				}
			}
		})
	})
}

func FuzzFont(f *testing.F) {
	font := read(f, "../skins/default/fonts/regular.ttf")
	unitsPerEm := binary.BigEndian.Uint32(font[bytes.Index(font, []byte("head"))+8:]) + 18
	f.Add(uint16(0), []byte{}, "Eté 0")
	f.Add(uint16(unitsPerEm), []byte{0, 4}, "W") // which makes every letter enormous
	// Mutating a whole font would mostly move its tables out of place.
	f.Fuzz(func(t *testing.T, at uint16, patch []byte, text string) {
		const path, size = "fonts/bold.ttf", 24
		data := slices.Clone(font)
		copy(data[int(at)%len(data):], patch)
		fuzztest.Within(t, 32, func() {
			if err := skin.Verify(path, data); err != nil {
				fuzztest.Located(t, err, path, nil)
				return
			}
			source, err := opentype.Parse(data)
			must(t, err)
			face := skin.Face(source, size)
			face.Metrics()
			for _, letter := range "AVé" + text[:min(len(text), 40)] {
				face.Kern('A', letter)
				if area, _, _, _, _ := face.Glyph(fixed.Point26_6{}, letter); max(area.Dx(), area.Dy()) > 17*size {
					t.Errorf("%q covers %v", letter, area)
				}
			}
		})
	})
}
