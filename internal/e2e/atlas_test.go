//go:build !js

package e2e_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
)

func TestTheAtlasIsSavedAsAPoster(t *testing.T) {
	home := t.TempDir()
	g := host.Start(t, driver.Options{Seed: seed, Home: home, Window: image.Pt(640, 360)})
	g.Hover(image.Pt(320, 180))
	g.Wheel(-30)
	g.Settle()
	g.ClickWidget("atlas.save")
	g.Settle()
	files, _ := filepath.Glob(filepath.Join(home, "exports", "*.png"))
	if told := g.Text("atlas.outcome"); len(files) != 1 || !strings.Contains(told, files[0]) {
		t.Fatalf("the exports hold %v, and the game says %q", files, told)
	}
	data, err := os.ReadFile(files[0])
	rig.Must(t, err)
	poster := rig.Decode(t, data).Keep(t, "poster")
	if poster.Rect.Dx() < 3000 || !poster.Opaque() || poster.Colours() < 150 {
		t.Errorf("the poster is %v, with holes or only %d colours", poster.Rect.Size(), poster.Colours())
	}
}
