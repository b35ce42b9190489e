package check

import (
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"zooroute/assets"
	"zooroute/assets/jsonfile"
	"zooroute/assets/skin"
	"zooroute/assets/webm"
	"zooroute/ui/sound/pcm"
)

func skinAt(path string) Report {
	layer, err := skin.Open(path)
	if err != nil {
		return failed("the skin", err)
	}
	if strings.EqualFold(filepath.Base(path), skin.ManifestFile) {
		path = filepath.Dir(path)
	}
	report := skinLayer(layer)
	relocate(report.Problems, within(path))
	return report
}

// manifest checks a skin.json under another name, with no files beside it.
func manifest(path string, text []byte) Report {
	layer, err := skin.Files{skin.ManifestFile: text}.Layer()
	if err != nil {
		return failed("the skin", err)
	}
	report := skinLayer(layer)
	relocate(report.Problems, func(string) string { return path })
	return report
}

func skinLayer(layer fs.FS) Report {
	report := Report{Subject: "the skin"}
	base, err := assets.DefaultSkin()
	if err != nil {
		return failed(report.Subject, err)
	}
	s, err := skin.New(base, layer)
	if err != nil {
		// The other files are still worth checking.
		report.Problems = jsonfile.Split(err)
		if s, err = withoutManifest(base, layer); err != nil {
			return report
		}
	} else if name := s.Manifest().Name; name != "" {
		report.Subject = fmt.Sprintf("the skin %q", name)
	}
	report.Problems = append(report.Problems, s.Check()...)
	for _, name := range s.Names() {
		if path, own := s.File(name); own && !skin.IsPicture(path) {
			if data, _, err := s.Bytes(name); err == nil {
				report.Problems = append(report.Problems, jsonfile.Split(playThrough(path, data, s.Manifest().Sounds[name]))...)
			}
		}
	}
	return report
}

func withoutManifest(base, layer fs.FS) (*skin.Skin, error) {
	files, _, err := skin.ReadFiles(layer)
	if err != nil {
		return nil, err
	}
	files[files.Manifest()] = []byte("{}")
	if layer, err = files.Layer(); err != nil {
		return nil, err
	}
	return skin.New(base, layer)
}

// File tells whether one file of a skin is sound, quickly enough to run at every save.
func File(path string, data []byte) error {
	if err := skin.Verify(path, data); err != nil {
		return err
	}
	switch {
	case skin.IsSound(path):
		if _, err := pcm.Open(data); err != nil {
			return unplayable(path, err)
		}
	case skin.IsVideo(path):
		video, err := webm.Open(data)
		for i := 0; err == nil && i < video.Len(); i++ {
			_, err = video.Frame(i)
		}
		if err != nil {
			return &jsonfile.Problem{File: path, Message: err.Error()}
		}
	}
	return nil
}

// playThrough also decodes a sound to its end, and tries its loop points.
func playThrough(path string, data []byte, points skin.Sound) error {
	if !skin.IsSound(path) {
		return File(path, data)
	}
	track, err := pcm.Open(data)
	if err == nil {
		_, err = io.Copy(io.Discard, track.Once())
	}
	if err != nil {
		return unplayable(path, err)
	}
	if _, err := track.Loop(points.LoopStart, points.LoopLength); err != nil {
		return jsonfile.Warn(&jsonfile.Problem{File: path, Message: fmt.Sprintf("%v; correct its entry under sounds in %s", err, skin.ManifestFile)})
	}
	return nil
}

func unplayable(path string, err error) error {
	return &jsonfile.Problem{File: path, Message: fmt.Sprintf("cannot be played (%v); export it again as Ogg Vorbis, MP3 or WAV", err)}
}
