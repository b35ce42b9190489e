//go:build !js

package e2e_test

import (
	"image"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/assets/skin"
	"zooroute/internal/e2e/rig"
	"zooroute/ui"
)

func TestTheGalleryShowsWhatAPackAddsAndLacks(t *testing.T) {
	options, dir := small(), t.TempDir()
	const line = `"habitat": "jungle", "family": "hoofed", "rarity": 2, "biomes": ["forest"]`
	rig.Must(t, skin.Files{
		"animals/okapi.png":  bundled(t, "portraits/zebra.png"),
		"data/species.json":  []byte(`{"species": [{"id": "okapi", ` + line + `}, {"id": "bongo", ` + line + `}]}`),
		"lang/en/okapi.json": []byte(`{"species.okapi": "Okapi"}`),
	}.Write(dir))
	example, err := filepath.Abs("../../assets/packs/long_ago")
	rig.Must(t, err)
	options.Args = []string{"-pack", example, "-pack", dir}
	g := host.Start(t, options)
	g.WaitUntil("the card of problems", func() bool { return g.Shows("workshop.problems") })
	if g.ClickWidget("tool.settings"); g.Shows("workshop.problems") {
		t.Error("the card of problems covers the settings")
	}
	for _, id := range [...]ui.ID{"workshop.unfold", "workshop.dismiss", "settings.skins", "skins.gallery"} {
		g.ClickWidget(id)
	}
	wantMarks := func(item ui.ID, want string) {
		t.Helper()
		g.ClickWidget("gallery.item." + item)
		var got []string
		for _, what := range strings.Fields("picture name words young portrait poses call monument speech") {
			if g.Shows(ui.ID("gallery.mark." + what)) {
				got = append(got, what)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s is marked %q, want %q", item, got, want)
		}
	}
	wantMarks("species.bongo", "picture name words call")
	wantMarks("species.okapi", "words young portrait poses call")
	wantMoving := func(id ui.ID) {
		t.Helper()
		stage := g.Bounds(id)
		before := g.Screenshot("okapi").Part(stage)
		if g.Tick(10); g.Screenshot("moved").Part(stage).Changed(before) == 0 {
			t.Errorf("the animal stands still in %s", id)
		}
	}
	wantMoving("gallery.family")
	g.ClickWidget("gallery.section.1")
	for _, item := range [...]ui.ID{"species.dodo", "piece.painted_rock", "story.labels", "set.long_ago"} {
		wantMarks(item, "")
	}
	g.ClickWidget("gallery.item.species.dodo")
	g.Resize(image.Pt(390, 700))
	g.Settle()
	g.ClickWidget("gallery.all_coats")
	wantMoving("gallery.parade")
}
