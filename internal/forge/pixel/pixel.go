// Package pixel redraws the default skin as pixel art. What it writes is an ordinary skin:
// pictures and a skin.json, with nothing that a designer could not have made by hand.
package pixel

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"zooroute/assets/coat"
	"zooroute/assets/skin"
	"zooroute/internal/forge/paint"
)

// manifest holds the style and the colours. The sprites' measures are added to it.
//
//go:embed skin.json
var manifest []byte

// grain is the side of one pixel of the art, at 1×.
const grain = 2

// Write redraws the skin in source, in place of the folder "pixel" beside it. It also leaves in source
// the two previews that the list of packs shows.
func Write(source string) error {
	original, err := skin.New(os.DirFS(source))
	if err != nil {
		return err
	}
	files := skin.Files{skin.ManifestFile: manifest}
	for _, name := range slices.Backward(original.Names()) { // each entry goes in above the last
		picture, err := original.Image(name)
		if err != nil || original.Borrowed(name) {
			continue // a sound, a font, the video, or a picture that is redrawn under its own name
		}
		if redrawn := redraw(original, name, picture); redrawn != nil {
			files[string(name)+".png"] = encode(redrawn, paletteOf(name))
			if entry, ok := original.Manifest().Sprites[name]; ok {
				entry = onGrid(entry)
				value := fmt.Sprintf(`{"size": [%d, %d], "anchor": [%d, %d]}`,
					entry.Size[0], entry.Size[1], entry.Anchor[0], entry.Anchor[1])
				if err := files.Set(value, "sprites", string(name)); err != nil {
					return err
				}
			}
		}
	}
	if err := writePreviews(source, files); err != nil {
		return err
	}
	return replace(filepath.Join(source, "..", "pixel"), files)
}

// redraw returns nil for a picture that is better left as it is.
func redraw(original *skin.Skin, name skin.Name, picture *image.RGBA) *image.NRGBA {
	const icon, portrait = 24, 42 // pixels a side
	size := picture.Rect.Size()
	entry, isSprite := original.Sprite(name)
	switch folder := path.Dir(string(name)); {
	case folder == "poses", strings.HasSuffix(string(name), coat.Suffix):
		return nil
	case folder == "effects", folder == "previews", name == "window_icon", name == "water_texture":
		return nil
	case name == "biome_texture":
		return texture(picture, image.Pt(3, 3), image.Pt(128, 128))
	case name == "road_texture":
		return texture(picture, image.Pt(3, 1), image.Pt(32, 32))
	case name == "fog_texture":
		return texture(picture, image.Pt(1, 1), image.Pt(256, 128))
	case isSprite:
		return sheet(picture, entry, treatmentOf(name))
	case folder == "interface":
		return frame(path.Base(string(name)))
	case folder == "icons":
		return figure(picture, image.Pt(icon, icon*size.Y/size.X))
	case folder == "portraits":
		return figure(picture, image.Pt(portrait, portrait*size.Y/size.X))
	case name == "logo":
		return figure(picture, size.Div(3*grain))
	}
	return nil
}

func treatmentOf(name skin.Name) treatment {
	ground := []string{
		"floor", "pond", "field", "grass", "straw", "flowers", "lily", "cloud", "butterfly", "fence",
		"bridge", "spoke",
	}
	switch {
	case strings.HasSuffix(string(name), skin.Shadow), strings.HasSuffix(string(name), skin.Glow):
		return veiled
	case slices.ContainsFunc(ground, func(word string) bool { return strings.Contains(string(name), word) }):
		return bare
	}
	return outlined
}

// onGrid puts a sprite's anchor on a corner of the grid, with room around it for an outline.
func onGrid(s skin.Sprite) skin.Sprite {
	for axis := range s.Size {
		before, after := (s.Anchor[axis]+grain-1)/grain+1, (s.Size[axis]-s.Anchor[axis]+grain-1)/grain+1
		s.Anchor[axis], s.Size[axis] = before*grain, (before+after)*grain
	}
	return s
}

const fullPalette = 256

// paletteOf keeps the pieces and landmarks, which are most of the skin, to few colours.
func paletteOf(name skin.Name) int {
	if folder := path.Dir(string(name)); folder == "pieces" || folder == "rides" || folder == "landmarks" {
		return 40
	}
	return fullPalette
}

func encode(picture *image.NRGBA, colours int) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	_ = encoder.Encode(&file, paint.QuantiseTo(picture, colours, 0)) // writing to memory cannot fail
	return file.Bytes()
}

func writePreviews(source string, files skin.Files) error {
	const model = "portraits/lion.png"
	smooth, err := os.ReadFile(filepath.Join(source, model))
	if err != nil {
		return err
	}
	small, err := png.Decode(bytes.NewReader(files[model]))
	if err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(filepath.Join(source, "previews", "default.png"), smooth, 0o644),
		os.WriteFile(filepath.Join(source, "previews", "pixel.png"), encode(enlarge(small, 4), fullPalette), 0o644),
	)
}

func replace(dir string, files skin.Files) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return files.Write(dir)
}
