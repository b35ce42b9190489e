package worldmap

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets/skin"
)

// lateShine holds the video back until it has arrived.
type lateShine struct {
	files   fs.FS
	arrived bool
}

func (l *lateShine) Open(name string) (fs.File, error) {
	if name == "shine_hover.webm" && !l.arrived {
		return nil, skin.ErrPending
	}
	return l.files.Open(name)
}

func shineSkin(t *testing.T, overrides ...fs.FS) (*skin.Skin, *lateShine) {
	t.Helper()
	base := &lateShine{files: os.DirFS("../../assets/skins/default")}
	s, err := skin.New(append([]fs.FS{base}, overrides...)...)
	if err != nil {
		t.Fatal(err)
	}
	return s, base
}

func TestShineWaitsForItsFileThenDecodesOnlyWhatItShows(t *testing.T) {
	look, download := shineSkin(t)
	var s shine
	if err := s.show(look, .5); err != nil || s.showing != nil {
		t.Fatalf("while downloading: %v, showing %v", err, s.showing)
	}
	download.arrived = true
	if err := s.show(look, .5); err != nil || s.showing == nil || len(s.frames) != 1 {
		t.Errorf("once downloaded: %v, with %d frames decoded", err, len(s.frames))
	}
}

func TestStripReplacesTheShineVideo(t *testing.T) {
	var sheet bytes.Buffer
	if err := png.Encode(&sheet, image.NewRGBA(image.Rect(0, 0, 4*36, 20))); err != nil {
		t.Fatal(err)
	}
	look, _ := shineSkin(t, fstest.MapFS{
		"shine_hover.png": {Data: sheet.Bytes()},
		"skin.json":       {Data: []byte(`{"sprites": {"shine_hover": {"size": [144, 80], "frames": 4}}}`)},
	})
	var s shine
	if err := s.show(look, .99); err != nil || s.frames[3] == nil || s.showing.Bounds().Size() != image.Pt(36, 20) {
		t.Errorf("got %v and the frames %v", err, s.frames)
	}
}

func TestBrokenShineIsReportedOnce(t *testing.T) {
	look, _ := shineSkin(t, fstest.MapFS{"shine_hover.webm": {Data: []byte("\x1a\x45\xdf\xa3 and no more")}})
	var s shine
	if err := s.show(look, 0); err == nil || !strings.Contains(err.Error(), "ffmpeg") {
		t.Errorf("got %v, want the ffmpeg line", err)
	}
	if err := s.show(look, .5); err != nil || s.showing != nil {
		t.Errorf("the next update: %v, showing %v", err, s.showing)
	}
}
