package ui

import (
	"os"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomedium"

	"zooroute/assets/skin"
)

func fallbackFile() fstest.MapFS { return fstest.MapFS{"fonts/fallback.ttf": {Data: gomedium.TTF}} }

func TestLateFallbackSuppliesOnlyMissingGlyphs(t *testing.T) {
	files, late, f := fontFiles(), &download{MapFS: fallbackFile()}, font{size: 100}
	files["fonts/regular.ttf"].Data = must(os.ReadFile("../assets/skins/default/fonts/regular.ttf"))
	theme := must(NewTheme(must(skin.New(files, late))))
	box, latin, revision := theme.width(f, "Ж"), theme.width(f, "Zoo"), theme.revision

	late.revision++
	theme.refresh()
	expect(t, "Cyrillic is still a box", theme.width(f, "Ж") == box, false)
	expect(t, "width of Latin", theme.width(f, "Zoo"), latin)
	expect(t, "width of a glyph that no font has", theme.width(f, "象"), box)
	expect(t, "layouts are redone", theme.revision > revision, true)
	expect(t, "pairs are kerned", theme.width(f, "To") < theme.width(f, "oT")-4, true)
}

func TestFallbackStandsInForABrokenFont(t *testing.T) {
	files := fontFiles()
	files["fonts/bold.ttf"].Data = []byte("OTTO, but not a font")
	theme := must(NewTheme(must(skin.New(files, fallbackFile()))))
	expect(t, "bold text has a width", theme.width(font{15, true}, "Zoo") > 0, true)
}
