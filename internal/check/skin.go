package check

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"zooroute/assets"
	"zooroute/assets/jsonfile"
	"zooroute/assets/skin"
	"zooroute/ui/media"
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
				err := media.PlayThrough(path, data, s.Manifest().Sounds[name])
				report.Problems = append(report.Problems, jsonfile.Split(err)...)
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
