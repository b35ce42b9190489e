// Package release holds the game to what its first release promised: what was made for it
// keeps working, and what a player stored with it opens whole.
//
// The files in testdata come from that release, by way of testdata/make.sh, and never change.
package release

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"path"
	"strings"

	"zooroute/assets"
	"zooroute/assets/skin"
)

//go:embed testdata/data testdata/skin.json testdata/skin.txt
var files embed.FS

// Data is the released assets/data.
func Data() fs.FS {
	data, _ := fs.Sub(files, "testdata/data") // fails only on a malformed path
	return data
}

// StarterSkin is what the released "skin new" wrote, repainted: its manifest, and a magenta
// picture in the size of each of its own. Today's sounds and fonts stand in for the others.
func StarterSkin() (skin.Files, error) {
	today, err := assets.DefaultSkin()
	if err != nil {
		return nil, err
	}
	manifest, _ := files.ReadFile("testdata/skin.json") // both are embedded
	list, _ := files.ReadFile("testdata/skin.txt")
	starter := skin.Files{skin.ManifestFile: manifest}
	for line := range strings.Lines(string(list)) {
		var name string
		var size image.Point
		_, _ = fmt.Sscan(line, &name, &size.X, &size.Y) // only pictures have a size
		if skin.IsPicture(name) {
			starter[name] = plainPicture(size)
			continue
		}
		data, readErr := fs.ReadFile(today, name)
		if starter[name] = data; readErr != nil {
			err = cmp.Or(err, fmt.Errorf("name another %s file to stand in: %w", path.Ext(name), readErr))
		}
	}
	return starter, err
}

func plainPicture(size image.Point) []byte {
	var file bytes.Buffer
	picture := image.NewPaletted(image.Rectangle{Max: size}, color.Palette{color.RGBA{R: 255, B: 255, A: 255}})
	_ = png.Encode(&file, picture) // writing to memory cannot fail
	return file.Bytes()
}
