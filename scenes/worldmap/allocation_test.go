package worldmap

import (
	"testing"

	"zooroute/game"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/input"
	"zooroute/world"
)

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	r := newRig(t, 1)
	r.Do(game.SendTruck{To: r.Game.FoundSites(world.City)[0].Gate})
	for range 120 {
		r.Play.Update()
	}
	in := input.State{Pinch: 1, Hovering: true, Pointer: r.aim(r.Game.Site(world.Home).Gate)}
	r.send(in, 2*restUpdates)
	if n := testing.AllocsPerRun(20, func() { r.Update(&in, r.screen) }); n != 0 {
		t.Errorf("Update allocates %v times", n)
	}
	// Drawing itself goes through the engine, which allocates for its queue. This is our part of it.
	for _, night := range []float64{0, 1} {
		if n := testing.AllocsPerRun(20, func() {
			r.stage.Clear(r.Camera)
			r.scenery.Place(scenery.Frame{Stage: &r.stage, Camera: r.Camera, Night: night})
		}); n != 0 {
			t.Errorf("placing the scenery allocates %v times", n)
		}
	}
}
