//go:build !js

package e2e_test

import (
	"image"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
)

func TestLargeInterfaceInASmallWindow(t *testing.T) {
	options := small()
	options.Scale = 1.5
	g := host.Start(t, options)
	twin := g.Twin()
	city := nearestCity(twin)
	g.Resize(image.Pt(1320, 640))
	g.ClickCell(city.Gate)
	orders := g.Named("order.*")
	last := orders[len(orders)-1]
	g.Reach(last)
	g.Screenshot("scrolled")
	g.ClickWidget(last)
	if answers := g.Events("ANIMAL_ORDERED", "COMMAND_REFUSED"); len(answers) != 1 {
		t.Errorf("a click on the last offer gave %s", answers)
	}
}

func TestSoundPlaysUnlessMuted(t *testing.T) {
	tone, err := os.ReadFile("../../ui/sound/pcm/testdata/s16_16000.wav")
	rig.Must(t, err)
	skin := t.TempDir()
	rig.Must(t, os.CopyFS(skin, fstest.MapFS{"sounds/click.wav": {Data: tone}}))
	for _, flag := range []string{"-mute=false", "-mute=true"} {
		options := small()
		options.Args = []string{flag, "-skin", skin}
		g := host.Start(t, options)
		g.ClickWidget("tool.album")
		heard := slices.ContainsFunc(g.Listen(), func(s driver.Sound) bool { return s.Peak() > .01 })
		if heard != (flag == "-mute=false") {
			t.Errorf("with %s, sound heard: %t", flag, heard)
		}
	}
}

func TestTheToolbarClearsTheMinimapAtAnyWidth(t *testing.T) {
	g := host.Start(t, driver.Options{Seed: seed, Language: "fr"})
	for _, width := range []int{860, 940, 1019, 1020, 1100} {
		g.Resize(image.Pt(width, 600))
		g.Tick(2)
		if minimap, tool := g.Bounds("minimap"), g.Bounds("tool.zoo"); minimap.Inset(-14).Overlaps(tool) {
			t.Errorf("at %d pixels the toolbar begins at %v, over the minimap at %v", width, tool, minimap)
		}
	}
}
