//go:build !js

package packs

import (
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func square(red uint8) []byte {
	var file strings.Builder
	_ = png.Encode(&file, &image.Paletted{
		Pix: make([]byte, 64), Stride: 8, Rect: image.Rect(0, 0, 8, 8),
		Palette: color.Palette{color.RGBA{R: red, A: 255}},
	})
	return []byte(file.String())
}

// writeFile writes as careful editors do, through a temporary file.
func writeFile(t *testing.T, dir, name string, data []byte) {
	t.Helper()
	must(t, replace(filepath.Join(dir, filepath.Dir(name)), filepath.Base(name), data))
}

func open(t *testing.T, config Config) (*loader, Update) {
	t.Helper()
	l, first, err := newLoader(config)
	must(t, err)
	return l, first
}

func coinRed(t *testing.T, l *loader) uint8 {
	t.Helper()
	coin, err := l.skin.Image("icons/coin")
	must(t, err)
	return coin.RGBAAt(0, 0).R
}

func wantProblem(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got  %v\nwant %s", err, want)
	}
}

func TestBrokenFilesKeepTheirLastGoodVersion(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "icons/coin.png", square(10))
	writeFile(t, dir, "skin.json", []byte(`{"colors": {"ui_ink": "#123"}}`))
	l, _ := open(t, Config{Forget: true, Skin: dir})

	writeFile(t, dir, "icons/coin.png", square(20)[:60])
	writeFile(t, dir, "skin.json", []byte("{\"colors\": {\n\"ui_ink\": \"#45"))
	writeFile(t, dir, "fonts/bold.ttf", []byte("\x00\x01\x00\x00 and no more"))
	if update := l.reload(); update.Look != nil || coinRed(t, l) != 10 {
		t.Error("broken files changed the skin")
	}
	for _, want := range []string{"skin.json:2:", "icons/coin.png: cannot be read", "fonts/bold.ttf: cannot be read"} {
		wantProblem(t, errors.Join(l.state().Problems...), want)
	}

	writeFile(t, dir, "icons/coin.png", square(30))
	update := l.reload()
	if update.Detail != "icons/coin.png" || coinRed(t, l) != 30 || l.skin.Color("ui_ink").R != 0x11 {
		t.Error("a good picture must load while the manifest is still broken")
	}
	_, err := l.moveAnchor("animals/lion", [2]int{1, 2}, "copy")
	wantProblem(t, err, "skin.json:2:")

	must(t, os.RemoveAll(dir))
	if l.reload(); coinRed(t, l) != 30 || len(l.state().Problems) != 1 {
		t.Errorf("without its folder: %v", l.state().Problems)
	}
	writeFile(t, dir, "skin.json", []byte(`{}`))
	if l.reload(); coinRed(t, l) == 30 || len(l.state().Problems) > 0 {
		t.Errorf("a deleted file must bring the default back: %v", l.state().Problems)
	}
}

func TestAnchorOfABundledSkinGoesToACopy(t *testing.T) {
	l, _ := open(t, Config{Home: t.TempDir()})
	for _, anchor := range [][2]int{{3, 4}, {5, 6}} {
		_, err := l.moveAnchor("animals/lion", anchor, "Mine")
		must(t, err)
		lion, _ := l.skin.Sprite("animals/lion")
		if lion.Anchor != anchor || len(l.index.Owned) != 1 || l.index.Owned[0].Name != "Mine" {
			t.Errorf("%v in %v", lion.Anchor, l.index.Owned)
		}
	}
}

func TestCheckoutAndDataReload(t *testing.T) {
	checkout, data, reads := t.TempDir(), t.TempDir(), 0
	l, _ := open(t, Config{Forget: true})
	files, _, err := skin.ReadFiles(l.bundled)
	must(t, err)
	must(t, files.Write(filepath.Join(checkout, "skins", "default")))
	l, _ = open(t, Config{Forget: true, Assets: checkout, Data: data, Rules: func(s pack.Stack) (*game.Rules, error) {
		reads++
		return s.Rules(assets.Data())
	}})
	writeFile(t, checkout, "skins/default/icons/coin.png", square(50))
	writeFile(t, checkout, "skins/default/skin.json", []byte("{"))
	writeFile(t, checkout, "lang/en/x.json", []byte(`{"skins.title": "Looks"}`))
	update := l.reload()
	if coinRed(t, l) != 50 || update.Look.Words[0]["en"]["skins.title"].Other != "Looks" || reads != 1 {
		t.Errorf("got %+v", update)
	}
	writeFile(t, data, "rules.json", []byte("{}"))
	if l.reload().News != Reloaded || l.reload().News != "" || reads != 2 {
		t.Error("the rules must be read once for each change")
	}
}

func TestTheListShowsCreditsAndASheetsJSONReloads(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "skin.json", []byte(`{"author": "Ada", "description": "Blue"}`))
	writeFile(t, dir, "animals/zebra.png", square(40))
	l, first := open(t, Config{Home: t.TempDir(), Skin: dir})
	if got := first.Listed[len(bundled())].Credits; got != (skin.Credits{Byline: "Ada", Description: "Blue"}) {
		t.Errorf("credits = %+v", got)
	}
	const frames = `{"frames": [{"frame": {"w": 4, "h": 8}}, {"frame": {"x": 4, "w": 4, "h": 8}}]}`
	writeFile(t, dir, "animals/zebra.json", []byte(frames))
	l.reload()
	if zebra, _ := l.skin.Sprite("animals/zebra"); zebra.RowCount() != 2 {
		t.Errorf("zebra = %+v", zebra)
	}
}

func TestAnAnchorsCopyTakesAFreeName(t *testing.T) {
	l, _ := open(t, Config{Home: t.TempDir()})
	_, err := l.drop(fstest.MapFS{"My skin.zip": {Data: skin.Files{"icons/coin.png": square(40)}.Zip()}})
	must(t, err)
	_, err = l.turn(l.on()[0], false)
	must(t, err)
	_, err = l.moveAnchor("animals/lion", [2]int{3, 4}, "My skin")
	must(t, err)
	if owned := l.index.Owned; len(owned) != 2 || owned[0].Name != "My skin" || owned[1].Name != "My skin 2" {
		t.Fatalf("the skins are %+v", owned)
	}
	if _, err = l.turn(l.index.Owned[0].ID, true); err != nil || coinRed(t, l) != 40 {
		t.Errorf("the dropped skin has changed: %v", err)
	}
}

func TestASpeciesWithNoPictureIsACrate(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "data/species.json", species("okapi"))
	l, _ := open(t, Config{Forget: true, Packs: []string{dir}})
	writeFile(t, dir, "data/species.json", species("okapi", "dodo"))
	if !l.skin.Has("animals/okapi") || l.reload().Look == nil {
		t.Fatal("a crate must be there at the start, and after an edit")
	}
	for _, name := range []skin.Name{"animals/dodo", "animals/dodo_baby", "portraits/dodo", "portraits/okapi_baby"} {
		if picture, err := l.skin.Image(name); err != nil || picture.Opaque() || picture.Rect.Empty() {
			t.Errorf("%s is no crate: %v", name, err)
		}
	}
}
