package skin_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets/skin"
)

// files holds contents by path.
type files map[string]string

func (f files) fs() fs.FS {
	fsys := fstest.MapFS{}
	for path, data := range f {
		fsys[path] = &fstest.MapFile{Data: []byte(data)}
	}
	return fsys
}

func (f files) zip(t testing.TB) []byte {
	t.Helper()
	var buffer bytes.Buffer
	writer := zip.NewWriter(&buffer)
	for _, path := range slices.Sorted(maps.Keys(f)) {
		w, err := writer.CreateHeader(&zip.FileHeader{Name: path})
		must(t, err)
		_, err = w.Write([]byte(f[path]))
		must(t, err)
	}
	must(t, writer.Close())
	return buffer.Bytes()
}

// The default's pictures are blue and a designer's are red.
func blue() string { return flat(image.NewRGBA(image.Rect(0, 0, 8, 8)), color.RGBA{B: 255, A: 255}) }
func red() string  { return flat(image.NewRGBA(image.Rect(0, 0, 8, 8)), color.RGBA{R: 255, A: 255}) }

func flat(canvas draw.Image, c color.Color) string {
	draw.Draw(canvas, canvas.Bounds(), image.NewUniform(c), image.Point{}, draw.Src)
	return encoded(canvas)
}

func encoded(picture image.Image) string {
	var file strings.Builder
	_ = png.Encode(&file, picture) // a failure shows when the test decodes it
	return file.String()
}

func base() fs.FS {
	return files{
		"skin.json": `{"format": 1, "name": "Default", "colors": {"sea": "#00f", "sand": "#ff0"},
			"sprites": {"nature/oak": {"size": [4, 8], "anchor": [2, 7], "frames": 2}},
			"sounds": {"music/day": {"loop_start": 1, "loop_length": 2}}}`,
		"nature/oak.png": blue(), "nature/oak_shadow.png": blue(),
		"nature/oak_winter.png": blue(), "nature/oak_autumn.png": blue(),
		"nature/épicéa.png": blue(), "icons/coin.png": blue(),
		"biome_texture.png": blue(), "music/day.ogg": "OggS default",
	}.fs()
}

func over(t *testing.T, layer fs.FS) *skin.Skin {
	t.Helper()
	s, err := skin.New(base(), layer)
	must(t, err)
	return s
}

func isRed(t *testing.T, s *skin.Skin, name skin.Name) bool {
	t.Helper()
	picture, err := s.Image(name)
	must(t, err)
	return picture.RGBAAt(0, 0).R > 200
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func problems(s *skin.Skin) error { return errors.Join(s.Check()...) }
