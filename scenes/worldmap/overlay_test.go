package worldmap

import (
	"testing"

	"zooroute/world"
)

func TestTheTrafficOverlayTellsBusyRoadsApart(t *testing.T) {
	r := newRig(t, 1)
	busy, busier := r.Game.Site(world.Home).Gate, r.Game.FoundSites(world.City)[0].Gate
	for range 4 * busyTraffic {
		for _, p := range []world.Point{busy, busier, busier, busier} {
			r.game.World().Pass(p)
		}
	}
	if scale := r.trafficScale(); scale(busier) != 1 || scale(busy) > .8 {
		t.Errorf("a road shows at %v, and one with three times its traffic at %v", scale(busy), scale(busier))
	}
}
