//go:build !js

package e2e_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/probe"
)

// atelier is a paused game that wears a skin which the test edits.
type atelier struct {
	*driver.Game
	t   *testing.T
	dir string
}

func startAtelier(t *testing.T) atelier {
	options, dir := small(), t.TempDir()
	rig.Must(t, os.WriteFile(filepath.Join(dir, "skin.json"), []byte("{} // mine"), 0o644))
	options.Args = []string{"-skin", dir}
	a := atelier{host.Start(t, options), t, dir}
	a.ClickWidget("speed.pause")
	return a
}

// save replaces a file, and waits until the game speaks of it.
func (a atelier) save(name string, data []byte) {
	a.t.Helper()
	rig.Must(a.t, os.MkdirAll(filepath.Dir(filepath.Join(a.dir, name)), 0o755))
	rig.Must(a.t, os.WriteFile(filepath.Join(a.dir, name), data, 0o644))
	a.awaitText(name)
}

func (a atelier) awaitText(text string) {
	a.t.Helper()
	a.WaitUntil(text, func() bool {
		says := func(w probe.Widget) bool { return strings.Contains(w.Text, text) }
		return slices.ContainsFunc(a.Look().Widgets, says)
	})
}

func magenta(width, height int) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{R: 255, B: 255, A: 255}), image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // writing to memory cannot fail
	return file.Bytes()
}

// repaint makes a magenta picture in the shape of one of the default skin's.
func repaint(t *testing.T, name string) []byte {
	config, err := png.DecodeConfig(bytes.NewReader(bundled(t, name)))
	rig.Must(t, err)
	return magenta(config.Width, config.Height)
}

func bundled(t *testing.T, name string) []byte {
	files, err := assets.DefaultSkin()
	rig.Must(t, err)
	data, err := fs.ReadFile(files, name)
	rig.Must(t, err)
	return data
}

func TestRepaintingShowsMidGameAndLosesNothing(t *testing.T) {
	a := startAtelier(t)
	gate := a.Look().Camera.Pixel(nearestCity(a.Twin()).Gate)
	a.Click(gate)
	a.Settle()
	a.Leave()
	before, coin := a.Look(), a.Bounds("wallet")
	coin.Max.X = coin.Min.X + coin.Dy() // a toast may reach the rest of the wallet
	old := a.Screenshot("before").Part(coin)

	a.save("icons/coin.png", magenta(8, 8))
	repainted := a.Screenshot("repainted").Part(coin)
	after, changed := a.Look(), repainted.Changed(old)
	if changed < .02 || after.Tick != before.Tick || after.Camera != before.Camera || !a.Shows("site") {
		t.Errorf("%.3f of the wallet changed; the game went from %v to %v", changed, before.Camera, after.Camera)
	}

	rig.Must(t, os.WriteFile(filepath.Join(a.dir, "icons/coin.png"), magenta(8, 8)[:40], 0o644))
	a.awaitText("icons/coin.png: cannot be read")
	if a.Screenshot("broken").Part(coin).Changed(repainted) > 0 {
		t.Error("a half-written picture replaced the last good one")
	}
}

func TestEachFixedFileNameChangesTheGame(t *testing.T) {
	a := startAtelier(t)
	cell := a.ShowCell(openLand(t, a.Twin()))
	// look enters the cell, listens, and takes a picture some ticks later.
	look := func(name string, ticks int) (rig.Picture, []driver.Sound) {
		a.Hover(cell.Add(image.Pt(0, -64)))
		a.Tick(30)
		a.Hover(cell)
		sounds := a.Listen()
		a.Tick(ticks)
		return a.Screenshot(name), sounds
	}
	const shining, resting = 12, 150
	shine, err := os.ReadFile("testdata/red.webm")
	rig.Must(t, err)
	old, _ := look("shine", shining)
	a.save("shine_hover.webm", shine)
	if now, _ := look("shine", shining); now.Around(cell, 16).Changed(old.Around(cell, 16)) < .5 {
		t.Error("shine_hover.webm changed nothing")
	}

	for _, name := range []string{"hover_soft.mp3", "world_exploration_loop.mp3"} {
		silence, err := os.ReadFile("testdata/silence.mp3")
		rig.Must(t, err)
		audible := func() int {
			a.Tick(resting)
			_, sounds := look(name, 0)
			return len(slices.DeleteFunc(sounds, func(s driver.Sound) bool { return s.Peak() < 1e-4 }))
		}
		before := audible()
		if a.save(name, silence); audible() >= before {
			t.Errorf("a silent %s is still heard", name)
		}
	}

	calm := func(name string) rig.Picture {
		a.WaitUntil("the news to go", func() bool { return !a.Shows("workshop.news") })
		picture, _ := look(name, resting)
		return picture
	}
	// The tile marks the sites of the far map.
	for _, names := range [][]string{
		{"world_tile_highlight.png", "icon_world_pin.png"}, {"icon_world_tile.png", "biome_texture.png"},
	} {
		if old = calm("before"); calm("again").Changed(old) > 0 {
			t.Fatal("the paused game moves, so a change proves nothing")
		}
		for _, name := range names {
			a.save(name, repaint(t, name))
			now := calm(name)
			if now.Changed(old) < .0005 {
				t.Errorf("%s changed nothing", name)
			}
			old = now
		}
		a.Wheel(-12)
		a.Settle()
	}
}

func TestAltClickNamesTheFileAndDoesNothingElse(t *testing.T) {
	a := startAtelier(t)
	album := a.Bounds("tool.album")
	for want, at := range map[string]image.Point{
		"icons/album.png": driver.Middle(album).Sub(image.Pt(0, album.Dy()/6)),
		"zoo/":            a.Look().Camera.Pixel(a.Twin().Site(0).Gate).Sub(image.Pt(0, 40)),
	} {
		a.While(ebiten.KeyAltLeft, func() { a.Click(at) })
		a.Screenshot("asked")
		a.Tick(2)
		if got := a.Text("workshop.file"); !strings.HasPrefix(got, want) || len(openWindows(a.Game)) > 0 {
			t.Errorf("got %q, want %s and no panel", got, want)
		}
		a.Screenshot("named")
	}
}

func TestAltClickOnAPosedAnimalNamesItsStill(t *testing.T) {
	a := startAtelier(t)
	a.ClickWidget("tool.zoo")
	a.Settle()
	a.Screenshot("zoo")
	a.While(ebiten.KeyAltLeft, func() { a.Click(driver.Middle(a.Look().Animals[0])) })
	a.Screenshot("asked")
	a.Tick(2)
	want := "animals/" + string(a.Twin().Player().Animals[0].Species) + ".png"
	if got := a.Text("workshop.file"); got != want {
		t.Errorf("got %q, want %s", got, want)
	}
	a.save(want, magenta(8, 8))
	a.awaitText("Painted by a pack")
}

func TestRemovingASkinAsksAndAButtonInspects(t *testing.T) {
	a := startAtelier(t)
	a.ClickWidget("tool.settings")
	a.ClickWidget("settings.skins")
	a.ClickWidget("skins.inspect")
	a.Click(driver.Middle(a.Bounds("tool.album")))
	a.Screenshot("asked")
	if a.Tick(2); !a.Shows("workshop.file") || a.Shows("workshop.inspecting") || len(openWindows(a.Game)) > 0 {
		t.Error("the click must name a file and do nothing else")
	}
	a.ClickWidget("tool.settings")
	a.ClickWidget("settings.skins")
	a.Settle()
	a.Screenshot("panel")
	a.Click(driver.Middle(a.Bounds(kit.IDOf("skins.forget", a.dir))))
	a.awaitText("“" + filepath.Base(a.dir) + "”")
	a.Screenshot("question")
}

func TestDraggingAnAnchorSavesIt(t *testing.T) {
	a := startAtelier(t)
	a.ClickWidget("tool.settings")
	a.ClickWidget("settings.skins")
	a.Screenshot("panel")
	a.ClickWidget("skins.gallery")
	a.Settle()
	preview, picture := a.Bounds("gallery.preview"), a.Screenshot("gallery")
	ring := color.RGBA{0xee, 0x56, 0x44, 0xff}
	for i := range preview.Dx() * preview.Dy() {
		if at := preview.Min.Add(image.Pt(i%preview.Dx(), i/preview.Dx())); picture.RGBAAt(at.X, at.Y) == ring {
			a.Drag(at, at.Add(image.Pt(15, 0)), at.Add(image.Pt(30, 10)))
			break
		}
	}
	a.awaitText("skin.json")
	a.Screenshot("saved")
	manifest, err := os.ReadFile(filepath.Join(a.dir, "skin.json"))
	rig.Must(t, err)
	_, shown, _ := strings.Cut(a.Text("gallery.anchor"), "\n")
	if !strings.Contains(string(manifest), `{"anchor": [`+shown+`]}}} // mine`) {
		t.Errorf("the gallery shows %q, and skin.json holds %s", shown, manifest)
	}
}

func TestWrongestSkinDoesNotStopTheGame(t *testing.T) {
	a := startAtelier(t)
	files, err := assets.DefaultSkin()
	rig.Must(t, err)
	shapes, n := [][]byte{magenta(1, 1), magenta(1, 3000), magenta(3000, 1), []byte("RIFF")}, 0
	wrong := t.TempDir()
	rig.Must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if n++; err != nil || entry.IsDir() {
			return os.MkdirAll(filepath.Join(wrong, name), 0o755)
		}
		return os.WriteFile(filepath.Join(wrong, name), shapes[n%len(shapes)], 0o644)
	}))
	rig.Must(t, os.WriteFile(filepath.Join(wrong, "skin.json"), []byte(`{"style": {"filter": "nearest"},
		"sprites": {
			"nature/oak": {"size": [1, 1], "anchor": [0, -9], "frames": 256, "animation": {"rows": 64}},
			"town/house": {"smoke": []}},
		"scenery": {
			"habitats": {"savanna": [], "garden": [""]},
			"biomes": {"plain": {"houses": "", "symbols": [], "scatter": [{"per_cell": 9}]}}}}`), 0o644))
	rig.Must(t, os.RemoveAll(a.dir))
	rig.Must(t, os.Rename(wrong, a.dir))
	a.awaitText("cannot be read")
	a.Hover(driver.Middle(a.Window()))
	a.Screenshot("map")
	a.ClickWidget("tool.zoo")
	a.Settle()
	if a.Screenshot("zoo"); !a.Shows("wallet") {
		t.Error("the game has crashed to the title")
	}
}

func TestEditedDataAppliesMidGame(t *testing.T) {
	options, dir := small(), t.TempDir()
	options.Args = []string{"-data", dir}
	a := atelier{host.Start(t, options), t, dir}
	a.Tick(120)
	a.ClickWidget("speed.pause")
	before := a.Look()
	rules, err := fs.ReadFile(assets.Data(), "rules.json")
	rig.Must(t, err)
	income := a.Text("wallet")
	dearer := bytes.Replace(rules, []byte(`"ticket": `), []byte(`"ticket": 1`), 1)
	rig.Must(t, os.WriteFile(filepath.Join(dir, "rules.json"), dearer, 0o644))
	a.awaitText("Reloaded")
	if after := a.Look(); a.Text("wallet") == income || after.Tick != before.Tick || after.Camera != before.Camera {
		t.Errorf("the wallet reads %q, at tick %d instead of %d", a.Text("wallet"), after.Tick, before.Tick)
	}
	a.save("rules.json", []byte("{"))
}

func TestAPaintedPanelReplacesThePlainOnes(t *testing.T) {
	a := startAtelier(t)
	wallet := a.Bounds("wallet")
	edge := image.Pt(wallet.Max.X-8, driver.Middle(wallet).Y)
	a.save("interface/panel.png", magenta(9, 9))
	if got := a.Screenshot("painted").RGBAAt(edge.X, edge.Y); got.R < 240 || got.G > 16 || got.B < 240 {
		t.Errorf("the wallet is %v, not magenta", got)
	}
}
