package worldmap

import (
	"math"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/line"
	"zooroute/scenes/panels/lines"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

func TestTheCameraComesBackFromALongRound(t *testing.T) {
	r := newRig(t, 1)
	r.game.RevealAll()
	r.Play.Update()
	home := r.Game.Site(world.Home).Gate
	towns := slices.DeleteFunc(r.Game.FoundSites(world.City), func(s world.Site) bool {
		return s.Gate.Distance(home) < 15 || !r.world.OpenArea().Contains(s.Gate)
	})
	start := r.Camera.Target()
	preview := func() {
		t.Helper()
		r.lookAt(start, DefaultZoom)
		for _, town := range towns[:2] {
			r.HUD.Open(lines.DraftOf(game.RunLine{Line: 1, Round: line.To(town.Gate)}))
			r.send(input.State{}, 150)
		}
		if r.Camera.Zoom() > DefaultZoom/2 {
			t.Fatalf("the rounds show at zoom %v, so this test would prove nothing", r.Camera.Zoom())
		}
	}
	closed := func() (zoom float64, moved float64) {
		r.HUD.Close()
		r.send(input.State{}, 200)
		return r.Camera.Zoom(), r.Camera.Target().Distance(start)
	}

	preview()
	if zoom, moved := closed(); math.Abs(zoom-DefaultZoom) > .01 || moved > .5 {
		t.Errorf("it ended at zoom %v, %v cells away", zoom, moved)
	}

	preview()
	r.FlyTo(towns[0].Gate)
	r.HUD.Close()
	if zoom, _ := closed(); math.Abs(zoom-DefaultZoom) > .01 || !r.Camera.Sees(scenery.Centre(towns[0].Gate), 0) {
		t.Errorf("a flight ended at zoom %v over %v", zoom, r.Camera.Target())
	}

	preview()
	r.Camera.Pinch(1.2, iso.Vec{})
	chosen := r.Camera.Zoom()
	if zoom, _ := closed(); zoom != chosen {
		t.Errorf("the player's zoom of %v became %v", chosen, zoom)
	}
}

func TestAFlightFromTheAtlasComesDownToTheLand(t *testing.T) {
	r := newRig(t, 1)
	home := r.Game.Site(world.Home).Gate
	r.lookAt(iso.Ground{X: 10, Y: 10}, atlasZoom/2)
	r.FlyTo(home)
	r.send(input.State{}, 200)
	if math.Abs(r.Camera.Zoom()-DefaultZoom) > .01 || !r.Camera.Sees(scenery.Centre(home), 0) {
		t.Errorf("it ended at zoom %v over %v", r.Camera.Zoom(), r.Camera.Target())
	}
}
