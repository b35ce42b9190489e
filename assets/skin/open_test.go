package skin_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/assets/skin"
	"zooroute/internal/fuzztest"
)

func TestZipsAsToolsMakeThem(t *testing.T) {
	for name, layer := range map[string]files{
		"bare":          {"nature/épicéa.png": red()},
		"wrapped twice": {"Mon thème/v2/NATURE/Épicéa.PNG": red(), "readme.txt": ""},
		"wrapper named": {"nature/nature/épicéa.png": red()},
		"macOS": {
			"z/nature/e\u0301pice\u0301a.png": red(), "z/.DS_Store": "", "__MACOSX/z/nature/._oak.png": "", "z/": "",
		},
		"Windows": {`z\`: "", "z\\nature\\\x82pic\x82a.png": red(), `z\nature\Thumbs.db`: ""},
		"dotted":  {"./nature/épicéa.png": red(), "./nature/épicéa.psd": ""},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "mon thème.zip")
			must(t, os.WriteFile(path, layer.zip(t), 0o644))
			fsys, err := skin.Open(path)
			must(t, err)
			s := over(t, fsys)
			must(t, problems(s))
			if !isRed(t, s, "nature/épicéa") {
				t.Error("the picture was not found")
			}
		})
	}
}

func TestZipsPastTheLimitsAreRefused(t *testing.T) {
	crowd := files{}
	for i := range skin.MaxFiles + 1 {
		crowd[fmt.Sprint(i)] = ""
	}
	var bomb bytes.Buffer
	writer := zip.NewWriter(&bomb)
	_, err := writer.CreateRaw(&zip.FileHeader{
		Name: "huge.png", Method: zip.Deflate, UncompressedSize64: skin.MaxBytes + 1,
	})
	must(t, errors.Join(err, writer.Close()))
	for want, data := range map[string][]byte{
		"limit of 5000 files": crowd.zip(t),
		"huge.png: this file takes the skin past the limit of 256 MB": bomb.Bytes(),
		"../oak.png: this path leads outside":                         files{`..\oak.png`: ""}.zip(t),
		"/oak.png: this path leads outside":                           files{"/oak.png": ""}.zip(t),
		"C:/oak.png: this path leads outside":                         files{`C:\oak.png`: ""}.zip(t),
		"s.zip: is not a readable zip":                                []byte("Rar!"),
	} {
		_, err := skin.OpenZip("s.zip", data)
		wantError(t, err, want)
	}
}

func TestFolder(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "mon thème")
	must(t, os.CopyFS(parent, files{
		"outside.png": red(), "mon thème/Nature/Oak.png": red(), "mon thème/skin.json": "{}",
	}.fs()))
	fsys, err := skin.Open(filepath.Join(dir, "skin.json"))
	must(t, err)
	s := over(t, fsys)
	if !isRed(t, s, "nature/oak") {
		t.Error("the picture was not found")
	}

	must(t, os.Remove(filepath.Join(dir, "Nature", "Oak.png")))
	if isRed(t, s, "nature/oak") {
		t.Error("a deleted file must bring the default back")
	}

	if err := os.Symlink("../outside.png", filepath.Join(dir, "biome_texture.png")); err != nil {
		t.Skip("this system has no links:", err)
	}
	s = over(t, fsys)
	wantError(t, problems(s), "biome_texture.png: cannot be read")
	if isRed(t, s, "biome_texture") {
		t.Error("a link led outside the skin")
	}
}

func TestOpenExplainsAWrongPath(t *testing.T) {
	dir := t.TempDir()
	if _, err := skin.Open(filepath.Join(dir, "absent")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
	huge := filepath.Join(dir, "huge.wav")
	must(t, errors.Join(os.WriteFile(huge, nil, 0o644), os.Truncate(huge, skin.MaxBytes+1)))
	for _, path := range []string{dir, huge} {
		_, err := skin.Open(path)
		wantError(t, err, "limit of 256 MB")
	}
}

func FuzzZip(f *testing.F) {
	f.Add(files{`a\nature\oak.png`: red(), "a/skin.json": `{"name": "x"}`, "a/music/day.ogg": "OggS"}.zip(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		fuzztest.Within(t, 64, func() {
			if layer, err := skin.OpenZip("s.zip", data); err == nil {
				survives(t, layer)
				_, _, err = skin.ReadFiles(layer)
				must(t, err)
			} else if !strings.HasPrefix(err.Error(), "s.zip") {
				t.Errorf("the zip is not named: %v", err)
			}
		})
	})
}

// FuzzLayer reaches the parsers, which a zip's checksums shield from FuzzZip.
func FuzzLayer(f *testing.F) {
	f.Add("nature/oak.png", red(), `{"colors": {"sea": "#fff"}, "sprites": {"nature/oak": {"size": [1, 1]}}}`)
	f.Fuzz(func(t *testing.T, path, data, manifest string) {
		layer, err := skin.OpenZip("s.zip", files{
			"x" + path + "x.png": data, "nature/oak.png": data, "skin.json": manifest,
		}.zip(t))
		if err == nil {
			survives(t, layer)
		}
	})
}

// survives checks that a layer that loads never takes a default picture away.
func survives(t *testing.T, layer fs.FS) {
	s, err := skin.New(base(), layer)
	if err != nil {
		return
	}
	s.Check()
	_, err = s.Image("nature/oak")
	must(t, err)
}
